package pinfall

import "iter"

// maxBalls is room for three balls in every frame, rounded up to a power of two.
const maxBalls = 32

// A Game is one bowler's game, finished or not. It is always legal.
//
// The zero value is a new tenpin game. A Game is a small immutable value: its
// methods return a new one, which the caller must keep, and two are == when their rules and balls agree.
// A method that refuses a ball returns the game as it was.
type Game struct {
	balls [maxBalls]packedBall
	at    state
	total int16 // below 0 while five-pin's fouls have cost more than was scored
	count uint8
	rules Rules
}

// Rules returns the rules that the game is scored by.
func (g Game) Rules() Rules { return g.rules }

// Complete reports whether the last ball has been thrown.
func (g Game) Complete() bool { return g.at == finished }

// Total returns the score. For an unfinished game that is what it ends on if
// every ball left misses.
func (g Game) Total() int { return max(int(g.total), 0) }

// Max returns what the game ends on if every ball left clears the rack.
func (g Game) Max() int { return max(int(g.total)+g.rules.table().best[g.at], 0) }

// CheckTotal returns a [TotalMismatch] error unless recorded is the game's total.
func (g Game) CheckTotal(recorded int) error {
	if recorded == g.Total() {
		return nil
	}
	return g.mismatch(recorded)
}

func (g Game) mismatch(recorded int) *Error {
	if g.Complete() {
		return newError(TotalMismatch, "the recorded total is %d, but the balls make %d", recorded, g.Total())
	}
	return newError(TotalMismatch, "the recorded total is %d, but the balls stop in frame %d and make %d",
		recorded, g.Next().Frame, g.Total())
}

// Balls returns the balls in the order that they were thrown.
func (g Game) Balls() iter.Seq[Ball] {
	return func(yield func(Ball) bool) {
		t, d, at := g.rules.table(), g.rules.deck(), start
		for _, r := range g.balls[:g.count] {
			m := t.move(at, r.pins())
			if !yield(newBall(d, t.position(at), r, m)) {
				return
			}
			at = m.next
		}
	}
}

// Rolls returns the pins that each ball knocked down.
func (g Game) Rolls() []int {
	rolls := make([]int, g.count)
	for i := range rolls {
		rolls[i] = g.balls[i].pins()
	}
	return rolls
}

// Roll adds a ball that knocked down so many pins.
func (g Game) Roll(pins int) (Game, error) {
	if err := g.throw(mark{pins: pins}); err != nil {
		return g, err
	}
	return g, nil
}

// RollFrame adds a whole frame, or the rest of one that has begun. The pins
// must end exactly where the frame does.
func (g Game) RollFrame(pins ...int) (Game, error) {
	next, frame := g, g.position().box()
	for _, count := range pins {
		if next.position().box() != frame {
			return g, frameError(frame, ballTooMany)
		}
		if err := next.throw(mark{pins: count}); err != nil {
			return g, err
		}
	}
	if next.position().box() == frame && !next.Complete() {
		return g, frameError(frame, ballMissing)
	}
	return next, nil
}

// Throw adds one ball written as a mark, such as "X", "7", "F", "(8)" or "8{7-10}",
// or in five-pin "H", "13" or "5F".
func (g Game) Throw(mark string) (Game, error) {
	r := reader{game: g}
	if err := r.readBall(mark); err != nil {
		return g, err.pointingToFivePin(g.rules, mark)
	}
	return r.game, nil
}

// ThrowLeaving adds the ball that leaves these pins standing. With no pins left,
// it clears the rack.
func (g Game) ThrowLeaving(leave Leave) (Game, error) {
	standing, left := g.position().standing, g.rules.deck().worthOf(leave)
	if left > standing && !g.Complete() {
		return g, g.slip(BadMark, "%s cannot be left when only %d stood", g.rules.deck().amount(left), standing)
	}
	if err := g.throw(mark{pins: standing - left, leave: leave, hasLeave: leave.Count() > 0}); err != nil {
		return g, err
	}
	return g, nil
}

// Undo takes back the last ball, if there is one.
func (g Game) Undo() Game {
	undone := g.rules.NewGame()
	for _, r := range g.balls[:max(g.count, 1)-1] {
		undone.add(r)
	}
	return undone
}

func (g *Game) position() *position { return g.rules.table().position(g.at) }

// add appends a ball that is known to be legal.
func (g *Game) add(r packedBall) {
	t := g.rules.table()
	m := t.move(g.at, r.pins())
	g.balls[g.count] = r
	g.count++
	g.at = t.knowing(m.next, r)
	g.total += int16(int(m.points) - g.rules.set().penalty(r))
}
