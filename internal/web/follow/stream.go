// Package follow serves what follows a match as it is bowled: event streams, and the spectators' pages.
package follow

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"time"

	"github.com/pinfall/pinfall/internal/app"
	"github.com/pinfall/pinfall/internal/match"
	"github.com/pinfall/pinfall/internal/record"
	"github.com/pinfall/pinfall/internal/web/pages"
	"github.com/pinfall/pinfall/internal/web/route"
)

const (
	heartbeat  = 15 * time.Second // lets both ends, and any proxy, tell a quiet stream from a dead one
	slowReader = 30 * time.Second
)

// Streams are those of one site.
type Streams struct {
	pages  *pages.Pages
	admit  func(*http.Request) error
	hub    hub
	closed chan struct{}
}

// New listens for changes. A scorer's stream ends once admit refuses it.
func New(p *pages.Pages, admit func(*http.Request) error) *Streams {
	s := &Streams{pages: p, admit: admit, hub: hub{listeners: map[string]map[*listener]struct{}{}}, closed: make(chan struct{})}
	p.App.Listen(func(change app.Change) {
		s.hub.announce(change.MatchID)
		for _, team := range change.Teams {
			s.hub.announce(teamTopic(team))
		}
	})
	return s
}

func teamTopic(name string) string { return "team " + record.Key(name) }

// Close ends every stream.
func (s *Streams) Close() { close(s.closed) }

// Routes returns the streams and the spectators' pages.
func (s *Streams) Routes() []route.Route {
	scorer := route.Route{Pattern: "GET /matches/{id}/events", Handler: s.matchEvents, Traits: route.Stream | route.AnyKey}
	return slices.Concat([]route.Route{scorer}, s.watchRoutes())
}

// A Feed is one way to follow a match.
type Feed struct {
	Topic     string // a match's id, or a team's topic
	Name      string // feeds of one topic that have the same name are drawn once for all
	Spectator bool
	Load      func(context.Context) (*match.Match, error)
	Draw      func(*match.Match) ([]byte, error)
}

// MatchFeed returns a feed of the match with an id.
func (s *Streams) MatchFeed(id, name string, draw func(*match.Match) ([]byte, error)) Feed {
	return Feed{Topic: id, Name: name, Draw: draw, Load: func(ctx context.Context) (*match.Match, error) { return s.pages.App.Match(ctx, id) }}
}

func (s *Streams) matchEvents(w http.ResponseWriter, r *http.Request) error {
	// A board is drawn once for the owner's pages and once for all others, so it must outlast this request.
	ctx, query := context.WithoutCancel(r.Context()), r.URL.Query()
	if _, err := s.pages.App.Match(ctx, r.PathValue("id")); err != nil { // a feed asks for no right
		return err
	}
	name := fmt.Sprint("scorer ", app.Acting(ctx) == nil, query.Get("side"))
	return s.Follow(w, r, s.MatchFeed(r.PathValue("id"), name, func(m *match.Match) ([]byte, error) {
		board, err := s.pages.Board(ctx, m, pages.SideIn(query, m))
		if err != nil {
			return nil, err
		}
		return s.pages.Site.Render(board.Part())
	}))
}

// Follow sends a feed's event now and after every change.
func (s *Streams) Follow(w http.ResponseWriter, r *http.Request, feed Feed) error {
	listener, leave, err := s.hub.join(feed.Topic, feed.Spectator)
	if err != nil {
		return err
	}
	defer leave()
	event, err := new(update).event(feed)
	if err != nil {
		return err
	}
	w.Header().Set("Content-Type", "text/event-stream")
	w.Header().Set("X-Accel-Buffering", "no") // or nginx would hold events back
	// In chunks an event would take three writes to the network, and not one.
	w.Header().Set("Transfer-Encoding", "identity")
	beats := time.NewTicker(heartbeat)
	defer beats.Stop()
	for err == nil && send(w, event) && r.Method != http.MethodHead {
		select {
		case u := <-listener.updates:
			event, err = u.event(feed)
		case <-beats.C:
			event = []byte("event: beat\ndata:\n\n")
		case <-r.Context().Done():
			return nil
		case <-s.closed:
			return nil
		}
		if !feed.Spectator && s.admit(r) != nil { // the key may have been replaced
			return nil
		}
	}
	if errors.Is(err, app.ErrNotFound) {
		send(w, []byte("event: gone\ndata:\n\n"))
	} else if err != nil {
		route.LogFault(s.pages.Log, r, err) // too late for a status; the page connects again
	}
	return nil
}

// send reports whether the listener took an event in time.
func send(w http.ResponseWriter, event []byte) bool {
	control := http.NewResponseController(w)
	if control.SetWriteDeadline(time.Now().Add(slowReader)) != nil {
		return false
	}
	_, err := w.Write(event)
	return err == nil && control.Flush() == nil
}
