package sheet

import (
	"fmt"
	"slices"
	"strings"
)

// A fit tells the rows of a table from the figures around them, by their shape and in any language.
type fit struct {
	t        *table
	counters []counter

	afterGap   bool // since the last game there has been an empty row
	afterSum   bool // the row above was a summary
	inFooter   bool // of summaries after an empty row
	otherTable int  // the line that heads what follows, if it is not games
	ofFigures  bool // that line names figures, so not even a date or the next week makes a game under it

	games, counted int // rows so far, and those with a date, week or number
	lastName       string
	names          map[string]bool
	night          figures // of the latest rows that have one date and week
	lastWhen       [2]string
	alwaysFilled   []column // that are not read, such as a series' total
	all, block     figures  // of the table, and since the last break in it
}

// A counter is a column that says when a row was bowled: a date, a week or a game's number.
type counter struct {
	column
	what   string
	dates  bool
	prefix string // the word before its numbers, such as "semana"
	last   int
}

func newFit(t *table, s sample) fit {
	f := fit{t: t, names: map[string]bool{}}
	f.alwaysFilled = slices.DeleteFunc(slices.Clone(t.inside), func(c column) bool { return t.header.headings[c-1].known() })
	candidates := []counter{{column: t.date, what: "a date", dates: true}, {column: t.week, what: "a week"}, {column: t.number, what: "a game number"}}
	if first := t.header.headings[t.inside[0]-1]; t.date+t.week == 0 && first.role == "" && first.column < t.games[0] {
		if dates := s.any(first.column, t.isDate); dates || s.countsUp(first.column) {
			candidates = append(candidates, counter{column: first.column, what: "a number or date", dates: dates})
		}
	}
	for _, c := range candidates {
		if i := slices.IndexFunc(s, func(l Line) bool { return isCount(c.in(l.Cells)) }); i >= 0 {
			_, c.prefix, _ = readCount(c.in(s[i].Cells))
		}
		if c.column != 0 && !s.never(c.column, func(cell string) bool { return f.counts(&c, cell) }) {
			f.counters = append(f.counters, c)
		}
	}
	return f
}

// countsUp reports whether a column starts with small numbers that rise by one at most.
func (s sample) countsUp(c column) bool {
	var numbers []int
	for _, line := range s {
		if n, _, ok := readCount(c.in(line.Cells)); ok && len(numbers) < 3 {
			numbers = append(numbers, n)
		}
	}
	return len(numbers) > 0 && numbers[len(numbers)-1]-numbers[0] < len(numbers) && slices.IsSorted(numbers) && (len(numbers) > 1 || numbers[0] == 1)
}

// counts reports whether a cell is what its column should hold.
func (f *fit) counts(c *counter, cell string) bool {
	if c.dates {
		return f.t.isDate(cell)
	}
	_, prefix, ok := readCount(cell)
	return ok && (prefix == "" || prefix == c.prefix || wordSet("w wk week g gm game").has(prefix))
}

// seeNoGame takes note of a line with nothing in the columns of games.
func (f *fit) seeNoGame(line Line) {
	if !f.t.holdsAny(line, f.t.inside) {
		f.afterGap, f.inFooter, f.otherTable, f.ofFigures = true, false, 0, false
		return
	}
	if title := loneCell(line); f.afterGap && f.games > 0 && f.label(title) == sureLabel && figureWords.hasAny(wordsOf(title)) {
		f.otherTable, f.ofFigures = line.Number, true
	}
	for _, hd := range f.t.header.headings {
		if n, _ := wholeNumber(hd.in(line.Cells)); n > 0 && !hd.beside && f.t.meanings.of(hd.text, meaningOf).role == Score {
			f.t.Notef(Place{f.t.sheet, line.Number}, "passed over a row with no game, though it has a %.40q", hd.text)
			return
		}
	}
}

func (f *fit) enterOtherTable(line int) { f.otherTable = line }

// judge returns why a line that has something in the columns of games is no row of games, or else any doubt that it is.
func (f *fit) judge(line Line, name string) (reason, doubt string) {
	counted, continues, reason := f.checkCounters(line)
	if reason == "" {
		reason = f.checkLabels(line, name, counted)
	}
	if reason == "" {
		reason = f.checkPlace(line, name, counted, continues)
	}
	if reason != "" {
		if f.afterGap && f.games > 0 && f.headsFigures(line) {
			f.otherTable, f.ofFigures = line.Number, true
		} else if f.afterGap && f.otherTable == 0 && f.isHeadings(line) {
			f.otherTable = line.Number
		}
		f.afterSum, f.inFooter = true, f.inFooter || f.afterGap
		return reason, ""
	}
	if f.t.struckOut(line) {
		return "a row of dashes; if it is a game, give it the score 0", ""
	}
	doubt = f.doubt(line, name, counted)
	f.accept(line, name, counted)
	return "", doubt
}

// checkCounters reports whether a line says when it was bowled, and whether that follows on from the rows above.
func (f *fit) checkCounters(line Line) (counted, continues bool, reason string) {
	for i := range f.counters {
		c := &f.counters[i]
		switch cell := c.in(line.Cells); {
		case cell == "":
		case f.counts(c, cell):
			n, _ := wholeNumber(cell)
			counted, continues = true, continues || c.dates || n == c.last+1
		case c.column == f.t.week && counted && f.label(cell) == noLabel: // a dated "Playoff"
		case hasLetter(cell) && (f.label(cell) != noLabel || c.dates && !f.t.looksLikeDate(cell) || !c.dates && IsWord(cell)) && !isMissing(cell):
			return false, false, fmt.Sprintf("%.40q stands where other rows have %s", cell, c.what)
		default:
			counted = true // though misspelt, which will be said
		}
	}
	return counted, continues, ""
}

func (f *fit) when(line Line) [2]string {
	return [2]string{f.t.date.in(line.Cells), f.t.week.in(line.Cells)}
}

func (f *fit) label(cell string) label { return f.t.labels.of(cell, labelOf) }

// checkLabels looks for such words as "Total" in the table's own columns.
func (f *fit) checkLabels(line Line, name string, counted bool) string {
	t := f.t
	lacksCounter := f.counted > 0 && f.counted == f.games
	lone := (lacksCounter || f.afterGap && f.games > 0) && t.nights != nil && !t.holdsAny(line, t.games[1:])
	switch kind := f.label(name); {
	case kind == sureLabel && (!counted || !f.names[name]),
		kind == labelOrName && !counted && !f.names[name] && lone,
		isSubtotal(name, f.lastName):
		return fmt.Sprintf("the %.40q row", name)
	}
	anonymous := name == "" && !counted
	for _, c := range t.inside {
		role := t.header.headings[c-1].role
		if leads := c < t.games[0] && !counted && role != Team || role == event || role == Marks || anonymous && (f.counted > 0 || f.lastName != ""); !leads {
			continue
		}
		if cell := c.in(line.Cells); cell != name && hasLetter(cell) && (role != Marks || IsWord(cell)) && f.label(cell) == sureLabel && (anonymous || role == Marks || isPlainSum(cell)) {
			return fmt.Sprintf("the %.40q row", cell)
		}
	}
	return ""
}

// checkPlace judges a line by where it stands and what its numbers are.
func (f *fit) checkPlace(line Line, name string, counted, continues bool) string {
	t := f.t
	if slices.ContainsFunc(t.games, func(c column) bool { return line.is(c, Figure) }) && !t.holdsBalls(line) {
		return "its formulas sum up other rows"
	}
	switch {
	case f.otherTable != 0 && (f.ofFigures || !continues):
		return fmt.Sprintf("it belongs to the table on line %d, which is not of games", f.otherTable)
	case counted && name != "" && f.when(line) == f.lastWhen && f.night.totalledBy(t, line):
		return "it holds the totals of that night's rows above it"
	case f.addsHandicap(line):
		return "it is the row above with a handicap added"
	case counted || f.games == 0:
		return ""
	case f.afterGap && f.isHeadings(line):
		return "it heads another table"
	case t.holdsBalls(line) && !slices.ContainsFunc(t.games, func(c column) bool { return isFraction(c.in(line.Cells)) }):
		return ""
	case f.afterGap && 2*f.counted > f.games:
		return "after an empty row, it lacks what the others have: " + f.counters[0].what
	case f.afterGap && name == "" && f.lastName != "":
		return "after an empty row, it lacks what the others have: a name"
	case f.afterSum && f.counted == f.games:
		return "after a summary, it lacks what the others have: " + f.counters[0].what
	case f.names[name]:
		return ""
	}
	bare := len(f.alwaysFilled) > 0 && !t.holdsAny(line, f.alwaysFilled)
	if f.inFooter || f.afterSum && (bare || f.all.farAbove(t, line)) {
		return "it stands among the summaries under the games"
	}
	suspect := bare || f.counted == f.games || f.label(name) != noLabel || name == "" && (f.afterSum || f.lastName != "")
	for _, above := range []figures{f.all, f.block} {
		if what := above.summedUpBy(t, line, suspect, f.afterGap || f.afterSum); what != "" {
			return "it holds the " + what + " of the rows above"
		}
	}
	return ""
}

func (f *fit) accept(line Line, name string, counted bool) {
	const mostNames = 10_000
	if f.afterGap || f.afterSum {
		f.block = f.block[:0]
	}
	if when := f.when(line); f.afterGap || f.afterSum || when != f.lastWhen {
		f.night, f.lastWhen = f.night[:0], when
	}
	f.night = f.night.add(f.t, line)
	f.all, f.block = f.all.add(f.t, line), f.block.add(f.t, line)
	f.afterGap, f.afterSum, f.inFooter, f.otherTable, f.ofFigures = false, false, false, 0, false
	f.alwaysFilled = slices.DeleteFunc(f.alwaysFilled, func(c column) bool { return c.in(line.Cells) == "" })
	if f.games++; counted {
		f.counted++
	}
	for i := range f.counters {
		if c := &f.counters[i]; !c.dates {
			c.last, _ = wholeNumber(c.in(line.Cells))
		}
	}
	if name != "" && name != f.lastName {
		if f.lastName = name; !f.names[name] && len(f.names) < mostNames {
			f.names[strings.Clone(name)] = true
		}
	}
}
