package view

import (
	"slices"
	"strings"

	"github.com/pinfall/pinfall"
)

// A Keypad is the keys that are possible now. The zero value has none.
type Keypad struct {
	allowed []string
	leave   pinfall.Leave
	Rules   pinfall.Rules
	CanUndo bool
}

// NewKeypad returns the keys for a game's next ball.
func NewKeypad(g pinfall.Game, canUndo bool) Keypad {
	return Keypad{g.Allowed(), g.Next().Leave, g.Rules(), canUndo}
}

// Enabled names the possible keys as the page's data-key attributes do.
func (k Keypad) Enabled() []string {
	keys := slices.Clone(k.allowed)
	if slices.ContainsFunc(keys, func(mark string) bool { return strings.HasPrefix(mark, "(") }) {
		keys = append(keys, "split")
	}
	if len(keys) > 0 {
		keys = append(keys, "pins", "down")
		if k.Rules == pinfall.FivePin {
			keys = append(keys, "foul")
		}
		for _, pin := range k.Pins() {
			if pin.Standing || k.leave.Count() == 0 {
				keys = append(keys, pin.key())
			}
		}
	}
	if k.CanUndo {
		keys = append(keys, "undo")
	}
	return keys
}

// list names the possible keys for a script.
func (k Keypad) list() string { return strings.Join(k.Enabled(), " ") }

// Pins returns the deck's keys.
func (k Keypad) Pins() []Pin { return Deck(k.Rules, k.leave) }

// Counts returns the number keys, in their places.
func (Keypad) Counts() []string { return []string{"7", "8", "9", "4", "5", "6", "1", "2", "3"} }

// fivePinName is what a screen reader calls one of the five pins, after its worth.
func fivePinName(pin int) string {
	return [...]string{1: "left corner", 2: "left three", 3: "head pin", 4: "right three", 5: "right corner"}[pin]
}
