package sheet

import (
	"cmp"
	"errors"
	"fmt"
	"io"

	"github.com/pinfall/pinfall/internal/record"
)

// A Tab is one grid of cells. A CSV file has one, with no name.
type Tab struct {
	Name   string
	Hidden bool
	// Next returns each line in turn, and then [io.EOF]. Empty lines may be run together.
	Next func() (Line, error)

	Workbook bool // its cells are not escaped, and a number in one may have been a date
	From1904 bool // it counts days as old Macs did
}

// A Line is one row of cells.
type Line struct {
	Number int
	Cells  []string
	Extras []Extra // of as many cells as it needs to be
	Hidden bool
	Err    error // the line is damaged
}

// An Extra is what a workbook knows about a cell besides its value.
type Extra struct {
	Formula string
	Shown   string // a number with the letters or zeros that its format adds

	Unsaved   bool // its formula has no saved value
	Dated     bool // its number is shown as a date
	Hidden    bool // with its column
	Covered   bool // by a merged cell to its left, whose value it repeats
	Continued bool // from a merged cell above it, whose value it repeats
}

func (l *Line) extra(c column) Extra {
	if c == 0 || int(c) > len(l.Extras) {
		return Extra{}
	}
	return l.Extras[c-1]
}

// ReadTabs is how a format hands on its cells.
func (s *Scanner) ReadTabs(tabs ...Tab) error {
	var present Choices
	for _, tab := range tabs {
		present.Tabs = append(present.Tabs, tab.Name)
	}
	for _, chosen := range s.Tabs {
		if len(tabs) > 0 && tabs[0].Workbook && !present.choosesTab(chosen) {
			return record.Invalidf("no tab is called %.40q: the tabs are %s", chosen, quoteAll(present.Tabs))
		}
	}
	var firstRefusal error
	anyRead := false
	for _, tab := range tabs {
		r := &tabReader{Scanner: s, Tab: tab, lines: cursor{next: tab.Next}, reading: TabReading{Name: tab.Name}, listed: map[string]int{}}
		if len(tabs) > 1 {
			r.sheet = tab.Name
		}
		err := r.read()
		if refusal, ok := errors.AsType[*tableError](err); ok && refusal.noGames {
			r.reading.PassedOver, firstRefusal, err = refusal.reason, cmp.Or(firstRefusal, err), nil
		}
		if s.Tab != nil {
			s.Tab(r.reading)
		}
		switch {
		case err != nil && r.sheet != "":
			return fmt.Errorf("tab %q: %w", tab.Name, err)
		case err != nil:
			return err
		case r.reading.PassedOver == "":
			anyRead = true
		case r.sheet != "" && s.Tab == nil:
			s.Notef(r.at(0), "passed over the tab: %s", r.reading.PassedOver)
		}
	}
	if anyRead {
		return nil
	}
	return cmp.Or[error](firstRefusal, record.Invalid("no tab was read"))
}

// A tabReader reads the tables of one tab, one under another.
type tabReader struct {
	*Scanner
	Tab
	lines   cursor
	sheet   string // as a [Place] names the tab
	reading TabReading
	tables  int            // of games, read so far
	listed  map[string]int // where each different header's columns start in the reading
}

func (r *tabReader) at(line int) Place { return Place{r.sheet, line} }

func (r *tabReader) read() error {
	switch wanted, chosen := r.tabChoice(r.Name); {
	case r.Workbook && chosen && !wanted && r.Tabs == nil:
		r.reading.PassedOver = "it was left out last time"
		return nil
	case r.Workbook && chosen && !wanted:
		r.reading.PassedOver = "it was not chosen"
		return nil
	case r.Hidden && !wanted:
		r.reading.PassedOver = "it is hidden"
		return nil
	}
	next, err := r.firstTable()
	for ; next != nil && err == nil; r.tables++ {
		next, err = newTable(next).read()
	}
	if r.lines.err != nil && !errors.Is(r.lines.err, io.EOF) {
		return r.lines.err
	}
	return err
}

// A cursor reads lines with a view of those ahead and the last two behind.
type cursor struct {
	next   func() (Line, error)
	ahead  []Line
	behind [2]Line // the nearest first
	err    error
}

func (c *cursor) peek(i int) (line Line, ok bool) {
	for len(c.ahead) <= i && c.err == nil {
		if line, c.err = c.next(); c.err == nil {
			c.ahead = append(c.ahead, line)
		}
	}
	if len(c.ahead) <= i {
		return Line{}, false
	}
	return c.ahead[i], true
}

// skip moves past lines that have been peeked at.
func (c *cursor) skip(lines int) {
	if c.behind = c.above(lines); len(c.ahead) == lines {
		c.ahead = c.ahead[:0] // so that reading line by line allocates nothing
	} else {
		c.ahead = c.ahead[lines:]
	}
}

// above returns the two lines over one that is ahead, the nearest first.
func (c *cursor) above(i int) [2]Line {
	above := c.behind
	for _, line := range c.ahead[max(i-2, 0):i] {
		above = [2]Line{line, above[0]}
	}
	return above
}
