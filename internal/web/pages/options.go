package pages

import (
	"cmp"
	"errors"

	"github.com/pinfall/pinfall/internal/match"
	"github.com/pinfall/pinfall/internal/record"
	"github.com/pinfall/pinfall/internal/view"
)

func showOptions(r *Request) error {
	m, err := r.match()
	if err != nil {
		return err
	}
	side := SideIn(r.Form, m)
	if q, asked := errors.AsType[question](r.Problem); asked {
		return r.showQuestion(q, view.OptionsPath(m.ID, side))
	}
	offers, err := r.offers()
	if err != nil {
		return err
	}
	form := view.DetailsForm(m.Details)
	if r.PostForm.Has("game_id") {
		r.PostForm.Del("ball") // a bowler's own, not the match's
	}
	return r.Render(view.Page{Title: view.Title(m), Section: "matches", Form: form, Blamed: r.PostFormValue("form")}, view.Options{
		Match: m, Lineups: view.Lineups(m, side), Lane: view.LanePath(m.ID, side), Offers: offers,
		WatchURL: r.Pages.Address + "/watch/" + m.Watch, LocalOnly: r.Pages.LocalOnly,
	})
}

func changeOption(r *Request) (string, error) {
	m, err := r.match()
	if err != nil {
		return "", err
	}
	c, err := readOption(r, m)
	if err == nil {
		err = r.askOfNamesake(c, m)
	}
	if err == nil {
		err = r.App.DoUnless(r.Context(), m.ID, c, func(before, after *match.Match) error { return r.askOfResults(c, before, after) })
	}
	switch c.Kind {
	case match.Handicap, match.Absent, match.Reorder: // these are seldom set for one bowler alone
		return view.OptionsPath(m.ID, SideIn(r.Form, m)), err
	}
	return view.LanePath(m.ID, SideIn(r.Form, m)), err
}

func readOption(r *Request, m *match.Match) (match.Command, error) {
	c := match.Command{
		Kind: match.Kind(r.PostFormValue("do")), GameID: r.PostFormValue("game_id"), Team: r.PostFormValue("team"),
		Bowler: r.PostFormValue("bowler"), Out: r.PostFormValue("out"), In: r.PostFormValue("in"), Order: r.PostForm["order"],
		OneGame: r.PostForm.Has("one_game"),
	}
	var badNumber, badVersion, badFrom, err error
	c.From, badFrom = r.Number("from")
	c.Number, badNumber = r.Number("game")
	c.Version, badVersion = r.OptionalNumber("version")
	switch c.Kind {
	case match.Target:
		if c.Target, err = r.OptionalNumber("target"); c.Target != nil && *c.Target == 0 {
			c.Target = nil
		}
	case match.Absent:
		if c.Score, err = r.OptionalNumber("score"); err == nil && c.Score == nil && r.PostForm.Has("score") {
			err = record.Invalid("give the score that the absentee counts for")
		}
	case match.Handicap, match.Join, match.Substitute:
		if text := r.PostFormValue("handicap"); text != "" || c.Kind == match.Handicap {
			c.Handicap = new(0)
			*c.Handicap, err = r.App.Handicap(r.Context(), cmp.Or(c.In, c.Bowler, c.Team), text, m.Rules)
		}
	case match.Leave:
		if g, _ := m.Game(c.GameID); c.Out != "" && (g == nil || !g.Vacant()) {
			c.Number, c.GameID, c.Bowler = 0, "", c.Out // whichever game it is by now
		}
	case match.Describe:
		if c.Details = new(m.Details); c.GameID != "" {
			g, err := m.Game(c.GameID)
			if err != nil {
				return c, err
			}
			c.Details = new(g.Details)
		} else if err := r.CatchUp(view.DetailsForm(m.Details)); err != nil {
			return c, err
		}
		err = r.ReadDetails(c.Details)
	case match.Chances:
		c.On = new(r.PostFormValue("on") == "yes")
	case "next-baker", "next-regular":
		c.Kind, c.Baker = match.NextGame, new(c.Kind == "next-baker")
	}
	return c, cmp.Or(badNumber, badVersion, badFrom, err)
}
