package sheet

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
)

var (
	summaryWords = strings.Fields("total totals subtotal sum average averages avg ave mean handicap hdcp hcp high low team")
	// besideSummary are the words that go with those in a label, and in nobody's name.
	besideSummary = strings.Fields("score scores pins pinfall scratch w with week game games series season league grand overall running of for per the")
	subtotal      = regexp.MustCompile(`(?i)^(total|average|avg)\b`)
	plainSummary  = regexp.MustCompile(`(?i)total|sum|ave|avg|mean`)
)

// summaryLabel returns the label, such as "Total" or "Average score", that
// marks a row as a summary of others.
func (t *table) summaryLabel(cells []string) string {
	anonymous := t.bowler.in(cells) == "" && !strings.ContainsAny(t.date.in(cells), "0123456789")
	first := true
	for i := range cells {
		c := column(i + 1)
		cell := c.in(cells)
		if cell == "" {
			continue
		}
		// Where a name, date or game belongs, any label counts. Elsewhere "Team" may
		// be an event, and in a later column "average" a remark on a game.
		displaces := c == t.bowler || c == t.date || c == t.number || c == t.marks
		leads := first || anonymous || c == t.event
		if first = false; (displaces || leads) && t.isLabel(cell) && (displaces || plainSummary.MatchString(cell)) {
			return cell
		}
	}
	return ""
}

func (t *table) isLabel(cell string) bool {
	if !isWord(cell) {
		return false
	}
	// A spreadsheet's own subtotals read "Ann Average". Joe Average is a bowler unless Joe just bowled.
	if rest, found := strings.CutPrefix(cell, t.row.Bowler.Name+" "); found && subtotal.MatchString(rest) {
		return true
	}
	found := false
	for word := range strings.FieldsFuncSeq(cell, func(r rune) bool { return !unicode.IsLetter(r) }) {
		is := func(known string) bool { return len(known) == len(word) && strings.EqualFold(known, word) }
		if slices.ContainsFunc(summaryWords, is) {
			found = true
		} else if !slices.ContainsFunc(besideSummary, is) {
			return false
		}
	}
	return found
}
