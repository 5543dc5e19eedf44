package sheet

import (
	"slices"
	"strings"

	"github.com/pinfall/pinfall"
)

// A habit is one way to read the numbers that a spreadsheet makes of frames. A
// writer keeps to one, so a row has four readings at most.
type habit struct {
	tenIsStrike bool // "10" is X, not one pin and a miss
	missLast    bool // "7" is a count and a miss, not "07" without its zero
}

var habits = []habit{{false, false}, {false, true}, {true, false}, {true, true}}

// readFrames reads a row with a cell per frame. check refuses a reading that
// does not make the recorded total.
func (t *table) readFrames(parser pinfall.Parser, cells []string, check func(pinfall.Game) error, hasTotal bool) (pinfall.Game, error) {
	var frames []string
	for i, c := range t.frames {
		cell := strings.Trim(c.in(cells), `'"`)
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
		tried    []string
		readings []pinfall.Game
		firstErr error
	)
	for _, h := range habits {
		text := h.write(parser.Rules, frames)
		if slices.Contains(tried, text) || h.tenIsStrike && writesX && (!hasTotal || len(readings) > 0) {
			continue
		}
		tried = append(tried, text)
		g, err := parser.Parse(text)
		if err == nil {
			err = check(g)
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
	return t.settle(readings[0], readings[1], frames, hasTotal)
}

// settle chooses between two readings when a total shows that only the order of
// a count and a miss is in doubt.
func (t *table) settle(one, other pinfall.Game, cells []string, hasTotal bool) (pinfall.Game, error) {
	a, b := one.Frames(), other.Frames()
	i := 0
	for a[i].String() == b[i].String() {
		i++
	}
	if hasTotal && cells[i] != "10" {
		t.notef(t.row.Place, "frame %d: read %q as %s, though %s makes the same total", i+1, cells[i], a[i], b[i])
		return one, nil
	}
	return one, slip(pinfall.Ambiguous, i+1, 0, "%q could be %s or %s: write one of those, or add a score column", cells[i], a[i], b[i])
}

// write puts the frames in nested notation, where each must be exactly a frame.
func (h habit) write(rules pinfall.Rules, frames []string) string {
	boxes := rules.Boxes()[0]
	var text strings.Builder
	for i, cell := range frames {
		stopsHere := i < len(frames)-1 && isBlank(strings.Join(frames[i+1:], ""))
		switch {
		case cell == "10" && h.tenIsStrike:
			cell = "X"
		case cell == "10" && boxes == len(cell):
			cell = "1-"
		case !isDigits(cell) || len(cell) >= boxes || stopsHere:
		case !h.missLast:
			cell = strings.Repeat("-", boxes-len(cell)) + cell
		default:
			if g, _ := (pinfall.Parser{Rules: rules}).Parse(cell); g.Next().Frame == 1 {
				cell += strings.Repeat("-", boxes-len(cell))
			}
		}
		text.WriteString(`["` + cell + `"]`)
	}
	return text.String()
}
