package stats

import (
	"fmt"

	"github.com/pinfall/pinfall"
)

// FivePin has the figures that only five-pin has. Its splits are among the [Figures].
type FivePin struct {
	// Spares made, of the second balls after each kind of first.
	HeadPins Rate `json:"head_pins"`
	ChopOffs Rate `json:"chop_offs"`
	Aces     Rate `json:"aces"`
	Corners  Rate `json:"corners"`

	MiddleHits   Rate         `json:"middle_hits"` // first balls that took the head pin, of those where that is known
	LeftStanding LeftStanding `json:"left_standing"`
}

// LeftStanding is the points that stood when frames ended.
type LeftStanding struct {
	Points int `json:"points"`
	Games  int `json:"games"`
}

// Value returns the points a game, and nothing if there were no games.
func (l LeftStanding) Value() string {
	if l.Games == 0 {
		return ""
	}
	return fmt.Sprintf("%.1f", quotient(l.Points, l.Games))
}

// String returns the points a game with their fraction, such as "12.5 (25/2)".
func (l LeftStanding) String() string { return withFraction(l.Value(), l.Points, l.Games) }

func (f *FivePin) addGame(game pinfall.Game) {
	f.LeftStanding.Games++
	for _, frame := range game.Frames() {
		for i, ball := range frame.Balls {
			switch ball.Attempt() {
			case 1:
				f.addMiddleHit(ball)
			case 2:
				f.addSpareAttempt(frame.Balls[i-1], ball.Spare())
			}
		}
		last := frame.Balls[len(frame.Balls)-1]
		f.LeftStanding.Points += last.Standing() - last.Pins()
	}
}

func (f *FivePin) addSpareAttempt(first pinfall.Ball, made bool) {
	const corner = 13 // though the count does not say which
	switch letter := first.Mark()[0]; {
	case letter == 'H':
		f.HeadPins.add(made)
	case letter == 'C':
		f.ChopOffs.add(made)
	case letter == 'A':
		f.Aces.add(made)
	case first.Pins() == corner:
		f.Corners.add(made)
	}
}

// addMiddleHit counts a first ball, if it is known whether the head pin fell.
func (f *FivePin) addMiddleHit(first pinfall.Ball) {
	const headPin = 3
	switch count, letter := first.Pins(), first.Mark()[0]; {
	case first.Leave().Count() > 0:
		f.MiddleHits.add(!first.Leave().Has(headPin))
	case letter == 'S', letter == 'C', count == 9, count > 10: // the other four pins make no such count
		f.MiddleHits.add(true)
	case count < 5, count == 6: // nor does the head pin with any of them
		f.MiddleHits.add(false)
	}
}

func fivePinLeaveName(pins pinfall.Leave) string {
	switch pins.String() {
	case "1-2-4-5":
		return "head pin"
	case "1-2-5", "1-4-5":
		return "split"
	case "1-2", "4-5":
		return "chop-off"
	case "1-5":
		return "aces"
	case "1":
		return "left corner"
	case "5":
		return "right corner"
	}
	return ""
}
