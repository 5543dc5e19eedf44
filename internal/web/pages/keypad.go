package pages

import (
	"net/url"
	"strconv"

	"github.com/pinfall/pinfall/internal/match"
	"github.com/pinfall/pinfall/internal/record"
)

// SideIn returns the side of a match that a form or an address names, or else the first.
func SideIn(form url.Values, m *match.Match) int {
	if side, _ := strconv.Atoi(form.Get("side")); side > 0 && side < len(m.Sides) {
		return side
	}
	return 0
}

// ReadKey turns the keypad's form, with the key that was pressed, into a command
// aimed at what its board showed. A form with no aim is held to its version.
func ReadKey(form url.Values, m *match.Match) (match.Command, error) {
	c, err := readBall(form)
	number := func(name string) int {
		n, _ := strconv.Atoi(form.Get(name)) // 0 aims at nothing, and is refused
		return n
	}
	if c.Tap = form.Get("tap"); !form.Has("game") {
		c.Version = new(number("version"))
		return c, err
	}
	team := m.Sides[SideIn(form, m)].Team
	switch c.Kind {
	case match.Ball:
		if c.GameID, c.Ball = form.Get("game_id"), number("ball"); c.GameID == "" {
			return c, record.Invalid("this game is over: start the next")
		}
	case match.Skip:
		c.GameID = form.Get("game_id")
	case match.Undo:
		c.Team, c.Step = team, form.Get("step")
	case match.Redo:
		c.Team, c.Step = team, form.Get("redo_step")
	case match.NextGame:
		c.Number = number("game")
	case "next-baker", "next-regular":
		c.Kind, c.Number, c.Baker = match.NextGame, number("game"), new(c.Kind == "next-baker")
	case "next-side":
		c.Kind, c.Number, c.Team = match.NextGame, number("game"), team
	case "side-baker", "side-regular":
		c.Kind, c.Number, c.Team, c.Baker = match.NextGame, number("game"), team, new(c.Kind == "side-baker")
	}
	return c, err
}

// readBall reads which key was pressed: a ball, or else the kind of command that the key names.
func readBall(form url.Values) (c match.Command, err error) {
	c = match.Command{Kind: match.Ball, Foul: form.Has("foul")}
	switch key := form.Get("do"); key {
	case "":
		c.Mark = form.Get("mark")
		if _, err := strconv.Atoi(c.Mark); err == nil && form.Has("split") {
			c.Mark = "(" + c.Mark + ")"
		}
	case "down":
		c.Standing = []int{}
	case "pins":
		c.Standing, err = readPins(form["standing"], "tap the pins left standing, then Enter")
	case "fell":
		c.Fell, err = readPins(form["fell"], "tap the pins that fell, then Enter")
	default:
		c = match.Command{Kind: match.Kind(key)}
	}
	return c, err
}

func readPins(tapped []string, ifNone record.Invalid) (pins []int, _ error) {
	if len(tapped) == 0 {
		return nil, ifNone
	}
	for _, text := range tapped {
		pin, err := strconv.Atoi(text)
		if err != nil {
			return nil, record.Invalidf("%.20q is not a pin", text)
		}
		pins = append(pins, pin)
	}
	return pins, nil
}
