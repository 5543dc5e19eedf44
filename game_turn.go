package pinfall

// A Turn describes the ball that a game takes next.
type Turn struct {
	Frame    int   `json:"frame"`    // from 1
	Ball     int   `json:"ball"`     // within the frame, from 1
	Standing int   `json:"standing"` // how many pins it is thrown at, by their worth; none once the game is complete
	Leave    Leave `json:"leave"`    // the pins last recorded as standing in this rack, if any were; in five-pin, after a ball, all that may be
}

// Next returns the ball that the game takes next. For a complete game that is
// one past the last ball of the tenth.
func (g Game) Next() Turn {
	p := g.position()
	turn := Turn{Frame: p.box() + 1, Ball: 1, Standing: p.standing, Leave: g.lastLeave()}
	if p.leaves != 0 && !p.fresh() {
		turn.Leave = p.leaves.union()
	}
	for ball := range g.Balls() {
		if ball.Frame() == turn.Frame {
			turn.Ball++
		}
	}
	return turn
}

var everyMark = [...][]string{
	tenPins: {
		"-", "1", "2", "3", "4", "5", "6", "7", "8", "9", "X", "/", "F",
		"(1)", "(2)", "(3)", "(4)", "(5)", "(6)", "(7)", "(8)",
	},
	fivePins: {
		"-", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12", "13", "15", "X", "/",
		"H", "S", "C", "A", "L", "R",
	},
}

// Allowed returns the keys to enable on a keypad: each count up to 9, X, /, -, F
// and split that [Game.Throw] accepts now. A count that would be written as a strike or a spare
// is among them. Five-pin has its own counts and letters, and any of its marks may have an F after it.
func (g Game) Allowed() []string {
	marks := everyMark[g.rules.deck()]
	allowed := make([]string, 0, len(marks))
	for _, mark := range marks {
		if _, err := g.Throw(mark); err == nil {
			allowed = append(allowed, mark)
		}
	}
	return allowed
}

func (g *Game) lastLeave() (leave Leave) {
	for _, r := range g.balls[int(g.count)-g.position().thrown : g.count] {
		if r.leave().Count() > 0 {
			leave = r.leave()
		}
	}
	return leave
}
