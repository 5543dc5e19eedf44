package sheet

import (
	"slices"
	"strings"
	"time"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/record"
)

// Options fill in what a file does not say.
type Options struct {
	Formats Formats
	Choices
	Bowler      string // of rows that name none
	Rules       pinfall.Rules
	RulesChosen bool // so even tenpin overrules [Choices.Kept]
	Dates       DateOrder
	TabNames    TabNames

	// KeepUnbowled gives entries for absences, vacancies and blank games, in place of notes.
	KeepUnbowled bool
}

// Choices overrule what a [Scanner] would decide by itself.
type Choices struct {
	Columns       map[string]Role // by heading, or by the column's letter
	BowlerColumns bool            // each column of scores is headed by its bowler's name
	Tabs          []string        // read only these
	Rows          map[Place]bool  // whether to read a row
	Year          int             // of the first date that has none
	Zone          *time.Location  // in which a moment has its date; nil for this machine's

	// Remembered are the [Reading.Choices] of earlier files. Columns overrule them.
	Remembered map[string]Role
	// Kept are those made when this sheet came before. Any made now overrule them.
	Kept Kept
}

func (c *Choices) choosesTab(name string) bool {
	return slices.ContainsFunc(c.Tabs, func(chosen string) bool { return record.Key(chosen) == record.Key(name) })
}

// A Question is what a file leaves open, and one of the [Options] would settle.
type Question struct {
	About  Topic
	reason string
}

func (q *Question) Error() string { return q.reason }
func (q *Question) Unwrap() error { return record.Invalid(q.reason) }

// A Topic is named as its flag and its form's field are.
type Topic string

// What there can be a [Question] about.
const (
	AskRoles         Topic = "column"
	AskBowlerColumns Topic = "columns"
	AskDates         Topic = "dates"
	AskTabNames      Topic = "tabs"
	AskYear          Topic = "year"
)

// A DateOrder says which comes first in a date such as 03/04/2026. The empty one leaves it to the file.
type DateOrder string

// TabNames says what the names of a workbook's tabs are. The empty value says nothing.
type TabNames string

// The answers.
const (
	DayFirst       DateOrder = "dmy"
	MonthFirst     DateOrder = "mdy"
	TabsAreBowlers TabNames  = "bowler"
	TabsAreEvents  TabNames  = "event"
)

// ParseDateOrder reads "dmy", "mdy" or nothing.
func ParseDateOrder(text string) (DateOrder, error) {
	return parseAnswer("unknown date order", text, DayFirst, MonthFirst)
}

// ParseTabNames reads "bowler", "event" or nothing.
func ParseTabNames(text string) (TabNames, error) {
	return parseAnswer("the tabs' names cannot be", text, TabsAreBowlers, TabsAreEvents)
}

// ParseBowlerColumns reads "bowler" or nothing.
func ParseBowlerColumns(text string) (bool, error) {
	answer, err := parseAnswer("the columns' names cannot be", text, Bowler)
	return answer != "", err
}

func parseAnswer[T ~string](complaint, text string, answers ...T) (T, error) {
	if answer := T(strings.ToLower(text)); answer == "" || slices.Contains(answers, answer) {
		return answer, nil
	}
	return "", record.Invalidf("%s %.40q: choose %s", complaint, text, join(answers, " or "))
}

// ParseYear reads a year of four digits, or nothing.
func ParseYear(text string) (int, error) {
	year, _ := wholeNumber(strings.TrimSpace(text))
	if text != "" && (year < firstYear || year >= 9999) {
		return 0, record.Invalidf("%.40q is not a year such as 2026", text)
	}
	return year, nil
}

// ParseZone reads the name of a time zone, or nothing.
func ParseZone(name string) (*time.Location, error) {
	zone, err := time.LoadLocation(name)
	if name == "" {
		return nil, nil
	} else if err != nil {
		return nil, record.Invalidf("%.40q is not a time zone such as America/Chicago", name)
	}
	return zone, nil
}
