package pinfall

import (
	"math"
	"sync"
)

//go:generate go run ./internal/calibrate

const (
	counts = 11 // that a ball can take, from none to ten
	shots  = 11 // a fresh rack, then a second ball at each number of pins
)

func shotAt(fresh bool, standing int) int {
	if fresh {
		return 0
	}
	return standing
}

// falls is how often each count is recorded at each shot.
type falls [shots][counts]float64

// fallsAt returns how the balls of one skill fall. The figures are tenpin's,
// and the table says which counts are recorded as a strike.
func (t *table) fallsAt(skill float64) *falls {
	var f falls
	for shot := range f {
		var odds [counts]float64
		all := 0.0
		for pins := range counts {
			if line := logOdds[shot][pins]; shot == 0 || pins <= shot {
				odds[pins] = math.Exp(line.level + line.slope*skill)
				all += odds[pins]
			}
		}
		for pins, o := range odds {
			if shot == 0 {
				pins = int(t.move(start, pins).pins)
			}
			f[shot][pins] += o / all
		}
	}
	return &f
}

// balls calls a function with each move from a position, and how often it is made.
func (t *table) balls(at state, f *falls, each func(m *move, chance float64)) {
	p := t.position(at)
	for pins, chance := range &f[shotAt(p.fresh(), p.standing)] {
		if chance > 0 {
			each(t.move(at, pins), chance)
		}
	}
}

// average returns the mean game of a bowler whose balls fall so.
func (t *table) average(f *falls) float64 {
	means := make([]float64, len(t.positions))
	var from func(state) float64
	from = func(at state) float64 {
		if at != finished && means[at] == 0 {
			t.balls(at, f, func(m *move, chance float64) { means[at] += chance * (float64(m.points) + from(m.next)) })
		}
		return means[at]
	}
	return from(start)
}

// A ladder has a skill for every ten pins of average under one rule set.
type ladder [rungs]rung

const (
	rungs      = 28
	lowestRung = 20
	rungApart  = 10
)

func averageOn(rung int) float64 { return float64(lowestRung + rung*rungApart) }

type rung struct {
	*falls
	toCome func() *pointsToCome // worked out on first use, as most bowlers are near a few rungs
}

var ladders [len(ruleSets)]struct {
	sync.Once
	*ladder
}

func (r Rules) ladder() *ladder {
	l := &ladders[r.id]
	l.Do(func() { l.ladder = newLadder(r.table()) })
	return l.ladder
}

// newLadder finds each rung's skill by the secant method, going on from the rung below.
func newLadder(t *table) *ladder {
	var l ladder
	skill, f := -3.0, t.fallsAt(-3)
	average, pinsPerSkill := t.average(f), 10.0
	for i := range l {
		for math.Abs(averageOn(i)-average) > 1e-4 {
			step, before := (averageOn(i)-average)/pinsPerSkill, average
			skill += step
			f = t.fallsAt(skill)
			average = t.average(f)
			pinsPerSkill = (average - before) / step
		}
		own := f
		l[i] = rung{own, sync.OnceValue(func() *pointsToCome { return newPointsToCome(t, start, []*falls{own}) })}
	}
	return &l
}
