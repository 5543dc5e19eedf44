package lane

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"net/http"
	"strconv"

	"github.com/pinfall/pinfall/internal/app"
	"github.com/pinfall/pinfall/internal/match"
	"github.com/pinfall/pinfall/internal/queue"
	"github.com/pinfall/pinfall/internal/record"
	"github.com/pinfall/pinfall/internal/store/memory"
	"github.com/pinfall/pinfall/internal/view"
	"github.com/pinfall/pinfall/internal/web/route"
)

// servePage runs the server's own handler for one of a match's pages, over a
// store that holds just that match and is then thrown away. What the handler does
// to the match joins the queue, and its answer waits until that is stored.
func (r *request) servePage() error {
	k := r.open(r.id)
	if k.Confirmed == nil {
		return errNotKept
	}
	if r.PathValue("page") == "delete" {
		return route.Refuse(http.StatusServiceUnavailable, "busy", "deleting a match needs a signal, and its waiting taps to be sent")
	}
	if k.Has(r.tap(0)) {
		return r.pages().NewRequest(r.w, r.Request).SeeOther("/matches/" + r.id)
	}
	store, err := storeOf(r.Context(), k.Replay())
	if err != nil {
		return err
	}
	var commands []match.Command
	p := r.pages()
	p.App = app.New(store)
	p.App.Listen(func(change app.Change) { commands = append(commands, change.Command) })
	answer := &heldAnswer{header: http.Header{}, status: http.StatusOK}
	p.Handler().ServeHTTP(answer, r.Request)
	if err := r.enqueue(commands); err != nil {
		return err
	}
	return answer.release(r.w)
}

// tap names a form's nth command alike however often the form is sent.
func (r *request) tap(n int) string {
	if r.PostFormValue("once") == "" {
		return record.NewID()
	}
	return record.IDFrom(r.URL.RequestURI(), r.PostForm.Encode(), strconv.Itoa(n))
}

func (r *request) enqueue(commands []match.Command) error {
	if commands == nil {
		return nil
	}
	k, err := r.edit(func(q *queue.Queue) error {
		for n, command := range commands {
			command.Tap = cmp.Or(command.Tap, r.tap(n))
			if err := q.Add(command); err != nil {
				return err
			}
		}
		return nil
	})
	if err == nil && k.unsaved != nil && r.Worker {
		err = route.Refuse(http.StatusInsufficientStorage, "not_stored", "nothing was changed. %s", whyUnsaved(k.unsaved))
	}
	if err != nil && (r.Worker || k.unsaved == nil) {
		delete(r.kept, r.id) // it may hold some of the commands
	}
	return err
}

// storeOf returns a store with a match, its bowlers, and what undo and redo would reverse.
func storeOf(ctx context.Context, replay *queue.Replay) (app.Store, error) {
	m := replay.Match.Clone()
	store := memory.New()
	return store, store.Write(ctx, func(w app.Writer) error {
		for _, b := range m.Bowlers() {
			if err := w.PutBowler(&b); err != nil {
				return err
			}
		}
		err := w.PutMatch(m)
		for _, side := range m.Sides {
			for _, ref := range []match.Ref{side.Last, side.Undone} {
				if step, missing := replay.Steps.Step(ref.Version); missing == nil && err == nil {
					err = w.AddStep(m.ID, step)
				}
			}
		}
		return err
	})
}

// A heldAnswer is an [http.ResponseWriter] that sends nothing until it is released.
type heldAnswer struct {
	bytes.Buffer
	header http.Header
	status int
}

func (a *heldAnswer) Header() http.Header    { return a.header }
func (a *heldAnswer) WriteHeader(status int) { a.status = status }

func (a *heldAnswer) release(w http.ResponseWriter) error {
	if location := a.header.Get("Location"); location != "" {
		w.Header().Set("Location", location)
	}
	return route.Write(w, a.status, a.header.Get("Content-Type"), a.Bytes())
}

// showNoSignal stands in for a page that cannot be had. It is sent the rows, and leads to their matches.
func (r *request) showNoSignal() error {
	var rows noSignal
	if err := json.NewDecoder(r.Body).Decode(&rows); err != nil {
		return route.Unreadable(err)
	}
	return r.pages().NewRequest(r.w, r.Request).RenderAs(http.StatusServiceUnavailable, view.Page{Title: "No signal"}, rows)
}
