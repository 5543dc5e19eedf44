package view

import (
	"html/template"
	"slices"
	"strconv"
	"strings"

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

// circles draws a deck inside an SVG. A bowler's page has up to 120, which would be half of its time in a template.
func circles(leave pinfall.Leave) template.HTML {
	var svg strings.Builder
	for _, pin := range Deck(leave) {
		look := `r="4"`
		if pin.Standing {
			look = `r="10" class="standing"`
		}
		write(&svg, `<circle cx="`, strconv.Itoa(pin.X), `" cy="`, strconv.Itoa(pin.Y), `" `, look, `/>`)
	}
	return template.HTML(svg.String())
}
