package sheet

import (
	"cmp"
	"slices"
	"strings"
)

// A title is when the games under it were bowled.
type title struct {
	week int
	date string // as written
}

// A night is the columns of one series. A row has several when weeks, or bowlers, go across the page.
type night struct {
	title
	bowler  string
	games   headings
	scratch column // the sum of the games that were really bowled
}

var bowlersGame = Pattern(`(?i)^(.+?)[ _-]+(?:(?:g|gm|game) ?)?(\d)$`)

// findNights groups the columns of a series, and finds the week, date or bowler over each group.
// It returns why it cannot tell two groups apart, if so.
func (d *draft) findNights() string {
	type group struct {
		title
		bowler string
	}
	latest := map[group]*night{}
	for _, hd := range d.where((*heading).holdsSeries) {
		key := group{title: title{hd.week, hd.date}}
		if m := bowlersGame().FindStringSubmatch(hd.text); hd.role == bowlersScore && m != nil && meaningOf(m[1]).role != Bowler {
			key.bowler, hd.game = m[1], atoi(m[2])
		} else if hd.role == bowlersScore {
			key.bowler = hd.text
		}
		if n := latest[key]; n == nil || n.games.any(func(g *heading) bool { return g.game == hd.game }) {
			latest[key] = &night{title: key.title, bowler: key.bowler}
			d.nights = append(d.nights, latest[key])
		}
		latest[key].games = append(latest[key].games, hd)
	}
	from := column(1)
	for i, n := range d.nights {
		if len(d.nights) == 1 { // anything further left is a title
			from = max(n.games[0].column, 2)
		}
		last := n.games[len(n.games)-1].column
		if n.title == (title{}) && n.bowler == "" && !d.readAbove(n, from, last, i) && len(d.nights) > 1 {
			return bothHold(d.nights[0].games[0], d.nights[max(i, 1)].games[0])
		}
		from = last + 1
		slices.SortFunc(n.games, func(a, b *heading) int { return a.game - b.game })
	}
	d.placeScratchSeries()
	return ""
}

// readAbove takes a night's week, date or bowler from the rows over some columns, and reports whether it has any.
func (d *draft) readAbove(n *night, from, to column, index int) bool {
	numbered, several := false, len(d.nights) > 1
	for _, line := range d.above {
		c := to
		for c > from && c.in(line.Cells) == "" {
			c--
		}
		cell := c.in(line.Cells)
		if c < from || d.meanings.of(cell, meaningOf).holdsGames() {
			continue
		}
		found := d.weekAndDate(cell)
		if several || weekTitle().MatchString(cell) {
			n.week = cmp.Or(n.week, found.week)
		}
		if d.BowlerColumns && found == (title{}) {
			n.bowler = cmp.Or(n.bowler, cell)
		}
		n.date, numbered = cmp.Or(n.date, found.date), numbered || hasDigit(cell)
	}
	if n.title == (title{}) && n.bowler == "" && numbered && several { // such as a day with no year
		n.week = index + 1
	}
	return n.title != (title{}) || n.bowler != ""
}

// weekAndDate reads "Week 3", a date, or both.
func (r *tabReader) weekAndDate(cell string) (found title) {
	if r.isDate(cell) {
		return title{date: r.spellDate(cell)}
	}
	if week, _, ok := readCount(cell); ok {
		return title{week: week}
	}
	if m := weekTitle().FindStringSubmatch(cell); m != nil {
		if rest := strings.Trim(m[2], " -–:,()"); r.isDate(rest) {
			found.date = rest
		}
		found.week = atoi(m[1])
	}
	return found
}

// hasNightsAbove reports whether the row over the header numbers several groups of columns.
func (h *header) hasNightsAbove() bool {
	numbered := slices.DeleteFunc(slices.Clone(h.above[0].Cells), func(cell string) bool { return !hasDigit(cell) })
	return len(slices.Compact(numbered)) > 1
}

// placeScratchSeries gives each night its sum. One sum of several nights is not read.
func (d *draft) placeScratchSeries() {
	sums := d.with(ScratchSeries)
	if len(d.nights) == 1 && len(sums) > 0 {
		sums = headings{slices.MaxFunc(sums, func(a, b *heading) int { return a.rank - b.rank })}
	}
	for _, hd := range d.with(ScratchSeries) {
		if i := slices.Index(sums, hd); i >= 0 && i < len(d.nights) && len(sums) >= len(d.nights) {
			d.nights[i].scratch = hd.column
		} else {
			hd.meaning = meaning{}
		}
	}
}
