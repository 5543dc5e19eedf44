package pages

import (
	"cmp"
	"fmt"
	"maps"
	"net/url"
	"strconv"
	"strings"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/record"
	"github.com/pinfall/pinfall/internal/view"
	"github.com/pinfall/pinfall/internal/web/route"
)

// seriesGames are the games that the form for totals has a field for.
var seriesGames = []int{1, 2, 3, 4, 5, 6}

func showNewGames(r *Request) error {
	known, err := r.App.Bowlers(r.Context())
	if err != nil {
		return err
	}
	p := view.Page{Name: "newgames", Title: "Add scores", Section: "bowlers"}
	p.View = struct {
		Known  []record.Bowler
		Series []int
	}{known, seriesGames}
	return r.Render(p)
}

func readDetails(r *Request, g *record.Game) error {
	g.Bowler = record.Bowler{Name: r.PostFormValue("bowler")}
	return r.ReadDetails(&g.Details)
}

func readMarks(r *Request, g *record.Game) error {
	balls, err := pinfall.Parser{Rules: g.Balls.Rules()}.Parse(r.PostFormValue("marks"))
	if g.Balls = balls; err == nil && len(balls.Rolls()) == 0 {
		err = record.Invalid("a game needs at least one ball")
	}
	return record.InField("marks", err)
}

func readTotal(r *Request, name string, g *record.Game) error {
	total, err := strconv.Atoi(strings.TrimSpace(r.PostFormValue(name)))
	if err != nil {
		return record.InField(name, record.Invalidf("a score is a whole number from 0 to %d", record.MaxTotal))
	}
	return record.InField(name, g.SetTotal(total))
}

// readNewGames reads a series of totals, or one game's marks from the calculator.
func readNewGames(r *Request) (games []record.Game, _ error) {
	rules, err := route.ParseRules(r.PostFormValue("rules"))
	g := record.Game{Balls: rules.NewGame()}
	if err := cmp.Or(record.InField("rules", err), readDetails(r, &g)); err != nil {
		return nil, err
	}
	if r.PostForm.Has("marks") {
		err := readMarks(r, &g)
		return []record.Game{g}, err
	}
	for _, number := range seriesGames {
		name := fmt.Sprint("score", number)
		if strings.TrimSpace(r.PostFormValue(name)) == "" {
			continue
		}
		if err := readTotal(r, name, &g); err != nil {
			return nil, err
		}
		g.Number = number
		games = append(games, g)
	}
	if games == nil {
		return nil, record.InField("score1", record.Invalid("enter at least one score"))
	}
	return games, nil
}

func addGames(r *Request) (string, error) {
	games, err := readNewGames(r)
	if err == nil {
		games, err = r.App.AddGames(r.Context(), games...)
	}
	if err != nil {
		return "", err
	}
	return historyPath(games[0]), nil
}

func historyPath(g record.Game) string {
	return bowlerPath(g.Bowler.ID, url.Values{"rules": {g.Balls.Rules().String()}})
}

func showGame(r *Request) error {
	g, err := r.App.Game(r.Context(), r.PathValue("id"))
	if err != nil {
		return err
	}
	form := view.DetailsForm(g.Details)
	maps.Copy(form, url.Values{"bowler": {g.Bowler.Name}, "marks": {g.Balls.String()}, "was": {g.Balls.String()}, "score": {strconv.Itoa(g.Total())}})
	if g.Number > 0 {
		form.Set("game", strconv.Itoa(g.Number))
	}
	title := fmt.Sprintf("%s, %s", g.Bowler.Name, view.Day(g.Date))
	return r.Render(view.Page{Name: "game", Title: title, Section: "bowlers", Form: form, View: struct {
		record.Game
		Card view.Card
	}{g, view.NewCard(g.Bowler.Name, g.Balls)}})
}

func changeGame(r *Request) (string, error) {
	g, err := r.App.ChangeGame(r.Context(), r.PathValue("id"), func(g *record.Game) (err error) {
		was := g.Balls.String()
		if g.TotalOnly {
			err = readTotal(r, "score", g)
		} else {
			err = readMarks(r, g)
		}
		switch {
		case err != nil:
			return err
		case g.Source.Match == "":
			g.Number, err = r.Number("game")
			return cmp.Or(readDetails(r, g), err)
		case was != r.PostFormValue("was"):
			return record.Stale("the game has gone on since this page was loaded: load it again")
		}
		return nil
	})
	return historyPath(g), err
}

func deleteGame(r *Request) (string, error) {
	g, err := r.App.DeleteGame(r.Context(), r.PathValue("id"))
	return historyPath(g), err
}
