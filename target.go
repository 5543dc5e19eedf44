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
	s := newSearch(g.rules.table(), score-g.Total())
	_, least := s.bestBall(g.at, score-g.Total())
	for !g.Complete() {
		pins := 0
		if g.Total() < score {
			pins, _ = s.bestBall(g.at, score-g.Total())
		}
		g.add(record(pins))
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

// A search remembers the least effort for each position and points still needed.
type search struct {
	table *table
	best  []int      // the most points to come from each position
	known [][]effort // by position, then need; 0 until worked out
	need  int
}

func newSearch(t *table, need int) *search {
	s := &search{table: t, best: make([]int, len(t.positions)), known: make([][]effort, len(t.positions)), need: need}
	for at := range s.best {
		s.best[at] = t.best(state(at))
	}
	return s
}

// bestBall returns the ball to throw at a state, and the effort from there to the end.
func (s *search) bestBall(at state, need int) (pins int, least effort) {
	least = impossible
	for try := s.table.position(at).standing; try >= 0; try-- {
		m := s.table.move(at, try)
		if e := featEffort[m.feat] + effort(m.pins)*perPin + s.effort(m.next, need-int(m.points)); e < least {
			pins, least = int(m.pins), e
		}
	}
	return pins, least
}

func (s *search) effort(at state, need int) effort {
	switch {
	case need <= 0:
		return effort(-need) * perSurplus
	case need > s.best[at]:
		return impossible
	case s.known[at] == nil:
		s.known[at] = make([]effort, min(s.best[at], s.need)+1)
	}
	if s.known[at][need] == 0 {
		_, s.known[at][need] = s.bestBall(at, need)
	}
	return s.known[at][need]
}
