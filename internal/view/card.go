package view

import (
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/match"
)

// A Card is a game laid out for the "card" template.
type Card struct {
	Name     string
	Frames   []Frame
	Total    int
	Max      int    // 0 once nothing more will be bowled
	Series   int    // 0 in a first game
	Badge    string // such as "left" or "winner"
	Up       bool
	ThreeBox bool // every frame has three boxes
}

// A Frame is one frame of a card.
type Frame struct {
	Number  int
	Boxes   []Box
	Running string
	Spoken  string // for a screen reader
	Link    string // to correct it
	Current bool
}

// A Box holds one ball of a frame.
type Box struct{ Mark, Kind string }

// NewCard lays out a game.
func NewCard(name string, g pinfall.Game) Card {
	boxes, frames := g.Rules().Boxes(), g.Frames()
	c := Card{Name: name, Total: g.Total(), ThreeBox: boxes[0] > 2}
	if !g.Complete() {
		c.Max = g.Max()
	}
	for i, count := range boxes {
		var frame pinfall.Frame
		if i < len(frames) {
			frame = frames[i]
		}
		c.Frames = append(c.Frames, newFrame(i+1, count, frame))
	}
	return c
}

func newFrame(number, boxes int, frame pinfall.Frame) Frame {
	f := Frame{Number: number, Boxes: make([]Box, boxes)}
	var words []string
	for i, ball := range frame.Balls {
		f.Boxes[i] = Box{ball.Mark(), kindOf(ball)}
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

// MatchCard draws a game as part of its match. For a scorer, its frames lead to their correction.
func MatchCard(m *match.Match, g *match.Game, scoring bool) Card {
	c := NewCard(m.NameOf(g), g.Balls)
	if g.Number > 1 {
		c.Series, _ = m.Series(g)
	}
	if !g.Bowling() {
		c.Max = 0
	}
	switch {
	case len(m.Race(g.Number)) > 1 && slices.ContainsFunc(m.Winners(g.Number), func(s match.Score) bool { return s.Game == g }):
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
			c.Frames[i].Link = CorrectionPath(m.ID, g.ID, i+1, frame.String(), nil)
		}
	}
	return c
}

// A Pin is a pin for the "deck" templates.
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

// CorrectionPath carries the frame as its corrector saw it, so that a change by another phone is not overwritten.
func CorrectionPath(matchID, gameID string, frame int, was string, balls []string) string {
	query := url.Values{"game_id": {gameID}, "frame": {strconv.Itoa(frame)}, "was": {was}, "ball": balls}
	return "/matches/" + matchID + "/correct?" + query.Encode()
}
