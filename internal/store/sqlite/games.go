package sqlite

import (
	"cmp"
	"encoding/json"
	"fmt"
	"iter"
	"strings"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/app"
	"github.com/pinfall/pinfall/internal/history"
	"github.com/pinfall/pinfall/internal/record"
)

const selectGames = `SELECT position, id, bowler_id, rules, date, event, location, number, coalesce(marks, total),
	details, team, credits, match_id, league_id, import_id, sheet, exported, phone, sources FROM games WHERE `

// A gameRow is a game whose marks and details are still text.
type gameRow struct {
	record.Game
	rules, marks, details, sources string
}

// gameRows reads all that needs the connection.
func (t *tx) gameRows(where string, args []any) iter.Seq2[gameRow, error] {
	return func(yield func(gameRow, error) bool) {
		var (
			r gameRow
			// These may be NULL, and scan faster than the types of sql.Null.
			score, details, team, credits, matchID, leagueID, importID, sheet, exported, phone, sources any
		)
		for err := range t.rows(selectGames+where, args, &r.Position, &r.ID, &r.Bowler.ID, &r.rules, &r.Date, &r.Event, &r.Location,
			&r.Number, &score, &details, &team, &credits, &matchID, &leagueID, &importID, &sheet, &exported, &phone, &sources) {
			total, totalOnly := score.(int64)
			r.marks, r.TotalOnly, r.Recorded = orZero[string](score), totalOnly, int(total)
			r.details, r.sources, r.Team, r.Credits = orZero[string](details), orZero[string](sources), orZero[string](team), nil
			r.Source = record.Source{
				Match: orZero[string](matchID), League: orZero[string](leagueID), Phone: orZero[string](phone),
				Import: orZero[int64](importID), Sheet: orZero[string](sheet), Export: exported != nil,
			}
			if err == nil {
				r.Bowler, err = t.Bowler(r.Bowler.ID)
			}
			if err == nil && credits != nil {
				r.Credits, err = t.credits(orZero[string](credits))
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

// orZero reads a column that may be NULL.
func orZero[T any](column any) T {
	value, _ := column.(T)
	return value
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
		r.Balls, err = pinfall.Parser{Rules: rules}.Parse(r.marks)
	}
	if err == nil && r.details != "" {
		err = json.Unmarshal([]byte(r.details), &r.Details)
	}
	if err != nil {
		return fmt.Errorf("the database holds a damaged game %q: %s", r.marks, err.Error())
	}
	return nil
}

func (t *tx) Told(q history.Query) iter.Seq2[*history.Game, error] {
	var conditions []string
	var args []any
	and := func(condition string, values ...any) {
		conditions, args = append(conditions, condition), append(args, values...)
	}
	if q.ID != "" {
		// Every tap asks this, and the short form takes half the time. A failure here fails the next statement too.
		if others, _ := t.texts(`SELECT game_id FROM game_ids WHERE id = ?`, q.ID); others == nil {
			and("id = ?1", q.ID)
		} else {
			and("(id = ?1 OR id IN (SELECT game_id FROM game_ids WHERE game_ids.id = ?1))", q.ID)
		}
	}
	if q.BowlerID != 0 {
		and("bowler_id = ?", q.BowlerID)
	}
	if q.Date != nil {
		and("date = ?", *q.Date)
	}
	if q.Deleted {
		and("deleted")
	}
	return func(yield func(*history.Game, error) bool) {
		for row, err := range t.gameRows(cmp.Or(strings.Join(conditions, " AND "), "true")+" ORDER BY position", args) {
			var g history.Game
			if err == nil {
				err = row.parse()
			}
			if err == nil {
				g, err = app.Unpack(t, row.Game, row.sources)
			}
			if !yield(&g, err) || err != nil {
				return
			}
		}
	}
}

func (t *tx) Dropped(id string) (dropped bool, err error) {
	err = t.row("game", `SELECT EXISTS (SELECT 1 FROM dropped_games WHERE id = ?)`, []any{id}, &dropped)
	return dropped, err
}

func (t *tx) Games(filter record.Filter) iter.Seq2[*record.Game, error] {
	return func(yield func(*record.Game, error) bool) {
		// The rows are read on another core, so they get their own names.
		var failure error
		rows := func(yield func(gameRow) bool) {
			for row, err := range t.beside().gameRows(narrow(filter)) {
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
	where, args = "deleted IS NULL AND position > ?", []any{f.After}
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
	if f.Shared {
		where += " AND credits IS NOT NULL"
	}
	if f.Team != "" {
		where += " AND team IS NOT NULL"
	}
	return where + " ORDER BY position", args
}
