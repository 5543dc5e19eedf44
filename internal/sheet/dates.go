package sheet

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"github.com/pinfall/pinfall/internal/record"
)

const (
	firstYear = 1900
	leapYear  = "2000" // stands in for a year that was left out
)

// A date is a cell's two readings, each empty if it is not a day of the calendar.
type date struct {
	dayFirst, monthFirst string
	lacksYear            bool
}

func (d date) valid() bool { return d.dayFirst+d.monthFirst != "" }

// isDate takes a day with no year for one only where the year has been given.
func (s *Scanner) isDate(cell string) bool {
	day := s.dates.of(cell, readDate)
	return day.valid() && (!day.lacksYear || s.Year != 0 && !isNumber(cell))
}

var dateLike = Pattern(`(?i)\d[-/.]\d|\d.*\d{4}|\d{4}.*\d|\d\W*(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\pL*\W*\d`)

// looksLikeDate is also true of a date that is misspelt, or lacks its year.
func (s *Scanner) looksLikeDate(cell string) bool {
	return s.isDate(cell) || dateLike().MatchString(cell) && !isNumber(cell) && !isPlainSum(cell)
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
	timeOfDay = Pattern(`(?i)(T|,?\s+(at\s+)?)\d{1,2}:\d\d.*$`)
	weekday   = Pattern(`(?i)^(mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,?\s+`)
	ordinal   = Pattern(`(?i)(\d)(st|nd|rd|th)\b`)
	dateGaps  = Pattern(`[-/.,\s年月日]+`)

	plainLayouts = []string{
		"2006 1 2", "20060102", "2006 Jan 2",
		"2 Jan 2006", "2 January 2006", "Jan 2 2006", "January 2 2006",
		"2 Jan 06", "2 January 06", "Jan 2 06", "January 2 06",
	}
)

func readDate(cell string) date {
	if day, ok := serialDate(cell, 1900); ok {
		return date{dayFirst: day, monthFirst: day}
	}
	cell = strings.Join(strings.Fields(narrow(cell)), " ") // a regexp's \s lacks the no-break spaces
	cell = weekday().ReplaceAllString(timeOfDay().ReplaceAllString(cell, ""), "")
	cell = strings.TrimSpace(dateGaps().ReplaceAllString(ordinal().ReplaceAllString(cell, "$1"), " "))
	cell = strings.Replace(strings.ToLower(cell), "sept ", "sep ", 1)
	if day := readDay(cell); day.valid() || strings.Count(cell, " ") != 1 {
		return day
	}
	day := readDay(cell + " " + leapYear)
	day.lacksYear = day.valid()
	return day
}

func readDay(cell string) date {
	if day := parseDay(cell, plainLayouts...); day != "" {
		return date{dayFirst: day, monthFirst: day}
	}
	return date{dayFirst: parseDay(cell, "2 1 2006", "2 1 06"), monthFirst: parseDay(cell, "1 2 2006", "1 2 06")}
}

func parseDay(cell string, layouts ...string) string {
	for _, layout := range layouts {
		if day, err := time.Parse(layout, cell); err == nil && day.Year() >= firstYear {
			return day.Format(time.DateOnly)
		}
	}
	return ""
}

// dates settles the order of day and month once for a whole file.
type dates struct {
	read                                    map[string]date
	dayFirst, monthFirst, unclear, yearless example // the first date of each kind
	anyYear                                 bool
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
	if d.anyYear = d.anyYear || day.valid() && !day.lacksYear; day.lacksYear {
		d.yearless = cmp.Or(d.yearless, example{cell, line})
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
	*kind = cmp.Or(*kind, example{cell, line})
	return nil
}

func (d *dates) order() (DateOrder, error) {
	switch {
	case d.dayFirst.cell != "" && d.monthFirst.cell != "":
		return "", &Question{AskDates, fmt.Sprintf("the dates disagree: %q on line %d has the day first, but %q on line %d has the month first",
			d.dayFirst.cell, d.dayFirst.line, d.monthFirst.cell, d.monthFirst.line)}
	case d.monthFirst.cell != "":
		return MonthFirst, nil
	case d.dayFirst.cell == "" && d.unclear.cell != "":
		day := d.read[d.unclear.cell]
		return "", &Question{AskDates, fmt.Sprintf("%q on line %d could be %s or %s, and no other date settles it",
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

// firstFrom gives a day that had no year the first one that does not put it before another.
func firstFrom(start time.Time, day string) (time.Time, error) {
	year, monthAndDay := start.Year(), strings.TrimPrefix(day, leapYear)
	if monthAndDay < start.Format("-01-02") {
		year++
	}
	dated, err := time.Parse(time.DateOnly, itoa(year)+monthAndDay)
	if err != nil {
		return start, record.Invalidf("%d has no 29 February: check the year", year)
	}
	return dated, nil
}

func inWords(day string) string {
	t, _ := time.Parse(time.DateOnly, day) // it was formatted so
	return t.Format("2 January")
}
