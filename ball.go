package pinfall

// A packedBall is what a Game keeps of a ball. Sixteen bits a ball keep a Game
// small enough to pass by value.
type packedBall uint16

const (
	pinsMask   packedBall = 0b1111
	foulBit    packedBall = 1 << 4
	namedBit   packedBall = 1 << 5 // it left a split, or in five-pin the pins of a letter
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
	deck     deck
}

func newBall(d deck, p *position, packed packedBall, m *move) Ball {
	return Ball{packed: packed, frame: uint8(p.box() + 1), thrown: uint8(p.thrown), standing: uint8(p.standing), feat: m.feat, deck: d}
}

// Frame returns the number of the ball's frame, from 1.
func (b Ball) Frame() int { return int(b.frame) }

// Attempt returns 1 for a ball at a fresh rack, 2 for the next at that rack, and so on.
func (b Ball) Attempt() int { return int(b.thrown) + 1 }

// Standing returns how many pins the ball was thrown at, by their worth.
func (b Ball) Standing() int { return int(b.standing) }

// Pins returns how many pins count as knocked down, by their worth: ten for a
// no-tap strike, and none for a foul except in five-pin.
func (b Ball) Pins() int { return b.packed.pins() }

// Strike reports whether the ball cleared a fresh rack.
func (b Ball) Strike() bool { return b.feat == strike }

// Spare reports whether the ball cleared its rack at the second attempt.
func (b Ball) Spare() bool { return b.feat == spare }

// Foul reports whether the bowler fouled.
func (b Ball) Foul() bool { return b.packed&foulBit != 0 }

// Split reports whether the ball left a split. In five-pin that is the ball written S.
func (b Ball) Split() bool {
	return b.packed&namedBit != 0 && (b.deck == tenPins || b.packed.firstBall().letter == "S")
}

// Leave returns the pins that the ball left standing. It has no pins if the
// rack was cleared or they were not recorded.
func (b Ball) Leave() Leave { return b.packed.leave() }

// Mark returns what goes in the ball's box: "X", "/", "-", "F" or a digit.
// Five-pin also has letters and counts of two digits, and its F follows the ball: "5F".
func (b Ball) Mark() string {
	if b.deck == fivePins {
		return string(b.packed.appendFivePin(nil, b.feat, false))
	}
	i := b.packed.markIndex(b.feat)
	return alphabet[i : i+1]
}

// markIndex returns the place in the alphabet of a ball's mark at ten pins.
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

func (b Ball) appendMarks(text []byte) []byte { return b.packed.appendMarks(text, b.deck, b.feat) }

func (b packedBall) appendMarks(text []byte, d deck, f feat) []byte {
	if d == fivePins {
		return b.appendFivePin(text, f, true)
	}
	if mark := alphabet[b.markIndex(f)]; b&namedBit != 0 {
		text = append(text, '(', mark, ')')
	} else {
		text = append(text, mark)
	}
	return b.leave().appendInBraces(text)
}
