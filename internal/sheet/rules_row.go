package sheet

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// A rowCase is a line with something in the columns of games, and what stands above it.
// The rules go by its shape, so that they hold in any language.
type rowCase struct {
	*table
	clocks []clock

	line    Line
	name    string
	placed  bool   // it has a date, a week or a game's number
	follows bool   // that goes on from the rows above
	stray   string // what it has in their place

	afterGap     bool // since the last game there has been an empty row
	afterSummary bool // the row above was one
	inFooter     bool // of summaries after an empty row
	otherTable   int  // the line that heads what follows, if it is not games
	ofFigures    bool // that line names figures, so not even a date or the next week makes a game under it

	rows, rowsPlaced   int // of games, so far
	lastName           string
	lastWhen           [2]string
	bowlers            map[string]bool
	alwaysFilled       headings // that are not read, such as a series' total
	all, block, latest figures  // of the table; since the last break in it; of the latest date and week
}

// A clock is a column that says when a row was bowled.
type clock struct {
	column
	what   string
	dates  bool
	prefix string // the word before its numbers, such as "semana"
	last   int
}

func newRowCase(t *table) rowCase {
	r := rowCase{table: t, bowlers: map[string]bool{}, alwaysFilled: t.inside.where(isUnread)}
	candidates := []clock{{column: t.date, what: "a date", dates: true}, {column: t.week, what: "a week"}, {column: t.number, what: "a game number"}}
	if first := t.inside[0]; t.date+t.week == 0 && isUnread(first) && first.rank != byHand && first.column < t.gameCells[0].column {
		if filled := t.sample.in(first.column); filled.any(t.isDate) || filled.countUp() {
			candidates = append(candidates, clock{column: first.column, what: "a number or date", dates: filled.any(t.isDate)})
		}
	}
	for _, c := range candidates {
		filled := t.sample.in(c.column)
		if i := slices.IndexFunc(filled, isCount); i >= 0 {
			_, c.prefix, _ = readCount(filled[i])
		}
		if c.column != 0 && !filled.never(func(cell string) bool { return r.suits(&c, cell) }) {
			r.clocks = append(r.clocks, c)
		}
	}
	return r
}

// countUp reports whether the cells start with small numbers that rise by one at most.
func (c cells) countUp() bool {
	const enough = 3
	var numbers []int
	for _, cell := range c {
		if n, _, ok := readCount(cell); ok && len(numbers) < enough {
			numbers = append(numbers, n)
		}
	}
	return len(numbers) > 0 && numbers[len(numbers)-1]-numbers[0] < len(numbers) && slices.IsSorted(numbers) && (len(numbers) > 1 || numbers[0] == 1)
}

func (r *rowCase) suits(c *clock, cell string) bool {
	if c.dates {
		return r.isDate(cell)
	}
	_, prefix, ok := readCount(cell)
	return ok && (prefix == "" || prefix == c.prefix || wordSet("w wk week g gm game").has(prefix))
}

func (r *rowCase) label(cell string) label { return r.labels.of(cell, labelOf) }

// seeNoGame takes note of a line with nothing in the columns of games.
func (r *rowCase) seeNoGame(line Line) {
	if !r.inside.holdAny(line) {
		r.afterGap, r.inFooter, r.otherTable, r.ofFigures = true, false, 0, false
	} else if title := loneCell(line); r.afterGap && r.rows > 0 && r.label(title) == sureLabel && figureWords.hasAny(wordsOf(title)) {
		r.otherTable, r.ofFigures = line.Number, true
	}
	for _, hd := range r.inside {
		if n, _ := wholeNumber(hd.in(line.Cells)); n > 0 && r.meanings.of(hd.text, meaningOf).role == Score {
			r.Notef(r.at(line.Number), "passed over a row with no game, though it has a %s", hd.name())
			return
		}
	}
}

// judge returns why a line is no row of games, or else any doubt that it is.
func (r *rowCase) judge(line Line, name string) (reason, doubt string) {
	r.line, r.name = line, name
	r.readClocks()
	if reason = judge(book().notGameRows, r); reason == "" {
		doubt = judge(book().doubtfulRows, r)
		r.accept()
	} else if _, struckOut := r.isStruckOut(); !struckOut {
		if r.afterGap && r.rows > 0 && r.headsFigures() {
			r.otherTable, r.ofFigures = line.Number, true
		} else if r.afterGap && r.otherTable == 0 && r.isHeadings() {
			r.otherTable = line.Number
		}
		r.afterSummary, r.inFooter = true, r.inFooter || r.afterGap
	}
	return reason, doubt
}

func (r *rowCase) readClocks() {
	r.placed, r.follows, r.stray = false, false, ""
	for i := range r.clocks {
		c := &r.clocks[i]
		switch cell := c.in(r.line.Cells); {
		case cell == "":
		case r.suits(c, cell):
			n, _ := wholeNumber(cell)
			r.placed, r.follows = true, r.follows || c.dates || n == c.last+1
		case c.column == r.week && r.placed && r.label(cell) == noLabel: // a dated "Playoff"
		case hasLetter(cell) && !isMissing(cell) && !isError(cell) && (r.label(cell) != noLabel || c.dates && !r.looksLikeDate(cell) || !c.dates && IsWord(cell)):
			r.placed, r.stray = false, fmt.Sprintf("%.40q stands where other rows have %s", cell, c.what)
			return
		default:
			r.placed = true // though misspelt, which will be said
		}
	}
}

func (r *rowCase) accept() {
	const mostNames = 10_000 // to bound the memory
	apart := r.afterGap || r.afterSummary
	if apart {
		r.block = r.block[:0]
	}
	if apart || r.when() != r.lastWhen {
		r.latest, r.lastWhen = r.latest[:0], r.when()
	}
	r.all, r.block, r.latest = r.add(r.all, r.line), r.add(r.block, r.line), r.add(r.latest, r.line)
	r.afterGap, r.afterSummary, r.inFooter, r.otherTable, r.ofFigures = false, false, false, 0, false
	r.alwaysFilled = slices.DeleteFunc(r.alwaysFilled, func(hd *heading) bool { return hd.in(r.line.Cells) == "" })
	if r.rows++; r.placed {
		r.rowsPlaced++
	}
	for i, c := range r.clocks {
		r.clocks[i].last, _ = wholeNumber(c.in(r.line.Cells))
	}
	if r.name != "" && r.name != r.lastName {
		if r.lastName = r.name; !r.bowlers[r.name] && len(r.bowlers) < mostNames {
			r.bowlers[strings.Clone(r.name)] = true
		}
	}
}

func (r *rowCase) when() [2]string {
	return [2]string{r.date.in(r.line.Cells), r.week.in(r.line.Cells)}
}

func (r *rowCase) anyGameCell(test func(string) bool) bool {
	return r.gameCells.any(func(hd *heading) bool { return test(hd.in(r.line.Cells)) })
}

func (r *rowCase) allPlaced() bool { return r.rows > 0 && r.rowsPlaced == r.rows }

// isLoose reports whether a row under some games has neither a place in time nor balls to speak for it.
func (r *rowCase) isLoose() bool {
	return !r.placed && r.rows > 0 && (!r.holdsBalls(r.line) || r.anyGameCell(isFraction))
}

// isStranger reports whether a loose row has no name that has bowled.
func (r *rowCase) isStranger() bool { return r.isLoose() && !r.bowlers[r.name] }

// isBare reports whether a row has nothing in the unread columns that every game has filled.
func (r *rowCase) isBare() bool { return len(r.alwaysFilled) > 0 && !r.alwaysFilled.holdAny(r.line) }

// isHeadings reports whether a line has several different words, and nothing else where games should be.
func (r *rowCase) isHeadings() bool {
	words := map[string]bool{}
	for _, hd := range r.inside {
		if cell := hd.in(r.line.Cells); IsWord(cell) && absenceMarked(cell) == "" && !hasDigit(cell) {
			words[cell] = true
		} else if cell != "" {
			return false
		}
	}
	// Two words may be a name and a remark, unless they are all that there is room for.
	return len(words) > 2 || len(words) == 2 && len(r.inside) == 2 && !r.bowlers[r.name] && r.anyGameCell(isLabel)
}

// headsFigures reports whether a line has such headings as "Average" or "Hdcp 1" where games should be.
func (r *rowCase) headsFigures() bool {
	return !r.anyGameCell(func(cell string) bool { return cell != "" && !IsWord(cell) }) &&
		r.anyGameCell(func(cell string) bool { return (figureWords + " " + handicapWords).hasAny(wordsOf(cell)) })
}

func (r *rowCase) hasWordsForWhen() (string, bool) { return r.stray, r.stray != "" }

// isNamedAsFigure takes "Low" for a bowler, unless it stands apart with a single figure.
func (r *rowCase) isNamedAsFigure() (string, bool) {
	lone := (r.allPlaced() || r.afterGap && r.rows > 0) && r.nights != nil && !r.gameCells[1:].holdAny(r.line) && r.anyGameCell(isNumber)
	kind := r.label(r.name)
	return r.name, kind == sureLabel && (!r.placed || !r.bowlers[r.name]) ||
		kind == labelOrName && !r.placed && !r.bowlers[r.name] && lone || isSubtotal(r.name, r.lastName)
}

// isLabelled looks for such words as "Total" where a label would stand.
func (r *rowCase) isLabelled() (string, bool) {
	anonymous := r.name == "" && !r.placed
	for _, hd := range r.inside {
		leads := hd.column < r.gameCells[0].column && !r.placed && hd.role != Team || hd.role == event || hd.role == Marks ||
			anonymous && (r.rowsPlaced > 0 || r.lastName != "")
		if cell := hd.in(r.line.Cells); leads && cell != r.name && hasLetter(cell) && (hd.role != Marks || IsWord(cell)) &&
			r.label(cell) == sureLabel && (anonymous || hd.role == Marks || isPlainSum(cell)) {
			return cell, true
		}
	}
	return "", false
}

func (r *rowCase) hasSummingFormula() (string, bool) {
	return "", r.gameCells.any(func(hd *heading) bool { return sumsUp(r.line.extra(hd.column).Formula) }) && !r.holdsBalls(r.line)
}

func (r *rowCase) numbersFrames() (string, bool) {
	return "", len(r.gameCells) >= frames && !r.gameCells.any(func(hd *heading) bool {
		cell := dropPoint(hd.in(r.line.Cells))
		return cell != itoa(hd.frame) && (hd.ball == 1 || hd.role == frameMarks || cell != "")
	})
}

func (r *rowCase) isInOtherTable() (string, bool) {
	return itoa(r.otherTable), r.otherTable != 0 && (r.ofFigures || !r.follows)
}

// totalsItsNight needs sums that differ, or are too high for a game, so that it can hardly be chance.
func (r *rowCase) totalsItsNight() (string, bool) {
	if !r.placed || r.name == "" || r.when() != r.lastWhen {
		return "", false
	}
	_, agree, impossible := r.holds(summaries[0], r.latest)
	return "", impossible || agree > 1
}

// addsHandicap finds a line that says "handicap", and whose scores are each the one above and so many more.
func (r *rowCase) addsHandicap() (string, bool) {
	above, added := r.lines.behind[1], -1
	if len(r.gameCells) < 2 || r.nights == nil || r.rows == 0 {
		return "", false
	}
	for _, hd := range r.gameCells {
		with, isScore := wholeNumber(hd.in(r.line.Cells))
		scratch, wasScore := wholeNumber(hd.in(above.Cells))
		if !isScore || !wasScore || with < scratch || added >= 0 && with-scratch != added {
			return "", false
		}
		added = with - scratch
	}
	return "", r.inside.any(func(hd *heading) bool {
		return hd.in(r.line.Cells) != hd.in(above.Cells) && handicapWords.hasAny(wordsOf(hd.in(r.line.Cells)))
	})
}

// sumsUpBelow finds a row before the first game that lacks the date, name or balls of the rows under it, and sums them up.
func (r *rowCase) sumsUpBelow() (string, bool) {
	if r.rows > 0 || r.holdsBalls(r.line) && !r.anyGameCell(isFraction) {
		return "", false
	}
	var below figures
	lacks := false
	for _, line := range r.sample {
		name := r.table.name(line)
		placed := slices.ContainsFunc(r.clocks, func(c clock) bool { return r.suits(&c, c.in(line.Cells)) })
		if line.Number > r.line.Number && r.label(name) != sureLabel && (placed || r.holdsBalls(line) || r.clocks == nil) {
			below, lacks = r.add(below, line), lacks || placed && !r.placed || r.holdsBalls(line) || r.name == "" && name != ""
		}
	}
	if what := r.summary(below, lacks && !r.placed && r.clocks != nil, lacks); what != "" && (lacks || !r.placed) {
		return what, true
	}
	return "figures", lacks && r.anyGameCell(r.isFigure) && (!r.placed || r.name == "")
}

func (r *rowCase) headsOtherTable() (string, bool) {
	return "", !r.placed && r.rows > 0 && r.afterGap && r.isHeadings()
}

func (r *rowCase) isSetApart() (string, bool) {
	switch {
	case !r.isLoose():
		return "", false
	case r.afterGap && isMost(r.rowsPlaced, r.rows) || r.afterSummary && r.allPlaced():
		return r.clocks[0].what, true
	}
	return "a name", r.afterGap && r.name == "" && r.lastName != ""
}

func (r *rowCase) isAmongSummaries() (string, bool) {
	return "", r.isStranger() && (r.inFooter || r.afterSummary && (r.isBare() || r.isUnderHalf()))
}

func (r *rowCase) sumsUpAbove() (string, bool) {
	if !r.isStranger() {
		return "", false
	}
	suspect := r.isBare() || r.allPlaced() || r.label(r.name) != noLabel || r.name == "" && (r.afterSummary || r.lastName != "")
	what := cmp.Or(r.summary(r.all, suspect, r.afterGap || r.afterSummary), r.summary(r.block, suspect, r.afterGap || r.afterSummary))
	return what, what != ""
}

// isStruckOut finds a dash for every ball and no score. That is how people mark an absence, and nobody's twenty misses.
func (r *rowCase) isStruckOut() (string, bool) {
	return "", isDash(r.firstBallCell(r.line)) && !r.anyGameCell(isFilled)
}

func (r *rowCase) isHidden() (string, bool) { return "", r.line.Hidden }

var rowInCell = Pattern(`\n[^\n]*[,;\t] *\d`)

// holdsRows finds what two stray quotes would make of the lines between them.
func (r *rowCase) holdsRows() (string, bool) {
	i := slices.IndexFunc(r.line.Cells, func(cell string) bool { return strings.Contains(cell, "\n") && rowInCell().MatchString(cell) })
	return column(i + 1).letter(), i >= 0 && !r.Workbook
}

func (r *rowCase) isTriplicate() (string, bool) {
	const three = 3
	first := r.scored[0].in(r.line.Cells)
	same := count(r.scored, func(c column) bool { return c.in(r.line.Cells) == first })
	return first, same >= three && isNumber(first) && same == count(r.scored, func(c column) bool { return isNumber(c.in(r.line.Cells)) })
}

// lacksWhen leaves a missing date to the rule for undated games.
func (r *rowCase) lacksWhen() (string, bool) {
	if r.rows < 2 || !r.isLoose() || !r.allPlaced() || r.cover.covers || r.clocks[0].column == r.date {
		return "", false
	}
	return r.clocks[0].what, true
}

func (r *rowCase) isFarBelow() (string, bool) {
	return "", r.rows > 1 && r.isStranger() && r.isUnderHalf()
}
