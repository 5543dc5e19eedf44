// Package lane scores a server's match inside a browser. It keeps the match's
// [queue.Queue] in the browser's storage, and answers the scorer's page and the
// site's service worker as a server would. They do its talking to the real one.
package lane

import (
	"encoding/json"
	"net/http"
	"sync"

	"github.com/pinfall/pinfall/internal/queue"
	"github.com/pinfall/pinfall/internal/view"
	"github.com/pinfall/pinfall/internal/web/pages"
	"github.com/pinfall/pinfall/internal/web/route"
)

// A Lane is an [http.Handler] that takes one request at a time.
type Lane struct {
	browser Browser
	setting func() (Setting, error)
	kept    map[string]*kept  // by match
	doubts  map[string]string // by match, from the server's last answer
	mux     *http.ServeMux
}

// New returns a lane. It asks nothing of the browser until its first request.
func New(browser Browser) *Lane {
	l := &Lane{browser: browser, setting: sync.OnceValues(browser.Setting), kept: map[string]*kept{}, doubts: map[string]string{}, mux: http.NewServeMux()}
	for pattern, handler := range map[string]func(*request) error{
		"GET /queues/{id}/screen":   (*request).showScreen,
		"POST /queues/{id}/keys":    (*request).pressKey,
		"POST /queues/{id}/choices": (*request).choose,
		"GET /queues/{id}/push":     (*request).push,
		"POST /queues/{id}/answers": (*request).hear,
		"/matches/{id}":             (*request).servePage,
		"/matches/{id}/{page}":      (*request).servePage,
		"POST /no-signal":           (*request).showNoSignal,
	} {
		l.mux.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
			setting, err := l.setting()
			request := &request{Lane: l, Request: r, Setting: setting, w: w, id: r.PathValue("id")}
			if err == nil {
				err = route.Unreadable(r.ParseForm())
			}
			if err == nil {
				err = handler(request)
			}
			if err != nil {
				request.pages().Fail(w, r, 0, err)
			}
		})
	}
	return l
}

func (l *Lane) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Cache-Control", "no-store") // or Back could bring a frozen board out of the browser's memory
	w.Header().Set("Content-Security-Policy", "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'")
	l.mux.ServeHTTP(w, r)
}

type request struct {
	*Lane
	*http.Request
	Setting
	w  http.ResponseWriter
	id string // of the match
}

func (r *request) site() view.Site { return view.Site{Root: r.Root} }

func (r *request) pages() *pages.Pages {
	return &pages.Pages{Site: r.site(), Address: r.Origin + r.Root}
}

func (r *request) writeJSON(value any) error {
	r.w.Header().Set("Content-Type", "application/json")
	encoder := json.NewEncoder(r.w)
	encoder.SetEscapeHTML(false) // which would double a board's length
	return encoder.Encode(value)
}

var errNotKept = route.Refuse(http.StatusNotFound, "not_found", "this phone does not hold that match, so it needs a signal")

// edit is [Lane.update] for a change that the scorer makes, which needs the match.
func (r *request) edit(change func(*queue.Queue) error) (*kept, error) {
	return r.update(r.id, func(q *queue.Queue) (bool, error) {
		if q.Confirmed == nil {
			return false, errNotKept
		}
		return true, change(q)
	})
}

func (r *request) showScreen() error { return r.show(r.open(r.id), screen{}, nil) }

func (r *request) pressKey() error {
	k, err := r.edit(func(q *queue.Queue) error {
		if q.Has(r.PostFormValue("tap")) {
			return nil // the server took it before this module was there, and its answer was lost
		}
		command, err := pages.ReadKey(r.PostForm, q.Replay().Match)
		if err != nil {
			return err
		}
		return q.Add(command)
	})
	return r.show(k, screen{}, err)
}

func (r *request) choose() error {
	var next screen
	k, err := r.edit(func(q *queue.Queue) error {
		mine := r.PostFormValue("keep") == "mine"
		if c := q.Replay().Conflict; c != nil && mine {
			next.Visit = finishingPath(r.id, c)
		}
		return q.Choose(r.PostFormValue("tap"), mine)
	})
	if err != nil {
		next.Visit = ""
	}
	return r.show(k, next, err)
}

func (r *request) push() error { return r.writeJSON(r.open(r.id).Push()) }

// hear takes the server's answer to a push, and says whether there is more to send.
func (r *request) hear() error {
	var answer queue.Answer
	if err := json.NewDecoder(r.Body).Decode(&answer); err != nil {
		return route.Unreadable(err)
	}
	r.doubts[r.id] = answer.Doubt
	news := false
	k, err := r.update(r.id, func(q *queue.Queue) (bool, error) {
		news = q.Hear(answer)
		return news, nil
	})
	if err != nil {
		return err
	}
	return r.writeJSON(news && len(k.Push().Commands) > 0)
}
