package pinfall

import "strings"

// String returns the game in canonical form, such as "X (8){7-10}1{10} F/ 9-".
// With the game's rules it parses back to an equal game.
func (g Game) String() string { return string(g.appendMarks(make([]byte, 0, 64))) }

func (g Game) appendMarks(text []byte) []byte {
	t, at := g.rules.table(), start
	for i, r := range g.balls[:g.count] {
		if p := t.position(at); p.fresh() && !p.filling() && i > 0 {
			text = append(text, ' ')
		}
		m := t.move(at, r.pins())
		text, at = r.appendMarks(text, g.rules.deck(), m.feat), m.next
	}
	return text
}

// readCanonical fills a new game at ten pins from text in canonical form, several times
// faster than a [reader] can. If it reports false, g is spoilt.
func (g *Game) readCanonical(text string) bool {
	s := g.rules.markTable()
	if s.read(g, firstRow, text); g.at != refused {
		return true
	}
	*g = g.rules.NewGame()
	for row := firstRow; ; {
		plain, rest, found := strings.Cut(text, "{")
		count := g.count
		if row = s.read(g, row, plain); g.at == refused || !found {
			return g.at != refused && g.leavesFit()
		}
		pins, rest, closed := strings.Cut(rest, "}")
		leave, ok := readLeave(pins)
		if !closed || !ok || leave.Count() == 0 || g.count == count || strings.HasSuffix(plain, " ") {
			return false
		}
		g.balls[g.count-1] |= packedBall(leave.pins) << leaveShift
		text = rest
	}
}

// leavesFit reports whether throwing each ball with its leave records it as it is.
func (g *Game) leavesFit() bool {
	check := g.rules.NewGame()
	for _, r := range g.balls[:g.count] {
		if leave := r.leave(); leave.Count() > 0 {
			if left, err := check.leftBy(mark{leave: leave, hasLeave: true}, r.pins()); err != nil || left != r&^(pinsMask|foulBit) {
				return false
			}
		}
		check.add(r)
	}
	return true
}
