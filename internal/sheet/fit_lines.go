package sheet

import "slices"

// These know a line that is no row of games by its own looks.

// isHeadings reports whether a line has several different words, and nothing else where games should be.
func (f *fit) isHeadings(line Line) bool {
	words := map[string]bool{}
	for _, c := range f.t.inside {
		cell := c.in(line.Cells)
		if IsWord(cell) && !absenceMark.MatchString(cell) && !hasDigit(cell) {
			words[cell] = true
		} else if cell != "" {
			return false
		}
	}
	return len(words) > 2 || len(words) == 2 && len(f.t.inside) == 2 && !f.names[f.t.name(line)] && f.label(f.t.games[0].in(line.Cells)) != noLabel
}

// headsFigures reports whether a line has such headings as "Average" or "Hdcp 1" where games should be.
func (f *fit) headsFigures(line Line) (found bool) {
	for _, c := range f.t.games {
		cell := c.in(line.Cells)
		if cell != "" && !IsWord(cell) {
			return false
		}
		found = found || (figureWords + " " + handicapWords).hasAny(wordsOf(cell))
	}
	return found
}

// addsHandicap reports whether a line says "handicap", and each of its scores is the one above and so many more.
func (f *fit) addsHandicap(line Line) bool {
	t, above := f.t, f.t.lines.behind[1]
	if len(t.games) < 2 || t.nights == nil || f.games == 0 {
		return false
	}
	added := -1
	for _, c := range t.games {
		with, isScore := wholeNumber(c.in(line.Cells))
		scratch, wasScore := wholeNumber(c.in(above.Cells))
		if !isScore || !wasScore || with < scratch || added >= 0 && with-scratch != added {
			return false
		}
		added = with - scratch
	}
	return slices.ContainsFunc(t.inside, func(c column) bool {
		return c.in(line.Cells) != c.in(above.Cells) && handicapWords.hasAny(wordsOf(c.in(line.Cells)))
	})
}

// loneCell returns the one text that a line has, though it be merged across cells, or else "".
func loneCell(line Line) (text string) {
	for i := range line.Cells {
		switch cell := column(i + 1).in(line.Cells); {
		case !isFilled(cell):
		case text != "" && cell != text:
			return ""
		default:
			text = cell
		}
	}
	return text
}
