package match

import (
	"cmp"
	"reflect"
	"slices"
	"strconv"

	"github.com/pinfall/pinfall/internal/record"
)

// A Step is what one command did, and what it takes to reverse it. It holds
// earlier states rather than a command to replay, so what is stored does not
// depend on the turn order that a later release keeps.
type Step struct {
	Ref
	Sides   map[int]Side `json:"sides,omitzero"`   // that it touched, as they were
	Restore []Game       `json:"restore,omitzero"` // games that it changed or removed, as they were
	Drop    []string     `json:"drop,omitzero"`    // ids of the games that it added
}

// A Ref names a step. The zero value is none.
type Ref struct {
	Version int    `json:"version"` // that the step made
	Tap     string `json:"tap,omitzero"`
	Deed    Deed   `json:"deed,omitzero"` // for an undo or a redo, what was undone
}

// ID is the same on a phone and on the server, though their versions may differ.
func (r Ref) ID() string { return cmp.Or(r.Tap, "version "+strconv.Itoa(r.Version)) }

// A Deed is as much of a command as it takes to tell someone of it.
type Deed struct {
	Kind    Kind   `json:"do,omitzero"` // not known of steps from format 1
	Name    string `json:"name,omitzero"`
	Number  int    `json:"game,omitzero"`
	Frame   int    `json:"frame,omitzero"`
	Mark    string `json:"mark,omitzero"`
	Version int    `json:"version,omitzero"` // set for a ball
}

// A Log holds the steps of one match. It is only ever added to.
type Log interface {
	Step(version int) (Step, error)
	Tapped(tap string) (bool, error)
}

// CanUndo reports whether any side has a step to undo.
func (m *Match) CanUndo() bool {
	return slices.ContainsFunc(m.Sides, func(s Side) bool { return s.Last.Version > 0 })
}

// LastBall returns the newest ball that has not been undone, or the zero value.
func (m *Match) LastBall() Deed {
	return slices.MaxFunc(m.Sides, func(a, b Side) int { return a.LastBall.Version - b.LastBall.Version }).LastBall
}

// finish raises the version, and returns the way back to the match as it was.
//
// Each side keeps its last step, and each step the sides as they were. So every
// side has an undo history of its own, which a step that touched several joins.
func (c *change) finish(before *Match) *Step {
	c.Match.Version++
	step := &Step{Ref: Ref{c.Match.Version, c.Tap, c.deed}, Sides: map[int]Side{}}
	touch := func(side int) { step.Sides[side] = before.Sides[side] }
	for _, g := range before.Games {
		if i := c.index(g.ID); i < 0 || !c.Games[i].Equal(&g) {
			step.Restore = append(step.Restore, g)
			touch(g.Side)
		}
	}
	for _, g := range c.Games {
		if before.index(g.ID) < 0 {
			step.Drop = append(step.Drop, g.ID)
			touch(g.Side)
		}
	}
	for side := range c.Sides {
		if !reflect.DeepEqual(c.Sides[side], before.Sides[side]) {
			touch(side)
		}
	}
	if len(step.Sides) == 0 && c.Kind != NextGame { // a game that another phone started is not this one's to undo
		touch(c.side)
	}
	for i := range step.Sides {
		switch side := &c.Sides[i]; c.Kind {
		case Undo:
			side.Undone = step.Ref
		case Redo:
		default:
			side.Last, side.Undone = Ref{Version: step.Version, Tap: step.Tap}, Ref{}
		}
	}
	return step
}

// Equal reports whether two games agree in everything.
func (g *Game) Equal(o *Game) bool {
	same := func(a, b *int) bool { return a == b || a != nil && b != nil && *a == *b }
	return g.Balls == o.Balls && g.ID == o.ID && g.Number == o.Number && g.Side == o.Side && g.Seat == o.Seat && g.Baker == o.Baker &&
		slices.Equal(g.Order, o.Order) && slices.Equal(g.Credits, o.Credits) && same(g.Absent, o.Absent) && same(g.Recorded, o.Recorded) &&
		g.Handicap == o.Handicap && g.Passed == o.Passed && g.Left == o.Left && g.Stopped == o.Stopped && g.Target == o.Target && g.Details == o.Details
}

func (c *change) undo() error { return c.reverse(func(s Side) Ref { return s.Last }) }
func (c *change) redo() error { return c.reverse(func(s Side) Ref { return s.Undone }) }

// reverse takes back the newest of the steps that the command's sides point at.
func (c *change) reverse(top func(Side) Ref) error {
	var ref Ref
	for _, side := range c.sides() {
		if r := top(c.Sides[side]); r.Version > ref.Version && (c.Step == "" || c.Step == r.ID()) {
			ref = r
		}
	}
	switch {
	case ref.Version == 0 && c.Step != "":
		return ErrStale
	case ref.Version == 0:
		return record.Invalidf("there is nothing to %s", c.Kind)
	}
	step, err := c.log.Step(ref.Version)
	if err != nil {
		return err
	}
	for side, was := range step.Sides {
		if top(c.Sides[side]).Version != ref.Version {
			return record.Invalidf("that was for every team, and %s have gone on since: undo theirs first", c.Sides[side].Team)
		}
		c.Sides[side] = was
	}
	c.deed = step.Deed
	c.Games = slices.DeleteFunc(c.Games, func(g Game) bool { return slices.Contains(step.Drop, g.ID) })
	return c.restore(step.Restore)
}

// restore puts games back, with their bowlers as they are now. A game stays as
// it is if it would seat someone twice, as it can after two bowlers are merged.
func (c *change) restore(games []Game) (err error) {
	present := slices.Clone(c.Games)
	for _, g := range games {
		g = g.clone()
		for _, b := range g.bowlers() {
			if *b, err = c.people.Identify(*b); err != nil {
				return err
			}
		}
		g.credit(g.Credits)
		c.Games = append(slices.DeleteFunc(c.Games, func(now Game) bool { return now.ID == g.ID }), g)
	}
	for _, g := range games {
		i := c.index(g.ID)
		if !c.seatsTwice(&c.Games[i]) {
			continue
		}
		c.Games = slices.Delete(c.Games, i, i+1)
		if was := slices.IndexFunc(present, func(p Game) bool { return p.ID == g.ID }); was >= 0 && !c.seatsTwice(&present[was]) {
			c.Games = append(c.Games, present[was])
		}
	}
	c.sortGames()
	for side := range c.Sides {
		if c.Current(side) == 0 {
			return record.Invalid("that cannot be undone, since two of its bowlers have been merged")
		}
	}
	return nil
}
