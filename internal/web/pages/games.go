package pages

import (
	"cmp"
	"net/url"
	"strings"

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
	g, err := r.App.Game(r.Context(), r.PathValue("id"))
	if err != nil {
		return err
	}
	forms, err := r.gameForms()
	if err != nil {
		return err
	}
	v := view.NewGamePage(g, forms, r.URL)
	return r.Render(view.Page{Title: v.Title(), Section: "bowlers", Form: v.Form()}, v)
}

// editGame changes the game in the path, unless its balls are no longer those that the form was drawn with.
func (r *Request) editGame(edit func(*record.Game) error) (string, error) {
	g, err := r.App.ChangeGame(r.Context(), r.PathValue("id"), func(g *record.Game) error {
		if r.PostForm.Has("was") && r.PostFormValue("was") != g.Balls.String() {
			return record.Stale("the game has gone on since this page was loaded: load it again")
		}
		return edit(g)
	})
	return "/games/" + g.ID + "?saved=1", err
}

func changeGame(r *Request) (string, error) {
	return r.editGame(func(g *record.Game) (err error) {
		dateWas := g.Date
		if r.PostForm.Has("bowler") {
			g.Bowler = record.Bowler{Name: r.PostFormValue("bowler")}
		}
		if r.PostForm.Has("game") {
			g.Number, err = readGameNumber(r)
		}
		if err := cmp.Or(readScore(r, g), err, r.ReadDetails(&g.Details)); err != nil || g.Date == dateWas {
			return err
		}
		return r.doubtDate(g.Date)
	})
}

// readScore reads a game's rules, and its marks or else its total. Marks that are given to a totals-only game must make its total.
func readScore(r *Request, g *record.Game) error {
	rules, err := route.ParseRules(cmp.Or(r.PostFormValue("rules"), g.Balls.Rules().String()))
	if err != nil {
		return err
	}
	hadTotal := g.TotalOnly
	if g.Balls = rules.NewGame(); hadTotal {
		if err := readTotal(r, "score", g); err != nil || strings.TrimSpace(r.PostFormValue("marks")) == "" {
			return err
		}
	}
	balls, err := readMarks(r, "marks", rules)
	if err == nil && hadTotal {
		err = record.InField("marks", balls.CheckTotal(g.Recorded))
	}
	g.Balls, g.TotalOnly, g.Recorded = balls, false, 0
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

func deleteGame(r *Request) (string, error) {
	g, err := r.App.DeleteGame(r.Context(), r.PathValue("id"))
	return view.BowlerPath(g.Bowler.ID, url.Values{"rules": {g.Balls.Rules().String()}, "deleted": {"game"}}), err
}
