package web

import (
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/match"
)

// A listedMatch is a line in a list of matches.
type listedMatch struct {
	*match.Match
	Title   string
	Bowlers []listedBowler
}

type listedBowler struct {
	match.Bowler
	Totals []int
}

func listMatches(matches []*match.Match) (list []listedMatch) {
	for _, m := range matches {
		line := listedMatch{Match: m, Title: titleOf(m)}
		for _, g := range m.Games {
			i := slices.IndexFunc(line.Bowlers, func(b listedBowler) bool { return b.Bowler == g.Bowler })
			if i < 0 {
				i, line.Bowlers = len(line.Bowlers), append(line.Bowlers, listedBowler{Bowler: g.Bowler})
			}
			line.Bowlers[i].Totals = append(line.Bowlers[i].Totals, g.Balls.Total())
		}
		list = append(list, line)
	}
	return list
}

func (s *Server) home(w http.ResponseWriter, r *http.Request) error {
	return s.showHome(w, r, url.Values{"date": {today()}}, nil)
}

type seatField struct {
	Number int
	Name   string
}

func (s *Server) showHome(w http.ResponseWriter, r *http.Request, form url.Values, problem error) error {
	const shown, firstSeats = 4, 4
	matches, err := s.store.Matches(r.Context(), shown, 0)
	if err != nil {
		return err
	}
	known, err := s.store.Bowlers(r.Context())
	if err != nil {
		return err
	}
	seats := make([]seatField, match.MaxBowlers)
	for i := range seats {
		if seats[i].Number = i + 1; i < len(form["bowler"]) {
			seats[i].Name = form["bowler"][i]
		}
	}
	return s.render(w, r, page{Name: "home", Title: "Keep score", Section: "matches", Form: form, Problem: problem, View: struct {
		Matches          []listedMatch
		Known            []match.Bowler
		Seats, MoreSeats []seatField
		Sample           card
	}{listMatches(matches), known, seats[:firstSeats], seats[firstSeats:], sampleCard()}})
}

// sampleCard shows a newcomer what a match will look like.
func sampleCard() card {
	g := pinfall.MustParse("X 7/ 9- X X (8)1 9/ X")
	c := newCard("You", g)
	c.Up, c.Frames[g.Next().Frame-1].Current = true, true
	return c
}

func (s *Server) startMatch(w http.ResponseWriter, r *http.Request) error {
	m, err := s.createMatch(r.Context(), newMatch{
		Bowlers: slices.DeleteFunc(slices.Clone(r.PostForm["bowler"]), func(name string) bool { return strings.TrimSpace(name) == "" }),
		Rules:   r.PostFormValue("rules"), Date: r.PostFormValue("date"),
		Event: r.PostFormValue("event"), Location: r.PostFormValue("location"),
	})
	if err != nil {
		return s.showHome(w, r, r.PostForm, err)
	}
	return seeOther(w, r, "/matches/"+m.ID)
}

func (s *Server) pageOfMatches(r *http.Request) ([]*match.Match, pager, error) {
	p := newPager(r)
	matches, err := s.store.Matches(r.Context(), perPage+1, p.Offset)
	if len(matches) <= perPage {
		p.Older = ""
	}
	return matches[:min(len(matches), perPage)], p, err
}

func (s *Server) matchList(w http.ResponseWriter, r *http.Request) error {
	matches, p, err := s.pageOfMatches(r)
	if err != nil {
		return err
	}
	return s.render(w, r, page{Name: "matches", Title: "Matches", Section: "matches", View: struct {
		Matches []listedMatch
		Pager   pager
	}{listMatches(matches), p}})
}
