package app

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pinfall/pinfall/internal/reconcile"
	"github.com/pinfall/pinfall/internal/record"
)

// journals is the kind of document that holds a part of a [reconcile.Journal].
const journals = "import"

func journalPrefix(importID int64) string { return fmt.Sprintf("%012d/", importID) }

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

func storedImports(r Reader, identify func(record.Bowler) (record.Bowler, error)) (reconcile.Stored, error) {
	stored := reconcile.Stored{Games: r.Told, Find: finder(r), Identify: identify}
	imports, err := r.Imports()
	if err != nil {
		return stored, err
	}
	ids, err := r.Documents(journals)
	if err != nil {
		return stored, err
	}
	for _, im := range slices.Backward(imports) {
		stored.Imports = append(stored.Imports, reconcile.Import{ID: im.ID, Files: im.Files, Journal: journalOf(r, partsOf(im.ID, ids))})
	}
	stored.Names, err = presentNames(r)
	return stored, err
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

func (t *Tx) importWriter() (reconcile.Writer, error) {
	stored, err := storedImports(t, t.Identify)
	if err != nil {
		return reconcile.Writer{}, err
	}
	ids, err := t.Documents(journals)
	added := map[int64]int{}
	return reconcile.Writer{Stored: stored, Add: t.AddGames, Store: t.store, Journal: func(importID int64, part []byte) error {
		added[importID]++
		return t.PutDocument(journals, fmt.Sprintf("%s%06d", journalPrefix(importID), len(partsOf(importID, ids))+added[importID]), part)
	}}, err
}

func (t *Tx) deleteJournal(importID int64) error {
	ids, err := t.Documents(journals)
	for _, id := range partsOf(importID, ids) {
		if err == nil {
			err = t.DeleteDocument(journals, id)
		}
	}
	return err
}
