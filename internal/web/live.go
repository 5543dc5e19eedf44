package web

import (
	"cmp"
	"net/http"

	"github.com/pinfall/pinfall/internal/match"
)

type liveView struct {
	*match.Match
	Board board
}

func titleOf(m *match.Match) string { return cmp.Or(m.Event, day(m.Date)) }

func (s *Server) matchPage(w http.ResponseWriter, r *http.Request) error {
	return s.showMatch(w, r, nil)
}

func (s *Server) showMatch(w http.ResponseWriter, r *http.Request, problem error) error {
	m, err := s.store.Match(r.Context(), r.PathValue("id"))
	if err != nil {
		return err
	}
	return s.render(w, r, page{Name: "live", Title: titleOf(m), Problem: problem, View: liveView{m, newBoard(m, true)}})
}

// pressKey takes a tap from a page without JavaScript.
func (s *Server) pressKey(w http.ResponseWriter, r *http.Request) error {
	action, o, badKey := readKey(r)
	version, badVersion := formNumber(r, "version")
	o.Version = &version
	err := cmp.Or(badKey, badVersion)
	if err == nil {
		_, err = s.act(r.Context(), r.PathValue("id"), action, o)
	}
	if err != nil {
		return s.showMatch(w, r, err)
	}
	return seeOther(w, r, "/matches/"+r.PathValue("id"))
}

type sheetGame struct {
	Number int
	Cards  []card
}

// sheetPage shows every game of a match, to print or to correct.
func (s *Server) sheetPage(w http.ResponseWriter, r *http.Request) error {
	m, err := s.store.Match(r.Context(), r.PathValue("id"))
	if err != nil {
		return err
	}
	var games []sheetGame
	for i := range m.Games {
		g := &m.Games[i]
		if i == 0 || g.Number != m.Games[i-1].Number {
			games = append(games, sheetGame{Number: g.Number})
		}
		last := &games[len(games)-1]
		last.Cards = append(last.Cards, matchCard(m, g, true))
	}
	return s.render(w, r, page{Name: "sheet", Title: titleOf(m), Section: "matches", View: struct {
		*match.Match
		Sheet []sheetGame
	}{m, games}})
}
