package match

import (
	"fmt"
	"slices"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/record"
)

var errNobodyUp = &pinfall.Error{Code: pinfall.GameOver, Offset: -1, Reason: "everyone has finished: start the next game"}

func (g *Game) turnsHad() int { return max(g.Balls.Next().Frame-1, g.Passed) }

// UpFor returns the game that takes a side's next ball, or nil if all are over.
// That is whoever has had the fewest turns, so a late bowler catches up as at the
// lanes. An earlier game is up only if it was chosen.
func (m *Match) UpFor(side int) *Game {
	if i := m.index(m.Sides[side].Chosen); i >= 0 && m.Games[i].Bowling() {
		return &m.Games[i]
	}
	var up *Game
	for _, g := range m.Lineup(side, m.Current(side)) {
		if g.Bowling() && (up == nil || g.turnsHad() < up.turnsHad()) {
			up = g
		}
	}
	return up
}

// Up returns who is up for the first side that has anyone, or nil.
func (m *Match) Up() *Game {
	for side := range m.Sides {
		if up := m.UpFor(side); up != nil {
			return up
		}
	}
	return nil
}

// up returns the game that a command is for.
func (c *change) up() (*Game, error) {
	if c.game != nil {
		return c.game, nil
	}
	for _, side := range c.sides() {
		if up := c.UpFor(side); up != nil {
			return up, nil
		}
	}
	return nil, errNobodyUp
}

func (c *change) throw() error {
	g, err := c.up()
	if err != nil {
		return err
	}
	if has := len(g.Balls.Rolls()); c.Ball > 0 && c.Ball != has+1 || c.Was != nil && *c.Was != g.Balls.String() {
		return record.Stale(fmt.Sprintf("the match has changed: %s's game is not as you last saw it", c.NameOf(g)))
	}
	if g.Absent != nil || g.Recorded != nil {
		return record.Invalidf("%s has a fixed score for game %d, so it takes no ball", c.NameOf(g), g.Number)
	}
	balls, err := c.ThrowAt(g.Balls)
	if err != nil {
		return err
	}
	ball, thrower := lastBall(balls), g.Thrower()
	g.credit(append(g.Throwers(), thrower))
	g.Balls, g.Passed = balls, 0
	c.deed = Deed{Ball, thrower.Name, g.Number, ball.Frame(), ball.String(), c.Match.Version + 1}
	if c.Sides[g.Side].LastBall = c.deed; !g.Left && g.Number == c.Current(g.Side) {
		c.Sides[g.Side].Chosen = g.ID
	}
	c.passTurnIfDone(g)
	return nil
}

// passTurnIfDone ends a game's turn with its frame. An earlier game then waits to be chosen again.
func (m *Match) passTurnIfDone(g *Game) {
	side := &m.Sides[g.Side]
	if g.ID == side.Chosen && (g.Finished() || g.Balls.Next().Ball == 1) {
		side.Chosen = ""
	}
	if g.ID != side.Chosen && g.Number < m.Current(g.Side) {
		g.Left = !g.Finished()
	}
}

// CanSkip reports whether anyone else on a game's side has frames left.
func (m *Match) CanSkip(up *Game) bool {
	return slices.ContainsFunc(m.Lineup(up.Side, m.Current(up.Side)), func(g *Game) bool { return g != up && g.Bowling() })
}

// skip passes over whoever is up. They bowl the frames that they missed at their next turn.
func (c *change) skip() error {
	up, err := c.up()
	switch {
	case err != nil:
		return err
	case up != c.UpFor(up.Side):
		return ErrStale
	case !c.CanSkip(up):
		return record.Invalidf("nobody but %s has frames left", c.NameOf(up))
	}
	for c.Sides[up.Side].Chosen = ""; c.UpFor(up.Side) == up; {
		up.Passed++
	}
	c.passTurnIfDone(up)
	c.deed.Name, c.deed.Number = c.NameOf(up), up.Number
	return nil
}

// choose lets a bowler bowl a frame out of turn, or come back after leaving.
func (c *change) choose() error {
	g := c.game
	if g.Finished() {
		return record.Invalidf("%s has finished game %d", c.NameOf(g), g.Number)
	}
	g.Left, c.Sides[g.Side].Chosen = false, g.ID
	return c.checkRoom(g.Number)
}
