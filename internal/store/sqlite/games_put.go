package sqlite

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"github.com/pinfall/pinfall/internal/history"
	"github.com/pinfall/pinfall/internal/record"
)

const (
	// These are all that a game from a file alone needs.
	fileColumns = `id, bowler_id, rules, date, event, location, number, marks, total, details, team, credits, import_id, sheet, exported`
	fileValues  = `(?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`

	putGame = `INSERT INTO games (` + fileColumns + `, match_id, league_id, phone, sources, deleted)
		VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15, ?16, ?17, ?18, ?19, ?20)
		ON CONFLICT (id) DO UPDATE SET (bowler_id, rules, date, event, location, number, marks, total, details, team, credits,
			import_id, sheet, exported, match_id, league_id, phone, sources, deleted) =
			(?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15, ?16, ?17, ?18, ?19, ?20)`

	// A column that is set has its index rewritten, changed or not. A tap changes none that has one.
	putBalls = `UPDATE games SET (rules, event, location, number, marks, total, details, team) = (?3, ?5, ?6, ?7, ?8, ?9, ?10, ?11)
		WHERE id = ?1 AND (bowler_id, date, credits, import_id, sheet, exported, match_id, league_id, phone, sources, deleted) IS
			(?2, ?4, ?12, ?13, ?14, ?15, ?16, ?17, ?18, ?19, ?20)`
)

func (t *tx) PutGame(g *history.Game) error {
	sources, err := g.Pack()
	if err := cmp.Or(err, t.ctx.Err()); err != nil {
		return err
	}
	values := append(appendValues(nil, &g.Game),
		orNull(g.Source.Match), orNull(g.Source.League), orNull(g.Source.Phone), orNull(sources), orNull(!g.Deleted.IsZero()))
	if g.Source.Match != "" && sources == "" {
		if done, err := t.changes(putBalls, values...); done > 0 || err != nil {
			return err
		}
	}
	if err := t.exec(putGame, values...); err != nil {
		return err
	}
	err = t.exec(`DELETE FROM game_ids WHERE game_id = ?`, g.ID)
	for _, id := range g.OtherIDs() {
		if err == nil {
			err = t.exec(`REPLACE INTO game_ids (id, game_id) VALUES (?, ?)`, id, g.ID)
		}
	}
	return err
}

func (t *tx) AddGames(games []record.Game) error {
	const atOnce = 16 // much of a statement's cost is in starting it
	var values []any
	for games := range slices.Chunk(games, atOnce) {
		values = values[:0]
		for i := range games {
			values = appendValues(values, &games[i])
		}
		if err := t.exec(`INSERT INTO games (`+fileColumns+`) VALUES `+strings.Repeat(fileValues+", ", len(games)-1)+fileValues, values...); err != nil {
			return err
		}
	}
	return t.ctx.Err()
}

// appendValues appends a game's fileColumns.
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
		details, orNull(g.Team), credits, orNull(g.Source.Import), orNull(g.Source.Sheet), orNull(g.Source.Export))
}

func (t *tx) DropGame(id string) error {
	err := t.exec(`REPLACE INTO dropped_games SELECT id FROM games WHERE id = ?1 UNION SELECT id FROM game_ids WHERE game_id = ?1`, id)
	if err != nil {
		return err
	}
	return t.exec(`DELETE FROM games WHERE id = ?`, id)
}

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
