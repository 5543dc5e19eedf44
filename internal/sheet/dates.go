package sheet

import (
	"fmt"
	"regexp"
	"strings"
	"time"

	"github.com/pinfall/pinfall/internal/record"
)

// A DateOrder says which comes first in a date such as 03/04/2026.
type DateOrder string

// The orders. The empty one leaves it to the file.
const (
	DayFirst   DateOrder = "dmy"
	MonthFirst DateOrder = "mdy"
)

// ParseDateOrder reads "dmy", "mdy" or nothing.
func ParseDateOrder(text string) (DateOrder, error) {
	order := DateOrder(strings.ToLower(text))
	if order != "" && order != DayFirst && order != MonthFirst {
		return "", record.Invalidf("unknown date order %.40q: choose dmy or mdy", text)
	}
	return order, nil
}

// A DateOrderError says that a file does not show whether day or month comes first.
type DateOrderError struct{ reason string }

func (e *DateOrderError) Error() string { return e.reason }
func (e *DateOrderError) Unwrap() error { return record.Invalid(e.reason) }

// A date is a cell's two readings, each empty if it is not a day of the calendar.
type date struct {
	dayFirst, monthFirst string
}

func (d date) valid() bool { return d != date{} }

func (s *Scanner) isDate(cell string) bool { return cell != "" && s.dates.of(cell, readDate).valid() }

var dateLike = regexp.MustCompile(`(?i)\d[-/.]\d|\d.*\d{4}|\d{4}.*\d|\d\W*(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\pL*\W*\d`)

// looksLikeDate is also true of a date that is misspelt, or lacks its year.
func (s *Scanner) looksLikeDate(cell string) bool {
	return s.isDate(cell) || dateLike.MatchString(cell) && !isNumber(cell) && !isPlainSum(cell)
}

// spellDate replaces a day number, whose meaning depends on the workbook, with its date.
func (t *Tab) spellDate(cell string) string {
	epoch := 1900
	if t.From1904 {
		epoch = 1904
	}
	if day, ok := serialDate(cell, epoch); ok {
		return day
	}
	return cell
}

// serialDate reads a spreadsheet's count of days. Small numbers are more likely years or weeks.
func serialDate(cell string, epoch int) (string, bool) {
	serial, ok := readNumber(cell)
	if !ok || serial < 10_000 || serial >= 100_000 {
		return "", false
	}
	if epoch == 1900 { // which counts from 1, and has a leap day that never was
		serial -= 2
	}
	return time.Date(epoch, time.January, 1+int(serial), 0, 0, 0, 0, time.UTC).Format(time.DateOnly), true
}

var (
	timeOfDay = regexp.MustCompile(`(?i)(T|,?\s+(at\s+)?)\d{1,2}:\d\d.*$`)
	weekday   = regexp.MustCompile(`(?i)^(mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,?\s+`)
	ordinal   = regexp.MustCompile(`(?i)(\d)(st|nd|rd|th)\b`)
	dateGaps  = regexp.MustCompile(`[-/.,\s年月日]+`)

	plainLayouts = []string{
		"2006 1 2", "20060102", "2006 Jan 2",
		"2 Jan 2006", "2 January 2006", "Jan 2 2006", "January 2 2006",
		"2 Jan 06", "2 January 06", "Jan 2 06", "January 2 06",
	}
)

func readDate(cell string) date {
	if day, ok := serialDate(cell, 1900); ok {
		return date{day, day}
	}
	cell = strings.Join(strings.Fields(narrow(cell)), " ") // a regexp's \s lacks the no-break spaces
	cell = weekday.ReplaceAllString(timeOfDay.ReplaceAllString(cell, ""), "")
	cell = strings.TrimSpace(dateGaps.ReplaceAllString(ordinal.ReplaceAllString(cell, "$1"), " "))
	cell = strings.Replace(strings.ToLower(cell), "sept ", "sep ", 1)
	if day := parseDay(cell, plainLayouts...); day != "" {
		return date{day, day}
	}
	return date{parseDay(cell, "2 1 2006", "2 1 06"), parseDay(cell, "1 2 2006", "1 2 06")}
}

func parseDay(cell string, layouts ...string) string {
	for _, layout := range layouts {
		if day, err := time.Parse(layout, cell); err == nil && day.Year() >= 1900 {
			return day.Format(time.DateOnly)
		}
	}
	return ""
}

// dates settles the order of day and month once for a whole file.
type dates struct {
	read                          map[string]date
	dayFirst, monthFirst, unclear example // the first date of each kind
}

type example struct {
	cell string
	line int
}

// add takes a cell into account, and refuses one that is no date in any order.
func (d *dates) add(cell string, line int) error {
	day, seen := d.read[cell]
	if !seen {
		day = readDate(cell)
		d.read[cell] = day
	}
	var kind *example
	switch {
	case !day.valid():
		return record.Invalidf("%.40q is not a date: write it as 2026-03-14", cell)
	case day.dayFirst == day.monthFirst:
		return nil
	case day.monthFirst == "":
		kind = &d.dayFirst
	case day.dayFirst == "":
		kind = &d.monthFirst
	default:
		kind = &d.unclear
	}
	if kind.cell == "" {
		*kind = example{cell, line}
	}
	return nil
}

func (d *dates) order() (DateOrder, error) {
	switch {
	case d.dayFirst.cell != "" && d.monthFirst.cell != "":
		return "", &DateOrderError{fmt.Sprintf("the dates disagree: %q on line %d has the day first, but %q on line %d has the month first",
			d.dayFirst.cell, d.dayFirst.line, d.monthFirst.cell, d.monthFirst.line)}
	case d.monthFirst.cell != "":
		return MonthFirst, nil
	case d.dayFirst.cell == "" && d.unclear.cell != "":
		day := d.read[d.unclear.cell]
		return "", &DateOrderError{fmt.Sprintf("%q on line %d could be %s or %s, and no other date settles it",
			d.unclear.cell, d.unclear.line, inWords(day.dayFirst), inWords(day.monthFirst))}
	}
	return DayFirst, nil
}

func (d *dates) resolve(cell string, order DateOrder) (string, error) {
	day, first := d.read[cell].dayFirst, "day"
	if order == MonthFirst {
		day, first = d.read[cell].monthFirst, "month"
	}
	if day == "" {
		return "", record.Invalidf("%.40q is not a date with the %s first", cell, first)
	}
	return day, nil
}

func inWords(day string) string {
	t, _ := time.Parse(time.DateOnly, day) // it was formatted so
	return t.Format("2 January")
}
