package app

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/pinfall/pinfall/internal/reconcile"
	"github.com/pinfall/pinfall/internal/record"
	"github.com/pinfall/pinfall/internal/sheet"
)

// PlanImport says what [App.Import] would do. It writes nothing, and holds up no writer.
func (a *App) PlanImport(ctx context.Context, files []*sheet.Reading, choices reconcile.Choices) (*reconcile.Plan, error) {
	return Query(ctx, a, func(r Reader) (*reconcile.Plan, error) {
		return planImport(r, files, choices)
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
	reconcile.Choices
	Shown    string          // the digest of the plan that the user agreed to, if they were shown one
	Progress func(games int) // may be nil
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
		if done.Plan, err = planImport(t, files, options.Choices); err != nil {
			return done, err
		}
		if options.Shown != "" && options.Shown != done.Digest() {
			return done, ErrNotAsShown
		}
		if err := t.RememberColumns(files...); err != nil || !done.Stores() {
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
		if err := t.keepChoices(im.ID, done.Files); err != nil {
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
		if err := keptChoices.Delete(t, journalPrefix(id)); err != nil {
			return counts, err
		}
		return counts, t.DeleteImport(id)
	})
}
