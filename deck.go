package pinfall

import "math/bits"

// A deck is the pins that a rule set stands up, and what each is worth.
type deck uint8

const (
	tenPins deck = iota
	fivePins
)

// A spot is where a pin stands, and what it counts for.
type spot struct{ row, column, worth int }

var decks = [...]struct {
	worth int    // of a full rack
	spots []spot // by pin number
}{
	tenPins: {worth: 10, spots: []spot{
		1: {0, 3, 1},
		2: {1, 2, 1}, 3: {1, 4, 1},
		4: {2, 1, 1}, 5: {2, 3, 1}, 6: {2, 5, 1},
		7: {3, 0, 1}, 8: {3, 2, 1}, 9: {3, 4, 1}, 10: {3, 6, 1},
	}},
	fivePins: {worth: 15, spots: []spot{1: {2, 0, 2}, 2: {1, 1, 3}, 3: {0, 2, 5}, 4: {1, 3, 3}, 5: {2, 4, 2}}},
}

// PinPlace returns where a pin stands under these rules: its row from the
// front and its column from the bowler's left, both from 0. For a number that is
// no pin's, both are -1. Five-pin's pins are numbered from the left:
//
//	1   5
//	 2 4
//	  3
func (r Rules) PinPlace(pin int) (row, column int) {
	at := r.deck().spot(pin)
	return at.row, at.column
}

// PinWorth returns what a pin counts for: 2, 3 or 5 in five-pin, and otherwise
// 1. For a number that is no pin's it is 0.
func (r Rules) PinWorth(pin int) int { return r.deck().spot(pin).worth }

func (r Rules) deck() deck { return r.set().deck }

func (d deck) worth() int { return decks[d].worth }
func (d deck) size() int  { return len(decks[d].spots) - 1 }
func (d deck) all() Leave { return Leave{1<<d.size() - 1} }

// even reports whether each pin is worth one. Any count up to what stands can
// then be made, whichever pins those are.
func (d deck) even() bool { return d.worth() == d.size() }

func (d deck) spot(pin int) spot {
	if pin < 1 || pin > d.size() {
		return spot{row: -1, column: -1}
	}
	return decks[d].spots[pin]
}

func (d deck) worthOf(l Leave) (worth int) {
	for rest := l.pins; rest != 0; rest &= rest - 1 {
		worth += d.spot(bits.TrailingZeros16(rest) + 1).worth
	}
	return worth
}

// A leaveSet holds the leaves that may be standing on an uneven deck, where a
// count does not always say which pins fell. Each of five pins' 32 leaves has a bit.
// An even deck has no use for one, and keeps it empty.
type leaveSet uint32

const anyLeave = ^leaveSet(0)

func only(l Leave) leaveSet { return 1 << l.pins }

func (s leaveSet) all(yield func(Leave) bool) {
	for s != 0 && yield(Leave{uint16(bits.TrailingZeros32(uint32(s)))}) {
		s &= s - 1
	}
}

// certain reports whether the set says just which pins stand.
func (s leaveSet) certain() bool { return bits.OnesCount32(uint32(s)) == 1 }

// union returns every pin that may be standing.
func (s leaveSet) union() (pins Leave) {
	for leave := range s.all {
		pins.pins |= leave.pins
	}
	return pins
}

// fresh returns the leaves of a rack before its first ball.
func (d deck) fresh() leaveSet {
	if d.even() {
		return 0
	}
	return only(d.all())
}

// leaving returns every way for a ball to cut one of the leaves down to pins of this worth.
func (d deck) leaving(from leaveSet, worth int) (left leaveSet) {
	for before := range from.all {
		for after := range before.pins + 1 {
			if after&^before.pins == 0 && d.worthOf(Leave{after}) == worth {
				left |= only(Leave{after})
			}
		}
	}
	return left
}
