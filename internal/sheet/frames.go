package sheet

import (
	"slices"
	"strings"

	"github.com/pinfall/pinfall"
)

// A digitStyle is one way to read the numbers that a spreadsheet makes of frames. A
// writer keeps to one, so a row has four readings at most.
type digitStyle struct {
	tenIsStrike bool // "10" is X, not one pin and a miss
	missLast    bool // "7" is a count and a miss, not "07" without its zero
}

var digitStyles = []digitStyle{{false, false}, {false, true}, {true, false}, {true, true}}

// readFrames reads a row with a cell per frame, in each style that fits its recorded total.
func (t *table) readFrames(parser pinfall.Parser, cells []string, total score) (pinfall.Game, error) {
	hasTotal := total.unbowled != Blank
	var frames []string
	for i, c := range t.frames {
		cell := strings.Trim(narrow(c.in(cells)), `'"`)
		if err := turnedIntoDate("frame", cell, i+1, 0); err != nil {
			return pinfall.Game{}, err
		}
		if isMissing(cell) {
			cell = ""
		}
		frames = append(frames, dropPoint(cell))
	}
	writesX := strings.ContainsAny(strings.Join(frames, ""), "Xx")

	var (
		tried    [][]string
		readings []pinfall.Game
		firstErr error
	)
	for _, style := range digitStyles {
		marks := style.spell(parser.Rules, frames)
		if slices.ContainsFunc(tried, func(earlier []string) bool { return slices.Equal(earlier, marks) }) || style.tenIsStrike && writesX && (!hasTotal || len(readings) > 0) {
			continue
		}
		tried = append(tried, marks)
		g, err := throwFrames(parser, marks)
		if err == nil {
			err = total.check(g)
		}
		switch {
		case err == nil && !slices.Contains(readings, g):
			readings = append(readings, g)
		case firstErr == nil:
			firstErr = err
		}
	}
	switch len(readings) {
	case 0:
		return pinfall.Game{}, firstErr
	case 1:
		return readings[0], nil
	}
	return t.chooseReading(readings[0], readings[1], frames, hasTotal)
}

// chooseReading settles between two when a total shows that only the order of
// a count and a miss is in doubt.
func (t *table) chooseReading(one, other pinfall.Game, cells []string, hasTotal bool) (pinfall.Game, error) {
	a, b := one.Frames(), other.Frames()
	i := 0
	for a[i].String() == b[i].String() {
		i++
	}
	if hasTotal && cells[i] != "10" {
		t.Notef(t.row.Place, "frame %d: read %q as %s, though %s makes the same total", i+1, cells[i], a[i], b[i])
		return one, nil
	}
	return one, slip(pinfall.Ambiguous, i+1, 0, "%q could be %s or %s: write one of those, or add a score column", cells[i], a[i], b[i])
}

// spell returns the marks of each frame, up to the last that has any.
func (style digitStyle) spell(rules pinfall.Rules, frames []string) []string {
	boxes, marks := rules.Boxes()[0], slices.Clone(frames)
	for len(marks) > 0 && marks[len(marks)-1] == "" {
		marks = marks[:len(marks)-1]
	}
	for i, cell := range marks {
		stopsHere := i == len(marks)-1 && i < len(frames)-1
		switch {
		case cell == "10" && style.tenIsStrike:
			marks[i] = "X"
		case cell == "10" && boxes == len(cell):
			marks[i] = "1-"
		case !isDigits(cell) || len(cell) >= boxes || stopsHere:
		case !style.missLast:
			marks[i] = strings.Repeat("-", boxes-len(cell)) + cell
		default:
			if g, _ := rules.NewGame().ThrowFrame(cell); g.Next().Frame == 1 {
				marks[i] += strings.Repeat("-", boxes-len(cell))
			}
		}
	}
	return marks
}

func throwFrames(parser pinfall.Parser, frames []string) (g pinfall.Game, err error) {
	g = parser.Rules.NewGame()
	for i, marks := range frames {
		if marks == "" {
			return g, slip(pinfall.BadFrame, i+1, 0, "a ball is missing: the frame is empty, though later ones are not")
		}
		if g, err = g.ThrowFrame(marks); err != nil {
			return g, err
		}
	}
	return g, checkComplete(parser, g)
}

func checkComplete(parser pinfall.Parser, g pinfall.Game) error {
	if next := g.Next(); parser.RequireComplete && !g.Complete() {
		return slip(pinfall.Incomplete, next.Frame, next.Ball, "the game is not finished")
	}
	return nil
}
