package pages

import (
	"cmp"
	"slices"
	"strings"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/app"
	"github.com/pinfall/pinfall/internal/match"
	"github.com/pinfall/pinfall/internal/record"
	"github.com/pinfall/pinfall/internal/view"
	"github.com/pinfall/pinfall/internal/web/route"
)

// A listedMatch is a line in a list of matches.
type listedMatch struct {
	*match.Match
	Title   string
	Bowlers []listedBowler
}

type listedBowler struct {
	record.Bowler
	Totals []int
}

func listMatches(matches []*match.Match) (list []listedMatch) {
	for _, m := range matches {
		line := listedMatch{Match: m, Title: view.Title(m)}
		for _, g := range m.Games {
			i := slices.IndexFunc(line.Bowlers, func(b listedBowler) bool { return b.Bowler == g.Bowler() })
			if i < 0 {
				i, line.Bowlers = len(line.Bowlers), append(line.Bowlers, listedBowler{Bowler: g.Bowler()})
			}
			line.Bowlers[i].Totals = append(line.Bowlers[i].Totals, g.Balls.Total())
		}
		list = append(list, line)
	}
	return list
}

type seatField struct {
	Number int
	Name   string
}

func showHome(r *Request) error {
	const shown, firstSeats = 4, 4
	matches, err := r.App.Matches(r.Context(), app.MatchSearch{}, 0, shown)
	if err != nil {
		return err
	}
	known, err := r.App.Bowlers(r.Context())
	if err != nil {
		return err
	}
	seats := make([]seatField, match.MaxBowlers)
	for i := range seats {
		if seats[i].Number = i + 1; i < len(r.PostForm["bowler"]) {
			seats[i].Name = r.PostForm["bowler"][i]
		}
	}
	return r.Render(view.Page{Name: "home", Title: "Keep score", Section: "matches", View: struct {
		Matches          []listedMatch
		Known            []record.Bowler
		Seats, MoreSeats []seatField
		Sample           view.Card
	}{listMatches(matches), known, seats[:firstSeats], seats[firstSeats:], sampleCard()}})
}

// sampleCard shows a newcomer what a match will look like.
func sampleCard() view.Card {
	g := pinfall.MustParse("X 7/ 9- X X (8)1 9/ X")
	c := view.NewCard("You", g)
	c.Up, c.Frames[g.Next().Frame-1].Current = true, true
	return c
}

func startMatch(r *Request) (string, error) {
	names := slices.DeleteFunc(slices.Clone(r.PostForm["bowler"]), func(name string) bool { return strings.TrimSpace(name) == "" })
	rules, err := route.ParseRules(r.PostFormValue("rules"))
	setup := match.Setup{Rules: rules, Teams: []match.Team{{Bowlers: match.Lineup(names...)}}}
	if err := cmp.Or(err, r.ReadDetails(&setup.Details)); err != nil {
		return "", err
	}
	m, err := r.App.StartMatch(r.Context(), setup)
	if err != nil {
		return "", err
	}
	return "/matches/" + m.ID, nil
}

func matchList(r *Request) error {
	p := view.NewPager(r.URL)
	matches, err := r.App.Matches(r.Context(), app.MatchSearch{}, p.Offset, view.PerPage+1)
	if err != nil {
		return err
	}
	if len(matches) <= view.PerPage {
		p.Older = ""
	}
	return r.Render(view.Page{Name: "matches", Title: "Matches", Section: "matches", View: struct {
		Matches []listedMatch
		Pager   view.Pager
	}{listMatches(matches[:min(len(matches), view.PerPage)]), p}})
}
