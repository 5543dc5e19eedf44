package pinfall

import "strings"

// A markTable reads canonical marks with one look-up a byte, which BenchmarkParse
// shows to beat a plain switch. It is the rules' table again, with each move
// spelled as its [Ball] prints, so it knows nothing of bowling itself. Five-pin has
// none: the F that may follow a ball means that no byte is sure to end one.
type markTable struct {
	letters []letter // a row a node, a column a byte of the alphabet
	states  []state  // where the game is at each node; refused within a mark
}

type letter struct {
	next   uint16 // the start of a row
	points uint8
	ball   uint8 // with endsBall set, the ball that this byte completes
}

const (
	alphabet = "-123456789X/F() "
	letters  = len(alphabet) + 1 // column 0 is for every other byte
	endsBall = 1 << 7

	spareIndex, foulIndex = 11, 12 // each count is at its own index

	// Row 0 is where every wrong byte leads, and it leads only to itself.
	firstRow = uint16(letters)
)

var columns = func() (columns [256]uint8) {
	for c := range columns {
		columns[c] = uint8(strings.IndexByte(alphabet, byte(c)) + 1)
	}
	return columns
}()

func (r Rules) markTable() *markTable {
	b := &built[r.id]
	b.marksOnce.Do(func() { b.marks = newMarkTable(r) })
	return b.marks
}

// read adds the balls of text to g, going on from a row, and returns the row
// where it stops. Unless text is whole canonical marks, g ends up refused.
func (s *markTable) read(g *Game, from uint16, text string) uint16 {
	row, total, count := uint(from), uint(g.total), uint(g.count)
	for i := range len(text) {
		l := &s.letters[row+uint(columns[text[i]])]
		g.balls[count%maxBalls] = packedBall(l.ball &^ endsBall)
		row, total, count = uint(l.next), total+uint(l.points), count+uint(l.ball/endsBall)
	}
	g.at, g.total, g.count = s.states[row/uint(letters)], int16(total), uint8(count)
	return uint16(row)
}

func newMarkTable(rules Rules) *markTable {
	t, s := rules.table(), &markTable{}
	s.addRow(refused)
	rowOf := func(at state) uint16 { return firstRow + uint16(at)*uint16(letters) }
	for i := range t.positions {
		s.addRow(state(i))
	}
	beforeSpace := map[state]uint16{}
	for i := range t.positions {
		at, p := state(i), &t.positions[i]
		for _, r := range plainBalls(p) {
			m := t.move(at, r.pins())
			if m.next == refused || int(m.pins) != r.pins() {
				continue
			}
			to := rowOf(m.next)
			if t.position(m.next).box() != p.box() {
				if beforeSpace[m.next] == 0 {
					beforeSpace[m.next] = s.addRow(m.next)
					s.spell(beforeSpace[m.next], " ", letter{next: to})
				}
				to = beforeSpace[m.next]
			}
			s.spell(rowOf(at), newBall(tenPins, p, r, m).String(), letter{to, m.points, uint8(r) | endsBall})
		}
	}
	return s
}

// plainBalls returns the balls without a leave that might be thrown at p.
func plainBalls(p *position) []packedBall {
	balls := []packedBall{foulBit}
	for pins := range p.standing + 1 {
		balls = append(balls, packedBall(pins))
		if p.fresh() && couldSplit(pins) {
			balls = append(balls, packedBall(pins)|namedBit)
		}
	}
	return balls
}

func (s *markTable) addRow(at state) uint16 {
	s.states = append(s.states, at)
	s.letters = append(s.letters, make([]letter, letters)...)
	return uint16(len(s.letters) - letters)
}

// spell makes text lead from row to last.
func (s *markTable) spell(row uint16, text string, last letter) {
	for ; len(text) > 1; text = text[1:] {
		cell := row + uint16(columns[text[0]])
		if s.letters[cell].next == 0 {
			within := s.addRow(refused)
			s.letters[cell].next = within
		}
		row = s.letters[cell].next
	}
	s.letters[row+uint16(columns[text[0]])] = last
}
