package pages

import (
	"cmp"
	"strconv"

	"github.com/pinfall/pinfall/internal/match"
	"github.com/pinfall/pinfall/internal/record"
	"github.com/pinfall/pinfall/internal/view"
	"github.com/pinfall/pinfall/internal/web/route"
)

func (p *Pages) matchRoutes() []route.Route {
	return []route.Route{
		p.Show("GET /{$}", showHome),
		p.Show("GET /matches", matchList),
		p.Form("POST /matches", startMatch, showHome),
		p.Show("GET /matches/{id}", showLane),
		p.Form("POST /matches/{id}", pressKey, showLane),
		p.Show("GET /matches/{id}/correct", showCorrection),
		p.Form("POST /matches/{id}/correct", pressCorrectionKey, showCorrection),
		p.Show("GET /matches/{id}/options", showOptions),
		p.Form("POST /matches/{id}/options", changeOption, showOptions),
		p.Show("GET /matches/{id}/sheet", showSheet),
		p.Form("POST /matches/{id}/delete", deleteMatch, nil),
	}
}

func (r *Request) match() (*match.Match, error) { return r.App.Match(r.Context(), r.PathValue("id")) }

func showLane(r *Request) error {
	m, err := r.match()
	if err != nil {
		return err
	}
	return r.Render(view.Page{Name: "live", Title: view.Title(m), View: struct {
		*match.Match
		Board view.Board
	}{m, view.NewBoard(m, 0, true)}})
}

// pressKey takes a tap from a page without JavaScript.
func pressKey(r *Request) (string, error) {
	command, badKey := readKey(r)
	version, badVersion := r.Number("version")
	if err := cmp.Or(badKey, badVersion); err != nil {
		return "", err
	}
	command.Version = &version
	_, err := r.App.Do(r.Context(), r.PathValue("id"), command)
	return "/matches/" + r.PathValue("id"), err
}

// readKey reads a keypad that was sent as a plain form.
func readKey(r *Request) (match.Command, error) {
	c := match.Command{Kind: match.Ball}
	switch key := r.PostFormValue("do"); key {
	case "":
		c.Mark = r.PostFormValue("mark")
		if _, err := strconv.Atoi(c.Mark); err == nil && r.PostForm.Has("split") {
			c.Mark = "(" + c.Mark + ")"
		}
	case "down":
		c.Standing = []int{}
	case "pins":
		if !r.PostForm.Has("standing") {
			return c, record.Invalid("tap the pins left standing, then Enter")
		}
		for _, text := range r.PostForm["standing"] {
			pin, err := strconv.Atoi(text)
			if err != nil {
				return c, record.Invalidf("%.20q is not a pin", text)
			}
			c.Standing = append(c.Standing, pin)
		}
	default:
		c.Kind = match.Kind(key)
	}
	return c, nil
}

type sheetGame struct {
	Number int
	Cards  []view.Card
}

// showSheet shows every game of a match, to print or to correct.
func showSheet(r *Request) error {
	m, err := r.match()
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
		last.Cards = append(last.Cards, view.MatchCard(m, g, true))
	}
	return r.Render(view.Page{Name: "sheet", Title: view.Title(m), Section: "matches", View: struct {
		*match.Match
		Sheet []sheetGame
	}{m, games}})
}
