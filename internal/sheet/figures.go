package sheet

import (
	"math"
	"slices"
	"strings"

	"github.com/pinfall/pinfall/internal/record"
)

// figures sum up each column of scores in some rows.
type figures []figure

type figure struct{ games, pins, high, low int }

func (t *table) scoreColumns() []column {
	if t.nights != nil {
		return t.games
	}
	return []column{t.total}
}

func (fs figures) add(t *table, line Line) figures {
	for i, c := range t.scoreColumns() {
		if i == len(fs) {
			fs = append(fs, figure{low: record.MaxTotal})
		}
		if n, ok := wholeNumber(c.in(line.Cells)); ok {
			fs[i] = figure{fs[i].games + 1, fs[i].pins + n, max(fs[i].high, n), min(fs[i].low, n)}
		}
	}
	return fs
}

var summaries = []struct {
	name string
	easy bool // for a game to equal
	is   func(figure, float64) bool
}{
	{"totals", false, func(f figure, n float64) bool { return n == float64(f.pins) }},
	{"averages", false, func(f figure, n float64) bool { return math.Abs(n-float64(f.pins)/float64(f.games)) < 1 }},
	{"highest scores", true, func(f figure, n float64) bool { return n == float64(f.high) }},
	{"lowest scores", true, func(f figure, n float64) bool { return n == float64(f.low) }},
}

// summedUpBy returns what a line holds if it sums up the rows, and that can hardly be chance.
// It takes less to convince where the line is suspect already, or stands apart.
func (fs figures) summedUpBy(t *table, line Line, suspect, apart bool) string {
	for _, summary := range summaries {
		agree, impossible, varied := map[float64]bool{}, false, false
		for i, c := range t.scoreColumns()[:len(fs)] {
			cell := c.in(line.Cells)
			if n, ok := readNumber(cell); ok && fs[i].games > 1 && summary.is(fs[i], n) {
				agree[n], impossible = true, impossible || isFigure(cell)
				varied = varied || fs[i].high > fs[i].low
			} else if isFilled(cell) {
				clear(agree)
				break
			}
		}
		if len(agree) > 0 && (suspect || impossible) || varied && (len(agree) > 1 && apart || len(agree) > 2 && !summary.easy) {
			return summary.name
		}
	}
	return ""
}

// totalledBy reports whether a line is the sum of several rows, and that can hardly be chance.
func (fs figures) totalledBy(t *table, line Line) bool {
	first, convincing := -1, false
	for i, c := range t.scoreColumns()[:len(fs)] {
		n, ok := wholeNumber(c.in(line.Cells))
		if !ok || fs[i].games < 2 || n != fs[i].pins {
			return false
		}
		if first < 0 {
			first = n
		}
		convincing = convincing || n != first || n > record.MaxTotal
	}
	return convincing
}

// farAbove reports whether every game is more than twice a line's numbers, as it is twice any points or handicap.
func (fs figures) farAbove(t *table, line Line) bool {
	for i, c := range t.scoreColumns()[:len(fs)] {
		cell := c.in(line.Cells)
		if n, ok := readNumber(cell); isFilled(cell) && (!ok || fs[i].games == 0 || 2*n >= float64(fs[i].low)) {
			return false
		}
	}
	return true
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
