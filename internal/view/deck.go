package view

import (
	"slices"
	"strconv"

	"github.com/pinfall/pinfall"
)

// A Pin has its place in a picture of the deck, 96 wide and 87 high.
type Pin struct {
	Number, X, Y int
	Standing     bool
}

// Deck lays out the pins as the bowler sees them, back row first.
func Deck(leave pinfall.Leave) (pins []Pin) {
	for pin := 1; pin <= 10; pin++ {
		row, column := pinfall.PinPlace(pin)
		pins = append(pins, Pin{pin, 12 + 12*column, 75 - 21*row, leave.Has(pin)})
	}
	slices.SortStableFunc(pins, func(a, b Pin) int { return a.Y - b.Y })
	return pins
}

// key names the pin's key on a keypad.
func (p Pin) key() string { return "pin" + strconv.Itoa(p.Number) }
