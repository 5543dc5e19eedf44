package view

import (
	"iter"

	"github.com/pinfall/pinfall"
)

// A plan is what to do with the coming balls, in the order of its fields. It
// asks the game what each ball is worth, and assumes only that a pin scores at
// least one and that more pins never score less.
type plan struct {
	clearRack bool // the one that is part down
	strikes   int

	spares      int
	beforeSpare int // the least on the first ball of each

	pins     int // in the rest of the game; never so many that they take another strike or spare
	nextBall int // the least of them on the first ball
}

// easiestPlan returns a plan that cannot fall short of a possible target: the
// one with the fewest strikes, then the fewest spares, then the lowest first balls.
func easiestPlan(g pinfall.Game, t pinfall.Target) plan {
	if p, ok := (plan{}).withCounts(g, t.Score); ok {
		return p
	}
	// Clearing every rack reaches any possible target, so this ends.
	for p := (plan{clearRack: !atFreshRack(g), strikes: t.Strikes}); ; p.strikes++ {
		for p.spares = 0; ; p.spares++ {
			if _, fits := p.throwMarks(g, 0); !fits {
				break
			}
			if p, ok := p.withCounts(g, t.Score); ok {
				return p
			}
		}
		if p.spares == 0 {
			return p
		}
	}
}

// withCounts adds to a plan's marks the lowest counts that make sure of a score, if any do.
func (p plan) withCounts(g pinfall.Game, score int) (plan, bool) {
	fresh := g.Rules().NewGame()
	most := mostUnmarked(fresh)
	marked, _ := p.throwMarks(g, most)
	best, mostPins := finishUnmarked(marked)
	if best.Total() < score {
		return p, false
	}
	mostNext := mostUnmarked(marked)
	for count := range most + 1 {
		for _, ask := range [][2]int{{0, count}, {count, 0}, {count, count}} {
			if p.beforeSpare, p.nextBall = ask[0], ask[1]; p.nextBall > mostNext || p.beforeSpare > 0 && (p.spares == 0 || !canMake(fresh, count)) {
				continue
			}
			worst, _ := p.throwMarks(g, p.beforeSpare)
			var enough bool
			if p.pins, enough = surePins(worst, p.nextBall, mostPins, score); enough {
				return p, true
			}
		}
	}
	return p, false
}

// throwMarks throws the plan's strikes and spares, and reports whether the game has room for them.
func (p plan) throwMarks(g pinfall.Game, beforeSpare int) (_ pinfall.Game, fits bool) {
	if p.clearRack {
		g = clearRack(g)
	}
	for i := range p.strikes + p.spares {
		if i >= p.strikes {
			g, _ = g.Roll(beforeSpare)
		}
		if g.Complete() {
			return g, false
		}
		g = clearRack(g)
	}
	return g, true
}

// surePins returns how many pins reach a score however they fall, given the
// least that the next ball takes, and reports false if that is over a limit. No
// bonus that is owed outlasts two balls, and later pins are reckoned at one each.
func surePins(g pinfall.Game, nextBall, limit, score int) (pins int, ok bool) {
	pins = nextBall
	for first, one := range outcomes(g, nextBall) {
		for second, two := range outcomes(one, 0) {
			switch short := shortOf(two, score); {
			case short <= 0:
			case two.Complete():
				pins = max(pins, first+second+1)
			default:
				pins = max(pins, first+second+short)
			}
			if pins > limit {
				return 0, false
			}
		}
	}
	return pins, true
}

// shortOf returns the points that a game lacks of a score. At a total of 0 it may
// still owe for five-pin's fouls, by as much as they have lowered its maximum.
func shortOf(g pinfall.Game, score int) int {
	if g.Total() > 0 || g.Complete() {
		return score - g.Total()
	}
	fair, _ := pinfall.Parser{Rules: g.Rules()}.FromRolls(g.Rolls())
	return score - fair.Total() + fair.Max() - g.Max()
}

// canMake reports whether some of the pins standing make a count. In five-pin not all counts can be made.
func canMake(g pinfall.Game, count int) bool {
	_, err := g.Roll(count)
	return err == nil
}

// outcomes yields each count that the next ball can take, from the least up,
// with the game after it. A finished game stays as it is.
func outcomes(g pinfall.Game, least int) iter.Seq2[int, pinfall.Game] {
	return func(yield func(int, pinfall.Game) bool) {
		if g.Complete() {
			yield(0, g)
			return
		}
		for pins, standing := least, g.Next().Standing; pins <= standing; pins++ {
			if next, err := g.Roll(pins); err == nil && !yield(pins, next) {
				return
			}
		}
	}
}

// example carries out a plan with no miss, and stops when it is done.
func (p plan) example(g pinfall.Game) pinfall.Game {
	most := mostUnmarked(g.Rules().NewGame())
	g, _ = p.throwMarks(g, max(p.beforeSpare, most-1))
	for left, least := p.pins, p.nextBall; left > 0 && !g.Complete(); least = 0 {
		pins := min(left, mostUnmarked(g))
		if pins < left && atFreshRack(g) {
			pins = mostBeforeAnother(g)
		}
		for pins, next := range outcomes(g, max(pins, least, 1)) { // the least that can be made
			g, left = next, left-pins
			break
		}
	}
	return g
}

// mostBeforeAnother returns the highest first ball that leaves the second a count that is no spare.
func mostBeforeAnother(g pinfall.Game) (most int) {
	for pins, next := range outcomes(g, 0) {
		if !lastBall(next).Strike() && mostUnmarked(next) > 0 {
			most = pins
		}
	}
	return most
}

// finishUnmarked ends a game with all the pins that take no strike or spare.
func finishUnmarked(g pinfall.Game) (_ pinfall.Game, pins int) {
	for !g.Complete() {
		count := mostUnmarked(g)
		g, _ = g.Roll(count)
		pins += count
	}
	return g, pins
}

// mostUnmarked returns the highest count that would be neither a strike nor a spare.
func mostUnmarked(g pinfall.Game) int {
	pins := g.Next().Standing
	for ; pins > 0; pins-- {
		next, err := g.Roll(pins)
		if ball := lastBall(next); err == nil && !ball.Strike() && !ball.Spare() {
			break
		}
	}
	return pins
}

func clearRack(g pinfall.Game) pinfall.Game {
	g, _ = g.ThrowLeaving(pinfall.Leave{})
	return g
}

func atFreshRack(g pinfall.Game) bool { return lastBall(clearRack(g)).Strike() }

func lastBall(g pinfall.Game) (last pinfall.Ball) {
	for ball := range g.Balls() {
		last = ball
	}
	return last
}
