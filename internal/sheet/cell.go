package sheet

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/record"
)

const (
	digits = "0123456789"
	frames = 10

	longestNumber = len("12345.00") // more digits than that are balls
)

// Pattern compiles on first use, since a phone starts the program for every tap.
func Pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

// narrow turns full-width digits and letters into ordinary ones.
func narrow(cell string) string {
	for i := range len(cell) {
		if cell[i] >= utf8.RuneSelf {
			return width.Fold.String(cell)
		}
	}
	return cell
}

// readNumber reads a number however a spreadsheet wrote it: 167, 167.0, 167,5 or 1.67E2.
func readNumber(cell string) (float64, bool) {
	if cell = narrow(cell); cell == "" || cell[0] > '9' || isDash(cell) {
		return 0, false
	}
	if len(cell) <= len("999999999") && isDigits(cell) {
		return float64(atoi(cell)), true
	}
	if strings.Trim(cell, digits+"+-.,eE") != "" || strings.LastIndexByte(cell, '-') > 0 && !strings.ContainsAny(cell, "eE") {
		return 0, false // as dates and marks are, for which parsing would make an error
	}
	n, err := strconv.ParseFloat(strings.Replace(cell, ",", ".", 1), 64)
	const rounding = 1e-6 // far more than a spreadsheet's sums are out by, and less than anyone means
	if math.Abs(n-math.Round(n)) < rounding {
		n = math.Round(n)
	}
	return n, err == nil && !math.IsInf(n, 0) && !thousands().MatchString(cell)
}

func wholeNumber(cell string) (int, bool) {
	n, ok := readNumber(cell)
	if !ok || n != math.Trunc(n) || math.Abs(n) > record.MaxNumber {
		return 0, false
	}
	return int(n), true
}

func isNumber(cell string) bool {
	_, ok := readNumber(cell)
	return ok
}

func isFraction(cell string) bool {
	n, ok := readNumber(cell)
	return ok && n != math.Trunc(n) && !strings.Contains(cell, ",")
}

// A scale is the highest score that a table's games can have.
type scale int

func (s *Scanner) scale() scale { return scale(s.Parser.Rules.NewGame().Max()) }

func (top scale) isScore(cell string) bool {
	n, ok := wholeNumber(cell)
	return ok && n >= 0 && n <= int(top)
}

// isLikelyScore reports whether a cell is a score too high to be a frame's, or a game's number.
func (top scale) isLikelyScore(cell string) bool {
	const bestFrame = 30
	n, _ := wholeNumber(cell)
	return n > bestFrame && n <= int(top)
}

// isFigure reports whether a cell is a number that no game scores, such as a sum or an average.
func (top scale) isFigure(cell string) bool { return isNumber(cell) && !top.isScore(cell) }

var (
	countInWords = Pattern(`^(\pL*)[ .#:-]*(\d{1,9})(?:st|nd|rd|th|\.)?$`)
	weekTitle    = Pattern(`(?i)^(?:week|wk)[ .#]*(\d{1,3})\b(.*)$`)
	weekRange    = Pattern(`^\s*(-|–|to|&|and)\s*\d{1,3}$`)
)

// readCount reads the number of a week or a game, and any word before it: "3", "Wk 3" or "3rd".
func readCount(cell string) (n int, word string, ok bool) {
	if n, ok := wholeNumber(cell); ok && n >= 0 {
		return n, "", true
	}
	if m := countInWords().FindStringSubmatch(narrow(cell)); m != nil {
		return atoi(m[2]), strings.ToLower(m[1]), true
	}
	return 0, "", false
}

func isCount(cell string) bool {
	_, _, ok := readCount(cell)
	return ok
}

// readGameNumber takes any size from an export, since early releases stored any.
func readGameNumber(cell string, exported bool) (int, error) {
	if !isFilled(cell) || isMissing(cell) {
		return 0, nil
	}
	if n, _, ok := readCount(cell); ok {
		return n, nil
	}
	if n, err := strconv.Atoi(cell); err == nil && n >= 0 && exported {
		return n, nil
	}
	return 0, record.Invalidf("the game number %.40q is not a whole number of up to nine digits", cell)
}

func itoa(n int) string { return strconv.Itoa(n) }

// atoi converts digits that a pattern has matched.
func atoi(digits string) int {
	n, _ := strconv.Atoi(digits)
	return n
}

// isFilled reports whether a cell holds more than the dash that people put for nothing.
func isFilled(cell string) bool { return cell != "" && !isDash(cell) }

func hasDigit(text string) bool { return strings.ContainsAny(text, digits) }

func hasLetter(text string) bool { return strings.ContainsFunc(text, unicode.IsLetter) }

// IsWord reports whether text is a word and not marks. It takes two letters, or one of a script without case.
func IsWord(text string) bool {
	letters, other := 0, false
	for _, r := range text {
		if unicode.IsLetter(r) {
			letters, other = letters+1, other || !IsMark(r)
			if r >= utf8.RuneSelf && unicode.Is(unicode.Lo, r) {
				return true
			}
		}
	}
	return letters >= 2 && other
}

// IsMark reports whether a letter can stand in a game.
func IsMark(letter rune) bool { return strings.ContainsRune("XFGSxfgsＸＦＧ", letter) }

// shorten keeps a cell short enough to show.
func shorten(cell string) string { return strings.Clone(fmt.Sprintf("%.40s", cell)) }

func quote(cell string) string { return fmt.Sprintf("%.40q", cell) }

// quoteAll lists the first few of some texts.
func quoteAll(texts []string) string {
	const few = 30
	var quoted []string
	for _, text := range texts[:min(len(texts), few)] {
		quoted = append(quoted, quote(text))
	}
	return strings.Join(quoted, ", ")
}

func join[T ~string](texts []T, between string) (joined string) {
	for _, text := range texts {
		joined += between + string(text)
	}
	return strings.TrimPrefix(joined, between)
}

// thousands could be one or a thousand.
var thousands = Pattern(`^\d+[.,]000$`)

// dropPoint undoes a spreadsheet's "7.0" or "7E+00" in a cell of marks.
func dropPoint(cell string) string {
	if len(cell) > 2 && strings.ContainsAny(cell, ".eE") {
		if n, ok := wholeNumber(cell); ok {
			return strconv.Itoa(n)
		}
	}
	return cell
}

func isDigits(cell string) bool {
	return cell != "" && !strings.ContainsFunc(cell, func(r rune) bool { return r < '0' || r > '9' })
}

// isDash reports whether a cell holds only the dash that people put for nothing.
func isDash(cell string) bool { return cell == "-" || cell == "–" || cell == "—" }

// isDitto reports whether a cell says "the same as above".
func isDitto(cell string) bool { return cell == `"` || cell == "''" || cell == "”" || cell == "〃" }

// isMissing reports whether a cell is a statistics program's way to write a blank.
func isMissing(cell string) bool {
	return len(cell) > 1 && slices.ContainsFunc([]string{"NA", "N/A", "NaN", "null"}, func(word string) bool { return strings.EqualFold(cell, word) })
}

var errorValue = Pattern(`^(#(N/[AD]|NV|[¡¿]?[\p{Lu}/0_]{3,}[!?])|Err:\d{3})$`)

// isError reports whether a cell is what a formula gives when it fails, such as #REF!, in any language.
func isError(cell string) bool {
	return cell != "" && (cell[0] == '#' || cell[0] == 'E') && errorValue().MatchString(cell)
}

var becameDate = Pattern(`(?i)jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|\d{4}-\d\d-\d\d|^\d+[/.]\d+[/.]\d{2,4}\b|^[3-6]\d{4}(\.0+)?$`)

// turnedIntoDate explains a cell that a spreadsheet has spoilt, and is nil for any other.
func turnedIntoDate(what, cell string, frame, ball int) error {
	if len(cell) < len("4-Jul") || !becameDate().MatchString(cell) {
		return nil
	}
	return slip(pinfall.BadMark, frame, ball,
		"a spreadsheet has turned this %s into a date (%.40q): format the column as text and type it again", what, cell)
}

func slip(code pinfall.Code, frame, ball int, format string, args ...any) error {
	return &pinfall.Error{Code: code, Frame: frame, Ball: ball, Offset: -1, Reason: fmt.Sprintf(format, args...)}
}
