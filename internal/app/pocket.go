package app

import (
	"cmp"
	"context"
	"maps"
	"reflect"
	"time"

	"github.com/pinfall/pinfall/internal/match"
	"github.com/pinfall/pinfall/internal/record"
)

// A Pocket is the store of the pocket app. It notes which games change, in the
// transaction that changes them, so that it knows what a backup or the server lacks.
type Pocket struct {
	Store
	SendsHome bool // it was installed from a server, which is to have its games
}

const pocketStates = shelf[pocketState]("pocket")

// A pocketState is what a pocket knows of itself.
type pocketState struct {
	ID       string `json:"id"`
	Revision int64  `json:"revision"` // how many changes its games have had

	BackedUp       time.Time `json:"backed_up,omitzero"`
	BackupRevision int64     `json:"backup_revision,omitzero"`

	Bowling map[string]time.Time `json:"bowling"` // when each unfinished match last changed
}

// abandonedAfter is how long an unfinished match holds back a new version of the app.
const abandonedAfter = 6 * time.Hour

func readPocketState(r Reader) (pocketState, error) {
	state, err := orNone(pocketStates.get(r, "state"))
	if state.ID == "" {
		state = pocketState{ID: record.NewID(), Bowling: map[string]time.Time{}}
	}
	maps.DeleteFunc(state.Bowling, func(_ string, last time.Time) bool { return time.Since(last) > abandonedAfter })
	return state, err
}

// Write implements [Store].
func (p Pocket) Write(ctx context.Context, work func(Writer) error) error {
	return p.write(ctx, func(w *pocketWriter) error { return work(w) })
}

func (p Pocket) write(ctx context.Context, work func(*pocketWriter) error) error {
	return p.Store.Write(ctx, func(w Writer) error {
		state, err := readPocketState(w)
		if err != nil {
			return err
		}
		if err := work(&pocketWriter{w, &state, p.SendsHome}); err != nil {
			return err
		}
		return pocketStates.put(w, "state", state)
	})
}

// A PocketStatus says how safe a pocket's games are.
type PocketStatus struct {
	Bowling bool // a match is under way

	BackedUp    time.Time // zero if never
	NeedsBackup bool      // a game has changed since

	Unsent, Refused int // games
}

// Status reads no game, so it is quick enough for every page.
func (p Pocket) Status(ctx context.Context) (status PocketStatus, err error) {
	err = p.Read(ctx, func(r Reader) error {
		state, noState := readPocketState(r)
		unsent, noUnsent := r.Documents(string(unsentGames))
		refused, noRefused := r.Documents(string(refusedGames))
		status = PocketStatus{
			Bowling: len(state.Bowling) > 0, BackedUp: state.BackedUp, NeedsBackup: state.Revision > state.BackupRevision,
			Unsent: len(unsent), Refused: len(refused),
		}
		return cmp.Or(noState, noUnsent, noRefused)
	})
	return status, err
}

// NoteBackup records that every game has just been saved elsewhere.
func (p Pocket) NoteBackup(ctx context.Context) error {
	return p.write(ctx, func(w *pocketWriter) error {
		w.state.BackedUp, w.state.BackupRevision = time.Now().UTC(), w.state.Revision
		return nil
	})
}

// A pocketWriter watches every way in which a game or a match can change.
type pocketWriter struct {
	Writer
	state     *pocketState
	sendsHome bool
}

func (w *pocketWriter) changed(gameID string, isCopy bool) error {
	if w.state.Revision++; !w.sendsHome {
		return nil
	}
	if err := refusedGames.delete(w.Writer, gameID); err != nil {
		return err
	}
	return unsentGames.put(w.Writer, gameID, unsent{w.state.Revision, isCopy})
}

func (w *pocketWriter) allChanged(filter record.Filter, isCopy bool) error {
	games, err := collect(w.Games(filter))
	for i := 0; err == nil && i < len(games); i++ {
		err = w.changed(games[i].ID, isCopy)
	}
	return err
}

func (w *pocketWriter) PutGame(g *record.Game) error {
	was, err := postedGame(w, g.ID)
	if err != nil {
		return err
	}
	if err := w.Writer.PutGame(g); err != nil || reflect.DeepEqual(was, post(g)) {
		return err
	}
	return w.changed(g.ID, was == nil && g.Source.Import != 0)
}

func (w *pocketWriter) AddGames(games []record.Game) (err error) {
	for i := 0; i < len(games) && err == nil; i++ {
		err = w.PutGame(&games[i])
	}
	return err
}

func (w *pocketWriter) DeleteGame(id string) error {
	was, err := postedGame(w, id)
	if err != nil {
		return err
	}
	if err := w.Writer.DeleteGame(id); err != nil || was == nil {
		return err
	}
	return w.changed(id, false)
}

func (w *pocketWriter) DeleteImport(id int64) error {
	if err := w.allChanged(record.Filter{Source: record.Source{Import: id}}, true); err != nil {
		return err
	}
	return w.Writer.DeleteImport(id)
}

// PutBowler counts a new name as a change to each of the bowler's games, since they travel by name.
func (w *pocketWriter) PutBowler(b *record.Bowler) error {
	if b.ID != 0 {
		if err := w.allChanged(record.Filter{BowlerID: b.ID}, false); err != nil {
			return err
		}
	}
	return w.Writer.PutBowler(b)
}

func (w *pocketWriter) PutMatch(m *match.Match) error {
	delete(w.state.Bowling, m.ID)
	for _, g := range m.Games {
		if g.Bowling() {
			w.state.Bowling[m.ID] = time.Now().UTC()
		}
	}
	return w.Writer.PutMatch(m)
}

func (w *pocketWriter) DeleteMatch(id string) error {
	delete(w.state.Bowling, id)
	return w.Writer.DeleteMatch(id)
}
