package web

import (
	"net/http"
	"sync"
)

// Limits on open streams.
const (
	maxStreams    = 2000
	maxSpectators = 200 // of one match, so that one shared link cannot take every stream
)

// A hub tells open pages that their match has changed.
//
// A listener holds at most one update, and a newer one replaces it. So a slow
// listener skips states and holds up nobody.
type hub struct {
	mu        sync.Mutex
	listeners map[string]map[*listener]struct{} // by match
	count     int
	closed    chan struct{}
}

type listener struct {
	updates   chan *update
	spectator bool
}

func newHub() *hub {
	return &hub{listeners: map[string]map[*listener]struct{}{}, closed: make(chan struct{})}
}

func (h *hub) close() { close(h.closed) }

// join adds a listener, until leave is called.
func (h *hub) join(matchID string, spectator bool) (l *listener, leave func(), _ error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	spectators := 0
	for other := range h.listeners[matchID] {
		if other.spectator {
			spectators++
		}
	}
	if h.count >= maxStreams || spectator && spectators >= maxSpectators {
		return nil, nil, refusal{http.StatusTooManyRequests, "too_many_streams", "too many pages are following; try again later"}
	}
	l = &listener{updates: make(chan *update, 1), spectator: spectator}
	if h.listeners[matchID] == nil {
		h.listeners[matchID] = map[*listener]struct{}{}
	}
	h.listeners[matchID][l] = struct{}{}
	h.count++
	return l, func() {
		h.mu.Lock()
		defer h.mu.Unlock()
		if delete(h.listeners[matchID], l); len(h.listeners[matchID]) == 0 {
			delete(h.listeners, matchID)
		}
		h.count--
	}, nil
}

// announce is called after a change is committed. The empty id stands for every match.
func (h *hub) announce(matchID string, newUpdate func(matchID string) *update) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for id, listeners := range h.listeners {
		if id != matchID && matchID != "" {
			continue
		}
		u := newUpdate(id)
		for l := range listeners {
			select {
			case <-l.updates:
			default:
			}
			l.updates <- u // there is room, since only the holder of the lock sends
		}
	}
}
