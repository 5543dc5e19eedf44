package sheet

import (
	"fmt"
	"io"
	"slices"
)

// findHeader looks among so many lines ahead for the best header, until games begin under one:
// the row of column names beats a title, or a row of group names. It returns the lines up to its end.
func (s *Scanner) findHeader(lines *cursor, within int) (best *header, length int) {
	for i := range within {
		line, ok := lines.peek(i)
		if !ok {
			break
		}
		h := s.newHeader(line, lines.above(i))
		switch {
		case best == nil && h.strength() > 0 && h.headsItself(line):
			return s.noHeader(line), i
		case h.strength() > 0 && (best == nil || h.strength() > best.strength() && (h.twoRows || !best.holdsGame(line))):
			best, length = h, i+1
		case best != nil && best.holdsGame(line):
			return best, length
		}
	}
	return best, length
}

// holdsGame reports whether a line has something other than words where the games should be.
func (h *header) holdsGame(line Line) bool {
	found := false
	for _, c := range h.gameColumns() {
		cell := c.in(line.Cells)
		if (IsWord(cell) || h.headings[c-1].frame == 0) && meaningOf(cell).known() { // "F3" is also a foul and a 3
			return false
		}
		// A title such as "Scores" may have a year or a date under it.
		found = found || isFilled(cell) && !IsWord(cell) && (h.headings[c-1].role != Score || isScore(cell) || h.strength() > 1)
	}
	return found
}

// headsItself reports whether the columns that were named by hand already hold games in this line.
func (h *header) headsItself(line Line) bool {
	return !slices.ContainsFunc(h.headings, func(hd *heading) bool { return hd.holdsGames() && hd.rank != byHand }) &&
		!slices.ContainsFunc(line.Cells, func(cell string) bool { return meaningOf(cell).known() }) && h.holdsGame(line)
}

// noHeader returns blank headings over a line.
func (s *Scanner) noHeader(line Line) *header {
	h := s.newHeader(Line{Cells: make([]string, len(line.Cells))}, [2]Line{})
	h.absent = true
	return h
}

// HeaderStrength says how well some lines begin a table of games, or returns 0 if they do not.
// It lets a format try several ways to cut lines into cells.
func (s *Scanner) HeaderStrength(lines []Line) int {
	h, _ := s.findHeader(&cursor{ahead: lines, err: io.EOF}, len(lines))
	if h == nil {
		return 0
	}
	return h.strength()*MaxColumns + len(h.headings)
}

// firstHeader moves past the header of a tab's first table of games, and any summaries above that.
func (r *tabReader) firstHeader() (*header, error) {
	var summary *ColumnsError
	var listSummary func()
	for {
		h, length := r.findHeader(&r.lines, HeaderLines)
		if h == nil && summary != nil {
			listSummary()
			return nil, summary
		} else if h == nil {
			return nil, r.unknownLayout()
		}
		r.skipTitles(length)
		sample := r.sample(h)
		switch refusal := r.settle(h, sample); {
		case refusal == nil && summary != nil:
			r.Notef(Place{Sheet: r.sheet}, "passed over a table above the games: %v", summary)
			return h, nil
		case refusal == nil:
			return h, nil
		case !refusal.summary || h.absent:
			r.list(h, sample)
			return nil, refusal
		case summary == nil:
			summary, listSummary = refusal, func() { r.list(h, sample) }
		}
	}
}

// skipTitles moves past the lines down to the end of a header.
func (r *tabReader) skipTitles(length int) {
	for _, line := range r.lines.ahead[:length] {
		if line.Err != nil {
			r.Notef(Place{r.sheet, line.Number}, "passed over a line above the header: %v", line.Err)
		}
	}
	r.lines.skip(length)
}

// LikeliestHeader returns the index of the first line with the most words, and how many they are.
func LikeliestHeader(lines []Line) (index, words int) {
	for i, line := range lines {
		filled, found := 0, map[string]bool{}
		for _, cell := range line.Cells {
			if isFilled(cell) {
				filled++
			}
			if IsWord(cell) {
				found[cell] = true
			}
		}
		if 2*len(found) > filled && len(found) > words {
			index, words = i, len(found)
		}
	}
	return index, words
}

// unknownLayout lists the columns of a tab that has no known header, so that they can be given roles.
func (r *tabReader) unknownLayout() error {
	head := r.lines.ahead
	if i := slices.IndexFunc(head, func(l Line) bool { return l.Err != nil }); i >= 0 && r.Workbook {
		return fmt.Errorf("line %d: %w", head[i].Number, head[i].Err)
	}
	first := slices.IndexFunc(head, func(l Line) bool { return slices.ContainsFunc(l.Cells, isFilled) })
	if first < 0 {
		return &ColumnsError{"it is empty", true}
	}
	h := r.noHeader(head[first])
	if i, words := LikeliestHeader(head); words > 0 {
		h, head = r.newHeader(head[i], [2]Line{}), head[i+1:]
	}
	r.list(h, head)
	var found []string
	for _, hd := range h.headings {
		if hd.text != "" {
			found = append(found, hd.text)
		}
	}
	return &ColumnsError{"no column holds games; the headers are " + quoteAll(found), true}
}

// list adds a table's columns to the reading, unless a table above had the same, and returns them.
func (r *tabReader) list(h *header, sample []Line) []Column {
	for _, line := range sample {
		for len(h.headings) < min(len(line.Cells), MaxColumns) {
			h.headings = append(h.headings, &heading{column: column(len(h.headings) + 1)})
		}
	}
	h.nameColumns()
	var columns []Column
	for _, hd := range h.headings {
		columns = append(columns, Column{
			Letter: hd.letter(), Heading: hd.text, Role: hd.describe(),
			Key: hd.key, Chosen: hd.rank == byHand, Remembered: hd.remembered, memoryKey: hd.memoryKey,
		})
	}
	whole := digest(fmt.Sprint(columns))
	start, seen := r.listed[whole]
	if !seen && len(r.reading.Columns) < MaxColumns {
		if r.listed == nil {
			r.listed = map[string]int{}
		}
		start, seen = len(r.reading.Columns), true
		r.listed[whole], r.reading.Columns = start, append(r.reading.Columns, columns...)
	}
	if seen {
		columns = r.reading.Columns[start : start+len(columns)]
	}
	for _, line := range sample {
		r.takeExamples(columns, line)
	}
	return columns
}

func (t *Tab) takeExamples(columns []Column, line Line) {
	for i := range min(len(columns), len(line.Cells)) {
		if columns[i].Example == "" && line.Cells[i] != "" {
			columns[i].Example = shorten(column(i + 1).in(line.Cells))
			if columns[i].Role == Date {
				columns[i].Example = t.spellDate(columns[i].Example)
			}
		}
	}
}
