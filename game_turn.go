package pinfall

// A Turn describes the ball that a game takes next.
type Turn struct {
	Frame    int   `json:"frame"`    // from 1
	Ball     int   `json:"ball"`     // within the frame, from 1
	Standing int   `json:"standing"` // how many pins it is thrown at; none once the game is complete
	Leave    Leave `json:"leave"`    // the pins last recorded as standing in this rack, if any were
}

// Next returns the ball that the game takes next. For a complete game that is
// one past the last ball of the tenth.
func (g Game) Next() Turn {
	p := g.position()
	turn := Turn{Frame: p.box() + 1, Ball: 1, Standing: p.standing, Leave: g.lastLeave()}
	for ball := range g.Balls() {
		if ball.Frame() == turn.Frame {
			turn.Ball++
		}
	}
	return turn
}

var everyMark = [...]string{
	"-", "1", "2", "3", "4", "5", "6", "7", "8", "9", "X", "/", "F",
	"(1)", "(2)", "(3)", "(4)", "(5)", "(6)", "(7)", "(8)",
}

// Allowed returns the keys to enable on a keypad: each count up to 9, X, /, -, F
// and split that [Game.Throw] accepts now. A count that would be written as a strike or a spare
// is among them.
func (g Game) Allowed() []string {
	allowed := make([]string, 0, len(everyMark))
	for _, mark := range everyMark {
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
