package pinfall

import "sync"

// A table holds the answer of [ruleSet.step] for every position and count. A
// rule set has only a few hundred positions, and looking a ball up takes no
// branch that depends on the ball.
type table struct {
	positions []position
	best      []int // the points still to come from each, if every ball clears the rack

	// The count comes first so that finding its row need not wait for the
	// ball before: each ball then costs one dependent load.
	moves [tooMany + 1][maxStates]move
}

// A state is the index of a position in its table.
type state uint16

type move struct {
	next state
	outcome
}

const (
	tooMany   = pinsPerRack + 1 // stands for every count that no rack holds
	maxStates = 500             // not a power of two, or the rows would contend for cache sets

	start    state = 0 // so that the zero Game is a new game
	finished state = 1
	refused  state = 2 // never left, so a scorer need only check at the end
)

// Each rule set's tables are built on first use.
var built [len(ruleSets)]struct {
	tableOnce, marksOnce, effortsOnce sync.Once

	table   *table
	marks   *markTable
	efforts *effortTable
}

func (r Rules) table() *table {
	b := &built[r.id]
	b.tableOnce.Do(func() { b.table = newTable(r.set()) })
	return b.table
}

func newTable(rules *ruleSet) *table {
	t := &table{positions: []position{start: opening, finished: ending, refused: ending}}
	states := map[position]state{opening: start, ending: finished}
	for at := 0; at < len(t.positions); at++ {
		for pins := range t.moves {
			next, out, ok := rules.step(t.positions[at], pins)
			if !ok {
				t.moves[pins][at].next = refused
				continue
			}
			if _, seen := states[next]; !seen {
				states[next] = state(len(t.positions))
				t.positions = append(t.positions, next)
			}
			t.moves[pins][at] = move{states[next], out}
		}
	}
	for at := range t.positions {
		t.best = append(t.best, t.clearEveryRack(state(at)))
	}
	return t
}

func (t *table) position(s state) *position { return &t.positions[s] }

func (t *table) move(s state, pins int) *move { return &t.moves[min(uint(pins), tooMany)][s] }

func (t *table) clearEveryRack(s state) (points int) {
	for p := t.position(s); !p.over(); p = t.position(s) {
		m := t.move(s, p.standing)
		s, points = m.next, points+int(m.points)
	}
	return points
}
