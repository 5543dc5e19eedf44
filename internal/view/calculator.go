package view

import (
	"errors"
	"fmt"
	"net/url"
	"strconv"
	"strings"

	"github.com/pinfall/pinfall"
)

// A Calculator is a table with a box for each ball, and the score of a game if one was given.
type Calculator struct {
	Rules  pinfall.Rules
	Frames []CalculatorFrame
	Slips  int
	Game   pinfall.Game // of the boxes, where a blank is a miss; it means nothing if there are slips
	Result *Calculation

	Address string // of the site, for a link that other devices follow
}

// A CalculatorFrame is the boxes of one frame.
type CalculatorFrame struct {
	Number int
	Fields []Field
}

// A Calculation is a scored game, with the addresses that share and save it.
type Calculation struct {
	Card                Card
	Marks, Need         string
	SharePath, SavePath string
}

// NewCalculation lays out a game, and what it needs for a target if that is not 0.
func NewCalculation(g pinfall.Game, target int) *Calculation {
	query := url.Values{"game": {g.String()}, "rules": {g.Rules().String()}}
	c := &Calculation{Card: NewCard("Score", g), Marks: g.String()}
	c.SavePath = "/games/new?" + url.Values{"marks": query["game"], "rules": query["rules"]}.Encode()
	if target > 0 {
		c.Need = TargetLine(g, target)
		query.Set("target", strconv.Itoa(target))
	}
	c.SharePath = "/calculator?" + query.Encode()
	return c
}

// CalculatorBox returns the name of a box, with its frame and ball from 1.
func CalculatorBox(frame, ball int) string { return fmt.Sprintf("f%db%d", frame, ball) }

// NewCalculator reads the boxes of a form, and names each slip at its box.
func NewCalculator(rules pinfall.Rules, form url.Values) *Calculator {
	c := &Calculator{Rules: rules, Game: rules.NewGame()}
	for i, boxes := range rules.Boxes() {
		c.Frames = append(c.Frames, CalculatorFrame{i + 1, c.readFrame(form, i+1, boxes)})
	}
	return c
}

func (c *Calculator) readFrame(form url.Values, frame, boxes int) (fields []Field) {
	slipsBefore := c.Slips
	for ball := 1; ball <= boxes; ball++ {
		f := Field{Label: fmt.Sprintf("Frame %d, ball %d", frame, ball), Name: CalculatorBox(frame, ball)}
		if ball > c.Rules.Boxes()[0] {
			f.Label, f.Type = fmt.Sprintf("Frame %d, bonus ball", frame), "bonus"
		}
		f.Value = form.Get(f.Name)
		mark := markInBox(f.Value)
		// After a slip nobody knows what stood, so only what could be no ball anywhere is another.
		if slip := c.throw(frame, mark, f.Type == "bonus"); slip != "" && (c.Slips == slipsBefore || !couldBeABall(c.Rules, mark)) {
			f.Problem = f.Label + ": " + slip + "."
			c.Slips++
		}
		fields = append(fields, f)
	}
	// A table that was drawn for other rules may have had a box that this one lacks.
	if extra := markInBox(form.Get(CalculatorBox(frame, boxes+1))); !isMiss(extra) && c.Slips == slipsBefore {
		fields[boxes-1].Problem = fmt.Sprintf("Frame %d: in %s it has no ball %d, so %.20q was left out.", frame, c.Rules, boxes+1, extra)
		c.Slips++
	}
	return fields
}

func markInBox(text string) string {
	if text = strings.TrimSpace(text); text == "" {
		return "0"
	}
	return text
}

// throw adds a box's ball, or a miss in its place if it reports a slip. A box that its frame does not use may hold a miss.
func (c *Calculator) throw(frame int, mark string, bonus bool) (slip string) {
	switch used := c.Game.Next().Frame == frame && !c.Game.Complete(); {
	case !used && isMiss(mark):
		return ""
	case !used && bonus:
		return "it is earned only by a strike or a spare"
	case !used:
		return "the rack is already cleared, so leave this blank"
	}
	g, err := c.Game.Throw(mark)
	if refused, ok := errors.AsType[*pinfall.Error](err); ok {
		g, _ = c.Game.Roll(0)
		slip = refused.Reason
	}
	c.Game = g
	return slip
}

func isMiss(mark string) bool {
	g, _ := pinfall.Game{}.Throw(mark)
	return g.String() == "-"
}

// counts lists those that a box can hold, for the arrow keys to step through.
func (c *Calculator) counts() string {
	var counts []string
	for count := range outcomes(c.Rules.NewGame(), 0) {
		counts = append(counts, strconv.Itoa(count))
	}
	return strings.Join(counts, " ")
}

func couldBeABall(rules pinfall.Rules, mark string) bool {
	missed, _ := rules.NewGame().Roll(0)
	_, notFirst := rules.NewGame().Throw(mark)
	_, notSecond := missed.Throw(mark)
	return notFirst == nil || notSecond == nil
}
