// Package app has a function for each thing that a person can do. Pages, the
// API, the command line and the phone all call it. It alone opens transactions,
// and it announces each change once that is committed.
//
// A context says who acts: see [As]. What names no [Right] is the owner's alone.
//
// These always hold between matches, leagues and the history:
//
//   - A game changes only by what a source tells or a person decides, through [Tx.Edit].
//   - Each seat of a match that has a bowler is told to the history, as [match.Match.Record] gives it.
//   - A bowler has one place in each game of a match, under their present id and name.
package app

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/pinfall/pinfall/internal/history"
	"github.com/pinfall/pinfall/internal/match"
	"github.com/pinfall/pinfall/internal/record"
	"github.com/pinfall/pinfall/internal/sheet"
	"github.com/pinfall/pinfall/internal/sheet/jsonfile"
	"github.com/pinfall/pinfall/internal/sheet/text"
)

// An App is pinfall over one store. It is safe for concurrent use.
type App struct {
	// Formats are the kinds of file that it reads and writes. It starts with text, CSV and JSON.
	Formats sheet.Formats
	// Exporting may add to the games on their way to a file.
	Exporting func(context.Context, sheet.Games) sheet.Games

	store     Store
	listeners *listeners
	leagues   Leagues
	within    *Tx // set inside [App.Once], whose transaction every call then joins
}

// New returns the application over a store.
func New(store Store) *App {
	return &App{Formats: sheet.Formats{text.Format, jsonfile.Format}, store: store, listeners: &listeners{}, leagues: noLeagues{}}
}

// A Change says that a match was started, changed or deleted, or that a key has ended.
type Change struct {
	MatchID string
	Teams   []string      // their names
	Command match.Command // that changed it, if one did

	EndedKey string // its id
}

type listeners struct {
	mu    sync.RWMutex
	funcs []func(Change)
}

// Listen has a function called after each commit that makes a [Change]. It must not wait for anything.
func (a *App) Listen(listener func(Change)) {
	a.listeners.mu.Lock()
	defer a.listeners.mu.Unlock()
	a.listeners.funcs = append(a.listeners.funcs, listener)
}

func (a *App) announce(changes []Change) {
	a.listeners.mu.RLock()
	defer a.listeners.mu.RUnlock()
	for _, change := range changes {
		for _, listener := range a.listeners.funcs {
			listener(change)
		}
	}
}

// A Tx is a transaction that writes, and knows what it will have to announce.
type Tx struct {
	Writer
	Actor Actor // nil for the owner

	leagues Leagues
	changes []Change
	command match.Command                   // being carried out
	named   map[record.Bowler]record.Bowler // by what was given
	fresh   map[int64]bool                  // bowlers who have been named, and so are in use
	draft   *history.Draft                  // being edited

	// Doubts are those that the transaction has caused.
	Doubts []history.Doubt
}

func newTx(leagues Leagues) *Tx {
	return &Tx{leagues: leagues, named: map[record.Bowler]record.Bowler{}, fresh: map[int64]bool{}}
}

// PutMatch stands in for the store's, so that no change can go unannounced.
func (t *Tx) PutMatch(m *match.Match) error {
	t.changed(m)
	return t.Writer.PutMatch(m)
}

func (t *Tx) changed(m *match.Match) {
	change := Change{MatchID: m.ID, Command: t.command}
	for _, side := range m.Sides {
		if side.Team != "" {
			change.Teams = append(change.Teams, side.Team)
		}
	}
	t.Announce(change)
}

// Announce has a change told once it is committed.
func (t *Tx) Announce(change Change) { t.changes = append(t.changes, change) }

func (a *App) write(ctx context.Context, work func(*Tx) error) error {
	work = checked(ctx, work)
	if a.within != nil {
		return work(a.within)
	}
	t := newTx(a.leagues)
	t.Actor = Acting(ctx)
	err := a.store.Write(ctx, func(w Writer) error {
		t.Writer = w
		return work(t)
	})
	if err == nil {
		a.announce(t.changes)
	}
	return err
}

func (a *App) read(ctx context.Context, work func(Reader) error) error {
	work = checked(ctx, work)
	if a.within != nil {
		return work(a.within)
	}
	return a.store.Read(ctx, work)
}

// Query runs work in a transaction that only reads.
func Query[T any](ctx context.Context, a *App, work func(Reader) (T, error)) (result T, err error) {
	err = a.read(ctx, func(r Reader) (err error) {
		result, err = work(r)
		return err
	})
	return result, err
}

// Update runs work in a transaction, and announces its changes once they are committed.
func Update[T any](ctx context.Context, a *App, work func(*Tx) (T, error)) (result T, err error) {
	err = a.write(ctx, func(t *Tx) (err error) {
		result, err = work(t)
		return err
	})
	return result, err
}

// OrNone takes what is not there for its zero value.
func OrNone[T any](value T, err error) (T, error) {
	if errors.Is(err, ErrNotFound) {
		var none T
		return none, nil
	}
	return value, err
}

// Today returns the date on this machine, for what is not given the user's own.
func Today() string { return time.Now().Format(time.DateOnly) }
