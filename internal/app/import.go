package app

import (
	"context"
	"fmt"
	"io"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/pinfall/pinfall/internal/reconcile"
	"github.com/pinfall/pinfall/internal/record"
	"github.com/pinfall/pinfall/internal/sheet"
)

// columnChoices holds, as its one document, the roles that people have given to headings.
const (
	columnChoices = Documents[map[string]sheet.Role]("columns")
	allChoices    = "chosen"
)

// ReadFile reads a file for importing, with the roles that its headings were given before.
// Like [sheet.Load], it may return a reading beside an error.
func (a *App) ReadFile(ctx context.Context, name string, file io.Reader, options sheet.Options) (_ *sheet.Reading, err error) {
	options.Formats = a.Formats
	options.Remembered, err = Query(ctx, a, func(r Reader) (map[string]sheet.Role, error) { return columnChoices.GetOrNone(r, allChoices) })
	if err != nil {
		return nil, err
	}
	return sheet.Load(name, file, options)
}

// PlanImport says what [App.Import] would do. It writes nothing, and holds up no writer.
func (a *App) PlanImport(ctx context.Context, files []*sheet.Reading, edited reconcile.Policy) (*reconcile.Plan, error) {
	return Query(ctx, a, func(r Reader) (*reconcile.Plan, error) {
		return planImport(r, files, reconcile.Choices{Edited: edited})
	})
}

func planImport(r Reader, files []*sheet.Reading, choices reconcile.Choices) (*reconcile.Plan, error) {
	people := newRehearsal(r)
	stored, err := storedImports(r, func(b record.Bowler) (record.Bowler, error) { return identify(people, b) })
	if err != nil {
		return nil, err
	}
	return reconcile.NewPlan(stored, files, choices)
}

// ImportOptions adjust an import.
type ImportOptions struct {
	Edited    reconcile.Policy
	BringBack bool            // the games that were deleted in pinfall
	Shown     string          // the digest of the plan that the user agreed to, if they were shown one
	Progress  func(games int) // may be nil
}

// An Imported is what an import did.
type Imported struct {
	ID int64 // to take it back by; 0 if nothing was stored
	*reconcile.Plan
}

// ErrNotAsShown refuses an import that would do something other than its preview said.
const ErrNotAsShown = record.Stale("nothing was stored, because your choices or the stored games have changed since that preview: here is what would happen now")

// Import stores what is new or changed in some files, all of it or none.
func (a *App) Import(ctx context.Context, files []*sheet.Reading, options ImportOptions) (Imported, error) {
	if options.Progress == nil {
		options.Progress = func(int) {}
	}
	return Update(ctx, a, func(t *Tx) (done Imported, err error) {
		if done.Plan, err = planImport(t, files, reconcile.Choices{Edited: options.Edited, BringBack: options.BringBack}); err != nil {
			return done, err
		}
		if options.Shown != "" && options.Shown != done.Digest() {
			return done, ErrNotAsShown
		}
		if err := t.rememberChoices(files); err != nil || !done.Stores() {
			return done, err
		}
		var names []string
		for _, file := range files {
			names = append(names, filepath.Base(file.Name))
		}
		im := Import{Files: strings.ToValidUTF8(strings.Join(names, ", "), "?"), Time: time.Now()}
		if err := t.AddImport(&im); err != nil {
			return done, err
		}
		w, err := t.importWriter()
		if err != nil {
			return done, err
		}
		done.ID = im.ID
		return done, done.Apply(im.ID, w, options.Progress)
	})
}

func (t *Tx) rememberChoices(files []*sheet.Reading) error {
	chosen := map[string]sheet.Role{}
	for _, file := range files {
		maps.Copy(chosen, file.Choices())
	}
	if len(chosen) == 0 {
		return nil
	}
	earlier, err := columnChoices.GetOrNone(t, allChoices)
	if err != nil {
		return err
	}
	for heading, role := range earlier {
		if chosen[heading] == "" {
			chosen[heading] = role
		}
	}
	return columnChoices.Put(t, allChoices, chosen)
}

// Imports returns the imports that can be taken back, newest first.
func (a *App) Imports(ctx context.Context) ([]Import, error) { return Query(ctx, a, Reader.Imports) }

// UndoImport takes back what an import said. A game that nothing else tells goes with it.
func (a *App) UndoImport(ctx context.Context, id int64) (reconcile.TakenBack, error) {
	return Update(ctx, a, func(t *Tx) (counts reconcile.TakenBack, _ error) {
		w, err := t.importWriter()
		if err != nil {
			return counts, err
		}
		i := slices.IndexFunc(w.Imports, func(im reconcile.Import) bool { return im.ID == id })
		if i < 0 {
			return counts, fmt.Errorf("import %w", ErrNotFound)
		}
		if counts, err = reconcile.TakeBack(w.Imports[i], w); err != nil {
			return counts, err
		}
		if err := t.deleteJournal(id); err != nil {
			return counts, err
		}
		return counts, t.DeleteImport(id)
	})
}
