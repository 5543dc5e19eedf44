package app

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/pinfall/pinfall/internal/record"
)

// A Summary counts what an import did.
type Summary struct {
	ID           int64 // to take it back by; 0 if nothing was stored
	Added        int
	AlreadyThere int
	Unfinished   int // among those added
}

// ImportOptions adjust an import.
type ImportOptions struct {
	DryRun   bool
	Progress func(games int) // may be nil
}

// Import stores the games that are new, all of them or none.
func (a *App) Import(ctx context.Context, files []record.Batch, options ImportOptions) (summary Summary, err error) {
	if options.DryRun {
		return summary, a.read(ctx, func(r Reader) error {
			return eachNewRow(r, files, &summary, options, func(*record.Game) error { return nil })
		})
	}
	var names []string
	for _, file := range files {
		names = append(names, filepath.Base(file.Name))
	}
	im := Import{Files: strings.ToValidUTF8(strings.Join(names, ", "), "?"), Time: time.Now()}
	err = a.write(ctx, func(t *tx) error {
		return eachNewRow(t, files, &summary, options, func(g *record.Game) (err error) {
			if im.ID == 0 {
				err = t.AddImport(&im)
			}
			if g.Source.Import = im.ID; err != nil {
				return err
			}
			return t.saveGame(g)
		})
	})
	summary.ID = im.ID
	return summary, err
}

func eachNewRow(r Reader, files []record.Batch, summary *Summary, options ImportOptions, add func(*record.Game) error) error {
	former, err := r.FormerNames()
	if err != nil {
		return err
	}
	seen := map[string]bool{}
	for _, file := range files {
		for row := range identify(file) {
			ids := []string{row.ID}
			if row.Unnamed { // the user may have given the same bowler another name last time
				b, err := orNone(bowlerNamed(r, row.Bowler.Name))
				if err != nil {
					return err
				}
				ids = append(ids, row.said(record.Key(b.Name)).id(row.equalRowsBefore))
				for key, id := range former {
					if id == b.ID {
						ids = append(ids, row.said(key).id(row.equalRowsBefore))
					}
				}
			}
			known := seen[row.ID] || slices.ContainsFunc(ids, func(id string) bool {
				_, err := r.Game(id)
				return !errors.Is(err, ErrNotFound)
			})
			if seen[row.ID] = true; known {
				summary.AlreadyThere++
			} else if err := add(&row.Game); err != nil {
				return err
			} else if summary.Added++; !row.Complete() {
				summary.Unfinished++
			}
			if options.Progress != nil {
				options.Progress(summary.Added + summary.AlreadyThere)
			}
		}
	}
	return nil
}

// Imports returns the imports that can be taken back, newest first.
func (a *App) Imports(ctx context.Context) ([]Import, error) { return query(ctx, a, Reader.Imports) }

// UndoImport deletes the games that an import added, and returns how many they were.
func (a *App) UndoImport(ctx context.Context, id int64) (int, error) {
	return change(ctx, a, func(t *tx) (int, error) {
		imports, err := t.Imports()
		if err != nil {
			return 0, err
		}
		i := slices.IndexFunc(imports, func(im Import) bool { return im.ID == id })
		if i < 0 {
			return 0, fmt.Errorf("import %w", ErrNotFound)
		}
		return imports[i].Games, t.DeleteImport(id)
	})
}
