package pages

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/pinfall/pinfall/internal/app"
	"github.com/pinfall/pinfall/internal/record"
	"github.com/pinfall/pinfall/internal/view"
	"github.com/pinfall/pinfall/internal/web/route"
)

func (r *Request) gameForms() (view.GameForms, error) {
	known, noNames := r.App.Known(r.Context())
	used, noDetails := r.App.Used(r.Context())
	return view.GameForms{Known: known, Used: used, Sure: r.Form["sure"]}, cmp.Or(noNames, noDetails)
}

func showGame(r *Request) error {
	g, err := r.App.ToldGame(r.Context(), r.PathValue("id"))
	if err != nil {
		return err
	}
	forms, err := r.gameForms()
	if err != nil {
		return err
	}
	v := view.NewGamePage(g, forms, r.URL)
	if v.Notices.Doubts, err = r.App.DoubtsOver(r.Context(), g.Game); err != nil {
		return err
	}
	return r.Render(view.Page{Title: v.Title(), Section: "bowlers", Form: view.GameForm(&g.Game)}, v)
}

// editGame changes the game in the path, but only in the fields that were changed on its page.
func (r *Request) editGame(edit func(*record.Game) error) (string, error) {
	was, err := r.App.Game(r.Context(), r.PathValue("id"))
	if err != nil {
		return "", err
	}
	if !r.PostForm.Has("crediting") || r.PostFormValue("was") == was.Balls.String() { // credits go by their balls' places
		if err := r.CatchUp(view.GameForm(&was)); err != nil {
			return "", err
		}
	}
	if r.PostForm.Has("was") && r.PostFormValue("was") != was.Balls.String() {
		return "", record.Stale("the game has gone on since this page was loaded: load it again")
	}
	if name := r.PostFormValue("bowler"); name != "" {
		if err := r.askOfFormerNames(name); err != nil {
			return "", err
		}
	}
	return "/games/" + was.ID + "?saved=1", r.askOfGame(&was, func() error {
		_, err := r.App.ChangeGame(r.Context(), was.ID, edit)
		return err
	})
}

// askOfGame makes a change to a game, and questions it if that changes a result in its match or its league.
func (r *Request) askOfGame(was *record.Game, change func() error) error {
	before, err := app.OrNone(r.App.Match(r.Context(), was.Source.Match))
	if err != nil {
		return err
	}
	if err := change(); err != nil {
		return err
	}
	now, noGame := r.App.Game(r.Context(), was.ID)
	after, noMatch := app.OrNone(r.App.Match(r.Context(), was.Source.Match))
	switch err := cmp.Or(noGame, noMatch); {
	case err != nil:
		return err
	case was.Source.League != "" && was.Complete() && now.Total() != was.Total():
		return r.ask("Change the league’s score?", fmt.Sprintf("This game counts in the standings of %s, where %d would become %d.", was.Event, was.Total(), now.Total()), "Change it")
	case before != nil && before.Upsets(after) != nil:
		return r.ask("Change a finished game?", view.Upsets(before, after), "Change it")
	}
	return nil
}

func changeGame(r *Request) (string, error) {
	return r.editGame(func(g *record.Game) (err error) {
		dateWas := g.Date
		if r.PostForm.Has("bowler") && r.PostFormValue("bowler") != g.Bowler.Name {
			g.Bowler = record.Bowler{Name: r.PostFormValue("bowler")}
		}
		if r.PostForm.Has("game") {
			g.Number, err = readGameNumber(r)
		}
		if err == nil {
			err = r.ReadDetails(&g.Details)
		}
		if err == nil {
			err = readScore(r, g)
		}
		if err != nil || g.Date == dateWas {
			return err
		}
		return r.doubtDate(g.Date)
	})
}

// readScore reads a game's rules, and its marks or its total. It questions what would lose a finished game or its balls.
func readScore(r *Request, g *record.Game) error {
	rules, err := route.ParseRules(cmp.Or(r.PostFormValue("rules"), g.Balls.Rules().String()))
	if err != nil {
		return err
	}
	was, marks := *g, strings.TrimSpace(r.PostFormValue("marks"))
	g.Balls = rules.NewGame()
	switch {
	case was.TotalOnly && marks == "":
		return readTotal(r, "score", g)
	case meantAsTotal.MatchString(marks) && marks != was.Balls.String():
		if err := readTotal(r, "marks", g); err != nil || was.TotalOnly {
			return err
		}
		return r.doubt("marks", fmt.Sprintf("this is a total of %d, which takes the place of the game’s balls", g.Recorded))
	}
	if g.Balls, err = readMarks(r, "marks", rules); err != nil {
		return err
	}
	if was.TotalOnly && g.Balls.Complete() { // then they must make the total
		checked := record.Game{Balls: rules.NewGame()}
		if err := readTotal(r, "score", &checked); err != nil {
			return err
		}
		err = record.InField("marks", g.Balls.CheckTotal(checked.Recorded))
	}
	if g.TotalOnly, g.Recorded = false, 0; was.Complete() && !g.Complete() {
		return r.doubt("marks", fmt.Sprintf("this is an unfinished game, which counts in no average and takes the place of the %d", was.Total()))
	}
	return err
}

func changeCredits(r *Request) (string, error) {
	return r.editGame(func(g *record.Game) error {
		for ball, was := range g.Credits {
			field := view.CreditField(ball)
			name, err := record.CleanName(r.PostFormValue(field))
			if err != nil {
				return record.InField(field, err)
			}
			if name != was.Name {
				g.Credits[ball] = record.Bowler{Name: name}
			}
		}
		return nil
	})
}
