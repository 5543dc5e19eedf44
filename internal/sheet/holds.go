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

// A headerSearch finds a table's header among its first rows.
type headerSearch struct {
	best  *header
	ended bool
}

// offer reports whether a row is the best header so far: the row of column
// names beats a title or a row of group names, until games begin under one.
func (s *headerSearch) offer(cells []string) bool {
	h := newHeader(cells)
	switch {
	case s.ended:
	case h == nil:
		s.ended = s.best != nil && s.best.holdsGame(cells)
	case s.best == nil || h.known > s.best.known:
		s.best = h
		return true
	}
	return false
}
