package sqlite

import (
	"cmp"
	"encoding/json"
	"strings"

	"github.com/pinfall/pinfall/internal/record"
)

const (
	gameColumns = `(id, bowler_id, rules, date, event, location, number, marks, total, details, team, credits, match_id, league_id, import_id)`
	gameValues  = `(?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`

	// A column that is set has its index rewritten, changed or not. A tap changes none that has one.
	updateBalls = `UPDATE games SET (rules, date, event, location, number, marks, total, details, team) = (?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11)
		WHERE id = ?1 AND (bowler_id, credits, match_id, league_id, import_id) IS (?2, ?12, ?13, ?14, ?15)`

	insertGame = `INSERT INTO games ` + gameColumns + ` VALUES ` + gameValues + ` ON CONFLICT (id) DO NOTHING`

	updateGame = `UPDATE games SET (bowler_id, rules, date, event, location, number, marks, total, details, team, credits, match_id, league_id, import_id) =
		(?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15) WHERE id = ?1`
)

// Much of a statement's cost is in starting it, so an import's games share them.
const gamesAtOnce = 16

var insertGames = `INSERT INTO games ` + gameColumns + ` VALUES ` + strings.Repeat(gameValues+", ", gamesAtOnce-1) + gameValues

func (t *tx) PutGame(g *record.Game) error {
	if err := t.ctx.Err(); err != nil {
		return err
	}
	// The likeliest goes first. One statement for all cases would slow a tap.
	statements, values := []string{updateBalls, insertGame, updateGame}, appendValues(nil, g)
	if g.Source.Match == "" {
		statements = statements[1:]
	}
	for _, statement := range statements {
		if done, err := t.changes(statement, values...); done > 0 || err != nil {
			return err
		}
	}
	return nil
}

func (t *tx) AddGames(games []record.Game) (err error) {
	var values []any
	for ; len(games) >= gamesAtOnce && err == nil; games = games[gamesAtOnce:] {
		values = values[:0]
		for i := range gamesAtOnce {
			values = appendValues(values, &games[i])
		}
		err = t.exec(insertGames, values...)
	}
	for i := 0; i < len(games) && err == nil; i++ {
		err = t.PutGame(&games[i])
	}
	return cmp.Or(err, t.ctx.Err())
}

// appendValues appends a game's columns.
func appendValues(values []any, g *record.Game) []any {
	var marks, total, details, credits any
	if total = g.Recorded; !g.TotalOnly {
		marks, total = g.Balls.String(), nil
	}
	rest := g.Details
	if rest.Date, rest.Event, rest.Location = "", "", ""; rest != (record.Details{}) {
		details = asJSON(rest)
	}
	if g.Shared() {
		ids := make([]int64, len(g.Credits))
		for i, b := range g.Credits {
			ids[i] = b.ID
		}
		credits = asJSON(ids)
	}
	return append(values,
		g.ID, g.Bowler.ID, g.Balls.Rules().String(), g.Date, g.Event, g.Location, int64(g.Number), marks, total,
		details, orNull(g.Team), credits, orNull(g.Source.Match), orNull(g.Source.League), orNull(g.Source.Import))
}

func (t *tx) DeleteGame(id string) error { return t.exec(`DELETE FROM games WHERE id = ?`, id) }

// asJSON is for values of text and numbers, which always have a JSON form.
func asJSON(value any) string {
	data, _ := json.Marshal(value)
	return string(data)
}

func orNull[T comparable](value T) any {
	var zero T
	if value == zero {
		return nil
	}
	return value
}
