package view

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/pinfall/pinfall"
)

// Need puts a possible target in a bowler's words, such as "a strike and 7",
// and gives the marks of the balls that do it, such as "X7-".
func Need(g pinfall.Game, t pinfall.Target) (words, marks string) {
	toCome := slices.Collect(t.Finish.Balls())[len(g.Rolls()):]
	pins := 0
	for i, ball := range toCome {
		if partOfSpare := i+1 < len(toCome) && toCome[i+1].Spare(); !ball.Strike() && !ball.Spare() && !partOfSpare {
			pins += ball.Pins()
		}
	}
	parts := slices.Concat(several(t.Strikes, "strike"), several(t.Spares, "spare"))
	switch {
	case len(parts) == 0:
		parts = several(pins, "pin")
	case pins > 0:
		parts = append(parts, strconv.Itoa(pins))
	}
	if last := len(parts) - 1; last > 0 {
		parts = []string{strings.Join(parts[:last], ", "), parts[last]}
	}
	return strings.Join(parts, " and "), strings.TrimSpace(strings.TrimPrefix(t.Finish.String(), g.String()))
}

func several(n int, thing string) []string {
	switch n {
	case 0:
		return nil
	case 1:
		return []string{"a " + thing}
	}
	return []string{fmt.Sprintf("%d %ss", n, thing)}
}

// TargetLine answers "what do I need?" in a sentence.
func TargetLine(g pinfall.Game, score int) string {
	switch t := g.Target(score); t.State {
	case pinfall.Reached:
		return fmt.Sprintf("%d is reached.", score)
	case pinfall.Possible:
		words, _ := Need(g, t)
		return fmt.Sprintf("%d needs %s: %s", score, words, t.Finish)
	}
	return fmt.Sprintf("%d is out of reach: the most is %d.", score, g.Max())
}
