package view

import (
	"slices"
	"strconv"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/match"
)

// A Pin has its place in a picture of the deck, 96 wide and 87 high.
type Pin struct {
	Number, X, Y int
	Standing     bool
}

// Deck lays out the pins as the bowler sees them: five-pin's from the left, and others back row first.
func Deck(rules pinfall.Rules, leave pinfall.Leave) (pins []Pin) {
	across, back := 12, 21
	if rules == pinfall.FivePin {
		across, back = 18, 27
	}
	for _, pin := range match.Pins(rules) {
		row, column := rules.PinPlace(pin)
		pins = append(pins, Pin{pin, 12 + across*column, 75 - back*row, leave.Has(pin)})
	}
	if rules != pinfall.FivePin {
		slices.SortStableFunc(pins, func(a, b Pin) int { return a.Y - b.Y })
	}
	return pins
}

// key names the pin's key on a keypad.
func (p Pin) key() string { return "pin" + strconv.Itoa(p.Number) }
