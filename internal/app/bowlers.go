package app

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"slices"

	"github.com/pinfall/pinfall/internal/history"
	"github.com/pinfall/pinfall/internal/match"
	"github.com/pinfall/pinfall/internal/record"
)

// Bowlers returns everyone who has a game, in order of name.
func (a *App) Bowlers(ctx context.Context) ([]record.Bowler, error) {
	return Query(ctx, a, Reader.Bowlers)
}

// Bowler finds a bowler by id.
func (a *App) Bowler(ctx context.Context, id int64) (record.Bowler, error) {
	return Query(ctx, a, func(r Reader) (record.Bowler, error) { return presentBowler(r, id) })
}

// BowlerNamed finds a bowler by their name, or by one that they used to have.
func (a *App) BowlerNamed(ctx context.Context, name string) (record.Bowler, error) {
	return Query(ctx, a, func(r Reader) (record.Bowler, error) { return bowlerNamed(r, name) })
}

func bowlerNamed(r Reader, name string) (record.Bowler, error) {
	b, err := lookUp(r, name)
	if err == nil {
		b, err = presentBowler(r, b.ID)
	}
	if errors.Is(err, ErrNotFound) {
		err = fmt.Errorf("bowler %.40q %w", name, ErrNotFound)
	}
	return b, err
}

// Namesakes returns the others who seem to be a bowler: only an apostrophe or a dash tells their names apart.
func (a *App) Namesakes(ctx context.Context, b record.Bowler) ([]record.Bowler, error) {
	all, err := Query(ctx, a, func(r Reader) ([]record.Bowler, error) { return r.Namesakes(record.Key(b.Name)) })
	return slices.DeleteFunc(all, b.Is), err
}

// ChangeBowler gives a bowler a name or a member number, or both, and returns them as they then are.
func (a *App) ChangeBowler(ctx context.Context, id int64, name, member *string) (record.Bowler, error) {
	return Update(ctx, a, func(t *Tx) (record.Bowler, error) {
		b, err := presentBowler(t, id)
		if err == nil && name != nil && *name != b.Name {
			err = record.InField("name", t.Rename(id, *name))
		}
		if err == nil && member != nil {
			err = record.InField("member", t.SetMember(id, *member))
		}
		if err != nil {
			return b, err
		}
		return t.Bowler(id)
	})
}

// SetMember gives a bowler a member number, or with none takes theirs away.
func (t *Tx) SetMember(id int64, number string) error {
	number, badNumber := record.CleanText("member number", number)
	b, err := t.Bowler(id)
	if err := cmp.Or(err, badNumber); err != nil || b.Member == number {
		return err
	}
	if number != "" {
		if other, err := OrNone(t.Member(number)); err != nil || other.ID != 0 {
			if t.Actor != nil {
				other.Name = "another bowler"
			}
			return cmp.Or(err, record.Invalidf("%s has that member number: merge the two if they are one person", other.Name))
		}
	}
	clear(t.named)
	b.Member = number
	return t.PutBowler(&b)
}

// unused reports whether a bowler is in no game, match or league.
func (t *Tx) unused(b record.Bowler) (bool, error) {
	for _, err := range t.Games(record.Filter{BowlerID: b.ID}) {
		return false, err
	}
	for _, err := range matchesOfBowler(t, b.ID) {
		return false, err
	}
	return t.leagues.DeletingBowler(t, b) == nil, nil
}

// RenameBowler changes a name on all of a bowler's games. The old one still means them.
func (a *App) RenameBowler(ctx context.Context, id int64, name string) error {
	return a.write(ctx, func(t *Tx) error { return t.Rename(id, name) })
}

// Rename is [App.RenameBowler] within a transaction.
func (t *Tx) Rename(id int64, name string) error {
	name, badName := record.CleanName(name)
	was, err := t.Bowler(id)
	if err := cmp.Or(err, badName); err != nil {
		return err
	}
	other, err := OrNone(lookUp(t, name))
	if err != nil {
		return err
	}
	if other.ID != id && record.Key(other.Name) == record.Key(name) && record.Fold(was.Name) != record.Fold(name) {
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
	if err := t.PutFormerName(record.Key(was.Name), id); err != nil {
		return err
	}
	if err := t.PutBowler(&record.Bowler{ID: id, Name: name, Member: was.Member}); err != nil {
		return err
	}
	return t.replaceBowler(was, record.Bowler{ID: id, Name: name})
}

// MergeBowlers gives all of one bowler's games to another, and returns how many that showed to be games of theirs already.
func (a *App) MergeBowlers(ctx context.Context, fromID, intoID int64) (joined int, _ error) {
	return Update(ctx, a, func(t *Tx) (int, error) {
		from, noFrom := t.Bowler(fromID)
		into, noInto := t.Bowler(intoID)
		switch err := cmp.Or(noFrom, noInto); {
		case err != nil:
			return 0, err
		case from == into:
			return 0, record.Invalid("choose another bowler to merge into")
		case from.Member != "" && into.Member != "":
			return 0, record.Invalid("the two have different member numbers: if they are one person, first clear the wrong one")
		}
		before, err := countGames(t, fromID, intoID)
		if err != nil {
			return 0, err
		}
		if err := t.merge(from, into); err != nil {
			return 0, err
		}
		after, err := countGames(t, intoID)
		if err == nil && from.Member != "" {
			err = t.SetMember(intoID, from.Member)
		}
		return before - after, err
	})
}

func countGames(r Reader, bowlers ...int64) (int, error) {
	ids := map[string]bool{}
	for _, id := range bowlers {
		for g, err := range r.Games(record.Filter{BowlerID: id}) {
			if err != nil {
				return 0, err
			}
			ids[g.ID] = true
		}
	}
	return len(ids), nil
}

func (t *Tx) merge(from, into record.Bowler) error {
	into.Member = ""
	if err := t.replaceBowler(from, into); err != nil {
		return err
	}
	if err := t.replaceInGames(from, into); err != nil {
		return err
	}
	names, err := t.FormerNames()
	if err != nil {
		return err
	}
	names[record.Key(from.Name)] = from.ID
	for key, id := range names {
		if id != from.ID {
			continue
		}
		if err := t.PutFormerName(key, into.ID); err != nil {
			return err
		}
	}
	return t.DeleteBowler(from.ID)
}

func (t *Tx) replaceInGames(from, into record.Bowler) error {
	own, noOwn := collectTold(t.Told(history.Query{BowlerID: from.ID}))
	deleted, noDeleted := collectTold(t.Told(history.Query{Deleted: true}))
	shared, err := collect(t.Games(record.Filter{BowlerID: from.ID}))
	if err := cmp.Or(noOwn, noDeleted, err); err != nil {
		return err
	}
	for _, g := range slices.Concat(own, deleted) {
		shared = append(shared, g.Game)
	}
	return t.Edit(func(d *history.Draft) error {
		for _, g := range shared {
			if told := d.Game(g.ID); told != nil && g.BowledBy(from.ID) {
				d.Replace(told, from.ID, into)
			}
		}
		return nil
	})
}

func collectMatches(matches iter.Seq2[*match.Match, error]) (all []*match.Match, _ error) {
	for m, err := range matches {
		if err != nil {
			return nil, err
		}
		all = append(all, m)
	}
	return all, nil
}

// replaceBowler carries a new name, or a merge, into all that holds bowlers of its own.
func (t *Tx) replaceBowler(was, now record.Bowler) error {
	clear(t.named)
	if err := t.replaceInTeams(was, now); err != nil {
		return err
	}
	matches, err := collectMatches(matchesOfBowler(t, was.ID))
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
