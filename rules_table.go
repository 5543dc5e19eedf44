package pinfall

import "sync"

// A table holds the answer of [ruleSet.step] for every position and count. A
// rule set has only a few hundred positions, or five-pin some 1,500, and looking a
// ball up takes no branch that depends on the ball.
type table struct {
	positions []position
	states    map[position]state
	best      []int // the points still to come from each, if every ball clears the rack

	// The count comes first so that finding its row need not wait for the
	// ball before: each ball then costs one dependent load.
	moves [tooMany + 1][]move
}

// A state is the index of a position in its table.
type state uint16

type move struct {
	next state
	outcome
}

const (
	tooMany = uint(pinsMask) + 1 // stands for every count that no rack holds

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
	t := &table{
		positions: []position{start: rules.opening(), finished: ending, refused: ending},
		states:    map[position]state{rules.opening(): start, ending: finished},
	}
	for at := 0; at < len(t.positions); at++ { //nolint:intrange // the positions grow as they are found
		p := t.positions[at]
		for pins := range t.moves {
			m := move{next: refused}
			if next, out, ok := rules.step(p, pins); ok {
				m = move{t.stateOf(next), out}
			}
			t.moves[pins] = append(t.moves[pins], m)
		}
		// A leave or a letter may say more of the pins than the count did.
		for leave := range p.leaves.all {
			t.stateOf(p.knowing(only(leave)))
		}
		for _, first := range firstBalls {
			if p.thrown == 1 && p.leaves&first.leaves != 0 {
				t.stateOf(p.knowing(first.leaves))
			}
		}
	}
	for at := range t.positions {
		t.best = append(t.best, t.clearEveryRack(state(at)))
	}
	return t
}

// stateOf adds a position to a table that is being built, unless it is there.
func (t *table) stateOf(p position) state {
	s, seen := t.states[p]
	if !seen {
		s = state(len(t.positions))
		t.states[p], t.positions = s, append(t.positions, p)
	}
	return s
}

// knowing narrows the state after a ball's count by its leave or its letter.
func (t *table) knowing(s state, b packedBall) state {
	if p := t.position(s); p.leaves != 0 && !p.fresh() && p.leaves&^b.leaves() != 0 {
		return t.states[p.knowing(b.leaves())]
	}
	return s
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
