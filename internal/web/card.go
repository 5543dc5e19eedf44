package web

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/match"
)

// A card is a game laid out for the "card" template.
type card struct {
	Name     string
	Frames   []cardFrame
	Total    int
	Max      int    // 0 once nothing more will be bowled
	Series   int    // 0 in a first game
	Badge    string // such as "left" or "winner"
	Up       bool
	ThreeBox bool // every frame has three boxes
}

type cardFrame struct {
	Number  int
	Boxes   []box
	Running string
	Spoken  string // for a screen reader
	Link    string // to correct it
	Current bool
}

type box struct{ Mark, Kind string }

func newCard(name string, g pinfall.Game) card {
	boxes, frames := g.Rules().Boxes(), g.Frames()
	c := card{Name: name, Total: g.Total(), ThreeBox: boxes[0] > 2}
	if !g.Complete() {
		c.Max = g.Max()
	}
	for i, count := range boxes {
		var frame pinfall.Frame
		if i < len(frames) {
			frame = frames[i]
		}
		c.Frames = append(c.Frames, newCardFrame(i+1, count, frame))
	}
	return c
}

func newCardFrame(number, boxes int, frame pinfall.Frame) cardFrame {
	f := cardFrame{Number: number, Boxes: make([]box, boxes)}
	var words []string
	for i, ball := range frame.Balls {
		f.Boxes[i] = box{ball.Mark(), kindOf(ball)}
		switch kind := f.Boxes[i].Kind; kind {
		case "":
			words = append(words, ball.Mark())
		case "split":
			words = append(words, ball.Mark()+" split")
		default:
			words = append(words, kind)
		}
	}
	if frame.Scored {
		f.Running = strconv.Itoa(frame.Running)
		words = append(words, "total "+f.Running)
	}
	if len(words) == 0 {
		words = append(words, "not bowled")
	}
	f.Spoken = fmt.Sprintf("Frame %d: %s", number, strings.Join(words, ", "))
	return f
}

func kindOf(ball pinfall.Ball) string {
	switch {
	case ball.Strike():
		return "strike"
	case ball.Spare():
		return "spare"
	case ball.Split():
		return "split"
	case ball.Foul():
		return "foul"
	case ball.Pins() == 0:
		return "miss"
	}
	return ""
}

// matchCard draws a game as part of its match. For a scorer, its frames lead to their correction.
func matchCard(m *match.Match, g *match.Game, scoring bool) card {
	c := newCard(g.Bowler.Name, g.Balls)
	if g.Number > 1 {
		c.Series = m.Series(g)
	}
	if !g.Bowling() {
		c.Max = 0
	}
	switch {
	case len(m.Lineup(g.Number)) > 1 && slices.Contains(m.Winners(g.Number), g):
		c.Badge = "winner"
	case g.Left && g.Number == m.Latest():
		c.Badge = "left"
	case g.Left && !g.Balls.Complete():
		c.Badge = "unfinished"
	case g.Passed > 0 && g.Bowling():
		c.Badge = "skipped"
	}
	if scoring {
		for i, frame := range g.Balls.Frames() {
			c.Frames[i].Link = correctionPath(m.ID, g.ID, i+1, frame.String(), nil)
		}
	}
	return c
}

// A deckPin is a pin for the "deck" templates.
type deckPin struct {
	Number, X, Y int
	Standing     bool
}

// newDeck lays out the pins as the bowler sees them, back row first.
func newDeck(leave pinfall.Leave) (pins []deckPin) {
	for y, row := range [][]int{{7, 8, 9, 10}, {4, 5, 6}, {2, 3}, {1}} {
		for x, pin := range row {
			pins = append(pins, deckPin{pin, 12 + 24*x + 12*y, 12 + 21*y, leave.Has(pin)})
		}
	}
	return pins
}
