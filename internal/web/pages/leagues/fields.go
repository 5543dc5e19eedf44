package leagues

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/pinfall/pinfall/internal/league"
	"github.com/pinfall/pinfall/internal/record"
	"github.com/pinfall/pinfall/internal/web/pages"
)

// fields reads a long form, and keeps the first thing that is wrong with it.
type fields struct {
	*pages.Request
	err error
}

func (f *fields) blame(name string, err error) { f.err = cmp.Or(f.err, record.InField(name, err)) }

func (f *fields) text(name string) string { return strings.TrimSpace(f.PostFormValue(name)) }

func (f *fields) optional(name string) *int {
	if f.text(name) == "" {
		return nil
	}
	n, err := league.ParseWhole(f.text(name))
	f.blame(name, err)
	return &n
}

// number reads a blank as 0.
func (f *fields) number(name string) int { return *cmp.Or(f.optional(name), new(0)) }

// required refuses a blank, where a 0 would be a setting that nobody chose.
func (f *fields) required(name string) int {
	if f.text(name) == "" {
		f.blame(name, record.Invalid("this needs a number"))
	}
	return f.number(name)
}

func (f *fields) points(name string) league.Points {
	points, err := league.ParsePoints(cmp.Or(f.text(name), "0"))
	f.blame(name, err)
	return points
}

// weeks reads a list such as "8, 16".
func (f *fields) weeks(name string) (weeks []int) {
	for text := range strings.FieldsSeq(strings.ReplaceAll(f.text(name), ",", " ")) {
		week, err := strconv.Atoi(text)
		if err != nil {
			f.blame(name, record.Invalidf("%.20q is not the number of a week", text))
		}
		weeks = append(weeks, week)
	}
	return weeks
}

func listOfWeeks(weeks []int) string {
	return strings.ReplaceAll(strings.Trim(fmt.Sprint(weeks), "[]"), " ", ", ")
}

func tick(on bool) string {
	if on {
		return "on"
	}
	return ""
}
