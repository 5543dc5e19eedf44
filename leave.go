package pinfall

import (
	"math/bits"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// A Leave is the set of pins left standing after a ball. The zero value has no
// pins. Leaves are comparable.
//
//	7 8 9 10
//	 4 5 6
//	  2 3
//	   1
//
// Five-pin numbers its pins 1 to 5 from the left: see [Rules.PinPlace].
type Leave struct {
	pins uint16 // pin n is bit n-1
}

const deckColumns = 7

// PinPlace returns where one of ten pins stands: its row from the front, 0 to 3, and its
// column from the bowler's left, 0 to 6. Neighbours in a row are two columns
// apart. For a number that is no pin's, both are -1.
func PinPlace(pin int) (row, column int) { return Rules{}.PinPlace(pin) }

func isPin(number int) bool { return number >= 1 && number <= pinsPerRack }

// NewLeave returns the leave of the pins with these numbers, in any order.
func NewLeave(pins ...int) (Leave, error) {
	var leave Leave
	for _, pin := range pins {
		if !leave.add(pin) {
			return Leave{}, newError(BadMark, nameEachPin)
		}
	}
	return leave, nil
}

// add stands a pin up. It reports false if there is no such pin, or it stood already.
func (l *Leave) add(pin int) bool {
	if !isPin(pin) || l.Has(pin) {
		return false
	}
	l.pins |= 1 << (pin - 1)
	return true
}

// ParseLeave reads pin numbers in any order, separated by dashes, commas or
// spaces, such as "7-10".
func ParseLeave(text string) (Leave, error) {
	leave, ok := readLeave(text)
	if !ok {
		return Leave{}, newError(BadMark, notALeave, text)
	}
	return leave, nil
}

const (
	nameEachPin = "name each standing pin once, from 1 to 10"
	notALeave   = "%.40q is not a leave: " + nameEachPin + ", as in 7-10"
)

func readLeave(text string) (leave Leave, ok bool) {
	between := func(r rune) bool { return r == ',' || isDash(r) || unicode.IsSpace(r) }
	for number := range strings.FieldsFuncSeq(text, between) {
		if pin, err := strconv.Atoi(number); err != nil || !leave.add(pin) {
			return Leave{}, false
		}
	}
	return leave, true
}

// Has reports whether the pin with that number is standing.
func (l Leave) Has(pin int) bool { return pin >= 1 && l.pins>>(pin-1)&1 == 1 }

// Count returns how many pins are standing.
func (l Leave) Count() int { return bits.OnesCount16(l.pins) }

// Split reports whether a leave of ten pins is a split when a first ball leaves it: the
// head pin is down, and either an empty column lies between standing pins
// (7-10, 3-10) or two stand side by side with the pin ahead of them down (5-6).
func (l Leave) Split() bool {
	return !l.Has(1) && (l.hasEmptyColumn() || l.hasPairWithNoPinAhead())
}

func (l Leave) hasEmptyColumn() bool {
	var taken [deckColumns]bool
	left, right := deckColumns, 0
	for pin, place := range decks[tenPins].spots {
		if l.Has(pin) {
			taken[place.column], left, right = true, min(left, place.column), max(right, place.column)
		}
	}
	return left < right && slices.Contains(taken[left:right], false)
}

func (l Leave) hasPairWithNoPinAhead() bool {
	for pin := 2; pin < pinsPerRack; pin++ {
		row := tenPins.spot(pin).row
		ahead := pin - row // of this pin and the next
		if tenPins.spot(pin+1).row == row && l.Has(pin) && l.Has(pin+1) && !l.Has(ahead) {
			return true
		}
	}
	return false
}

// String returns the pins in order, such as "4-6-7".
func (l Leave) String() string { return string(l.appendPins(nil)) }

func (l Leave) appendPins(b []byte) []byte {
	for rest := l.pins; rest != 0; rest &= rest - 1 {
		if rest != l.pins {
			b = append(b, '-')
		}
		b = strconv.AppendInt(b, int64(bits.TrailingZeros16(rest)+1), 10)
	}
	return b
}

// appendInBraces writes a leave as it follows its ball, if it has pins.
func (l Leave) appendInBraces(b []byte) []byte {
	if l.pins == 0 {
		return b
	}
	return append(l.appendPins(append(b, '{')), '}')
}

// couldSplit reports whether a first ball of so many pins can leave a split:
// it must take the head pin and leave two.
func couldSplit(pins int) bool { return pins >= 1 && pins <= pinsPerRack-2 }
