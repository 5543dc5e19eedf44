package queue

import (
	"errors"
	"slices"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/match"
	"github.com/pinfall/pinfall/internal/record"
)

// A Conflict is a tap that does not fit the match. It and those after it wait for the scorer.
type Conflict struct {
	Tap
	Mine pinfall.Game // its game as this phone had it, if it changed any balls

	// Either two phones have a frame differently,
	Frame  int
	Theirs pinfall.Game
	// or it cannot be done for some other reason.
	Reason string

	// Held says that the scorer kept the other phone's frame, which is unfinished.
	// New taps go ahead of the waiting ones until it has its balls.
	Held bool

	at int // in the queue
}

func newConflict(m *match.Match, taps []Tap, at int, err error) *Conflict {
	c := &Conflict{Tap: taps[at], Mine: lastSeen(taps[at:]), at: at}
	if !errors.Is(err, errFrame) {
		c.Reason = err.Error()
		return c
	}
	c.Frame, c.Theirs = c.Edit.Frame, c.Card.in(m).Balls
	if !reaches(c.Theirs, c.Frame) {
		c.Frame, c.Held = c.Theirs.Next().Frame, c.Tap.Held
	}
	return c
}

// Short reports whether this phone's frame lacks a ball while the other phone has
// bowled later ones. It can be kept only by a correction that finishes it.
func (c *Conflict) Short() bool {
	_, err := withFrame(c.Theirs, c.Mine, c.Frame)
	return err != nil
}

// ErrDecided refuses a choice that another tab has made, or that the match has overtaken.
const ErrDecided = record.Stale("that choice is no longer open")

// Choose settles the conflict at a tap, for this phone's side of it or for the server's.
// To choose this phone's side of a conflict with no frame is to try the tap again.
func (q *Queue) Choose(tap string, mine bool) error {
	c := q.Replay().Conflict
	if c == nil || c.Command.Tap != tap {
		return ErrDecided
	}
	editsGame := func(t Tap) bool { return t.Edit != nil && t.Card.is(c.Card) }
	editsFrame := func(t Tap) bool { return editsGame(t) && t.Edit.Frame == c.Frame }
	switch {
	case c.Frame == 0 && mine:
		q.Waiting[c.at].Refused = ""
	case c.Frame == 0, c.Held:
		q.removeFrom(c.at, func(t Tap) bool { return t.Command.Tap == tap || c.Edit != nil && editsGame(t) })
	case mine && !c.Short():
		q.removeFrom(c.at, editsFrame)
		q.Waiting = slices.Insert(q.Waiting, c.at, Tap{
			Command: match.Command{Kind: match.Rewrite, Tap: record.NewID()},
			Deed:    match.Deed{Kind: match.Correct, Name: c.Card.Name, Number: c.Card.Number, Frame: c.Frame},
			Card:    c.Card,
			Edit:    &Edit{c.Frame, c.Theirs, c.Mine},
		})
	default:
		q.removeFrom(c.at, editsFrame)
		for i, t := range q.Waiting[c.at:] {
			q.Waiting[c.at+i].Held = t.Held || editsGame(t)
		}
	}
	q.settle()
	return nil
}

// removeFrom spares the taps before a place, which may be on their way to the server.
func (q *Queue) removeFrom(at int, unwanted func(Tap) bool) {
	q.Waiting = append(q.Waiting[:at], slices.DeleteFunc(q.Waiting[at:], unwanted)...)
}
