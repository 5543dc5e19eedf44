package app

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/pinfall/pinfall/internal/match"
	"github.com/pinfall/pinfall/internal/record"
)

// Bowlers returns everyone who has a game, in order of name.
func (a *App) Bowlers(ctx context.Context) ([]record.Bowler, error) {
	return query(ctx, a, Reader.Bowlers)
}

// Bowler finds a bowler by id.
func (a *App) Bowler(ctx context.Context, id int64) (record.Bowler, error) {
	return query(ctx, a, func(r Reader) (record.Bowler, error) { return r.Bowler(id) })
}

// BowlerNamed finds a bowler by their name, or by one that they used to have.
func (a *App) BowlerNamed(ctx context.Context, name string) (record.Bowler, error) {
	return query(ctx, a, func(r Reader) (record.Bowler, error) { return bowlerNamed(r, name) })
}

func bowlerNamed(r Reader, name string) (record.Bowler, error) {
	b, err := r.BowlerKeyed(record.Key(name))
	if errors.Is(err, ErrNotFound) {
		err = fmt.Errorf("bowler %.40q %w", name, ErrNotFound)
	}
	return b, err
}

// Identify is the one way in which a name becomes a bowler; see [match.People].
// The first spelling of a name holds for as long as it is in use.
func (t *tx) Identify(b record.Bowler) (record.Bowler, error) {
	if b.ID > 0 {
		if found, err := t.Bowler(b.ID); !errors.Is(err, ErrNotFound) {
			return found, err
		}
	}
	name, err := record.CleanName(b.Name)
	if err != nil {
		return b, err
	}
	key := record.Key(name)
	if found, seen := t.named[key]; seen {
		return found, nil
	}
	found, err := orNone(t.BowlerKeyed(key))
	spell := found.ID == 0
	if err == nil && found.Name != name && record.Key(found.Name) == key {
		spell, err = t.unused(found)
	}
	if spell && err == nil {
		found.Name = name
		err = t.PutBowler(&found)
	}
	t.named[key] = found
	return found, err
}

// unused reports whether a bowler is in no game, match or league.
func (t *tx) unused(b record.Bowler) (bool, error) {
	for _, err := range t.Games(record.Filter{BowlerID: b.ID}) {
		return false, err
	}
	matches, err := matchesOf(t, b)
	return len(matches) == 0 && t.leagues.DeletingBowler(t, b) == nil, err
}

func matchesOf(r Reader, b record.Bowler) (matches []*match.Match, _ error) {
	for m, err := range r.Matches(0) {
		if err != nil {
			return nil, err
		}
		if slices.ContainsFunc(m.Bowlers(), b.Is) {
			matches = append(matches, m)
		}
	}
	return matches, nil
}

// RenameBowler changes a name on all of a bowler's games. The old one still means them.
func (a *App) RenameBowler(ctx context.Context, id int64, name string) error {
	return a.write(ctx, func(t *tx) error { return t.rename(id, name) })
}

func (t *tx) rename(id int64, name string) error {
	name, badName := record.CleanName(name)
	was, err := t.Bowler(id)
	if err := cmp.Or(err, badName); err != nil {
		return err
	}
	other, err := orNone(t.BowlerKeyed(record.Key(name)))
	if err != nil {
		return err
	}
	if other.ID != id && record.Key(other.Name) == record.Key(name) {
		unused, err := t.unused(other)
		if err == nil && !unused {
			err = record.Invalidf("there is a bowler named %s already: merge the two if they are one person", other.Name)
		}
		if err != nil {
			return err
		}
		if err := t.merge(other, was); err != nil {
			return err
		}
	}
	now := record.Bowler{ID: id, Name: name}
	if err := cmp.Or(t.PutFormerName(record.Key(was.Name), id), t.PutBowler(&now)); err != nil {
		return err
	}
	return t.replaceBowler(was, now)
}

// MergeBowlers gives all of one bowler's games to another.
func (a *App) MergeBowlers(ctx context.Context, fromID, intoID int64) error {
	return a.write(ctx, func(t *tx) error {
		from, noFrom := t.Bowler(fromID)
		into, noInto := t.Bowler(intoID)
		if err := cmp.Or(noFrom, noInto); err != nil {
			return err
		}
		if from == into {
			return record.Invalid("choose another bowler to merge into")
		}
		return t.merge(from, into)
	})
}

func (t *tx) merge(from, into record.Bowler) error {
	if err := t.replaceBowler(from, into); err != nil {
		return err
	}
	games, err := collect(t.Games(record.Filter{BowlerID: from.ID}))
	for i := 0; err == nil && i < len(games); i++ {
		g := &games[i]
		for ball, b := range g.Credits {
			if b.ID == from.ID {
				g.Credits[ball] = into
			}
		}
		g.Bowler = into
		g.Credit(g.Credits)
		err = t.PutGame(g)
	}
	if err != nil {
		return err
	}
	names, err := t.FormerNames()
	if err != nil {
		return err
	}
	names[record.Key(from.Name)] = from.ID
	for key, id := range names {
		if id == from.ID {
			err = cmp.Or(err, t.PutFormerName(key, into.ID))
		}
	}
	return cmp.Or(err, t.DeleteBowler(from.ID))
}

// replaceBowler carries a new name, or a merge, into all that holds bowlers of its own.
func (t *tx) replaceBowler(was, now record.Bowler) error {
	clear(t.named)
	if err := t.replaceInTeams(was, now); err != nil {
		return err
	}
	matches, err := matchesOf(t, was)
	for i := 0; err == nil && i < len(matches); i++ {
		m := matches[i].Clone()
		if err = m.Replace(was.ID, now); err == nil {
			err = t.saveMatch(matches[i], m)
		}
	}
	if err != nil {
		return err
	}
	return t.leagues.BowlerReplaced(t, was, now)
}

// DeleteBowler deletes a bowler and their games. It refuses one whose games are not theirs alone.
func (a *App) DeleteBowler(ctx context.Context, id int64) error {
	return a.write(ctx, func(t *tx) error {
		b, err := t.Bowler(id)
		if err != nil {
			return err
		}
		if err := t.leagues.DeletingBowler(t, b); err != nil {
			return err
		}
		matches, unread := matchesOf(t, b)
		games, err := collect(t.Games(record.Filter{BowlerID: id}))
		switch err := cmp.Or(unread, err); {
		case err != nil:
			return err
		case len(matches) > 0:
			return record.Invalidf("%s is in a match of %s: first delete it, or rename them in it", b.Name, cmp.Or(matches[0].Date, "no date"))
		case slices.ContainsFunc(games, func(g record.Game) bool { return g.Shared() }):
			return record.Invalidf("%s has balls in a shared game: first delete it, or credit them to someone else", b.Name)
		}
		for _, g := range games {
			if err := t.DeleteGame(g.ID); err != nil {
				return err
			}
		}
		if err := t.replaceInTeams(b, record.Bowler{}); err != nil {
			return err
		}
		return t.DeleteBowler(id)
	})
}
