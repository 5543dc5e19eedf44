package pinfall

// A record is what a Game keeps of a ball. Sixteen bits a ball keep a Game
// small enough to pass by value.
type record uint16

const (
	pinsMask   record = 0b1111
	foulBit    record = 1 << 4
	splitBit   record = 1 << 5
	leaveShift        = 6
)

func (r record) pins() int    { return int(r & pinsMask) }
func (r record) leave() Leave { return Leave{uint16(r >> leaveShift)} }

// A Ball is one ball of a game, as it was thrown at its rack.
type Ball struct {
	record   record
	frame    uint8 // from 0
	thrown   uint8 // earlier balls at its rack
	standing uint8
	outcome  outcome
}

func newBall(p *position, r record, m *move) Ball {
	return Ball{record: r, frame: uint8(p.box()), thrown: uint8(p.thrown), standing: uint8(p.standing), outcome: m.outcome}
}

// Frame returns the number of the ball's frame, from 1.
func (b Ball) Frame() int { return int(b.frame) + 1 }

// Attempt returns 1 for a ball at a fresh rack, 2 for the next at that rack, and so on.
func (b Ball) Attempt() int { return int(b.thrown) + 1 }

// Standing returns how many pins the ball was thrown at.
func (b Ball) Standing() int { return int(b.standing) }

// Pins returns how many pins count as knocked down: none for a foul, and ten
// for a no-tap strike.
func (b Ball) Pins() int { return b.record.pins() }

// Strike reports whether the ball cleared a fresh rack.
func (b Ball) Strike() bool { return b.outcome.feat == strike }

// Spare reports whether the ball cleared its rack at the second attempt.
func (b Ball) Spare() bool { return b.outcome.feat == spare }

// Foul reports whether the bowler fouled.
func (b Ball) Foul() bool { return b.record&foulBit != 0 }

// Split reports whether the ball left a split.
func (b Ball) Split() bool { return b.record&splitBit != 0 }

// Leave returns the pins that the ball left standing. It has no pins if the
// rack was cleared or they were not recorded.
func (b Ball) Leave() Leave { return b.record.leave() }

// Mark returns what goes in the ball's box: "X", "/", "-", "F" or a digit.
func (b Ball) Mark() string {
	const marks = "-123456789X"
	switch {
	case b.Foul():
		return "F"
	case b.Spare():
		return "/"
	}
	return marks[b.Pins() : b.Pins()+1]
}

// String returns the ball in canonical form, such as "(8){7-10}".
func (b Ball) String() string { return string(b.appendMarks(nil)) }

func (b Ball) appendMarks(text []byte) []byte {
	if b.Split() {
		text = append(text, '(', b.Mark()[0], ')')
	} else {
		text = append(text, b.Mark()[0])
	}
	if leave := b.Leave(); leave.pins != 0 {
		text = append(leave.appendPins(append(text, '{')), '}')
	}
	return text
}
