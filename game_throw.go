package pinfall

import (
	"strconv"
	"strings"
)

// throw adds a written ball if it can stand here, and otherwise changes nothing.
func (g *Game) throw(m mark) *Error {
	if g.Complete() {
		return g.slip(GameOver, gameIsOver)
	}
	pins, err := g.pinsOf(m)
	if err != nil {
		return err
	}
	move := g.rules.table().move(g.at, pins)
	if move.next == refused {
		return g.cannotFall(pins)
	}
	var left packedBall
	switch {
	case g.rules.deck() == fivePins:
		left, err = g.leftOfFive(m, pins)
	case m.split || m.hasLeave:
		left, err = g.leftBy(m, pins)
	}
	if err != nil {
		return err
	}
	r := packedBall(move.pins)
	if m.foul {
		r |= foulBit
	}
	if move.feat != strike { // a no-tap strike is recorded as leaving nothing
		r |= left
	}
	g.add(r)
	return nil
}

// pinsOf returns the count that a mark stands for at the present rack.
func (g *Game) pinsOf(m mark) (int, *Error) {
	if m.pins < 0 {
		return 0, g.slip(BadMark, "a ball cannot knock down %d pins", m.pins)
	}
	if m.first != nil && !g.position().fresh() {
		return 0, g.slip(BadMark, "%s is only for a first ball at a rack; write the count", m.first.letter)
	}
	if m.sign == 0 {
		return m.pins, nil
	}
	p := g.position()
	switch clearing := g.rules.table().move(g.at, p.standing).feat; {
	case m.sign == 'X' && clearing == spare:
		return 0, g.slip(BadMark, "a strike needs a fresh rack; clearing it with the second ball is a spare, written /")
	case m.sign == '/' && clearing == strike:
		return 0, g.slip(BadMark, "a spare cannot be the first ball at a rack")
	case m.sign == '/' && clearing != spare:
		return 0, g.slip(BadMark, "only the second ball at a rack can be a spare; write the count")
	}
	return p.standing, nil
}

// cannotFall explains why no ball can make a count at the present rack.
func (g *Game) cannotFall(pins int) *Error {
	d, standing, were := g.rules.deck(), g.position().standing, "were"
	if standing == 1 {
		were = "was"
	}
	if pins > standing {
		return g.slip(TooManyPins, "%s knocked down, but only %d %s standing", d.amount(pins), standing, were)
	}
	var counts []string
	for count := range standing {
		if g.rules.table().move(g.at, count).next != refused {
			counts = append(counts, strconv.Itoa(count))
		}
	}
	return g.slip(BadMark, "no pins that were standing make %d: this ball can be %s or %d", pins, strings.Join(counts, ", "), standing)
}

// leftBy checks what a mark says of the pins left standing and returns that
// part of the ball. A leave decides whether the ball is a split.
func (g *Game) leftBy(m mark, pins int) (packedBall, *Error) {
	p := g.position()
	if !m.hasLeave {
		switch {
		case !p.fresh():
			return 0, g.slip(BadMark, "only the first ball at a rack can leave a split")
		case !couldSplit(pins):
			return 0, g.slip(BadMark, "a ball of %s cannot leave a split", countOfPins(pins))
		}
		return namedBit, nil
	}
	if left := p.standing - pins; m.leave.Count() != left {
		return 0, g.slip(BadMark, "the ball leaves %s standing, but {%s} names %d", countOfPins(left), m.leave, m.leave.Count())
	}
	if before := g.lastLeave(); before.Count() > 0 && m.leave.pins&^before.pins != 0 {
		return 0, g.slip(BadMark, "{%s} cannot be left when only {%s} stood", m.leave, before)
	}
	r := packedBall(m.leave.pins) << leaveShift
	if p.fresh() && m.leave.Split() {
		r |= namedBit
	}
	return r, nil
}

// leftOfFive is [Game.leftBy] for five-pin. A first ball takes a letter
// wherever its pins are sure to make one, however it was written.
func (g *Game) leftOfFive(m mark, pins int) (packedBall, *Error) {
	p := g.position()
	left := fivePins.leaving(p.leaves, p.standing-pins)
	if m.first != nil {
		left &= m.first.leaves
	}
	if m.hasLeave {
		switch worth := fivePins.worthOf(m.leave); {
		case m.leave.pins&^fivePins.all().pins != 0:
			return 0, g.slip(BadMark, "{%s} is no leave of five-pin, whose pins are 1 to 5 from the left", m.leave)
		case worth != p.standing-pins:
			return 0, g.slip(BadMark, "the ball leaves %d points standing, but {%s} is worth %d", p.standing-pins, m.leave, worth)
		case left&only(m.leave) == 0 && m.first != nil:
			return 0, g.slip(BadMark, "%s does not leave {%s}", m.first.letter, m.leave)
		case left&only(m.leave) == 0:
			return 0, g.slip(BadMark, "{%s} cannot be left, since those pins were not all standing", m.leave)
		}
		left = only(m.leave)
	}
	first := firstBallLeaving(left)
	if first == nil || !p.fresh() {
		return packedBall(m.leave.pins) << leaveShift, nil
	}
	if left.certain() {
		m.leave = left.union()
	}
	return packedBall(m.leave.pins)<<leaveShift | namedBit, nil
}
