// Package queue keeps a phone's copy of a server's match: the match as the server
// last confirmed it, and the taps that wait to be confirmed. It does no I/O.
//
// The scorer sees the one replayed on the other. The server takes taps only for
// exactly the match that they were replayed on, so it never merges anything, and
// a request that comes late or twice does nothing. When another phone got in
// first, the taps are replayed on the newer match and sent again.
//
// The JSON of these types is stored on phones, so it is a stored format.
package queue

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/pinfall/pinfall/internal/match"
	"github.com/pinfall/pinfall/internal/record"
)

// A Queue is one match on one phone. The zero value has not heard from the server yet.
type Queue struct {
	Confirmed *Confirmed `json:"-"`       // stored apart, since it changes at other times and may be forgotten
	Version   int        `json:"version"` // the server had none of the waiting taps at this version
	Waiting   []Tap      `json:"waiting"`

	replay *Replay // nil once it is out of date
}

// Confirmed is a match as the server has it.
type Confirmed struct {
	Match  *match.Match `json:"match"`
	Steps  match.Steps  `json:"steps"`           // the nearest that undo and redo can reach
	Digest string       `json:"digest"`          // differs whenever the match does, which its version may not
	Points []string     `json:"points,omitzero"` // of a league night, which only the server can work out
}

// A Tap is a command with what its scorer saw, so that it can mean the same in a match that has moved on.
type Tap struct {
	Command match.Command  `json:"command"`
	Deed    match.Deed     `json:"deed"`
	Card    Card           `json:"card,omitzero"`    // the game that it was for
	Edit    *Edit          `json:"edit,omitzero"`    // if it changed the balls of one frame
	Details record.Details `json:"details,omitzero"` // as they were, if it changed them

	Held    bool   `json:"held,omitzero"`    // the scorer is to finish an earlier frame for it
	Refused string `json:"refused,omitzero"` // by the server, for this reason
}

// A Card names a game in two ways, since two phones that add the same bowler make two ids.
type Card struct {
	ID     string `json:"id"`
	Name   string `json:"name"`
	Number int    `json:"game"`
}

func (c Card) is(other Card) bool {
	return c.ID == other.ID || c.Number == other.Number && record.Key(c.Name) == record.Key(other.Name)
}

func (c Card) in(m *match.Match) *match.Game {
	if g, err := m.Game(c.ID); err == nil {
		return g
	}
	for i := range m.Games {
		if g := &m.Games[i]; g.Number == c.Number && record.Key(m.NameOf(g)) == record.Key(c.Name) {
			return g
		}
	}
	return nil
}

// JSON is what [json.Marshal] gives, but encodes each tap once, or every tap would cost more than the last.
func (q *Queue) JSON() ([]byte, error) {
	r := q.Replay()
	for _, tap := range q.Waiting[len(r.encoded):] {
		text, err := json.Marshal(tap)
		if err != nil {
			return nil, err
		}
		r.encoded = append(r.encoded, text)
	}
	return fmt.Appendf(nil, `{"version":%d,"waiting":[%s]}`, q.Version, bytes.Join(r.encoded, []byte(","))), nil
}

// ErrUndecided refuses a tap while the board lacks some earlier ones.
const ErrUndecided = record.Stale("first choose what to keep, on the match's own page")

// Has reports whether a tap waits, or is among the confirmed steps.
func (q *Queue) Has(id string) bool {
	confirmed, _ := q.Confirmed.Steps.Tapped(id) // a log in memory cannot fail
	return confirmed || slices.ContainsFunc(q.Waiting, func(t Tap) bool { return t.Command.Tap == id })
}

// Add applies a command to the match as the scorer sees it, and keeps it for the
// server. A command that is refused, or that was added before, changes nothing.
func (q *Queue) Add(command match.Command) error {
	command.Tap = cmp.Or(command.Tap, record.NewID())
	r := q.Replay()
	switch {
	case q.Has(command.Tap):
		return nil
	case r.Conflict != nil && !r.Conflict.Held:
		return ErrUndecided
	}
	before := *r.Match
	if err := r.do(command); err != nil {
		return err
	}
	if tap := newTap(command, &before, r); r.Conflict == nil {
		q.Waiting = append(q.Waiting, tap)
	} else {
		q.Waiting = slices.Insert(q.Waiting, r.Conflict.at, tap)
		q.settle()
	}
	return nil
}

// newTap describes the command that a replay has just applied.
func newTap(command match.Command, before *match.Match, r *Replay) Tap {
	t := Tap{Command: command, Deed: match.Deed{Kind: command.Kind}}
	if r.Match.Version > before.Version {
		t.Deed = r.Steps[len(r.Steps)-1].Deed
	}
	g, _ := before.Game(command.GameID) // it need not name one
	switch command.Kind {
	case match.Ball, match.Correct, match.Undo, match.Redo:
		if edited, edit := editBetween(before, r.Match); edit != nil {
			g, t.Edit = edited, edit
		}
	case match.Describe:
		t.Details = detailsOf(before, g)
	}
	if g != nil {
		t.Card = Card{g.ID, before.NameOf(g), g.Number}
	}
	return t
}

func detailsOf(m *match.Match, g *match.Game) record.Details {
	if g != nil {
		return g.Details
	}
	return m.Details
}

// settle replays the taps afresh, and lets go of those that have nothing left to do.
func (q *Queue) settle() {
	q.replay = nil
	for moot := q.Replay().moot; moot != nil; moot = q.Replay().moot {
		q.remove(func(t Tap) bool { return slices.Contains(moot, t.Command.Tap) })
	}
}

func (q *Queue) remove(unwanted func(Tap) bool) {
	q.Waiting, q.replay = slices.DeleteFunc(q.Waiting, unwanted), nil
}

// cancelUndone removes each tap that a later one reverses, with that one. A slip
// that the scorer took back is then no conflict with anything.
func (q *Queue) cancelUndone() {
	cancelled := map[string]bool{}
	for i, later := range slices.Backward(q.Waiting) {
		reversed := func(t Tap) bool { return t.Command.Tap == later.Command.Step }
		if !cancelled[later.Command.Tap] && slices.ContainsFunc(q.Waiting[:i], reversed) {
			cancelled[later.Command.Tap], cancelled[later.Command.Step] = true, true
		}
	}
	q.remove(func(t Tap) bool { return cancelled[t.Command.Tap] })
}
