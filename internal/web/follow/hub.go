package follow

import (
	"bytes"
	"context"
	"net/http"
	"sync"

	"github.com/pinfall/pinfall/internal/match"
	"github.com/pinfall/pinfall/internal/web/route"
)

// Limits on open streams.
const (
	maxStreams    = 10_000
	MaxSpectators = 200 // of one topic, so that one shared link cannot take every stream
)

// A hub tells open pages that what they follow has changed.
//
// A listener holds at most one update, and a newer one replaces it. So a slow
// listener skips states and holds up nobody.
type hub struct {
	mu        sync.Mutex
	listeners map[string]map[*listener]struct{} // by topic
	count     int
}

type listener struct {
	updates   chan *update
	spectator bool
}

// join adds a listener, until leave is called.
func (h *hub) join(topic string, spectator bool) (l *listener, leave func(), _ error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	spectators := 0
	for other := range h.listeners[topic] {
		if other.spectator {
			spectators++
		}
	}
	if h.count >= maxStreams || spectator && spectators >= MaxSpectators {
		return nil, nil, route.Refuse(http.StatusTooManyRequests, "too_many_streams", "too many pages are following; try again later")
	}
	l = &listener{updates: make(chan *update, 1), spectator: spectator}
	if h.listeners[topic] == nil {
		h.listeners[topic] = map[*listener]struct{}{}
	}
	h.listeners[topic][l] = struct{}{}
	h.count++
	return l, func() {
		h.mu.Lock()
		defer h.mu.Unlock()
		if delete(h.listeners[topic], l); len(h.listeners[topic]) == 0 {
			delete(h.listeners, topic)
		}
		h.count--
	}, nil
}

func (h *hub) announce(topic string) {
	h.mu.Lock()
	defer h.mu.Unlock()
	u := &update{}
	for l := range h.listeners[topic] {
		select {
		case <-l.updates:
		default:
		}
		l.updates <- u // there is room, since only the holder of the lock sends
	}
}

// An update is one change, which all its listeners share. The match is read and
// drawn when the first of them asks, which is after the commit, so the last
// update that a page gets is never older than the last change.
type update struct {
	mu     sync.Mutex
	match  *match.Match
	err    error
	events map[string][]byte // by the name of a feed
}

func (u *update) event(f Feed) ([]byte, error) {
	u.mu.Lock()
	defer u.mu.Unlock()
	if u.events == nil {
		u.events = map[string][]byte{}
		u.match, u.err = f.Load(context.Background())
	}
	if event, drawn := u.events[f.Name]; drawn || u.err != nil {
		return event, u.err
	}
	data, err := f.Draw(u.match)
	if err != nil {
		return nil, err
	}
	u.events[f.Name] = asEvent(data)
	return u.events[f.Name], nil
}

// asEvent puts HTML or JSON on one line, where a space serves for a line's end.
func asEvent(data []byte) []byte {
	event := append(make([]byte, 0, len(data)+len("data: \n\n")), "data:"...)
	for line := range bytes.SplitSeq(bytes.TrimSpace(data), []byte("\n")) {
		event = append(append(event, ' '), line...)
	}
	return append(event, "\n\n"...)
}
