// Package wire holds the JSON shapes that the command line and the HTTP API share.
package wire

import (
	"errors"

	"github.com/pinfall/pinfall"
)

// A Score is a scored game.
type Score struct {
	Rules    pinfall.Rules `json:"rules"`
	Marks    *string       `json:"marks,omitzero"` // absent, as Rolls and Frames are, from a totals-only game
	Rolls    []int         `json:"rolls,omitzero"`
	Complete bool          `json:"complete"`
	Total    int           `json:"total"`
	Max      int           `json:"max"`
	Frames   []Frame       `json:"frames,omitzero"`
	Target   *Target       `json:"target,omitzero"`
	Outlook  *Outlook      `json:"outlook,omitzero"`
}

// A Frame has a null score and running total while it is pending.
type Frame struct {
	Marks   string `json:"marks"`
	Rolls   []int  `json:"rolls"`
	Score   *int   `json:"score"`
	Running *int   `json:"running"`
}

// A Target has strikes, spares and a finish only when it is possible.
type Target struct {
	Score   int           `json:"score"`
	State   pinfall.Reach `json:"state"`
	Strikes *int          `json:"strikes,omitzero"`
	Spares  *int          `json:"spares,omitzero"`
	Finish  string        `json:"finish,omitzero"`
	Chance  *float64      `json:"chance,omitzero"` // only with an outlook
}

// NewScore describes a game, and what it needs for a target if that is not 0.
func NewScore(g pinfall.Game, target int) Score {
	s := Score{
		Rules: g.Rules(), Marks: new(g.String()), Rolls: g.Rolls(),
		Complete: g.Complete(), Total: g.Total(), Max: g.Max(), Frames: []Frame{},
	}
	rolls := s.Rolls
	for _, f := range g.Frames() {
		frame := Frame{Marks: f.String(), Rolls: rolls[:len(f.Balls)]}
		if f.Scored {
			frame.Score, frame.Running = new(f.Score), new(f.Running)
		}
		s.Frames, rolls = append(s.Frames, frame), rolls[len(f.Balls):]
	}
	if target > 0 {
		t := g.Target(target)
		s.Target = &Target{Score: t.Score, State: t.State}
		if t.State == pinfall.Possible {
			s.Target.Strikes, s.Target.Spares, s.Target.Finish = &t.Strikes, &t.Spares, t.Finish.String()
		}
	}
	return s
}

// NewTotal describes a totals-only game.
func NewTotal(rules pinfall.Rules, total, target int) Score {
	s := Score{Rules: rules, Complete: true, Total: total, Max: total}
	if target > 0 {
		s.Target = &Target{Score: target, State: pinfall.Reached}
		if target > total {
			s.Target.State = pinfall.OutOfReach
		}
	}
	return s
}

// An Error is the value of an "error" field.
type Error struct {
	Code    string `json:"code"`
	Message string `json:"message"`
	Frame   int    `json:"frame,omitzero"`
	Ball    int    `json:"ball,omitzero"`
	Offset  *int   `json:"offset,omitzero"`
}

// NewError describes err. Anything but a slip in a game has the given code.
func NewError(err error, code string) Error {
	e := Error{Code: code, Message: err.Error()}
	if slip, ok := errors.AsType[*pinfall.Error](err); ok {
		e.Code, e.Frame, e.Ball = string(slip.Code), slip.Frame, slip.Ball
		if slip.Offset >= 0 {
			e.Offset = &slip.Offset
		}
	}
	return e
}
