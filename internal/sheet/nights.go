package sheet

import (
	"slices"
	"strings"
)

// A night is the columns of one series. A row has several when weeks go across the page.
type night struct {
	week    int
	date    string // as written
	games   []*heading
	scratch column // the sum of the games that were really bowled
}

// nights groups the columns of a series, and finds the week or date over each group.
func (r *tabReader) nights(h *header) ([]*night, *ColumnsError) {
	var nights []*night
	named := map[meaning]*night{}
	for _, hd := range h.with(seriesGame) {
		when := meaning{week: hd.week, date: hd.date}
		n := named[when]
		if n == nil || slices.ContainsFunc(n.games, func(g *heading) bool { return g.game == hd.game }) {
			n = &night{week: hd.week, date: hd.date}
			named[when], nights = n, append(nights, n)
		}
		n.games = append(n.games, hd)
	}
	from := column(1)
	for i, n := range nights {
		if len(nights) == 1 { // anything further left is a title
			from = max(n.games[0].column, 2)
		}
		last := n.games[len(n.games)-1].column
		if n.week == 0 && n.date == "" && !r.readAbove(h, n, from, last, i, len(nights) > 1) && len(nights) > 1 {
			return nil, bothHold(nights[0].games[0], nights[max(i, 1)].games[0])
		}
		from = last + 1
	}
	placeScratchSeries(h, nights)
	for _, n := range nights {
		slices.SortFunc(n.games, func(a, b *heading) int { return a.game - b.game })
	}
	return nights, nil
}

// readAbove takes a night's week and date from the rows over some columns, and reports whether it has either.
func (r *tabReader) readAbove(h *header, n *night, from, to column, index int, oneOfSeveral bool) bool {
	numbered := false
	for _, line := range h.above {
		for c := to; c >= from; c-- {
			cell := c.in(line.Cells)
			if cell == "" {
				continue
			}
			week, date := r.weekAndDate(cell)
			if r.meanings.of(cell, meaningOf).holdsGames() {
				break
			}
			if n.week == 0 && (oneOfSeveral || weekTitle.MatchString(cell)) {
				n.week = week
			}
			if n.date == "" {
				n.date = date
			}
			numbered = numbered || hasDigit(cell)
			break
		}
	}
	if n.week == 0 && n.date == "" && numbered && oneOfSeveral { // such as a day with no year
		n.week = index + 1
	}
	return n.week != 0 || n.date != ""
}

// weekAndDate reads "Week 3", a date, or both.
func (r *tabReader) weekAndDate(cell string) (week int, date string) {
	if r.isDate(cell) {
		return 0, r.spellDate(cell)
	}
	if week, _, ok := readCount(cell); ok {
		return week, ""
	}
	if m := weekTitle.FindStringSubmatch(cell); m != nil {
		if rest := strings.Trim(m[2], " -–:,()"); r.isDate(rest) {
			date = rest
		}
		return atoi(m[1]), date
	}
	return 0, ""
}

// hasNightsAbove reports whether the row over the header numbers several groups of columns.
func (h *header) hasNightsAbove() bool {
	numbered := map[string]bool{}
	for _, cell := range h.above[0].Cells {
		if hasDigit(cell) {
			numbered[cell] = true
		}
	}
	return len(numbered) > 1
}

// placeScratchSeries gives each night its sum. One sum of several nights is not read.
func placeScratchSeries(h *header, nights []*night) {
	sums := h.with(ScratchSeries)
	if len(nights) == 1 && sums != nil {
		sums = []*heading{slices.MaxFunc(sums, func(a, b *heading) int { return a.rank - b.rank })}
	}
	for _, hd := range h.with(ScratchSeries) {
		if i := slices.Index(sums, hd); i >= 0 && i < len(nights) && len(sums) >= len(nights) {
			nights[i].scratch = hd.column
		} else {
			hd.meaning = meaning{}
		}
	}
}
