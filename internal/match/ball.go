package match

import (
	"slices"
	"strconv"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/record"
)

// ThrowAt adds the command's ball to a game.
func (c Command) ThrowAt(g pinfall.Game) (pinfall.Game, error) {
	next, err := c.throwFairlyAt(g)
	switch {
	case err != nil || !c.Foul:
		return next, err
	case g.Rules() != pinfall.FivePin:
		return g, Malformed(`only in five-pin does a foul keep its pins: give the "mark" F`)
	}
	if ball := lastBall(next); !ball.Foul() {
		return g.Throw(ball.String() + "F")
	}
	return next, nil
}

func (c Command) throwFairlyAt(g pinfall.Game) (pinfall.Game, error) {
	switch {
	case c.Standing == nil && c.Fell == nil:
		return g.Throw(c.Mark)
	case c.Mark != "" || c.Standing != nil && c.Fell != nil:
		return g, Malformed(`give a "mark" or the pins, not both, and those as "standing" or as "fell"`)
	}
	named := slices.Concat(c.Standing, c.Fell)
	pins, err := pinfall.NewLeave(named...)
	if all := Pins(g.Rules()); err != nil || len(named) > 0 && slices.Max(named) > len(all) {
		return g, record.Invalidf("name each pin once, from 1 to %d", len(all))
	}
	if c.Fell != nil {
		return knockDown(g, pins)
	}
	return g.ThrowLeaving(pins)
}

// knockDown throws the ball that takes these pins. What it leaves is recorded if it is known what stood.
func knockDown(g pinfall.Game, fell pinfall.Leave) (pinfall.Game, error) {
	turn, count, worthLeft := g.Next(), 0, 0
	var left []int
	for _, pin := range Pins(g.Rules()) {
		switch stood := turn.Leave.Count() == 0 || turn.Leave.Has(pin); {
		case fell.Has(pin) && !stood:
			return g, record.Invalidf("pin %d was down already", pin)
		case fell.Has(pin):
			count += g.Rules().PinWorth(pin)
		case stood:
			left, worthLeft = append(left, pin), worthLeft+g.Rules().PinWorth(pin)
		}
	}
	if count+worthLeft != turn.Standing {
		return g.Throw(strconv.Itoa(count))
	}
	leave, _ := pinfall.NewLeave(left...) // each is a pin, once
	return g.ThrowLeaving(leave)
}

// Pins returns the numbers of a rack's pins.
func Pins(rules pinfall.Rules) (pins []int) {
	for pin := 1; rules.PinWorth(pin) > 0; pin++ {
		pins = append(pins, pin)
	}
	return pins
}

func lastBall(g pinfall.Game) (last pinfall.Ball) {
	for ball := range g.Balls() {
		last = ball
	}
	return last
}
