// Package outbox is the pocket app's store. It notes what changes, in the transaction that
// changes it, so that it knows what a backup or the server lacks. Package inbox is the server's end.
package outbox

import (
	"cmp"
	"context"
	"maps"
	"time"

	"github.com/pinfall/pinfall/internal/app"
	"github.com/pinfall/pinfall/internal/record"
)

// A Store is an [app.Store] on a phone.
type Store struct {
	app.Store
	SendsHome bool // it was installed from a server, which is to have its games
}

// NewApp returns the application over the store. Its exports are backups, which say what is unsent.
func (s Store) NewApp() *app.App {
	a := app.New(s)
	a.Exporting = s.markUnsent
	return a
}

const states = app.Documents[state]("pocket")

// A state is what a pocket knows of itself.
type state struct {
	ID       string `json:"id"`
	Revision int64  `json:"revision"` // how many changes its games and bowlers have had

	BackedUp       time.Time `json:"backed_up,omitzero"`
	BackupRevision int64     `json:"backup_revision,omitzero"`

	Bowling map[string]time.Time `json:"bowling"` // when each unfinished match last changed
}

// abandonedAfter is how long an unfinished match holds back a new version of the app.
const abandonedAfter = 6 * time.Hour

func readState(r app.Reader) (state, error) {
	s, err := states.GetOrNone(r, "state")
	if s.ID == "" {
		s = state{ID: record.NewID(), Bowling: map[string]time.Time{}}
	}
	maps.DeleteFunc(s.Bowling, func(_ string, last time.Time) bool { return time.Since(last) > abandonedAfter })
	return s, err
}

// Write implements [app.Store].
func (s Store) Write(ctx context.Context, work func(app.Writer) error) error {
	return s.write(ctx, func(w *watcher) error { return work(w) })
}

func (s Store) write(ctx context.Context, work func(*watcher) error) error {
	return s.Store.Write(ctx, func(w app.Writer) error {
		state, err := readState(w)
		if err != nil {
			return err
		}
		if err := work(&watcher{w, &state, s.SendsHome}); err != nil {
			return err
		}
		return states.Put(w, "state", state)
	})
}

// A Status says how safe a pocket's games are.
type Status struct {
	Bowling bool // a match is under way

	BackedUp    time.Time // zero if never
	NeedsBackup bool      // a game has changed since

	Unsent      int // games
	UnsentNames int
	Differing   int // games that the server has otherwise, or not at all
}

// Status reads no game, so it is quick enough for every page.
func (s Store) Status(ctx context.Context) (status Status, err error) {
	err = s.Read(ctx, func(r app.Reader) error {
		state, noState := readState(r)
		unsent, noUnsent := unsentGames.IDs(r)
		names, noNames := unsentNames.IDs(r)
		differing, noDiffering := differingGames.IDs(r)
		status = Status{
			Bowling: len(state.Bowling) > 0, BackedUp: state.BackedUp, NeedsBackup: state.Revision > state.BackupRevision,
			Unsent: len(unsent), UnsentNames: len(names), Differing: len(differing),
		}
		return cmp.Or(noState, noUnsent, noNames, noDiffering)
	})
	return status, err
}

// NoteBackup records that every game has just been saved elsewhere.
func (s Store) NoteBackup(ctx context.Context) error {
	return s.write(ctx, func(w *watcher) error {
		w.state.BackedUp, w.state.BackupRevision = time.Now().UTC(), w.state.Revision
		return nil
	})
}
