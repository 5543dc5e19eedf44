package stats

import (
	"slices"

	"github.com/pinfall/pinfall"
)

// Lost is what missed spares cost: the pins that each game would have gained had that one ball cleared its rack.
type Lost struct {
	SinglePins int `json:"single_pins"`
	MultiPins  int `json:"multi_pins"`
	Splits     int `json:"splits"`
}

// Pins returns the three together.
func (l Lost) Pins() int { return l.SinglePins + l.MultiPins + l.Splits }

// A cost leaves the fill balls that were never thrown uncounted until the bowler's mean first ball is known.
type cost struct{ pins, fills int }

func (c cost) plus(other cost) cost { return cost{c.pins + other.pins, c.fills + other.fills} }
func (c cost) with(fill int) int    { return c.pins + c.fills*fill }

// misses adds up the costs of one bowler's missed spares.
type misses struct {
	splits  cost
	byCount [11]struct { // of all but splits, by the pins standing
		Rate
		cost
	}
	byLeave         map[pinfall.Leave]cost
	gamesWithLeaves int
}

func (m *misses) add(game pinfall.Game) {
	balls, before := slices.AppendSeq(make([]pinfall.Ball, 0, 21), game.Balls()), game.Rules().NewGame()
	named, unnamed := false, false
	for i, ball := range balls {
		if ball.Attempt() == 2 {
			first, c := balls[i-1], cost{}
			if !ball.Spare() {
				c = costOf(before, balls[i:])
			}
			hasLeave := first.Leave().Count() > 0
			if hasLeave {
				if m.byLeave == nil {
					m.byLeave = map[pinfall.Leave]cost{}
				}
				m.byLeave[first.Leave()] = m.byLeave[first.Leave()].plus(c)
			}
			if count := &m.byCount[ball.Standing()]; first.Split() {
				m.splits = m.splits.plus(c)
			} else {
				count.add(ball.Spare())
				count.cost, named, unnamed = count.plus(c), named || hasLeave, unnamed || !hasLeave
			}
		}
		before, _ = before.Roll(ball.Pins())
	}
	if named || !unnamed {
		m.gamesWithLeaves++
	}
}

// costOf bowls the rest of a game twice, as it was and with its first ball
// clearing the rack, until the two have the same to gain.
func costOf(before pinfall.Game, rest []pinfall.Ball) cost {
	missed, _ := before.Roll(rest[0].Pins())
	made, _ := before.Roll(rest[0].Standing())
	for _, ball := range rest[1:] {
		if made.Max()-made.Total() == missed.Max()-missed.Total() {
			break
		}
		missed, _ = missed.Roll(ball.Pins())
		made, _ = made.Roll(ball.Pins())
	}
	c := cost{pins: made.Total() - missed.Total()}
	if missed.Complete() && !made.Complete() {
		c.fills = 1
	}
	return c
}

// price puts the costs among a bowler's figures, with the dearest spares.
func (m *misses) price(f *Figures) {
	fill := 0
	if f.FirstBall.Of > 0 {
		g, _ := f.Rules.NewGame().Roll(f.FirstBall.Pins / f.FirstBall.Of)
		fill = g.Rolls()[0] // which no-tap may have made a strike
	}
	f.Lost = &Lost{SinglePins: m.byCount[1].with(fill), Splits: m.splits.with(fill)}
	for _, count := range m.byCount[2:] {
		f.Lost.MultiPins += count.with(fill)
	}
	for i := range f.Leaves {
		f.Leaves[i].Lost = new(m.byLeave[f.Leaves[i].Pins].with(fill))
	}

	// Leaves say more than counts, but a few games with them must not speak for many without.
	if games := m.gamesWithLeaves; games >= max(gamesForAdvice, min(f.BallGames/2, 3*gamesForAdvice)) {
		for _, leave := range f.Leaves {
			if !leave.Pins.Split() {
				f.drills = append(f.drills, Drill{leave.Pins, leave.Pins.Count(), leave.Rate, quotient(*leave.Lost, games)})
			}
		}
		return
	}
	for standing, count := range m.byCount {
		f.drills = append(f.drills, Drill{Standing: standing, Rate: count.Rate, PinsAGame: quotient(count.with(fill), f.BallGames)})
	}
}
