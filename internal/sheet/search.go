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
	for _, hd := range h.games() {
		cell := hd.in(line.Cells)
		if (IsWord(cell) || hd.frame == 0) && meaningOf(cell).known() { // "F3" is also a foul and a 3
			return false
		}
		// A title such as "Scores" may have a year or a date under it.
		found = found || isFilled(cell) && !IsWord(cell) && (hd.role != Score || h.isScore(cell) || h.strength() > 1)
	}
	return found
}

// headsItself reports whether the columns that were named by hand already hold games in this line.
func (h *header) headsItself(line Line) bool {
	return !h.games().any(func(hd *heading) bool { return hd.rank != byHand }) && h.holdsGame(line) &&
		(slices.ContainsFunc(line.Cells, h.isLikelyScore) || !slices.ContainsFunc(line.Cells, func(cell string) bool { return meaningOf(cell).known() }))
}

// noHeader returns blank headings over a line.
func (s *Scanner) noHeader(line Line) *header {
	h := s.newHeader(Line{Cells: make([]string, len(line.Cells))}, [2]Line{})
	h.unwritten = true
	return h
}

// unknownHeader returns the index of the first line that is mostly words and has the most, and how many they are.
func (s *Scanner) unknownHeader(lines []Line) (index, words int) {
	for i, line := range lines {
		filled, found := 0, map[string]bool{}
		for _, cell := range line.Cells {
			if isFilled(cell) {
				filled++
			}
			if IsWord(cell) || len(cell) == 1 && hasLetter(cell) && !IsMark(rune(cell[0])) {
				found[cell] = true
			}
		}
		if isMost(len(found), filled) && len(found) > words && !slices.ContainsFunc(line.Cells, s.scale().isLikelyScore) {
			index, words = i, len(found)
		}
	}
	return index, words
}

// Likeness says how much the first lines of a text look like a table, or returns 0 if they
// are a game a line. It lets a format try several ways to cut lines into cells.
func (s *Scanner) Likeness(lines []Line, lastIsGame bool) int {
	const unwritten, unknown, known = 1, 2, 3 // headers, from the least telling
	if h, _ := s.findHeader(&cursor{ahead: lines, err: io.EOF}, len(lines)); h != nil {
		return (known+h.strength())*MaxColumns + len(h.headings)
	}
	switch i, words := s.unknownHeader(lines); {
	case sample(lines).in(1).run() >= frames && len(lines[len(lines)-1].Cells) > 2: // of a form with a row for each
		return unknown*MaxColumns + words
	case lastIsGame:
	case words > 0 && i+1 < len(lines) && (words > 1 || isNumber(column(1).in(lines[i+1].Cells))):
		return unknown*MaxColumns + words
	case isMost(count(lines, s.isRowOfTable), count(lines, func(line Line) bool { return slices.ContainsFunc(line.Cells, isFilled) })):
		return unwritten * MaxColumns
	}
	return 0
}

// isRowOfTable reports whether a line has several cells, and among them a date or a total, which no game has.
func (s *Scanner) isRowOfTable(line Line) bool {
	mayBeFrames := len(line.Cells) >= frames || s.Parser.Rules.Boxes()[0] > 2 // of three digits
	isTotal := func(cell string) bool { return len(cell) == len("100") && s.scale().isLikelyScore(cell) }
	return count(line.Cells, isFilled) > 1 && (slices.ContainsFunc(line.Cells, s.isDate) || !mayBeFrames && slices.ContainsFunc(line.Cells, isTotal))
}

// firstTable moves past the header of a tab's first table of games, and any summaries above that.
func (r *tabReader) firstTable() (*draft, error) {
	var first *draft
	var summary *tableError
	for {
		h, length := r.findHeader(&r.lines, HeaderLines)
		if h == nil && first != nil {
			first.list()
			return nil, summary
		} else if h == nil {
			return r.unknownTable()
		}
		for _, line := range r.lines.ahead[:length] {
			if line.Err != nil {
				r.Notef(r.at(line.Number), "passed over a line above the header: %v", line.Err)
			}
		}
		r.lines.skip(length)
		d := r.newDraft(h)
		switch refusal := d.settle(); {
		case refusal == nil && first != nil:
			r.Notef(r.at(0), "passed over a table above the games: %v", summary)
			return d, nil
		case refusal == nil:
			return d, nil
		case !refusal.noGames || h.unwritten:
			d.list()
			return nil, refusal
		case first == nil:
			first, summary = d, refusal
		}
	}
}

// unknownTable tries the rules on a tab with no known header, or lists its columns so that they can be given roles.
func (r *tabReader) unknownTable() (*draft, error) {
	head := r.lines.ahead
	if i := slices.IndexFunc(head, func(l Line) bool { return l.Err != nil }); i >= 0 && r.Workbook {
		return nil, fmt.Errorf("line %d: %w", head[i].Number, head[i].Err)
	}
	first := slices.IndexFunc(head, func(l Line) bool { return slices.ContainsFunc(l.Cells, isFilled) })
	if first < 0 {
		return nil, &tableError{Question{AskRoles, "it is empty"}, true}
	}
	h := r.noHeader(head[first])
	if i, words := r.unknownHeader(head); words > 0 {
		h, first = r.newHeader(head[i], r.lines.above(i)), i+1
	}
	r.lines.skip(first)
	d := r.newDraft(h)
	if refusal := d.settle(); refusal != nil {
		d.list()
		refusal.noGames = true
		return nil, refusal
	}
	return d, nil
}

// list adds a table's columns to the reading, with what the rules said of them, unless a table above had the same.
func (d *draft) list() []Column {
	d.nameColumns()
	var columns []Column
	for _, hd := range d.headings {
		columns = append(columns, Column{
			Letter: hd.letter(), Heading: hd.text, Role: hd.describe(),
			Key: hd.key, Chosen: hd.rank == byHand, Remembered: hd.remembered, memoryKey: hd.memoryKey,
		})
	}
	whole := fmt.Sprint(columns)
	if _, seen := d.listed[whole]; !seen && len(d.reading.Columns) < MaxColumns {
		d.listed[whole], d.reading.Columns, d.isNew = len(d.reading.Columns), append(d.reading.Columns, columns...), true
	}
	if start, seen := d.listed[whole]; seen {
		columns = d.reading.Columns[start : start+len(columns)]
	}
	for _, line := range d.sample {
		d.takeExamples(columns, line)
	}
	return columns
}

func (t *Tab) takeExamples(columns []Column, line Line) {
	for i := range min(len(columns), len(line.Cells)) {
		if columns[i].Example == "" && line.Cells[i] != "" {
			columns[i].Example = shorten(column(i + 1).in(line.Cells))
			if columns[i].Role == Date || line.extra(column(i+1)).Dated {
				columns[i].Example = t.spellDate(columns[i].Example)
			}
		}
	}
}
