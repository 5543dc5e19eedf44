package memory

import (
	"cmp"
	"slices"
	"time"

	"github.com/pinfall/pinfall/internal/app"
)

const imports table[imported] = "imports" // by id

type imported struct {
	ID    int64     `json:"id"`
	Files string    `json:"files"`
	Time  time.Time `json:"time"`
}

func (t *tx) Imports() ([]app.Import, error) {
	all, noImports := imports.all(t)
	games, noGames := t.allGames()
	counts := map[int64]int{}
	for _, g := range games {
		if !g.deleted {
			counts[g.Source.Import]++
		}
	}
	var listed []app.Import
	for _, i := range all {
		listed = append(listed, app.Import{ID: i.ID, Files: i.Files, Time: i.Time, Games: counts[i.ID]})
	}
	slices.SortFunc(listed, func(a, b app.Import) int { return cmp.Compare(b.ID, a.ID) })
	return listed, cmp.Or(noImports, noGames)
}

func (t *tx) AddImport(i *app.Import) (err error) {
	if i.ID, err = t.next("import"); err != nil {
		return err
	}
	return imports.put(t, decimal(i.ID), imported{i.ID, i.Files, i.Time.UTC()})
}

func (t *tx) DeleteImport(id int64) error { return imports.remove(t, decimal(id)) }
