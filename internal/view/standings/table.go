// Package standings lays out a league's standings sheet, and the pages behind
// it, as plain tables. The web, the terminal and the workbook all draw the same ones.
package standings

import (
	"fmt"
	"slices"
	"strconv"
	"time"

	"github.com/pinfall/pinfall/internal/league"
)

// A Table has a cell in each row for each column.
type Table struct {
	Title   string
	Link    string // of the title
	Columns []Column
	Rows    []Row
	Notes   []string
}

// A Column heads some cells.
type Column struct {
	Name  string
	Words bool // it is set to the left
	Minor bool // a narrow screen can do without it
}

// A Row is one line of a table.
type Row struct {
	Cells []Cell
	Break bool // it begins a group
}

// A Cell holds a string, an int, [league.Points], or nil for nothing.
type Cell struct {
	Value any
	Mark  string // before a number, which it stays
	Link  string
	Tone  Tone
}

// A Tone sets a cell apart.
type Tone string

// The tones of a cell.
const (
	Strong  Tone = "strong"
	Won     Tone = "won"
	Faint   Tone = "faint"
	Heading Tone = "subhead" // of the rows below it
)

func (c Cell) String() string {
	if c.Value == nil {
		return ""
	}
	return c.Mark + fmt.Sprint(c.Value)
}

// add appends a row. A value may be a [Cell], or a slice of them.
func (t *Table) add(values ...any) *Row {
	var row Row
	for _, value := range values {
		switch value := value.(type) {
		case Cell:
			row.Cells = append(row.Cells, value)
		case []Cell:
			row.Cells = append(row.Cells, value...)
		default:
			row.Cells = append(row.Cells, Cell{Value: value})
		}
	}
	row.Cells = append(row.Cells, make([]Cell, len(t.Columns)-len(row.Cells))...)
	t.Rows = append(t.Rows, row)
	return &t.Rows[len(t.Rows)-1]
}

func (t *Table) note(format string, args ...any) {
	if note := fmt.Sprintf(format, args...); !slices.Contains(t.Notes, note) {
		t.Notes = append(t.Notes, note)
	}
}

func words(name string) []Column { return []Column{{Name: name, Words: true}} }

func figures(names ...string) (columns []Column) {
	for _, name := range names {
		columns = append(columns, Column{Name: name})
	}
	return columns
}

func minor(columns []Column) []Column {
	for i := range columns {
		columns[i].Minor = true
	}
	return columns
}

func gameColumns(games int) (columns []Column) {
	for game := range games {
		columns = append(columns, Column{Name: "G" + strconv.Itoa(game+1)})
	}
	return columns
}

func strong(value any) Cell { return Cell{Value: value, Tone: Strong} }

// some leaves a zero out.
func some(n int) any {
	if n == 0 {
		return nil
	}
	return n
}

func wonIf(points league.Points, value any) Cell {
	if points > 0 {
		return Cell{Value: value, Tone: Won}
	}
	return Cell{Value: value}
}

// Day writes a date for reading, or nothing for none.
func Day(date string) string { return formatDate(date, "Monday 2 January 2006") }

// ShortDay is [Day] for a column.
func ShortDay(date string) string { return formatDate(date, "2 Jan") }

func formatDate(date, layout string) string {
	day, err := time.Parse(time.DateOnly, date)
	if err != nil {
		return ""
	}
	return day.Format(layout)
}

// Lanes names the pair that has an odd lane.
func Lanes(odd int) string { return fmt.Sprintf("%d–%d", odd, odd+1) }
