package pinfall

// A packedBall is what a Game keeps of a ball. Sixteen bits a ball keep a Game
// small enough to pass by value.
type packedBall uint16

const (
	pinsMask   packedBall = 0b1111
	foulBit    packedBall = 1 << 4
	splitBit   packedBall = 1 << 5
	leaveShift            = 6
)

func (b packedBall) pins() int    { return int(b & pinsMask) }
func (b packedBall) leave() Leave { return Leave{uint16(b >> leaveShift)} }

// A Ball is one ball of a game, as it was thrown at its rack.
type Ball struct {
	packed   packedBall
	frame    uint8 // from 1
	thrown   uint8 // earlier balls at its rack
	standing uint8
	feat     feat
}

func newBall(p *position, packed packedBall, m *move) Ball {
	return Ball{packed: packed, frame: uint8(p.box() + 1), thrown: uint8(p.thrown), standing: uint8(p.standing), feat: m.feat}
}

// Frame returns the number of the ball's frame, from 1.
func (b Ball) Frame() int { return int(b.frame) }

// Attempt returns 1 for a ball at a fresh rack, 2 for the next at that rack, and so on.
func (b Ball) Attempt() int { return int(b.thrown) + 1 }

// Standing returns how many pins the ball was thrown at.
func (b Ball) Standing() int { return int(b.standing) }

// Pins returns how many pins count as knocked down: none for a foul, and ten
// for a no-tap strike.
func (b Ball) Pins() int { return b.packed.pins() }

// Strike reports whether the ball cleared a fresh rack.
func (b Ball) Strike() bool { return b.feat == strike }

// Spare reports whether the ball cleared its rack at the second attempt.
func (b Ball) Spare() bool { return b.feat == spare }

// Foul reports whether the bowler fouled.
func (b Ball) Foul() bool { return b.packed&foulBit != 0 }

// Split reports whether the ball left a split.
func (b Ball) Split() bool { return b.packed&splitBit != 0 }

// Leave returns the pins that the ball left standing. It has no pins if the
// rack was cleared or they were not recorded.
func (b Ball) Leave() Leave { return b.packed.leave() }

// Mark returns what goes in the ball's box: "X", "/", "-", "F" or a digit.
func (b Ball) Mark() string {
	i := b.packed.markIndex(b.feat)
	return alphabet[i : i+1]
}

// markIndex returns the place of a ball's mark in the alphabet.
func (b packedBall) markIndex(f feat) int {
	i := b.pins()
	if f == spare {
		i = spareIndex
	}
	if b&foulBit != 0 {
		i = foulIndex
	}
	return i
}

// String returns the ball in canonical form, such as "(8){7-10}".
func (b Ball) String() string { return string(b.appendMarks(nil)) }

func (b Ball) appendMarks(text []byte) []byte { return b.packed.appendMarks(text, b.feat) }

func (b packedBall) appendMarks(text []byte, f feat) []byte {
	if mark := alphabet[b.markIndex(f)]; b&splitBit != 0 {
		text = append(text, '(', mark, ')')
	} else {
		text = append(text, mark)
	}
	if leave := b.leave(); leave.pins != 0 {
		text = append(leave.appendPins(append(text, '{')), '}')
	}
	return text
}
