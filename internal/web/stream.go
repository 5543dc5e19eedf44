package web

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"net/http"
	"sync"
	"time"

	"github.com/pinfall/pinfall/internal/match"
	"github.com/pinfall/pinfall/internal/store"
)

const (
	heartbeat  = 15 * time.Second // lets both ends, and any proxy, tell a quiet stream from a dead one
	slowReader = 30 * time.Second
)

// An update is the events for one change. The match is read and drawn when the
// first listener asks, which is after the commit, so the last update that a
// page gets is never older than the last change.
type update struct {
	scorer, spectator func() ([]byte, error)
}

func (s *Server) newUpdate(matchID string) *update {
	load := sync.OnceValues(func() (*match.Match, error) { return s.store.Match(context.Background(), matchID) })
	draw := func(scoring bool) func() ([]byte, error) {
		return sync.OnceValues(func() ([]byte, error) {
			m, err := load()
			if err != nil {
				return nil, err
			}
			var html bytes.Buffer
			err = templates()["watch"].ExecuteTemplate(&html, "board", newBoard(m, scoring))
			return fmt.Appendf(nil, "data: %s\n\n", bytes.Join(bytes.Fields(html.Bytes()), []byte(" "))), err
		})
	}
	return &update{scorer: draw(true), spectator: draw(false)}
}

func (s *Server) announce(matchID string) { s.hub.announce(matchID, s.newUpdate) }

func (s *Server) matchEvents(w http.ResponseWriter, r *http.Request) error {
	return s.follow(w, r, r.PathValue("id"), false)
}

func (s *Server) watchEvents(w http.ResponseWriter, r *http.Request) error {
	id, err := s.store.WatchedMatch(r.Context(), r.PathValue("watch"))
	if err != nil {
		return err
	}
	return s.follow(w, r, id, true)
}

// follow sends a match's board now and after every change.
func (s *Server) follow(w http.ResponseWriter, r *http.Request, matchID string, spectator bool) error {
	l, leave, err := s.hub.join(matchID, spectator)
	if err != nil {
		return err
	}
	defer leave()
	draw := func(u *update) ([]byte, error) {
		if spectator {
			return u.spectator()
		}
		if err := s.checkKey(r); err != nil { // it may have been replaced
			return nil, err
		}
		return u.scorer()
	}
	event, err := draw(s.newUpdate(matchID))
	if err != nil {
		return err
	}
	w.Header().Set("Content-Type", "text/event-stream")
	w.Header().Set("X-Accel-Buffering", "no") // or nginx would hold events back
	beats := time.NewTicker(heartbeat)
	defer beats.Stop()
	for err == nil && send(w, event) && r.Method != http.MethodHead {
		select {
		case u := <-l.updates:
			event, err = draw(u)
		case <-beats.C:
			event = []byte("event: beat\ndata:\n\n")
		case <-r.Context().Done():
			return nil
		case <-s.hub.closed:
			return nil
		}
	}
	if errors.Is(err, store.ErrNotFound) {
		send(w, []byte("event: gone\ndata:\n\n"))
	} else if err != nil {
		s.logFault(r, err) // too late for a status; the page connects again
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
