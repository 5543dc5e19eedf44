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
	h := &Conflict{Tap: taps[at], Mine: lastSeen(taps[at:]), at: at}
	if !errors.Is(err, errFrame) {
		h.Reason = err.Error()
		return h
	}
	h.Frame, h.Theirs = h.Edit.Frame, h.Card.in(m).Balls
	if !reaches(h.Theirs, h.Frame) {
		h.Frame, h.Held = h.Theirs.Next().Frame, h.Tap.Held
	}
	return h
}

// Short reports whether this phone's frame lacks a ball while the other phone has
// bowled later ones. It can be kept only by a correction that finishes it.
func (h *Conflict) Short() bool {
	_, err := withFrame(h.Theirs, h.Mine, h.Frame)
	return err != nil
}

// ErrDecided refuses a choice that another tab has made, or that the match has overtaken.
const ErrDecided = record.Stale("that choice is no longer open")

// Choose settles the conflict at a tap, for this phone's side of it or for the server's.
// To choose this phone's side of a conflict with no frame is to try the tap again.
func (q *Queue) Choose(tap string, mine bool) error {
	h := q.Replay().Conflict
	if h == nil || h.Command.Tap != tap {
		return ErrDecided
	}
	editsGame := func(t Tap) bool { return t.Edit != nil && t.Card.is(h.Card) }
	editsFrame := func(t Tap) bool { return editsGame(t) && t.Edit.Frame == h.Frame }
	switch {
	case h.Frame == 0 && mine:
		q.Waiting[h.at].Refused = ""
	case h.Frame == 0, h.Held:
		q.removeFrom(h.at, func(t Tap) bool { return t.Command.Tap == tap || h.Edit != nil && editsGame(t) })
	case mine && !h.Short():
		q.removeFrom(h.at, editsFrame)
		q.Waiting = slices.Insert(q.Waiting, h.at, Tap{
			Command: match.Command{Kind: match.Rewrite, Tap: record.NewID()},
			Deed:    match.Deed{Kind: match.Correct, Name: h.Card.Name, Number: h.Card.Number, Frame: h.Frame},
			Card:    h.Card,
			Edit:    &Edit{h.Frame, h.Theirs, h.Mine},
		})
	default:
		q.removeFrom(h.at, editsFrame)
		for i, t := range q.Waiting[h.at:] {
			q.Waiting[h.at+i].Held = t.Held || editsGame(t)
		}
	}
	q.settle()
	return nil
}

// removeFrom spares the taps before a place, which may be on their way to the server.
func (q *Queue) removeFrom(at int, unwanted func(Tap) bool) {
	q.Waiting = append(q.Waiting[:at], slices.DeleteFunc(q.Waiting[at:], unwanted)...)
}
