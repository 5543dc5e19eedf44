package sqlite

import (
	"sync"

	"github.com/pinfall/pinfall/internal/match"
)

// decoded remembers the matches in play, since decoding one would be the largest
// part of a tap. It is asked by a match's very JSON, so it cannot be out of date.
type decoded struct {
	mu      sync.Mutex
	matches map[string]decodedMatch // by id
}

type decodedMatch struct {
	body  string
	match *match.Match
}

const mostDecoded = 2048

// get returns nil unless the match was last seen with this body.
func (d *decoded) get(id, body string) *match.Match {
	d.mu.Lock()
	seen := d.matches[id]
	d.mu.Unlock()
	if seen.match == nil || seen.body != body {
		return nil
	}
	return seen.match.Clone()
}

func (d *decoded) put(body string, m *match.Match) {
	m = m.Clone()
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.matches == nil || len(d.matches) >= mostDecoded {
		d.matches = map[string]decodedMatch{}
	}
	d.matches[m.ID] = decodedMatch{body, m}
}
