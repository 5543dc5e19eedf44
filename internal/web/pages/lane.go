package pages

import (
	"context"

	"github.com/pinfall/pinfall/internal/match"
	"github.com/pinfall/pinfall/internal/view"
	"github.com/pinfall/pinfall/internal/web/route"
)

func (p *Pages) matchRoutes() []route.Route {
	return []route.Route{
		p.Show("GET /{$}", showHome).With(route.AnyKey),
		p.Show("GET /matches", matchList).With(route.AnyKey),
		p.Form("POST /matches", startMatch, showHome),
		p.Show("GET /matches/{id}", showLane).With(route.AnyKey),
		p.Form("POST /matches/{id}", pressKey, showLane).With(route.AnyKey),
		p.Show("GET /matches/{id}/correct", showCorrection).With(route.AnyKey),
		p.Form("POST /matches/{id}/correct", pressCorrectionKey, showCorrection).With(route.AnyKey),
		p.Show("GET /matches/{id}/options", showOptions).With(route.AnyKey),
		p.Form("POST /matches/{id}/options", changeOption, showOptions).With(route.AnyKey),
		p.Show("GET /matches/{id}/sheet", showSheet).With(route.AnyKey),
		p.Form("POST /matches/{id}/delete", deleteMatch, nil).With(route.AnyKey),
	}
}

func (r *Request) match() (*match.Match, error) { return r.App.Match(r.Context(), r.PathValue("id")) }

func showLane(r *Request) error {
	m, err := r.match()
	if err != nil {
		return err
	}
	board, err := r.Pages.Board(r.Context(), m, SideIn(r.Form, m))
	if err != nil {
		return err
	}
	return r.Render(view.Page{Title: view.Title(m)}, view.Lane{Match: m, Board: board})
}

// Board lays out a side of a match, with what its league and the history say of it.
func (p *Pages) Board(ctx context.Context, m *match.Match, side int) (view.Board, error) {
	points, err := p.App.Points(ctx, m)
	if err != nil {
		return view.Board{}, err
	}
	board := view.NewBoard(m, side, points)
	board.Doubt, err = p.Doubt(ctx, m)
	return board, err
}

// Doubt returns a match's [view.DoubtLine] while any side is between games, so that a ball does not wait for the history.
func (p *Pages) Doubt(ctx context.Context, m *match.Match) (string, error) {
	for side := range m.Sides {
		if m.UpFor(side) == nil {
			doubts, err := p.App.MatchDoubts(ctx, m)
			return view.DoubtLine(doubts), err
		}
	}
	return "", nil
}

// pressKey takes a tap that was sent as a plain form.
func pressKey(r *Request) (string, error) {
	m, err := r.match()
	if err != nil {
		return "", err
	}
	command, err := ReadKey(r.PostForm, m)
	if err == nil {
		_, err = r.App.Do(r.Context(), m.ID, command)
	}
	return view.LanePath(m.ID, SideIn(r.Form, m)), err
}

// showSheet shows every game of a match, to print or to correct.
func showSheet(r *Request) error {
	m, err := r.match()
	if err != nil {
		return err
	}
	points, err := r.App.Points(r.Context(), m)
	if err != nil {
		return err
	}
	sheet := view.NewSheet(m, SideIn(r.Form, m), points)
	sheet.Notices = view.NewNotices(r.URL)
	sheet.Notices.Match = m.ID
	if sheet.Notices.Doubts, err = r.App.MatchDoubts(r.Context(), m); err != nil {
		return err
	}
	return r.Render(view.Page{Title: view.Title(m), Section: "matches"}, sheet)
}
