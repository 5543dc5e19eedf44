package pinfall

import "strings"

// A speller reads canonical marks with one look-up a byte. It is the table
// again, with each move spelled as its [Ball] prints, so it knows nothing of
// bowling itself.
type speller struct {
	letters []letter // a row a node, a column a byte of the alphabet
	states  []state  // where the game is at each node; refused within a mark
}

type letter struct {
	next   uint16 // the start of a row
	points uint8
	record uint8 // with endsBall set, the ball that this byte completes
}

const (
	alphabet = "-123456789X/F() "
	letters  = len(alphabet) + 1 // column 0 is for every other byte
	endsBall = 1 << 7

	// Row 0 is where every wrong byte leads, and it leads only to itself.
	firstRow = uint16(letters)
)

var columns = func() (columns [256]uint8) {
	for c := range columns {
		columns[c] = uint8(strings.IndexByte(alphabet, byte(c)) + 1)
	}
	return columns
}()

func (r Rules) speller() *speller {
	b := &built[r.id]
	b.spellerOnce.Do(func() { b.speller = newSpeller(r) })
	return b.speller
}

// read adds the balls of text to g, going on from a row, and returns the row
// where it stops. Unless text is whole canonical marks, g ends up refused.
func (s *speller) read(g *Game, from uint16, text string) uint16 {
	row, total, count := uint(from), uint(g.total), uint(g.count)
	for i := range len(text) {
		l := &s.letters[row+uint(columns[text[i]])]
		g.balls[count%maxBalls] = record(l.record &^ endsBall)
		row, total, count = uint(l.next), total+uint(l.points), count+uint(l.record/endsBall)
	}
	g.at, g.total, g.count = s.states[row/uint(letters)], uint16(total), uint8(count)
	return uint16(row)
}

func newSpeller(rules Rules) *speller {
	t, s := rules.table(), &speller{}
	s.addRow(refused)
	rowOf := func(at state) uint16 { return firstRow + uint16(at)*uint16(letters) }
	for i := range t.positions {
		s.addRow(state(i))
	}
	beforeSpace := map[state]uint16{}
	for i := range t.positions {
		at, p := state(i), &t.positions[i]
		for _, r := range plainRecords(p) {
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
			s.spell(rowOf(at), newBall(p, r, m).String(), letter{to, m.points, uint8(r) | endsBall})
		}
	}
	return s
}

// plainRecords returns the balls without a leave that might be thrown at p.
func plainRecords(p *position) []record {
	records := []record{foulBit}
	for pins := range p.standing + 1 {
		records = append(records, record(pins))
		if p.fresh() && couldSplit(pins) {
			records = append(records, record(pins)|splitBit)
		}
	}
	return records
}

func (s *speller) addRow(at state) uint16 {
	s.states = append(s.states, at)
	s.letters = append(s.letters, make([]letter, letters)...)
	return uint16(len(s.letters) - letters)
}

// spell makes text lead from row to last.
func (s *speller) spell(row uint16, text string, last letter) {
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
