package queue

import (
	"errors"
	"slices"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/match"
	"github.com/pinfall/pinfall/internal/record"
)

// A Replay is the match as the scorer sees it: the confirmed one, with as many of the waiting taps as fit.
type Replay struct {
	match.Standalone
	Conflict *Conflict // the first tap that does not fit, if any

	commands []match.Command // that lead here from the confirmed match
	moot     []string        // ids of the taps that another phone has made needless
	encoded  [][]byte        // the JSON of the waiting taps, which only grow while a replay lasts
}

var (
	errMoot   = errors.New("another phone has done the same")
	errFrame  = errors.New("another phone has this frame otherwise")
	errNoGame = errors.New("that game is no longer in the match")
)

// Replay returns the match as the scorer sees it. The queue must have heard from the server.
func (q *Queue) Replay() *Replay {
	if q.replay != nil {
		return q.replay
	}
	r := &Replay{Standalone: match.Standalone{Match: new(*q.Confirmed.Match), Steps: slices.Clip(q.Confirmed.Steps)}}
	for i := 0; i < len(q.Waiting) && r.Conflict == nil; i++ {
		if err := r.play(q.Waiting[i:]); errors.Is(err, errMoot) {
			r.moot = append(r.moot, q.Waiting[i].Command.Tap)
		} else if err != nil {
			r.Conflict = newConflict(r.Match, q.Waiting, i, err)
		}
	}
	q.replay = r
	return r
}

func (r *Replay) do(c match.Command) error {
	err := r.Do(c)
	if err == nil {
		r.commands = append(r.commands, c)
	}
	return err
}

// play applies the first of the remaining taps.
func (r *Replay) play(taps []Tap) error {
	t := taps[0]
	c, g := t.Command, t.Card.in(r.Match)
	switch {
	case t.Refused != "" && movesTheTurn(c):
		return errMoot
	case t.Refused != "":
		return errors.New(t.Refused)
	case t.Card.ID != "" && g == nil && (c.Kind == match.Leave || c.Kind == match.Remove):
		return errMoot
	case t.Card.ID != "" && g == nil:
		return errNoGame
	case g != nil:
		c.GameID, c.Number, c.Version = g.ID, 0, nil // the game says where it belongs, whichever is being bowled by now
	}
	switch {
	case t.Edit != nil:
		return r.edit(c, g, taps)
	case c.Kind == match.Describe:
		return r.describe(c, t.Details, detailsOf(r.Match, g))
	case c.Kind == match.NextGame && r.started(c.Team, t.Deed.Number),
		c.Kind == match.Join && r.bowls(t.Deed.Name, t.Deed.Number):
		return errMoot
	}
	err := r.do(c)
	if err != nil && movesTheTurn(c) {
		return errMoot
	}
	return err
}

// movesTheTurn reports whether that is all a command does. One that fails is no loss, since each ball names its own game.
func movesTheTurn(c match.Command) bool { return c.Kind == match.Skip || c.Kind == match.Turn }

// edit changes a frame if it is as the scorer saw it.
func (r *Replay) edit(c match.Command, g *match.Game, taps []Tap) error {
	e, now := taps[0].Edit, g.Balls
	asSeen := now == e.Was || reaches(now, e.Frame) && agree(now, e.Was, e.Frame)
	switch {
	case asSeen && r.change(c, g, e) == nil:
		return nil
	case agree(now, e.Now, e.Frame), c.Kind == match.Ball && follows(now, e.Now, e.Frame):
		return errMoot
	case !asSeen && agree(now, lastSeen(taps), e.Frame):
		return errMoot // the two came to the same frame by different ways
	}
	return errFrame
}

func (r *Replay) change(c match.Command, g *match.Game, e *Edit) error {
	switch c.Was = nil; c.Kind {
	case match.Ball:
		c.Ball = len(g.Balls.Rolls()) + 1
		return r.do(c)
	case match.Correct:
		return r.do(c)
	case match.Undo, match.Redo:
		// It is refused if another phone has done anything since, such as set a target. The ball can still be taken off.
		if r.do(c) == nil {
			return nil
		}
	}
	balls, err := withFrame(g.Balls, e.Now, e.Frame)
	if err != nil {
		return err
	}
	return r.do(match.Command{Kind: match.Rewrite, Tap: c.Tap, GameID: g.ID, Marks: new(balls.String())})
}

// lastSeen returns the first tap's game as the last of the taps left it.
func lastSeen(taps []Tap) (balls pinfall.Game) {
	for _, t := range taps {
		if t.Edit != nil && t.Card.is(taps[0].Card) {
			balls = t.Edit.Now
		}
	}
	return balls
}

// describe sets only the details that the scorer changed.
func (r *Replay) describe(c match.Command, was, now record.Details) error {
	merged := now
	for _, f := range record.Fields {
		if text := f.Get(c.Details); text != f.Get(&was) {
			_ = f.Set(&merged, text) // it was checked at the tap
		}
	}
	if merged == now {
		return errMoot
	}
	c.Details = &merged
	return r.do(c)
}

// started reports whether a team, or else every side, has started a game.
func (r *Replay) started(team string, number int) bool {
	for i, side := range r.Match.Sides {
		if (team == "" || record.Key(team) == record.Key(side.Team)) && r.Match.Current(i) < number {
			return false
		}
	}
	return true
}

func (r *Replay) bowls(name string, number int) bool {
	g := Card{Name: name, Number: number}.in(r.Match)
	return g != nil && !g.Left
}
