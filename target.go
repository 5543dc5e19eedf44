package pinfall

import "math"

// A Reach says how a game stands to a target.
type Reach string

// The ways that a game can stand to a target.
const (
	Reached    Reach = "reached" // even if every ball left misses
	Possible   Reach = "possible"
	OutOfReach Reach = "out_of_reach"
)

// A Target answers "what do I need?".
type Target struct {
	Score int   `json:"score"`
	State Reach `json:"state"`

	// The rest is set only when State is Possible.
	Strikes int  `json:"strikes"`         // the fewest further strikes that can reach Score
	Spares  int  `json:"spares"`          // the fewest further spares, given so few strikes
	Finish  Game `json:"finish,omitzero"` // a complete game that does it that way with the lowest total
}

// Target returns what the game needs to end on score or more. The answer is
// exact: it comes from a search of every way to finish.
func (g Game) Target(score int) Target {
	switch {
	case score <= g.Total():
		return Target{Score: score, State: Reached}
	case score > g.Max():
		return Target{Score: score, State: OutOfReach}
	}
	efforts := g.rules.effortTable()
	least := efforts.from(g.at, score-int(g.total))
	for !g.Complete() {
		pins := 0
		if g.Total() < score {
			pins, _ = efforts.bestBall(g.at, score-int(g.total))
		}
		g, _ = g.Roll(pins) // the table holds only legal balls
	}
	return Target{Score: score, State: Possible, Strikes: int(least / perStrike), Spares: int(least % perStrike / perSpare), Finish: g}
}

// An effort ranks ways to finish: by strikes, then spares, then points beyond
// the target, then pins. Each has its own digits, so efforts add and compare
// as plain numbers.
type effort uint32

const (
	perPin     effort = 1
	perSurplus effort = 1 << 8
	perSpare   effort = 1 << 16
	perStrike  effort = 1 << 24
	impossible effort = math.MaxUint32 / 2 // with room to add to it
)

var featEffort = [feats]effort{strike: perStrike, spare: perSpare}

// An effortTable has the least effort that makes so many more points from each
// position. It is the same for every game, so a target costs a few look-ups.
type effortTable struct {
	rules *table
	least [][]effort // by position, then by the points needed
}

func (r Rules) effortTable() *effortTable {
	b := &built[r.id]
	b.effortsOnce.Do(func() {
		t := r.table()
		b.efforts = &effortTable{rules: t, least: make([][]effort, len(t.positions))}
		b.efforts.fill(start)
	})
	return b.efforts
}

// fill works out a position, after all that counts can lead to from it.
func (e *effortTable) fill(at state) {
	if at == finished || at == refused || e.least[at] != nil {
		return
	}
	for pins := range e.rules.position(at).standing + 1 {
		e.fill(e.rules.move(at, pins).next)
	}
	e.least[at] = make([]effort, e.rules.best[at]+1)
	for need := 1; need < len(e.least[at]); need++ {
		_, e.least[at][need] = e.bestBall(at, need)
	}
}

// bestBall returns the ball to throw at a position, and the effort from there to the end.
func (e *effortTable) bestBall(at state, need int) (pins int, least effort) {
	least = impossible
	for try := e.rules.position(at).standing; try >= 0; try-- {
		m := e.rules.move(at, try)
		if m.next == refused {
			continue
		}
		if all := featEffort[m.feat] + effort(m.pins)*perPin + e.from(m.next, need-int(m.points)); all < least {
			pins, least = int(m.pins), all
		}
	}
	return pins, least
}

func (e *effortTable) from(at state, need int) effort {
	switch {
	case need <= 0:
		return effort(-need) * perSurplus
	case need > e.rules.best[at]:
		return impossible
	case e.least[at] == nil: // only a leave or a letter leads here, and within two balls the rack is over
		_, least := e.bestBall(at, need)
		return least
	}
	return e.least[at][need]
}
