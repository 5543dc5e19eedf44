package store

import (
	"context"
	"database/sql"
	"errors"

	"github.com/pinfall/pinfall/internal/match"
	"github.com/pinfall/pinfall/internal/record"
)

// ErrStale refuses an action that was meant for an earlier state of its match.
var ErrStale = errors.New("the match has changed since you last saw it")

// A Guard makes an action land once, and only where it was meant.
type Guard struct {
	Version *int   // of the match that the sender saw, or nil if any will do
	Tap     string // if set, a repeat of it succeeds and changes nothing
}

// Act applies an action to a match and returns the match once that is committed.
func (s *Store) Act(ctx context.Context, id string, guard Guard, action func(*match.Match) error) (*match.Match, error) {
	return s.act(ctx, id, guard, true, func(_ session, m *match.Match) error { return action(m) })
}

// Undo reverses the last action of a match that is not yet undone.
func (s *Store) Undo(ctx context.Context, id string, guard Guard) (*match.Match, error) {
	return s.act(ctx, id, guard, false, session.undo)
}

func (s *Store) act(ctx context.Context, id string, guard Guard, undoable bool, action func(session, *match.Match) error) (m *match.Match, err error) {
	err = s.write(ctx, func(tx session) error {
		if m, err = tx.match(id); err != nil {
			return err
		}
		var repeat bool
		err := tx.row(`SELECT EXISTS (SELECT 1 FROM actions WHERE match_id = ? AND tap = ?)`, id, guard.Tap).Scan(&repeat)
		if err != nil || repeat {
			return err
		}
		if guard.Version != nil && *guard.Version != m.Version {
			return ErrStale
		}
		before := m.Clone()
		if err := action(tx, m); err != nil {
			return err
		}
		m.Version++
		if err := tx.saveMatchGames(before, m); err != nil {
			return err
		}
		err = tx.exec(`
			UPDATE matches SET version = ?2, chosen = ?3 WHERE id = ?1;
			INSERT INTO actions VALUES (?1, ?2, nullif(?4, ''), ?5, ?6)`, id, m.Version, m.Chosen, guard.Tap, undoable, before.Chosen)
		if err != nil || !undoable {
			return err
		}
		m.CanUndo = true
		return tx.keepUndo(m, m.UndoTo(before))
	})
	return m, err
}

func (s session) keepUndo(m *match.Match, u match.Undo) error {
	games := u.Restore
	for _, id := range u.Drop {
		games = append(games, match.Game{ID: id})
	}
	for _, g := range games {
		err := s.exec(`INSERT INTO earlier_games VALUES (?, ?, ?, nullif(?, 0), ?, ?, ?, ?, ?, ?)`,
			m.ID, m.Version, g.ID, g.Bowler.ID, g.Number, g.Balls.String(), g.Seat, g.Passed, g.Left, g.Target)
		if err != nil {
			return err
		}
	}
	return nil
}

func (s session) undo(m *match.Match) error {
	var u match.Undo
	var version int
	err := s.row(`UPDATE actions SET undoable = FALSE
		WHERE match_id = ?1 AND version = (SELECT max(version) FROM actions WHERE match_id = ?1 AND undoable)
		RETURNING version, chosen`, m.ID).Scan(&version, &u.Chosen)
	if errors.Is(err, sql.ErrNoRows) {
		return record.Invalid("there is nothing to undo")
	} else if err != nil {
		return err
	}
	u.Restore, err = s.matchGames(m.Rules, `SELECT game_id, bowler_id, name, number, marks, seat, passed, has_left, target
		FROM earlier_games JOIN bowlers ON bowlers.id = bowler_id WHERE match_id = ? AND version = ?`, m.ID, version)
	if err != nil {
		return err
	}
	u.Drop, err = column[string](s, `SELECT game_id FROM earlier_games WHERE match_id = ? AND version = ? AND bowler_id IS NULL`, m.ID, version)
	if err != nil {
		return err
	}
	m.Undo(u)
	return s.row(`SELECT EXISTS (SELECT 1 FROM actions WHERE match_id = ? AND undoable)`, m.ID).Scan(&m.CanUndo)
}
