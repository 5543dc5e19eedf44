package view

import (
	"fmt"
	"strings"

	"github.com/pinfall/pinfall"
)

// TargetLine answers "what do I need?" in a sentence.
func TargetLine(g pinfall.Game, score int) string {
	switch t := g.Target(score); t.State {
	case pinfall.Reached:
		return fmt.Sprintf("%d is reached.", score)
	case pinfall.Possible:
		words, marks := Need(g, t)
		return fmt.Sprintf("%d needs %s, such as %s", score, words, marks)
	}
	return fmt.Sprintf("%d is out of reach: the most is %d.", score, g.Max())
}

// Need puts a possible target in a bowler's words, such as "a strike now, then
// 7 pins". Every way to do what they say reaches it. The marks are the next
// balls of one such way, with no miss among them, such as "X7".
func Need(g pinfall.Game, t pinfall.Target) (words, marks string) {
	return easiestPlan(g, t).words(g, t)
}

// NeedAtOnce is [Need], but asks for one ball where a bonus lets that do the
// work of more than a rack of pins: "a strike now" for "20 pins".
func NeedAtOnce(g pinfall.Game, t pinfall.Target) (words, marks string) {
	p := easiestPlan(g, t)
	marked, _ := p.throwMarks(g, p.beforeSpare)
	if rack := g.Rules().NewGame().Next().Standing; p.pins <= rack || p.spares > 0 {
		return p.words(g, t)
	}
	for pins, next := range outcomes(marked, 1) {
		switch last := lastBall(next); {
		case next.Total() < t.Score:
			continue
		case last.Strike():
			p.strikes, p.pins, p.nextBall = p.strikes+1, 0, 0
		case !last.Spare():
			p.pins, p.nextBall = pins, pins
		}
		break
	}
	return p.words(g, t)
}

func (p plan) words(g pinfall.Game, t pinfall.Target) (words, marks string) {
	marks = strings.TrimSpace(strings.TrimPrefix(p.example(g).String(), g.String()))
	clauses := p.clauses(g)
	switch last := len(clauses) - 1; {
	case len(clauses) > 3 || p.spares > 2: // too much to keep in mind, and there are many other ways
		return Count(t.Score-g.Total(), "more point"), marks
	case last > 0:
		clauses[last] = "then " + clauses[last]
	}
	return strings.Join(clauses, ", "), marks
}

func (p plan) clauses(g pinfall.Game) (clauses []string) {
	when := func() string {
		if len(clauses) == 0 {
			return "now"
		}
		return "next"
	}
	if p.clearRack {
		clauses = append(clauses, clearingWords(g))
	}
	switch marked, _ := p.throwMarks(g, 0); {
	case p.strikes > 1 && p.spares == 0 && marked.Complete(): // there is no other place for them
		clauses = append(clauses, Count(p.strikes, "strike"))
	case p.strikes == 1:
		clauses = append(clauses, "a strike "+when())
	case p.strikes > 1:
		clauses = append(clauses, fmt.Sprintf("the next %d strikes", p.strikes))
	}
	if p.spares > 0 {
		spares := "a spare " + when()
		if p.spares > 1 {
			spares = fmt.Sprintf("%d spares in a row %s", p.spares, when())
		}
		if p.beforeSpare > 0 {
			spares += fmt.Sprintf(" (%d or more first)", p.beforeSpare)
		}
		clauses = append(clauses, spares)
	}
	switch {
	case p.pins == 0:
	case p.nextBall == 0:
		clauses = append(clauses, Count(p.pins, "pin"))
	case p.nextBall == p.pins:
		clauses = append(clauses, fmt.Sprintf("%d on the next ball", p.pins))
	default:
		clauses = append(clauses, fmt.Sprintf("%d pins (%d on the next ball)", p.pins, p.nextBall))
	}
	return clauses
}

func clearingWords(g pinfall.Game) string {
	if lastBall(clearRack(g)).Spare() {
		return "this spare"
	}
	return "this ten-box"
}
