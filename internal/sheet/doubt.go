package sheet

import (
	"fmt"
	"slices"
)

// doubt returns what is odd about a line that may well be games, or "". Such a
// line is read, since a child can bowl 40 and anyone a triplicate, but never in silence.
func (f *fit) doubt(line Line, name string, counted bool) string {
	t := f.t
	if t.holdsBalls(line) {
		return ""
	}
	if pins, ok := t.repeatedScore(line); ok {
		return fmt.Sprintf("each is %d, as in a row of handicaps or an absentee's scores", pins)
	}
	switch {
	case counted || f.games < 2:
		return ""
	case f.counted == f.games && !slices.ContainsFunc(f.counters, func(c counter) bool { return c.column == t.date }): // a missing date has its own note
		return "it lacks what the rows above have: " + f.counters[0].what
	case !f.names[name] && f.all.farAbove(t, line):
		return "its scores are under half of any above, as points or handicaps are"
	}
	return ""
}

// repeatedScore returns the score that a line has in every game, if it has three or more.
func (t *table) repeatedScore(line Line) (pins int, ok bool) {
	games := 0
	for _, c := range t.scoreColumns() {
		if n, isScore := wholeNumber(c.in(line.Cells)); isScore {
			if games > 0 && n != pins {
				return 0, false
			}
			pins, games = n, games+1
		}
	}
	return pins, games >= 3
}
