package sheet

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/pinfall/pinfall"
)

// wholeNumber reads a number however a spreadsheet wrote it: 167, 167.0, 1.67E2.
func wholeNumber(cell string) (int, bool) {
	if cell == "" || cell[0] > '9' {
		return 0, false
	}
	if n, err := strconv.ParseInt(cell, 10, 32); err == nil {
		return int(n), true
	}
	n, err := strconv.ParseFloat(strings.Replace(cell, ",", ".", 1), 64)
	if err != nil || n != math.Trunc(n) || math.Abs(n) > math.MaxInt32 || thousands.MatchString(cell) {
		return 0, false
	}
	return int(n), true
}

// thousands could be one or a thousand.
var thousands = regexp.MustCompile(`^\d+[.,]000$`)

// dropPoint undoes a spreadsheet's "7.0" or "7E+00" in a cell of marks.
func dropPoint(cell string) string {
	if len(cell) > 2 && strings.ContainsAny(cell, ".eE") {
		if n, ok := wholeNumber(cell); ok {
			return strconv.Itoa(n)
		}
	}
	return cell
}

func isDigits(cell string) bool { return cell != "" && strings.Trim(cell, "0123456789") == "" }

// isDash reports whether a cell holds only the dash that people put for nothing.
func isDash(cell string) bool { return cell == "-" || cell == "–" || cell == "—" }

// isMissing reports whether a cell is a statistics program's way to write a blank.
func isMissing(cell string) bool {
	return len(cell) > 1 && slices.ContainsFunc([]string{"NA", "N/A", "NaN", "null"}, func(word string) bool { return strings.EqualFold(cell, word) })
}

var becameDate = regexp.MustCompile(`(?i)jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|\d{4}-\d\d-\d\d|^\d+[/.]\d+[/.]\d{2,4}\b|^[3-6]\d{4}(\.0+)?$`)

// turnedIntoDate explains a cell that a spreadsheet has spoilt, and is nil for any other.
func turnedIntoDate(what, cell string, frame, ball int) error {
	if len(cell) < len("4-Jul") || !becameDate.MatchString(cell) {
		return nil
	}
	return slip(pinfall.BadMark, frame, ball,
		"a spreadsheet has turned this %s into a date (%.40q): format the column as text and type it again", what, cell)
}

func slip(code pinfall.Code, frame, ball int, format string, args ...any) error {
	return &pinfall.Error{Code: code, Frame: frame, Ball: ball, Offset: -1, Reason: fmt.Sprintf(format, args...)}
}
