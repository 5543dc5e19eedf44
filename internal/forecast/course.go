package forecast

import (
	"cmp"
	"math"
	"slices"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/match"
)

// A Course is how the chances went in a game that is over.
type Course struct {
	Names   []string // of the runners
	Winner  int      // among them; of several who tie, the first
	Moments []Moment // before the first ball, and after each
	Turn    int      // among them: the ball that did most for the winner, since they last trailed
}

// A Moment is each runner's chance after a ball.
type Moment struct {
	Thrower string
	Ball    pinfall.Ball
	Chances []pinfall.Chance
}

// Share counts a tie as half a win.
func (m Moment) Share(runner int) float64 { return m.Chances[runner].Win + m.Chances[runner].Tie/2 }

// CourseOf bowls a game again, in the usual turn. It returns nil unless two or
// more raced to the end, with chances, and every ball of theirs is known.
func CourseOf(m *match.Match, number int) *Course {
	winners, race := m.Winners(number), m.Race(number)
	if !m.HasChances() || winners == nil || len(race) < 2 {
		return nil
	}
	again := m.Clone()
	throws := rewind(again, number)
	if len(throws) == 0 {
		return nil
	}
	c := &Course{Winner: slices.Index(race, winners[0])}
	for _, score := range race {
		c.Names = append(c.Names, score.Name)
	}
	var f *Forecast
	note := func(moment Moment) {
		f = f.update(again, number)
		for _, r := range f.runners {
			moment.Chances = append(moment.Chances, *r.Chance)
		}
		c.Moments = append(c.Moments, moment)
	}
	note(Moment{})
	for _, t := range throws {
		t.game.Balls, _ = t.game.Balls.Throw(t.Ball.String())
		note(t.Moment)
	}
	c.Turn = c.turn()
	return c
}

// turn passes over what came before the winner was last the underdog, since a lead that was lost turned nothing.
func (c *Course) turn() (turn int) {
	most := math.Inf(-1)
	for i := len(c.Moments) - 1; i > 0; i-- {
		before := c.Moments[i-1]
		if gain := c.Moments[i].Share(c.Winner) - before.Share(c.Winner); gain > most {
			turn, most = i, gain
		}
		if slices.ContainsFunc(before.Chances, func(rival pinfall.Chance) bool { return rival.Win > before.Chances[c.Winner].Win }) {
			break
		}
	}
	return turn
}

type throw struct {
	Moment
	game  *match.Game
	place int // in its side's lineup
}

// rewind takes a match back to the start of a game, and returns that game's balls. What
// was never bowled to the end keeps its score. With a total whose balls are unknown there are none.
func rewind(m *match.Match, number int) (throws []throw) {
	m.Games = slices.DeleteFunc(m.Games, func(g match.Game) bool { return g.Number > number })
	for side := range m.Sides {
		for place, g := range m.Lineup(side, number) {
			if g.Recorded != nil {
				return nil
			}
			if !g.Balls.Complete() {
				g.Left = true
				continue
			}
			throwers := g.Throwers()
			for i, ball := range slices.Collect(g.Balls.Balls()) {
				throws = append(throws, throw{Moment{Thrower: throwers[i].Name, Ball: ball}, g, place})
			}
			g.Balls, g.Left = m.Rules.NewGame(), false
		}
	}
	slices.SortStableFunc(throws, func(a, b throw) int { return cmp.Or(a.Ball.Frame()-b.Ball.Frame(), a.place-b.place) })
	return throws
}
