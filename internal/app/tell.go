package app

import (
	"errors"
	"fmt"
	"iter"

	"github.com/pinfall/pinfall/internal/history"
	"github.com/pinfall/pinfall/internal/record"
)

// This is the one way in which games change.

// Edit has some changes to the history settled and stored together. Edits within it join it.
func (t *Tx) Edit(edit func(*history.Draft) error) error {
	if t.draft != nil {
		return edit(t.draft)
	}
	t.draft = history.NewDraft(finder(t))
	defer func() { t.draft = nil }()
	if err := edit(t.draft); err != nil {
		return err
	}
	changes, err := t.draft.Settle()
	if err != nil {
		return err
	}
	t.Doubts = append(t.Doubts, changes.Doubts...)
	return t.store(changes)
}

func (t *Tx) store(changes history.Changes) error {
	for _, id := range changes.Drop {
		if err := t.DropGame(id); err != nil {
			return err
		}
	}
	for i := range changes.Put {
		if err := t.PutGame(&changes.Put[i]); err != nil {
			return err
		}
	}
	return nil
}

// Tell gives the history what each game's Source now says of it.
func (t *Tx) Tell(games ...record.Game) error {
	return t.Edit(func(d *history.Draft) error {
		for _, g := range games {
			d.Tell(g)
		}
		return nil
	})
}

// Keep makes some games their bowlers' own, so that they stay when the source that gave these ids withdraws.
func (t *Tx) Keep(ids ...string) error {
	return t.Edit(func(d *history.Draft) error {
		for _, id := range ids {
			if g := d.Game(id); g != nil && g.Begun() {
				d.Keep(g)
			}
		}
		return nil
	})
}

func finder(r Reader) history.Finder {
	return func(q history.Query) ([]history.Game, error) { return collectTold(r.Told(q)) }
}

func collectTold(games iter.Seq2[*history.Game, error]) (all []history.Game, _ error) {
	for g, err := range games {
		if err != nil {
			return nil, err
		}
		all = append(all, *g)
	}
	return all, nil
}

var errNoGame = fmt.Errorf("game %w", ErrNotFound)

// FindGame returns the game that an id leads to, even one that waits to be put back.
func FindGame(r Reader, id string) (*history.Game, error) {
	if id == "" {
		return nil, errNoGame
	}
	games, err := finder(r)(history.Query{ID: id})
	if g := history.Find(games, id); g != nil || err != nil {
		return g, err
	}
	return nil, errNoGame
}

func presentGame(r Reader, id string) (*history.Game, error) {
	g, err := FindGame(r, id)
	if err == nil && !g.Deleted.IsZero() {
		return nil, errNoGame
	}
	return g, err
}

// Unpack is [history.Unpack] for a store, whose bowlers the game's sources may know by earlier ids and names.
func Unpack(r Reader, g record.Game, packed string) (history.Game, error) {
	return history.Unpack(g, packed, func(was record.Bowler) (record.Bowler, error) {
		b, err := r.Bowler(was.ID)
		if errors.Is(err, ErrNotFound) {
			b, err = r.BowlerKeyed(record.Key(was.Name))
		}
		if errors.Is(err, ErrNotFound) {
			return g.Bowler, nil
		}
		return b, err
	})
}
