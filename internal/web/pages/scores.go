package pages

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/record"
	"github.com/pinfall/pinfall/internal/view"
	"github.com/pinfall/pinfall/internal/web/route"
)

func showAddScores(r *Request) error {
	forms, err := r.gameForms()
	if err != nil {
		return err
	}
	return r.Render(view.Page{Title: "Add scores", Section: "bowlers"}, view.AddScores{GameForms: forms, ScoreSheet: view.NewScoreSheet(r.Form)})
}

// addScores stores a sheet of scores, or one game that came from the calculator.
func addScores(r *Request) (string, error) {
	rules, badRules := route.ParseRules(r.PostFormValue("rules"))
	night := record.Game{Balls: rules.NewGame()}
	badDetails := r.ReadDetails(&night.Details)
	if err := cmp.Or(badRules, badDetails); err != nil {
		return "", err
	}
	read := readScoreSheet
	if r.PostForm.Has("marks") {
		read = readCalculatedGame
	}
	games, err := read(r, night)
	if err == nil {
		err = r.doubtDate(night.Date)
	}
	for i := 0; err == nil && i < len(games); i++ {
		err = r.askOfFormerNames(games[i].Bowler.Name)
	}
	if err == nil {
		err = r.doubtRepeats(games)
	}
	if err == nil {
		games, err = r.App.AddGames(r.Context(), games...)
	}
	if err != nil {
		return "", err
	}
	query := addedQuery(games)
	if games[0].Bowler != games[len(games)-1].Bowler {
		return "/bowlers?" + query.Encode(), nil
	}
	return view.BowlerPath(games[0].Bowler.ID, query), nil
}

func readCalculatedGame(r *Request, g record.Game) (_ []record.Game, err error) {
	g.Bowler.Name = r.PostFormValue("bowler")
	if g.Number, err = readGameNumber(r); err == nil {
		g.Balls, err = readMarks(r, "marks", g.Balls.Rules())
	}
	return []record.Game{g}, err
}

func readScoreSheet(r *Request, night record.Game) (games []record.Game, _ error) {
	for _, row := range view.NewScoreSheet(r.PostForm).Rows {
		series, err := readSeries(r, row, night)
		if err != nil {
			return nil, err
		}
		if len(series) > 0 && slices.ContainsFunc(games, func(g record.Game) bool { return g.Bowler.Is(series[0].Bowler) }) {
			return nil, record.InField(row.Bowler, record.Invalidf("%s has a row already: add another game to it", series[0].Bowler))
		}
		games = append(games, series...)
	}
	if games == nil {
		return nil, record.InField("score1", record.Invalid("enter at least one score"))
	}
	return games, nil
}

func readSeries(r *Request, row view.ScoreRow, night record.Game) (games []record.Game, _ error) {
	name, badName := record.CleanName(r.PostFormValue(row.Bowler))
	ball, err := record.CleanText("ball", r.PostFormValue(row.Ball))
	if err != nil {
		return nil, record.InField(row.Ball, err)
	}
	for _, box := range row.Boxes {
		if strings.TrimSpace(r.PostFormValue(box.Field)) == "" {
			continue
		}
		g := night
		g.Bowler.Name, g.Number, g.Ball = name, box.Game, ball
		if badName != nil {
			return nil, record.InField(row.Bowler, badName)
		}
		if err := readTotalOrMarks(r, box.Field, &g); err != nil {
			return nil, err
		}
		games = append(games, g)
	}
	if name != "" && games == nil {
		return nil, record.InField(row.Boxes[0].Field, record.Invalidf("enter a score for %s, or clear the name", name))
	}
	return games, nil
}

// meantAsTotal matches a number too short to be a whole game's counts run together.
var meantAsTotal = regexp.MustCompile(`^\s*-?\d{1,9}([.,]\d*)?\s*$`)

func readTotalOrMarks(r *Request, field string, g *record.Game) (err error) {
	if meantAsTotal.MatchString(r.PostFormValue(field)) {
		return readTotal(r, field, g)
	}
	if g.Balls, err = readMarks(r, field, g.Balls.Rules()); err != nil || g.Balls.Complete() {
		return err
	}
	return r.doubt(field, fmt.Sprintf("this reads as the marks %s, an unfinished game that counts in no average", g.Balls))
}

func readTotal(r *Request, field string, g *record.Game) error {
	total, err := strconv.Atoi(strings.TrimSpace(r.PostFormValue(field)))
	if err != nil {
		return record.InField(field, record.Invalidf("a total is a whole number from 0 to %d", record.Perfect(g.Balls.Rules())))
	}
	return record.InField(field, g.SetTotal(total))
}

func readMarks(r *Request, field string, rules pinfall.Rules) (pinfall.Game, error) {
	balls, err := pinfall.Parser{Rules: rules}.Parse(r.PostFormValue(field))
	if err == nil && balls == rules.NewGame() {
		err = record.Invalid("a game needs at least one ball")
	}
	return balls, record.InField(field, err)
}

func readGameNumber(r *Request) (int, error) {
	number, err := record.ParseNumber("game number", r.PostFormValue("game"))
	return number, record.InField("game", err)
}
