package sheet

import (
	"math"
	"slices"
	"strings"
)

// figures sum up each of a table's columns of scores, over some rows.
type figures []figure

type figure struct{ games, pins, high, low int }

func (t *table) add(fs figures, line Line) figures {
	for i, c := range t.scored {
		if i == len(fs) {
			fs = append(fs, figure{low: math.MaxInt})
		}
		if n, ok := wholeNumber(c.in(line.Cells)); ok {
			fs[i] = figure{fs[i].games + 1, fs[i].pins + n, max(fs[i].high, n), min(fs[i].low, n)}
		}
	}
	return fs
}

// A summary is a figure that people put under their games.
type summary struct {
	name string
	easy bool // for a game to equal
	is   func(figure, float64) bool
}

var summaries = []summary{
	{"totals", false, func(f figure, n float64) bool { return n == float64(f.pins) }},
	{"averages", false, func(f figure, n float64) bool { return math.Abs(n-float64(f.pins)/float64(f.games)) < 1 }},
	{"highest scores", true, func(f figure, n float64) bool { return n == float64(f.high) }},
	{"lowest scores", true, func(f figure, n float64) bool { return n == float64(f.low) }},
}

// holds weighs the evidence that a row is a summary of some figures: whether their games vary, how many
// different numbers agree, and whether one of those is no game's score. A number that disagrees leaves none.
func (r *rowCase) holds(s summary, fs figures) (varied bool, agree int, impossible bool) {
	var seen []float64
	for i, f := range fs {
		cell := r.scored[i].in(r.line.Cells)
		if n, ok := readNumber(cell); ok && f.games > 1 && s.is(f, n) {
			seen, varied, impossible = append(seen, n), varied || f.high > f.low, impossible || r.isFigure(cell)
		} else if isFilled(cell) {
			return false, 0, false
		}
	}
	slices.Sort(seen)
	return varied, len(slices.Compact(seen)), impossible
}

// summary returns what a row holds if it sums up some figures, and that can hardly be chance. A game equals
// an average about one time in thirty, so one number will do only in a row that is suspect, two in one that
// stands apart, and any other needs three.
func (r *rowCase) summary(fs figures, suspect, apart bool) string {
	for _, s := range summaries {
		if varied, agree, impossible := r.holds(s, fs); impossible || agree > 0 && suspect || varied && (agree > 1 && apart || agree > 2 && !s.easy) {
			return s.name
		}
	}
	return ""
}

// isUnderHalf reports whether every game so far is more than twice a row's numbers, as it is twice any points or handicap.
func (r *rowCase) isUnderHalf() bool {
	for i, f := range r.all {
		cell := r.scored[i].in(r.line.Cells)
		if n, ok := readNumber(cell); isFilled(cell) && (!ok || f.games == 0 || 2*n >= float64(f.low)) {
			return false
		}
	}
	return true
}

// summing finds a function of a range, with the range's tab and its first and last row, which a whole column lacks.
var summing = Pattern(`(?i)\b(SUM|MAX|(?:AVERAGE|MAX|MIN)(?:A|IFS?)?|MEDIAN|LARGE|SMALL|COUNT[A-Z]*|SUBTOTAL|STDEV[.A-Z]*)\((?:\d+,)?('[^!]*'!|[^!(),]+!)?\$?[A-Z]{1,3}\$?(\d*):\$?[A-Z]{1,3}\$?(\d*)`)

// sumsUp reports whether a formula gives a figure of several games. The sum of another tab's
// cells, or the highest of them, may be the score of a game whose frames are there.
func sumsUp(formula string) bool {
	if formula == "" {
		return false
	}
	m := summing().FindStringSubmatch(formula)
	return m != nil && (m[2] == "" && (m[3] == "" || m[3] != m[4]) || m[2] != "" && !wordSet("sum max").has(strings.ToLower(m[1])))
}

// A label says whether some text names a summary.
type label int

const (
	noLabel     label = iota
	labelOrName       // as "Low" is
	sureLabel
)

const (
	summaryWords wordSet = "total totals subtotal sum average averages avg ave mean median handicap hdcp hcp high highest low lowest best worst max min team"
	// besideSummary go with those in a label, and in nobody's name.
	besideSummary wordSet = "score scores pins pinfall scratch w with week weekly game games series season league grand overall running of for per the"
	alsoNames     wordSet = "sum ave mean high low best max min team"
)

func labelOf(cell string) label {
	words := wordsOf(cell)
	numbered := slices.ContainsFunc(words, isDigits)
	words = slices.DeleteFunc(words, func(word string) bool { return !hasLetter(word) })
	switch {
	case !summaryWords.hasAny(words) || !(summaryWords + " " + besideSummary).hasAll(words):
		return noLabel
	case numbered && alsoNames.hasAll(words): // "Team 3"
		return noLabel
	case alsoNames.hasAll(words):
		return labelOrName
	}
	return sureLabel
}

func isLabel(cell string) bool { return labelOf(cell) != noLabel }

// isPlainSum tells "Total" from an event that might be called "Handicap league".
func isPlainSum(cell string) bool {
	return wordSet("total totals subtotal sum average averages avg mean").hasAny(wordsOf(cell))
}

// isSubtotal knows a spreadsheet's own "Ann Average". Joe Average is a bowler unless Joe just bowled.
func isSubtotal(name, nameAbove string) bool {
	rest, found := strings.CutPrefix(name, nameAbove)
	return found && strings.HasPrefix(rest, " ") && wordSet("total average avg").has(strings.ToLower(rest[1:]))
}
