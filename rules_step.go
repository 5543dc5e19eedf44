package pinfall

// A position is all that the balls so far mean to the balls to come.
type position struct {
	frame    int      // frames that have had their own balls; fill balls come after all ten
	thrown   int      // balls thrown at this rack
	standing int      // pins on the deck, by their worth
	leaves   leaveSet // which pins those may be, where it matters
	owed     [2]int   // earlier frames that count the next ball, and the one after it
}

var ending = position{frame: framesPerGame}

func (r *ruleSet) opening() position {
	return position{standing: r.deck.worth(), leaves: r.deck.fresh()}
}

func (p position) fresh() bool   { return p.thrown == 0 }
func (p position) filling() bool { return p.frame == framesPerGame }
func (p position) over() bool    { return p.filling() && p.owed[0] == 0 }

// box returns the frame, from 0, in which the next ball is written.
func (p position) box() int { return min(p.frame, framesPerGame-1) }

// knowing returns the position where the pins standing are one of these leaves.
func (p position) knowing(leaves leaveSet) position {
	p.leaves &= leaves
	return p
}

// A feat is what a ball did to its rack.
type feat uint8

const (
	noFeat feat = iota // pins are left, or a third ball cleared them
	strike
	spare
	feats
)

// An outcome is what one ball is worth. It is kept small for the table's sake.
type outcome struct {
	pins       uint8 // as recorded: a no-tap strike is ten
	points     uint8 // added to the total, bonuses of earlier frames included
	own        uint8 // the part of points that belongs to the ball's own frame
	bonusBalls uint8 // later balls that the frame now waits for
	feat       feat
}

// step is the whole law of scoring: it knocks down pins at p, and reports false
// if that cannot be done.
//
// The tenth frame is no special case. Its fill balls are simply the balls that
// ten frames are still owed, and they score nothing of their own.
func (r *ruleSet) step(p position, pins int) (position, outcome, bool) {
	if p.over() || pins > p.standing {
		return p, outcome{}, false
	}
	if p.fresh() && pins >= r.strikeAt {
		pins = p.standing
	}
	next := position{frame: p.frame, thrown: p.thrown + 1, standing: p.standing - pins, owed: [2]int{p.owed[1], 0}}
	if next.leaves = r.deck.leaving(p.leaves, next.standing); next.leaves == 0 && !r.deck.even() {
		return p, outcome{}, false
	}
	out := outcome{pins: uint8(pins)}

	switch {
	case next.standing == 0 && next.thrown == 1:
		out.feat = strike
	case next.standing == 0 && next.thrown == 2:
		out.feat = spare
	}
	if !p.filling() {
		earned := r.rewards[out.feat]
		out.own = uint8(pins + earned.points + earned.firstBall*(r.deck.worth()-p.standing))
		out.bonusBalls = uint8(earned.balls)
		for ball := range earned.balls {
			next.owed[ball]++
		}
	}
	out.points = out.own + uint8(pins*p.owed[0])

	if next.standing == 0 || next.thrown == r.balls {
		next.frame, next.thrown = min(p.frame+1, framesPerGame), 0
		next.standing, next.leaves = r.deck.worth(), r.deck.fresh()
	}
	if next.over() {
		next = ending
	}
	return next, out, true
}

// penalty returns what a ball takes from its frame. It changes no bonus, so the step need not know.
func (r *ruleSet) penalty(b packedBall) int {
	if b&foulBit != 0 {
		return r.foulCost
	}
	return 0
}
