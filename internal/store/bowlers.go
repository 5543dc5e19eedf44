package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"

	"github.com/pinfall/pinfall/internal/match"
	"github.com/pinfall/pinfall/internal/record"
)

// Bowlers returns everyone who has a game, in order of name.
func (s *Store) Bowlers(ctx context.Context) (bowlers []match.Bowler, err error) {
	err = s.read(ctx, func(tx session) error {
		return tx.each(func(rows *sql.Rows) error {
			var b match.Bowler
			err := rows.Scan(&b.ID, &b.Name)
			bowlers = append(bowlers, b)
			return err
		}, `SELECT id, name FROM bowlers WHERE EXISTS (SELECT 1 FROM games WHERE bowler_id = bowlers.id) ORDER BY key`)
	})
	return bowlers, err
}

// Bowler finds a bowler by id.
func (s *Store) Bowler(ctx context.Context, id int64) (b match.Bowler, err error) {
	err = s.read(ctx, func(tx session) error {
		b, err = tx.bowler(id)
		return err
	})
	return b, err
}

// BowlerNamed finds a bowler by their name, or by one that they used to have.
func (s *Store) BowlerNamed(ctx context.Context, name string) (b match.Bowler, err error) {
	err = s.readers.QueryRowContext(ctx, `SELECT id, name FROM bowlers
		WHERE key = ?1 OR id = (SELECT bowler_id FROM former_names WHERE key = ?1)
		ORDER BY key = ?1 DESC`, record.Key(name)).Scan(&b.ID, &b.Name)
	return b, found(fmt.Sprintf("bowler %.40q", name), err)
}

func (s session) bowler(id int64) (match.Bowler, error) {
	b := match.Bowler{ID: id}
	err := s.row(`SELECT name FROM bowlers WHERE id = ?`, id).Scan(&b.Name)
	return b, found("bowler", err)
}

// ensureBowler returns the bowler with a name, adding them if they are new. The
// first spelling of a name holds for as long as it has games.
func (s session) ensureBowler(name string) (match.Bowler, error) {
	b, hasGames, err := s.bowlerNamed(name)
	switch {
	case errors.Is(err, sql.ErrNoRows):
		err = s.row(`INSERT INTO bowlers (name, key) VALUES (?, ?) RETURNING id`, name, record.Key(name)).Scan(&b.ID)
	case err != nil || hasGames || b.Name == name:
		return b, err
	default:
		err = s.respell(b.ID, name)
	}
	return match.Bowler{ID: b.ID, Name: name}, err
}

func (s session) bowlerNamed(name string) (b match.Bowler, hasGames bool, err error) {
	err = s.row(`SELECT id, name, EXISTS (SELECT 1 FROM games WHERE bowler_id = bowlers.id) FROM bowlers WHERE key = ?`,
		record.Key(name)).Scan(&b.ID, &b.Name, &hasGames)
	return b, hasGames, err
}

// respell changes a name to one with the same key.
func (s session) respell(id int64, name string) error {
	return s.exec(`UPDATE bowlers SET name = ? WHERE id = ?`, name, id)
}

// RenameBowler changes a name on all of a bowler's games.
func (s *Store) RenameBowler(ctx context.Context, id int64, name string) error {
	name, err := record.CleanName(name)
	if err != nil {
		return err
	}
	return s.write(ctx, func(tx session) error {
		was, err := tx.bowler(id)
		if err != nil {
			return err
		}
		switch other, hasGames, err := tx.bowlerNamed(name); {
		case errors.Is(err, sql.ErrNoRows) || other.ID == id:
		case err != nil:
			return err
		case hasGames:
			return record.Invalidf("there is a bowler named %s already: merge the two if they are one person", name)
		default:
			if err := tx.merge(other.ID, id); err != nil {
				return err
			}
		}
		if err := tx.exec(`REPLACE INTO former_names VALUES (?, ?)`, record.Key(was.Name), id); err != nil {
			return err
		}
		return tx.exec(`UPDATE bowlers SET name = ?, key = ? WHERE id = ?`, name, record.Key(name), id)
	})
}

// MergeBowlers gives all of one bowler's games to another.
func (s *Store) MergeBowlers(ctx context.Context, from, into int64) error {
	return s.write(ctx, func(tx session) error {
		_, noFrom := tx.bowler(from)
		_, noInto := tx.bowler(into)
		var met bool
		err := tx.row(`SELECT EXISTS (SELECT 1 FROM games JOIN seats ON game_id = id WHERE bowler_id IN (?, ?)
			GROUP BY match_id, number HAVING count(*) > 1)`, from, into).Scan(&met)
		switch err := cmp.Or(noFrom, noInto, err); {
		case err != nil:
			return err
		case from == into:
			return record.Invalid("choose another bowler to merge into")
		case met:
			return record.Invalid("the two bowled against each other in a match, so they are not one person")
		}
		return tx.merge(from, into)
	})
}

func (s session) merge(from, into int64) error {
	return s.exec(`
		UPDATE games SET bowler_id = ?2 WHERE bowler_id = ?1;
		UPDATE earlier_games SET bowler_id = ?2 WHERE bowler_id = ?1;
		UPDATE former_names SET bowler_id = ?2 WHERE bowler_id = ?1;
		REPLACE INTO former_names SELECT key, ?2 FROM bowlers WHERE id = ?1;
		DELETE FROM bowlers WHERE id = ?1`, from, into)
}
