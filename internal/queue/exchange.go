package queue

import (
	"encoding/json"
	"slices"

	"github.com/pinfall/pinfall/internal/match"
	"github.com/pinfall/pinfall/internal/record"
)

const (
	maxPush  = 100 // commands, which keeps a request small
	maxSteps = 30  // of each side
)

// A Push asks the server for its match, and offers it commands.
type Push struct {
	Version  int             `json:"version"` // see [Queue.Version]
	Digest   string          `json:"digest"`  // of the only match that the commands may be applied to
	Commands []match.Command `json:"commands,omitzero"`
}

// An Answer is the server's to a [Push].
type Answer struct {
	To        string     `json:"to"`                 // the push's digest
	Confirmed *Confirmed `json:"confirmed,omitzero"` // nil if that digest is still the match's
	Taken     []string   `json:"taken,omitzero"`     // the taps that it applied, and those of all steps after its version
	Refusal   *Refusal   `json:"refusal,omitzero"`   // if set, no command was applied
	Doubt     string     `json:"doubt,omitzero"`     // over the match's games; it can change while the match does not
}

// A Refusal is of a command that fails only on the server, which knows of leagues and of bowlers' former names.
type Refusal struct {
	Tap    string `json:"tap"`
	Reason string `json:"reason"`
}

func (r *Refusal) Error() string { return r.Reason }

// Push returns what to send to the server now.
func (q *Queue) Push() Push {
	push := Push{Version: q.Version, Digest: q.digest()}
	if q.Confirmed != nil {
		commands := q.Replay().commands
		push.Commands = commands[:min(len(commands), maxPush)]
	}
	return push
}

// Hear takes in an answer, and reports whether it told anything new. Answers may come in any order.
func (q *Queue) Hear(a Answer) bool {
	// The answer to the latest push is believed even if it goes back, as after a backup is restored.
	latest := a.To == q.digest()
	waiting := len(q.Waiting)
	taken := func(t Tap) bool { return slices.Contains(a.Taken, t.Command.Tap) }
	switch {
	case a.Refusal != nil:
		i := slices.IndexFunc(q.Waiting, func(t Tap) bool { return t.Command.Tap == a.Refusal.Tap })
		if i < 0 || !latest {
			return false
		}
		q.Waiting[i].Refused = a.Refusal.Reason
		q.settle()
		return true
	case a.Confirmed == nil, !latest && a.Confirmed.Match.Version <= q.Version:
		if slices.ContainsFunc(q.Waiting, taken) {
			q.remove(taken)
		}
		return len(q.Waiting) < waiting
	}
	q.Confirmed, q.Version = a.Confirmed, a.Confirmed.Match.Version
	q.remove(taken)
	if r := q.Replay(); r.Conflict != nil || r.moot != nil {
		q.cancelUndone() // no earlier push can be applied now, so none of these will ever arrive
		q.settle()
	}
	return true
}

func (q *Queue) digest() string {
	if q.Confirmed == nil {
		return ""
	}
	return q.Confirmed.Digest
}

// Digest returns a short text that differs whenever two matches do.
func Digest(m *match.Match) string {
	text, _ := json.Marshal(m) // a match is plain values
	return record.IDFrom(string(text))
}

// Confirm returns a match with the steps that a phone needs to undo and redo by itself.
func Confirm(m *match.Match, log match.Log) (*Confirmed, error) {
	c := &Confirmed{Match: m, Digest: Digest(m)}
	for i, side := range m.Sides {
		nearest := []int{side.Last.Version, side.Undone.Version}
		for found := 0; len(nearest) > 0 && found < maxSteps; nearest = nearest[1:] {
			if nearest[0] == 0 || slices.ContainsFunc(c.Steps, func(s match.Step) bool { return s.Version == nearest[0] }) {
				continue
			}
			step, err := log.Step(nearest[0])
			if err != nil {
				return nil, err
			}
			c.Steps, found = append(c.Steps, step), found+1
			nearest = append(nearest, step.Sides[i].Last.Version, step.Sides[i].Undone.Version)
		}
	}
	return c, nil
}
