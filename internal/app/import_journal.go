package app

import (
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/pinfall/pinfall/internal/reconcile"
	"github.com/pinfall/pinfall/internal/record"
)

// journals is the kind of document that holds a part of a [reconcile.Journal].
const journals = "import"

func journalPrefix(importID int64) string { return fmt.Sprintf("%012d/", importID) }

func journalPart(importID int64, part int) string {
	return fmt.Sprintf("%s%06d", journalPrefix(importID), part)
}

// journalKeeper returns a function that stores an import's journal, a part at a time.
func (t *tx) journalKeeper(importID int64) func([]byte) error {
	parts := 0
	return func(part []byte) error {
		parts++
		return t.PutDocument(journals, journalPart(importID, parts), part)
	}
}

// partsOf returns one import's ids among those of all journals, which are in order.
func partsOf(importID int64, all []string) []string {
	prefix := journalPrefix(importID)
	start, _ := slices.BinarySearch(all, prefix)
	end := start
	for end < len(all) && strings.HasPrefix(all[end], prefix) {
		end++
	}
	return all[start:end]
}

func journalOf(r Reader, parts []string) reconcile.Journal {
	return func(yield func([]byte, error) bool) {
		for _, id := range parts {
			if !yield(r.Document(journals, id)) {
				return
			}
		}
	}
}

func importHistory(r Reader) (reconcile.History, error) {
	history := reconcile.History{Games: r.Games(record.Filter{}), Unbegun: unbegunGames(r), Finder: gameFinder{r}}
	imports, err := r.Imports()
	if err != nil {
		return history, err
	}
	ids, err := r.Documents(journals)
	if err != nil {
		return history, err
	}
	for _, im := range slices.Backward(imports) {
		parts := partsOf(im.ID, ids)
		history.Imports = append(history.Imports, reconcile.Import{
			ID: im.ID, Files: im.Files, Format1: !slices.Contains(parts, journalPart(im.ID, 1)), Journal: journalOf(r, parts),
		})
	}
	history.Names, err = presentNames(r)
	return history, err
}

func unbegunGames(r Reader) iter.Seq2[string, error] {
	return func(yield func(string, error) bool) {
		for m, err := range r.Matches(0) {
			if err != nil {
				yield("", err)
				return
			}
			for i := range m.Games {
				if g := m.Record(&m.Games[i]); !g.Begun() && !yield(g.ID, nil) {
					return
				}
			}
		}
	}
}

func presentNames(r Reader) (reconcile.Names, error) {
	bowlers, err := r.Bowlers()
	if err != nil {
		return nil, err
	}
	former, err := r.FormerNames()
	if err != nil {
		return nil, err
	}
	for key := range former {
		b, err := r.BowlerKeyed(key)
		if err != nil {
			return nil, err
		}
		bowlers = append(bowlers, b)
		former[key] = b.ID
	}
	names, byID := reconcile.Names{}, map[int64]string{}
	for _, b := range bowlers {
		names[record.Key(b.Name)], byID[b.ID] = b.Name, b.Name
	}
	for key, id := range former {
		names[key] = byID[id]
	}
	return names, nil
}

// undoJournal takes back an import's changes, and forgets its rows.
func (t *tx) undoJournal(importID int64) (restored int, _ error) {
	ids, err := t.Documents(journals)
	if err != nil {
		return 0, err
	}
	names, err := presentNames(t)
	if err != nil {
		return 0, err
	}
	parts := partsOf(importID, ids)
	restored, err = reconcile.Undo(journalOf(t, parts), gameWriter{gameFinder{t}, t}, names)
	for i := 0; i < len(parts) && err == nil; i++ {
		err = t.DeleteDocument(journals, parts[i])
	}
	return restored, err
}

// DeleteGame stands in for the store's, so that a game that format 1 imported stays deleted too.
func (t *tx) DeleteGame(id string) error {
	g, err := orNone(t.Game(id))
	if err == nil && g.Source.Import != 0 {
		if _, err = t.Document(journals, journalPart(g.Source.Import, 1)); errors.Is(err, ErrNotFound) {
			err = t.rememberDeleted(&g)
		}
	}
	if err != nil {
		return err
	}
	return t.Writer.DeleteGame(id)
}

func (t *tx) rememberDeleted(g *record.Game) error {
	part, err := reconcile.RememberDeleted(g)
	if err != nil {
		return err
	}
	return t.PutDocument(journals, journalPrefix(g.Source.Import)+"deleted-"+g.ID, part)
}

type gameFinder struct{ Reader }

func (f gameFinder) Find(id string) (record.Game, bool, error) {
	g, err := orNone(f.Game(id))
	return g, g.ID != "", err
}

type gameWriter struct {
	gameFinder
	t *tx
}

func (w gameWriter) Save(g *record.Game) error {
	if err := w.check(g); err != nil {
		return err
	}
	return w.t.PutGame(g)
}

func (w gameWriter) Add(games []record.Game) error {
	for i := range games {
		if err := w.check(&games[i]); err != nil {
			return err
		}
	}
	return w.t.AddGames(games)
}

// check takes a game number of any size, since the first release stored any and its exports must come back.
func (w gameWriter) check(g *record.Game) error {
	number := g.Number
	g.Number = 0
	defer func() { g.Number = number }()
	return w.t.checkGame(g)
}
