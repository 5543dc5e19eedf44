package sheet

import "slices"

func isScore(cell string) bool { return cell != "" && !isDash(cell) }

func (h *header) holdsGame(cells []string) bool {
	if h.series != nil {
		return slices.ContainsFunc(h.series, func(s seriesColumn) bool { return isScore(s.column.in(cells)) })
	}
	return isScore(h.total.in(cells)) || h.holdsBalls(cells)
}

// anyBallCell reports whether some cell for balls is filled in, and passes a test.
func (h *header) anyBallCell(cells []string, test func(string) bool) bool {
	for frame, c := range h.frames {
		for _, c := range [...]column{h.marks, c, h.balls[frame][0].pins, h.balls[frame][1].pins, h.balls[frame][2].pins} {
			if cell := c.in(cells); cell != "" && !isMissing(cell) && test(cell) {
				return true
			}
		}
	}
	return false
}

func (h *header) holdsBalls(cells []string) bool {
	return h.anyBallCell(cells, func(string) bool { return true })
}

// struckOut reports whether a row has a dash for every ball and no score. That
// is how people mark an absence, and nobody's game of twenty misses.
func (h *header) struckOut(cells []string) bool {
	return !h.anyBallCell(cells, isScore) && h.holdsBalls(cells) && !isScore(h.total.in(cells))
}
