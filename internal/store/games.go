package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"iter"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/record"
)

// Games returns the games that a filter selects, in the order they were stored.
// Those with no ball yet are left out. The game that it yields is reused.
func (s *Store) Games(ctx context.Context, filter record.Filter) iter.Seq2[*record.Game, error] {
	where, args := "marks IS NOT ''", []any{}
	and := func(condition string, arg any) { where, args = where+" AND "+condition, append(args, arg) }
	if filter.BowlerID != 0 {
		and("bowler_id = ?", filter.BowlerID)
	}
	if filter.Rules != nil {
		and("rules = ?", filter.Rules.String())
	}
	if filter.From != "" {
		and("date >= ?", filter.From)
	}
	if filter.To != "" {
		and("date != '' AND date <= ?", filter.To)
	}
	return func(yield func(*record.Game, error) bool) {
		isEvent := eventMatcher(filter.Event)
		var err error
		rows := func(yield func(gameRow) bool) {
			err = s.read(ctx, func(tx session) error { return tx.gameRows(where, args, yield) })
		}
		for row := range ahead(rows) {
			if !isEvent(row.Event) {
				continue
			}
			if damage := row.parse(); !yield(&row.Game, damage) || damage != nil {
				return
			}
		}
		if err != nil {
			yield(nil, err)
		}
	}
}

// eventMatcher compares as [record.Key] does, which SQLite cannot.
func eventMatcher(want string) func(string) bool {
	key, known := record.Key(want), map[string]bool{}
	return func(event string) bool {
		if key == "" {
			return true
		}
		same, seen := known[event]
		if !seen {
			same = record.Key(event) == key
			known[event] = same
		}
		return same
	}
}

var errEnough = errors.New("no more games are wanted")

// A gameRow is a game whose marks are still text.
type gameRow struct {
	record.Game
	rules, marks string
}

func (r *gameRow) parse() (err error) {
	r.Balls, err = storedBalls(r.rules, r.marks)
	return err
}

func (s session) gameRows(where string, args []any, yield func(gameRow) bool) error {
	var (
		r        gameRow
		bowlerID int64
		marks    sql.NullString
		total    sql.NullInt64
		names    = map[int64]string{} // cheaper than a join
	)
	return s.each(func(rows *sql.Rows) error {
		if err := rows.Scan(&r.ID, &bowlerID, &r.rules, &r.Date, &r.Event, &r.Location, &r.Number, &marks, &total); err != nil {
			return err
		}
		if r.Bowler = (record.Bowler{ID: bowlerID, Name: names[bowlerID]}); r.Bowler.Name == "" {
			bowler, err := s.bowler(bowlerID)
			if err != nil {
				return err
			}
			r.Bowler.Name, names[bowlerID] = bowler.Name, bowler.Name
		}
		if r.marks, r.TotalOnly, r.Recorded = marks.String, total.Valid, int(total.Int64); !yield(r) {
			return errEnough
		}
		return nil
	}, `SELECT id, bowler_id, rules, date, event, location, number, marks, total FROM games WHERE `+where+` ORDER BY position`, args...)
}

// storedBalls does not wrap a parser's error, since here it is no slip of the user's.
func storedBalls(rulesName, marks string) (g pinfall.Game, err error) {
	rules, err := pinfall.ParseRules(rulesName)
	if err == nil {
		g, err = pinfall.Parser{Rules: rules}.Parse(marks)
	}
	if err != nil {
		return g, fmt.Errorf("the database holds a damaged game %q: %s", marks, err.Error())
	}
	return g, nil
}

// A Game is a stored game with what it belongs to.
type Game struct {
	record.Game
	BowlerID int64
	MatchID  string // empty unless it was scored live, and is then changed through its match
}

// Game finds a game by id.
func (s *Store) Game(ctx context.Context, id string) (g Game, err error) {
	err = s.read(ctx, func(tx session) error {
		err := tx.row(`SELECT bowler_id, coalesce(match_id, '') FROM games LEFT JOIN seats ON game_id = id WHERE id = ?`, id).
			Scan(&g.BowlerID, &g.MatchID)
		if err != nil {
			return found("game", err)
		}
		var row gameRow
		err = tx.gameRows("id = ?", []any{id}, func(read gameRow) bool {
			row = read
			return true
		})
		if err == nil {
			err = row.parse()
		}
		g.Game = row.Game
		return err
	})
	return g, err
}

// insertGame is to be followed by what happens to a game that is there already.
const insertGame = `INSERT INTO games (id, bowler_id, import_id, rules, date, event, location, number, marks, total)
	VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (id) DO `

// gameValues returns the arguments of insertGame.
func gameValues(g *record.Game, marks string, bowlerID int64, importID any) []any {
	if g.TotalOnly {
		return []any{g.ID, bowlerID, importID, g.Balls.Rules().String(), g.Date, g.Event, g.Location, g.Number, nil, g.Recorded}
	}
	return []any{g.ID, bowlerID, importID, g.Balls.Rules().String(), g.Date, g.Event, g.Location, g.Number, marks, nil}
}

func (s session) saveGame(g record.Game, bowlerID int64) error {
	return s.exec(insertGame+`UPDATE SET (bowler_id, date, event, location, number, marks, total) = (excluded.bowler_id,
		excluded.date, excluded.event, excluded.location, excluded.number, excluded.marks, excluded.total)`,
		gameValues(&g, g.Balls.String(), bowlerID, nil)...)
}

// SaveGames adds games that are in no match, or changes those that have an ID.
// It returns the id of the last one's bowler.
func (s *Store) SaveGames(ctx context.Context, games ...record.Game) (bowlerID int64, err error) {
	err = s.write(ctx, func(tx session) error {
		for _, g := range games {
			bowler, err := tx.ensureBowler(g.Bowler.Name)
			if err != nil {
				return err
			}
			if bowlerID = bowler.ID; g.ID == "" {
				g.ID = newID()
			}
			if err := tx.saveGame(g, bowlerID); err != nil {
				return err
			}
		}
		return nil
	})
	return bowlerID, err
}

// DeleteGame deletes a game that is in no match.
func (s *Store) DeleteGame(ctx context.Context, id string) error {
	return s.write(ctx, func(tx session) error {
		return found("game", tx.row(`DELETE FROM games WHERE id = ?1 AND ?1 NOT IN (SELECT game_id FROM seats) RETURNING id`, id).Scan(&id))
	})
}
