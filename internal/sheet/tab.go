package sheet

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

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
	Kinds  []CellKind // of as many cells as it needs to be
	Err    error      // the line is damaged
}

// A CellKind is what a workbook knows about a cell besides its value. It is a set.
type CellKind uint8

// The kinds of cell.
const (
	Covered   CellKind = 1 << iota // by a merged cell to its left, whose value it repeats
	Continued                      // from a merged cell above it, whose value it repeats
	Unsaved                        // a formula with no saved value
	Figure                         // a formula that sums up other rows
)

func (l Line) is(c column, kind CellKind) bool {
	return c > 0 && int(c) <= len(l.Kinds) && l.Kinds[c-1]&kind != 0
}

// A TabReading is what was decided about a tab.
type TabReading struct {
	Name       string   `json:"name,omitzero"`
	PassedOver string   `json:"passed_over,omitzero"` // why, if it was
	Columns    []Column `json:"columns"`              // of each different table in it
}

// A Column is what was decided about a column.
type Column struct {
	Letter  string `json:"letter"`
	Heading string `json:"heading"`
	Role    Role   `json:"role"`
	Example string `json:"example,omitzero"` // the first thing in it

	Key        string `json:"-"` // names it in [Choices.Columns]
	Chosen     bool   `json:"chosen,omitzero"`
	Remembered bool   `json:"remembered,omitzero"` // from an earlier file
	memoryKey  string
}

// Name returns the heading, or the letter if there is none.
func (c Column) Name() string { return cmp.Or(c.Heading, "column "+c.Letter) }

// Unread reports whether the column holds something that was not read, and nobody asked for that.
func (c Column) Unread() bool { return c.Role == Ignore && c.Example != "" && !c.Chosen }

// A ColumnsError says that the columns of games could not be told. [Choices.Columns] can settle it.
type ColumnsError struct {
	reason  string
	summary bool // the table sums games up, or has none
}

func (e *ColumnsError) Error() string { return e.reason }
func (e *ColumnsError) Unwrap() error { return record.Invalid(e.reason) }

// ReadTabs is how a format hands on its cells.
func (s *Scanner) ReadTabs(tabs ...Tab) error {
	if err := s.checkChosenTabs(tabs); err != nil {
		return err
	}
	var firstRefusal error
	anyRead := false
	for _, tab := range tabs {
		r := &tabReader{Scanner: s, Tab: tab, lines: cursor{next: tab.Next}, reading: TabReading{Name: tab.Name}}
		if len(tabs) > 1 {
			r.sheet = tab.Name
		}
		err := r.read()
		if refusal, ok := errors.AsType[*ColumnsError](err); ok && refusal.summary {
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
			s.Notef(Place{Sheet: r.sheet}, "passed over the tab: %s", r.reading.PassedOver)
		}
	}
	if anyRead {
		return nil
	}
	return cmp.Or[error](firstRefusal, record.Invalid("no tab was read"))
}

func (c Choices) choosesTab(name string) bool {
	return slices.ContainsFunc(c.Tabs, func(chosen string) bool { return record.Key(chosen) == record.Key(name) })
}

func (s *Scanner) checkChosenTabs(tabs []Tab) error {
	var names []string
	for _, tab := range tabs {
		if tab.Workbook {
			names = append(names, tab.Name)
		}
	}
	for _, chosen := range s.Tabs {
		if names != nil && !(Choices{Tabs: names}).choosesTab(chosen) {
			return record.Invalidf("no tab is called %.40q: the tabs are %s", chosen, quoteAll(names))
		}
	}
	return nil
}

// quoteAll lists the first few of some texts.
func quoteAll(texts []string) string {
	var quoted []string
	for _, text := range texts[:min(len(texts), 30)] {
		quoted = append(quoted, strconv.Quote(shorten(text)))
	}
	return cmp.Or(strings.Join(quoted, ", "), "none")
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

func (r *tabReader) read() error {
	switch chosen := r.choosesTab(r.Name); {
	case r.Workbook && r.Tabs != nil && !chosen:
		r.reading.PassedOver = "it was not chosen"
		return nil
	case r.Hidden && !chosen:
		r.reading.PassedOver = "it is hidden"
		return nil
	}
	h, err := r.firstHeader()
	for ; h != nil && err == nil; r.tables++ {
		h, err = newTable(r, h).read()
	}
	return cmp.Or(r.lines.failure(), err)
}

// A cursor reads lines with a view of those ahead and the last few behind.
type cursor struct {
	next   func() (Line, error)
	ahead  []Line
	behind [2]Line // the nearest first
	err    error
}

func (c *cursor) peek(i int) (Line, bool) {
	for len(c.ahead) <= i {
		line, ok := c.fetch()
		if !ok {
			return Line{}, false
		}
		c.ahead = append(c.ahead, line)
	}
	return c.ahead[i], true
}

func (c *cursor) fetch() (line Line, ok bool) {
	if c.err == nil {
		line, c.err = c.next()
	}
	return line, c.err == nil
}

// skip moves past lines that have been peeked at.
func (c *cursor) skip(lines int) {
	for range lines {
		c.behind = [2]Line{c.ahead[0], c.behind[0]}
		if len(c.ahead) == 1 {
			c.ahead = c.ahead[:0] // so that reading line by line allocates nothing
		} else {
			c.ahead = c.ahead[1:]
		}
	}
}

// above returns the two lines over one that is ahead, the nearest first.
func (c *cursor) above(i int) [2]Line {
	switch i {
	case 0:
		return c.behind
	case 1:
		return [2]Line{c.ahead[0], c.behind[0]}
	}
	return [2]Line{c.ahead[i-1], c.ahead[i-2]}
}

func (c *cursor) failure() error {
	if errors.Is(c.err, io.EOF) {
		return nil
	}
	return c.err
}
