package outbox

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"time"

	"github.com/pinfall/pinfall/internal/app"
	"github.com/pinfall/pinfall/internal/history"
	"github.com/pinfall/pinfall/internal/match"
	"github.com/pinfall/pinfall/internal/record"
)

// A watcher sees every way in which a game, a name or a match can change.
type watcher struct {
	app.Writer
	state     *state
	sendsHome bool
}

// stored returns nil if no game has the id as its own.
func stored(r app.Reader, id string) (*history.Game, error) {
	g, err := app.FindGame(r, id)
	if errors.Is(err, app.ErrNotFound) || err == nil && g.ID != id {
		return nil, nil
	}
	return g, err
}

// present reports whether a game is in its bowler's history.
func present(g *history.Game) bool { return g != nil && g.Begun() && g.Deleted.IsZero() }

// own returns what this phone itself has to say of a game. An export only repeats what some pinfall had.
func own(g *history.Game) []history.Telling {
	if g == nil {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(g.Tellings), func(t history.Telling) bool { return t.Source.Export })
}

// changes returns what the server is to hear of a game's change, and whether it is to hear at all.
func changes(was, now *history.Game) (parts []string, send bool) {
	saysTheSame := slices.EqualFunc(own(was), own(now), func(a, b history.Telling) bool {
		return history.Differing(&a.Game, &b.Game) == 0 && a.Deleted.Equal(b.Deleted) && a.Corrected == b.Corrected
	})
	switch {
	case !present(now):
		return nil, !saysTheSame
	case saysTheSame:
		return []string{}, !present(was) || now.Unsent != ""
	case present(was):
		parts = history.Differing(&was.Game, &now.Game).Names()
		return parts, parts != nil
	case slices.ContainsFunc(own(now), func(t history.Telling) bool { return t.Kind() != history.Page }):
		return nil, true
	case now.By(history.Page) != nil:
		parts = now.By(history.Page).Corrected.Names()
	}
	return append(parts, putBack), true
}

func (w *watcher) changed(id string, was, now *history.Game) error {
	if !present(was) && !present(now) {
		return nil
	}
	w.state.Revision++
	parts, send := changes(was, now)
	if !w.sendsHome || !send && present(now) {
		return nil
	}
	if err := differingGames.Delete(w.Writer, id); err != nil {
		return err
	}
	if !send { // it went with an export, so the server need not hear of it after all
		return unsentGames.Delete(w.Writer, id)
	}
	waiting, err := unsentGames.GetOrNone(w, id)
	if err != nil {
		return err
	}
	if waiting.add(parts, w.state.Revision); now != nil {
		waiting.Backup = cmp.Or(now.Unsent, waiting.Backup)
	}
	return unsentGames.Put(w.Writer, id, waiting)
}

func (w *watcher) PutGame(g *history.Game) error {
	was, err := stored(w, g.ID)
	if err != nil {
		return err
	}
	if err := w.Writer.PutGame(g); err != nil {
		return err
	}
	return w.changed(g.ID, was, g)
}

func (w *watcher) AddGames(games []record.Game) (err error) {
	for i := 0; i < len(games) && err == nil; i++ {
		err = w.PutGame(new(history.Alone(games[i])))
	}
	return err
}

func (w *watcher) DropGame(id string) error {
	was, err := stored(w, id)
	if err != nil {
		return err
	}
	if err := w.Writer.DropGame(id); err != nil {
		return err
	}
	return w.changed(id, was, nil)
}

func (w *watcher) PutBowler(b *record.Bowler) error {
	if b.ID == 0 {
		return w.Writer.PutBowler(b)
	}
	was, err := w.Bowler(b.ID)
	if err != nil {
		return err
	}
	w.state.Revision++
	if err := w.Writer.PutBowler(b); err != nil || !w.sendsHome || was.Name == b.Name {
		return err
	}
	id := strconv.FormatInt(b.ID, 10)
	waiting, err := unsentNames.GetOrNone(w, id)
	if err != nil {
		return err
	}
	return unsentNames.Put(w.Writer, id, unsentName{w.state.Revision, cmp.Or(waiting.Was, was.Name)})
}

func (w *watcher) DeleteBowler(id int64) error {
	if err := unsentNames.Delete(w.Writer, strconv.FormatInt(id, 10)); err != nil {
		return err
	}
	return w.Writer.DeleteBowler(id)
}

func (w *watcher) PutMatch(m *match.Match) error {
	delete(w.state.Bowling, m.ID)
	for _, g := range m.Games {
		if g.Bowling() {
			w.state.Bowling[m.ID] = time.Now().UTC()
		}
	}
	return w.Writer.PutMatch(m)
}

func (w *watcher) DeleteMatch(id string) error {
	delete(w.state.Bowling, id)
	return w.Writer.DeleteMatch(id)
}
