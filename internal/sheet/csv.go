package sheet

import (
	"encoding/csv"
	"errors"
	"io"
	"strings"

	"github.com/pinfall/pinfall/internal/record"
)

// The tab is first so that a single column keeps the commas in its cells.
const separators = "\t,;"

type csvHeader struct {
	*header
	separator rune
	line      int
}

func newCSVReader(r io.Reader, separator rune) *csv.Reader {
	c := csv.NewReader(r)
	c.Comma, c.FieldsPerRecord, c.LazyQuotes = separator, -1, true
	c.TrimLeadingSpace = separator != '\t'
	return c
}

// eachCandidate reads each line of head as a row, under each separator. A row
// goes on into the next lines if its quotes do.
func eachCandidate(head []line, visit func(number int, separator rune, cells []string)) {
	for i, l := range head {
		if isComment(l.text) || isBlank(l.text) {
			continue
		}
		for _, separator := range separators {
			if cells, err := newCSVReader(&rowFeed{in: &lines{ahead: head[i:]}, aheadOnly: true}, separator).Read(); err == nil {
				visit(l.number, separator, cells)
			}
		}
	}
}

func findCSVHeader(head []line) (best csvHeader, found bool) {
	eachCandidate(head, func(number int, separator rune, cells []string) {
		if h := newHeader(cells); h.outranks(best.header) || h != nil && number == best.line && h.known == best.known && len(cells) > len(best.cells) {
			best = csvHeader{h, separator, number}
		}
	})
	return best, best.header != nil
}

// unknownHeader returns the cells of a line that heads a table of no known layout.
func unknownHeader(head []line) (best []string) {
	eachCandidate(head, func(number int, _ rune, cells []string) {
		if number == len(head) {
			return
		}
		words := wordCells(cells)
		_, numberBelow := wholeNumber(strings.TrimSpace(head[number].text))
		if len(words) > len(best) && (len(words) > 1 || numberBelow) {
			best = words
		}
	})
	return best
}

// isComment tells "# Tuesday" from a row whose first column is headed "#".
func isComment(text string) bool {
	rest, found := strings.CutPrefix(strings.TrimSpace(text), "#")
	rest = strings.TrimLeft(rest, " ")
	return found && (rest == "" || !strings.Contains(separators, rest[:1]))
}

func (s Scanner) scanCSV(in *lines, h csvHeader) error {
	if h.err != nil {
		return h.err
	}
	above := h.line - 1
	in.ahead = in.ahead[above:]
	feed := &rowFeed{in: in}
	rows := newCSVReader(feed, h.separator)
	rows.ReuseRecord = true
	t := table{Scanner: s, header: h.header}
	for {
		feed.startRow()
		cells, err := rows.Read()
		if errors.Is(err, io.EOF) {
			return in.err()
		}
		if err != nil {
			return err
		}
		number, _ := rows.FieldPos(0)
		at := Place{Line: above + number}
		switch {
		case feed.tooLong:
			err = s.Row(&Row{Place: at, Err: errLongLine})
		case swallowsRows(cells, h):
			return record.Invalidf(`line %d opens a quote (") that is not closed`, at.Line)
		case len(cells) == 1 && isComment(cells[0]):
		default:
			err = t.readRow(at, cells)
		}
		if err != nil {
			return err
		}
	}
}

// swallowsRows reports whether a cell holds what look like further rows, as it
// does after a stray quote.
func swallowsRows(cells []string, h csvHeader) bool {
	for _, cell := range cells {
		if _, later, found := strings.Cut(cell, "\n"); found && strings.Count(later, string(h.separator)) >= len(h.cells)-1 {
			return true
		}
	}
	return false
}

// A rowFeed gives a CSV reader one line at a time, so that it sees one kind of
// line end and no row past the limit.
type rowFeed struct {
	in        *lines
	aheadOnly bool
	rest      string
	size      int
	tooLong   bool
}

func (f *rowFeed) startRow() { f.size, f.tooLong = 0, false }

func (f *rowFeed) Read(p []byte) (int, error) {
	if f.rest == "" {
		if f.aheadOnly && len(f.in.ahead) == 0 {
			return 0, io.EOF
		}
		l, ok := f.in.next()
		if !ok {
			return 0, io.EOF
		}
		if f.size += len(l.text); f.size > MaxLine {
			return 0, record.Invalidf(`the row that runs to line %d is longer than %d KB: is a quote (") not closed?`, l.number, MaxLine>>10)
		}
		if f.rest = l.text + "\n"; l.tooLong {
			f.rest, f.tooLong = "-\n", true
		}
	}
	n := copy(p, f.rest)
	f.rest = f.rest[n:]
	return n, nil
}
