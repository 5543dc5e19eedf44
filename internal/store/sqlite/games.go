package sqlite

import (
	"database/sql"
	"encoding/json"
	"fmt"
	"iter"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/record"
)

const selectGames = `SELECT position, id, bowler_id, rules, date, event, location, number, marks, total,
	details, team, credits, match_id, league_id, import_id FROM games WHERE `

// A gameRow is a game whose marks and details are still text.
type gameRow struct {
	record.Game
	rules          string
	marks, details sql.NullString
}

// gameRows reads all that needs the connection.
func (t *tx) gameRows(where string, args []any) iter.Seq2[gameRow, error] {
	return func(yield func(gameRow, error) bool) {
		var (
			r                                gameRow
			total, importID                  sql.NullInt64
			team, credits, matchID, leagueID sql.NullString
		)
		for err := range t.rows(selectGames+where, args, &r.Position, &r.ID, &r.Bowler.ID, &r.rules, &r.Date, &r.Event, &r.Location,
			&r.Number, &r.marks, &total, &r.details, &team, &credits, &matchID, &leagueID, &importID) {
			r.TotalOnly, r.Recorded, r.Team, r.Credits = total.Valid, int(total.Int64), team.String, nil
			r.Source = record.Source{Match: matchID.String, League: leagueID.String, Import: importID.Int64}
			if err == nil {
				r.Bowler, err = t.Bowler(r.Bowler.ID)
			}
			if err == nil && credits.Valid {
				r.Credits, err = t.credits(credits.String)
			}
			if err == nil {
				err = t.ctx.Err()
			}
			if !yield(r, err) || err != nil {
				return
			}
		}
	}
}

func (t *tx) credits(list string) ([]record.Bowler, error) {
	ids, err := decode[[]int64]("list of credits", []byte(list), nil)
	if err != nil {
		return nil, err
	}
	credits := make([]record.Bowler, len(*ids))
	for i := 0; i < len(credits) && err == nil; i++ {
		credits[i], err = t.Bowler((*ids)[i])
	}
	return credits, err
}

// parse does not wrap a parser's error, since here it is no slip of the user's.
func (r *gameRow) parse() error {
	rules, err := pinfall.ParseRules(r.rules)
	if err == nil {
		r.Balls, err = pinfall.Parser{Rules: rules}.Parse(r.marks.String)
	}
	if err == nil && r.details.Valid {
		err = json.Unmarshal([]byte(r.details.String), &r.Details)
	}
	if err != nil {
		return fmt.Errorf("the database holds a damaged game %q: %s", r.marks.String, err.Error())
	}
	return nil
}

func (t *tx) Game(id string) (record.Game, error) {
	for row, err := range t.gameRows("id = ?", []any{id}) {
		if err == nil {
			err = row.parse()
		}
		return row.Game, err
	}
	return record.Game{}, notFound("game")
}

func (t *tx) Games(filter record.Filter) iter.Seq2[*record.Game, error] {
	return func(yield func(*record.Game, error) bool) {
		// The rows are read on another core, so they get their own names.
		var failure error
		rows := func(yield func(gameRow) bool) {
			for row, err := range newTx(t.ctx, t.conn, t.decoded).gameRows(narrow(filter)) {
				if failure = err; err != nil || !yield(row) {
					return
				}
			}
		}
		selects := filter.Matcher()
		for row := range readAhead(rows) {
			if err := row.parse(); err != nil {
				yield(nil, err)
				return
			}
			if selects(&row.Game) && !yield(&row.Game, nil) {
				return
			}
		}
		if failure != nil {
			yield(nil, failure)
		}
	}
}

// narrow spares reading rows that a filter is sure to refuse. The filter itself has the last word.
func narrow(f record.Filter) (where string, args []any) {
	where, args = "position > ?", []any{f.After}
	and := func(wanted bool, condition string, arg any) {
		if wanted {
			where, args = where+" AND "+condition, append(args, arg)
		}
	}
	and(f.BowlerID != 0, `position IN (SELECT position FROM games WHERE bowler_id = ?2
		UNION SELECT position FROM games, json_each(credits) WHERE credits IS NOT NULL AND value = ?2)`, f.BowlerID)
	and(f.From != "", "date >= ?", f.From)
	and(f.To != "", "date <= ?", f.To)
	and(f.Source.Match != "", "match_id = ?", f.Source.Match)
	and(f.Source.League != "", "league_id = ?", f.Source.League)
	and(f.Source.Import != 0, "import_id = ?", f.Source.Import)
	and(f.Latest > 0, "position > (SELECT max(position) FROM games) - ?", f.Latest)
	if f.Rules != nil {
		and(true, "rules = ?", f.Rules.String())
	}
	if f.Team != "" {
		where += " AND team IS NOT NULL"
	}
	return where + " ORDER BY position", args
}

func (t *tx) PutGame(g *record.Game) error {
	if err := t.ctx.Err(); err != nil {
		return err
	}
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
	values := []any{
		g.ID, g.Bowler.ID, g.Balls.Rules().String(), g.Date, g.Event, g.Location, g.Number, marks, total,
		details, orNull(g.Team), credits, orNull(g.Source.Match), orNull(g.Source.League), orNull(g.Source.Import),
	}
	// The likeliest goes first. One statement for all cases would slow both taps and imports.
	statements := []string{updateBalls, insertGame, updateGame}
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

const (
	// A column that is set has its index rewritten, changed or not. A tap changes none that has one.
	updateBalls = `UPDATE games SET (rules, date, event, location, number, marks, total, details, team) = (?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11)
		WHERE id = ?1 AND (bowler_id, credits, match_id, league_id, import_id) IS (?2, ?12, ?13, ?14, ?15)`

	insertGame = `INSERT INTO games (id, bowler_id, rules, date, event, location, number, marks, total, details, team, credits, match_id, league_id, import_id)
		VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (id) DO NOTHING`

	updateGame = `UPDATE games SET (bowler_id, rules, date, event, location, number, marks, total, details, team, credits, match_id, league_id, import_id) =
		(?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15) WHERE id = ?1`
)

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
