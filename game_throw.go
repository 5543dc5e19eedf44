package pinfall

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
		return g.tooManyPins(pins)
	}
	r := packedBall(move.pins)
	if m.sign == 'F' {
		r |= foulBit
	}
	if m.split || m.hasLeave {
		left, err := g.leftBy(m, pins)
		if err != nil {
			return err
		}
		if move.feat != strike { // a no-tap strike is recorded as leaving nothing
			r |= left
		}
	}
	g.add(r)
	return nil
}

// pinsOf returns the count that a mark stands for at the present rack.
func (g *Game) pinsOf(m mark) (int, *Error) {
	if m.pins < 0 {
		return 0, g.slip(BadMark, "a ball cannot knock down %d pins", m.pins)
	}
	if m.sign != 'X' && m.sign != '/' {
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

func (g *Game) tooManyPins(pins int) *Error {
	standing, were := g.position().standing, "were"
	if standing == 1 {
		were = "was"
	}
	return g.slip(TooManyPins, "%d pins knocked down, but only %d %s standing", pins, standing, were)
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
		return splitBit, nil
	}
	if left := p.standing - pins; m.leave.Count() != left {
		return 0, g.slip(BadMark, "the ball leaves %s standing, but {%s} names %d", countOfPins(left), m.leave, m.leave.Count())
	}
	if before := g.lastLeave(); before.Count() > 0 && m.leave.pins&^before.pins != 0 {
		return 0, g.slip(BadMark, "{%s} cannot be left when only {%s} stood", m.leave, before)
	}
	r := packedBall(m.leave.pins) << leaveShift
	if p.fresh() && m.leave.Split() {
		r |= splitBit
	}
	return r, nil
}
