// Package app has a function for each thing that a person can do. Pages, the
// API, the command line and the phone all call it. It alone opens transactions,
// and it announces each change once that is committed.
//
// These always hold between matches, leagues and the history:
//
//   - A stored game has one [record.Source], and changes only through it.
//   - Each seat of a match that has a bowler is in the history, as [match.Match.Record] gives it.
//   - A bowler has one place in each game of a match, under their present id and name.
package app

import (
	"context"
	"errors"
	"sync"
	"time"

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

	store     Store
	listeners *listeners
	leagues   Leagues
	within    *Tx // set inside [App.Once], whose transaction every call then joins
}

// New returns the application over a store.
func New(store Store) *App {
	return &App{Formats: sheet.Formats{text.Format, jsonfile.Format}, store: store, listeners: &listeners{}, leagues: leagueFollower{}}
}

// A Change says that a match was started, changed or deleted.
type Change struct {
	MatchID string
	Teams   []string      // their names
	Command match.Command // that changed it, if one did
}

type listeners struct {
	mu    sync.RWMutex
	funcs []func(Change)
}

// Listen has a function called after each commit that changes a match. It must not wait for anything.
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

type tx = Tx

// A Tx is a transaction that writes, and knows what it will have to announce.
type Tx struct {
	Writer
	leagues Leagues
	changes []Change
	command match.Command            // being carried out
	named   map[string]record.Bowler // by key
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
	t.changes = append(t.changes, change)
}

func (a *App) write(ctx context.Context, work func(*Tx) error) error {
	if a.within != nil {
		return work(a.within)
	}
	t := &Tx{leagues: a.leagues, named: map[string]record.Bowler{}}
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
	if a.within != nil {
		return work(a.within)
	}
	return a.store.Read(ctx, work)
}

// query is [App.read] for work with a result.
func query[T any](ctx context.Context, a *App, work func(Reader) (T, error)) (result T, err error) {
	err = a.read(ctx, func(r Reader) (err error) {
		result, err = work(r)
		return err
	})
	return result, err
}

// change is [App.write] for work with a result.
func change[T any](ctx context.Context, a *App, work func(*Tx) (T, error)) (result T, err error) {
	err = a.write(ctx, func(t *Tx) (err error) {
		result, err = work(t)
		return err
	})
	return result, err
}

// orNone takes what is not there for its zero value.
func orNone[T any](value T, err error) (T, error) {
	if errors.Is(err, ErrNotFound) {
		var none T
		return none, nil
	}
	return value, err
}

// Today returns the date on this machine, for what is not given the user's own.
func Today() string { return time.Now().Format(time.DateOnly) }
