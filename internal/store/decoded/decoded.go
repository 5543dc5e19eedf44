// Package decoded remembers the matches in play, since decoding one would be the largest part of a tap.
package decoded

import (
	"sync"

	"github.com/pinfall/pinfall/internal/match"
)

// Matches are asked for by their very JSON, so none can be out of date. The zero value is empty.
type Matches struct {
	mu   sync.Mutex
	byID map[string]entry
}

type entry struct {
	body  string
	match *match.Match
}

const most = 2048

// Get returns nil unless the match was last seen with this body.
func (d *Matches) Get(id, body string) *match.Match {
	d.mu.Lock()
	seen := d.byID[id]
	d.mu.Unlock()
	if seen.match == nil || seen.body != body {
		return nil
	}
	return seen.match.Clone()
}

// Put remembers a match with its JSON.
func (d *Matches) Put(body string, m *match.Match) {
	m = m.Clone()
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.byID == nil || len(d.byID) >= most {
		d.byID = map[string]entry{}
	}
	d.byID[m.ID] = entry{body, m}
}
