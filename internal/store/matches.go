package store

import (
	"context"
	"database/sql"
	"slices"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/match"
	"github.com/pinfall/pinfall/internal/record"
)

// CreateMatch stores a new match, and gives it, its games and its bowlers their ids.
func (s *Store) CreateMatch(ctx context.Context, m *match.Match) error {
	m.ID, m.Watch = newID()[:12], newID()
	return s.write(ctx, func(tx session) error {
		err := tx.exec(`INSERT INTO matches (id, watch, version, rules, date, event, location, chosen) VALUES (?, ?, ?, ?, ?, ?, ?, '')`,
			m.ID, m.Watch, m.Version, m.Rules.String(), m.Date, m.Event, m.Location)
		if err != nil {
			return err
		}
		return tx.saveMatchGames(&match.Match{}, m)
	})
}

// Match finds a match by id.
func (s *Store) Match(ctx context.Context, id string) (m *match.Match, err error) {
	err = s.read(ctx, func(tx session) error {
		m, err = tx.match(id)
		return err
	})
	return m, err
}

// WatchedMatch returns the id of the match that a spectator link is for.
func (s *Store) WatchedMatch(ctx context.Context, watch string) (id string, err error) {
	err = s.readers.QueryRowContext(ctx, `SELECT id FROM matches WHERE watch = ?`, watch).Scan(&id)
	return id, found("match", err)
}

// Matches returns some of the matches, newest first.
func (s *Store) Matches(ctx context.Context, limit, offset int) (matches []*match.Match, err error) {
	err = s.read(ctx, func(tx session) error {
		ids, err := column[string](tx, `SELECT id FROM matches ORDER BY date DESC, position DESC LIMIT ? OFFSET ?`, limit, offset)
		if err != nil {
			return err
		}
		for _, id := range ids {
			m, err := tx.match(id)
			if err != nil {
				return err
			}
			matches = append(matches, m)
		}
		return nil
	})
	return matches, err
}

// DeleteMatch deletes a match and its games.
func (s *Store) DeleteMatch(ctx context.Context, id string) error {
	return s.write(ctx, func(tx session) error {
		if err := tx.exec(`DELETE FROM games WHERE id IN (SELECT game_id FROM seats WHERE match_id = ?)`, id); err != nil {
			return err
		}
		return found("match", tx.row(`DELETE FROM matches WHERE id = ? RETURNING id`, id).Scan(&id))
	})
}

// SetDetails changes when and where a match was bowled. That is no action: it
// cannot move a ball, so it leaves the version alone.
func (s *Store) SetDetails(ctx context.Context, id string, details match.Details) error {
	return s.write(ctx, func(tx session) error {
		m, err := tx.match(id)
		if err != nil {
			return err
		}
		if err := m.SetDetails(details); err != nil {
			return err
		}
		return tx.exec(`
			UPDATE matches SET (date, event, location) = (?2, ?3, ?4) WHERE id = ?1;
			UPDATE games SET (date, event, location) = (?2, ?3, ?4) WHERE id IN (SELECT game_id FROM seats WHERE match_id = ?1)`,
			id, m.Date, m.Event, m.Location)
	})
}

func (s session) match(id string) (*match.Match, error) {
	m := &match.Match{ID: id}
	var rules string
	err := s.row(`SELECT watch, version, rules, date, event, location, chosen,
			EXISTS (SELECT 1 FROM actions WHERE match_id = matches.id AND undoable)
		FROM matches WHERE id = ?`, id).
		Scan(&m.Watch, &m.Version, &rules, &m.Date, &m.Event, &m.Location, &m.Chosen, &m.CanUndo)
	if err != nil {
		return nil, found("match", err)
	}
	if m.Rules, err = pinfall.ParseRules(rules); err != nil {
		return nil, err
	}
	m.Games, err = s.matchGames(m.Rules, `SELECT game_id, bowler_id, name, number, marks, seat, passed, has_left, target
		FROM seats JOIN games ON games.id = game_id JOIN bowlers ON bowlers.id = bowler_id
		WHERE match_id = ? ORDER BY number, seat`, id)
	return m, err
}

func (s session) matchGames(rules pinfall.Rules, query string, args ...any) (games []match.Game, err error) {
	err = s.each(func(rows *sql.Rows) error {
		var g match.Game
		var marks string
		err := rows.Scan(&g.ID, &g.Bowler.ID, &g.Bowler.Name, &g.Number, &marks, &g.Seat, &g.Passed, &g.Left, &g.Target)
		if err == nil {
			g.Balls, err = storedBalls(rules.String(), marks)
		}
		games = append(games, g)
		return err
	}, query, args...)
	return games, err
}

// saveMatchGames writes the games that differ between two states of a match.
func (s session) saveMatchGames(before, m *match.Match) error {
	for _, was := range before.Games {
		if !slices.ContainsFunc(m.Games, func(g match.Game) bool { return g.ID == was.ID }) {
			if err := s.exec(`DELETE FROM games WHERE id = ?`, was.ID); err != nil {
				return err
			}
		}
	}
	for i := range m.Games {
		if g := &m.Games[i]; !slices.Contains(before.Games, *g) {
			if err := s.saveMatchGame(before, m, g); err != nil {
				return err
			}
		}
	}
	return nil
}

func (s session) saveMatchGame(before, m *match.Match, g *match.Game) (err error) {
	if g.ID == "" {
		g.ID = newID()
	}
	if g.Bowler.ID == 0 {
		g.Bowler, err = s.ensureBowler(g.Bowler.Name)
	} else if slices.ContainsFunc(before.Games, func(was match.Game) bool { return was.Bowler.ID == g.Bowler.ID && was.Bowler != g.Bowler }) {
		err = s.respell(g.Bowler.ID, g.Bowler.Name)
	}
	if err != nil {
		return err
	}
	game := record.Game{ID: g.ID, Details: record.Details{Date: m.Date, Event: m.Event, Location: m.Location}, Number: g.Number, Balls: g.Balls}
	if err := s.saveGame(game, g.Bowler.ID); err != nil {
		return err
	}
	return s.exec(`REPLACE INTO seats VALUES (?, ?, ?, ?, ?, ?)`, g.ID, m.ID, g.Seat, g.Passed, g.Left, g.Target)
}
