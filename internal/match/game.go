package match

import (
	"cmp"
	"slices"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/record"
)

// A Game is one card of a match: a bowler's game, or a team's Baker game.
type Game struct {
	ID     string `json:"id"`
	Number int    `json:"number"` // from 1
	Side   int    `json:"side,omitzero"`
	Seat   int    `json:"seat,omitzero"` // place in the side's lineup

	Order   []Member        `json:"order"` // who take the frames still to come, in turn; one unless Baker
	Baker   bool            `json:"baker,omitzero"`
	Balls   pinfall.Game    `json:"balls"`
	Credits []record.Bowler `json:"credits,omitempty"` // who threw each ball; none if all are Order's only member's

	Handicap int            `json:"handicap,omitzero"` // of the bowler who began it
	Absent   *int           `json:"absent,omitzero"`   // the fixed score of a game that nobody bowls
	Recorded *int           `json:"recorded,omitzero"` // the total of a game whose balls are not known
	Passed   int            `json:"passed,omitzero"`   // after a skip, the frames that the bowler counts as having had
	Left     bool           `json:"left,omitzero"`     // it takes no more turns
	Stopped  bool           `json:"stopped,omitzero"`  // the next game was started while it had balls to come
	Target   int            `json:"target,omitzero"`   // the bowler's own
	Details  record.Details `json:"details,omitzero"`  // where they differ from the match's, as the ball does
}

// A Member is a bowler in a lineup. A vacancy has no ID.
type Member struct {
	record.Bowler
	Handicap int           `json:"handicap,omitzero"`
	Next     record.Bowler `json:"next,omitzero"` // who has the place from the next game on, if another does
}

// Following returns who has the member's place in the next game.
func (m Member) Following() record.Bowler { return cmp.Or(m.Next, m.Bowler) }

// Bowler returns who began the game, or is to.
func (g *Game) Bowler() record.Bowler {
	if len(g.Credits) > 0 {
		return g.Credits[0]
	}
	return g.Order[0].Bowler
}

// Thrower returns who throws the game's next ball.
func (g *Game) Thrower() record.Bowler { return g.ThrowerIn(g.Balls.Next().Frame) }

// ThrowerIn returns whose turn a frame that is still to come will be.
func (g *Game) ThrowerIn(frame int) record.Bowler { return g.Order[(frame-1)%len(g.Order)].Bowler }

// Throwers returns who threw each ball.
func (g *Game) Throwers() []record.Bowler {
	if len(g.Credits) > 0 {
		return slices.Clone(g.Credits)
	}
	return slices.Repeat([]record.Bowler{g.Bowler()}, len(g.Balls.Rolls()))
}

// Shared reports whether the game is, or is to be, several bowlers'.
func (g *Game) Shared() bool {
	return g.Baker || slices.ContainsFunc(g.Credits, func(b record.Bowler) bool { return b != g.Bowler() })
}

// Vacant reports whether the seat has no bowler.
func (g *Game) Vacant() bool { return g.Bowler().ID == 0 }

// Begun reports whether the game has a ball or a total.
func (g *Game) Begun() bool { return g.Recorded != nil || g.Balls != g.Balls.Rules().NewGame() }

// Finished reports whether the game has its final score.
func (g *Game) Finished() bool { return g.Absent != nil || g.Recorded != nil || g.Balls.Complete() }

// Bowling reports whether the game still takes turns.
func (g *Game) Bowling() bool { return !g.Left && !g.Finished() }

// Scratch returns the score so far without handicap.
func (g *Game) Scratch() int {
	if fixed := cmp.Or(g.Absent, g.Recorded); fixed != nil {
		return *fixed
	}
	return g.Balls.Total()
}

// Total returns the score so far with handicap.
func (g *Game) Total() int { return g.Scratch() + g.Handicap }

// toCome returns the most that the game can still add.
func (g *Game) toCome() int {
	if !g.Bowling() {
		return 0
	}
	return g.Balls.Max() - g.Balls.Total()
}

// has reports whether a bowler has a part in the game, past or to come.
func (g *Game) has(id int64) bool {
	return g.holds(id) >= 0 || slices.ContainsFunc(g.Credits, func(b record.Bowler) bool { return b.ID == id })
}

// holds returns the place in the order that a bowler has, or is to have in the next game, or -1.
func (g *Game) holds(id int64) int {
	return slices.IndexFunc(g.Order, func(member Member) bool { return member.ID == id || member.Following().ID == id })
}

// Filling reports whether the game's next ball is a fill ball.
func (g *Game) Filling() bool {
	frames, marked := g.Balls.Frames(), func(b pinfall.Ball) bool { return b.Strike() || b.Spare() }
	return g.Bowling() && len(frames) == len(g.Balls.Rules().Boxes()) && slices.ContainsFunc(frames[len(frames)-1].Balls, marked)
}

// place returns where a bowler is in the order, or -1.
func (g *Game) place(id int64) int {
	return slices.IndexFunc(g.Order, func(member Member) bool { return member.ID == id })
}

// credit says who threw each ball, unless that goes without saying.
func (g *Game) credit(throwers []record.Bowler) {
	another := func(b record.Bowler) bool { return b != g.Order[0].Bowler }
	if g.Credits = nil; len(throwers) > 0 && (g.Baker || slices.ContainsFunc(throwers, another)) {
		g.Credits = throwers
	}
}

func (g *Game) setBalls(balls pinfall.Game) {
	g.credit(record.Recredit(g.Balls, g.Throwers(), balls, g.ThrowerIn))
	g.Balls, g.Recorded = balls, nil
}

func (g *Game) clone() Game {
	clone := *g
	clone.Order, clone.Credits = slices.Clone(g.Order), slices.Clone(g.Credits)
	return clone
}
