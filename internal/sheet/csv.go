package sheet

import (
	"cmp"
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
	searches, lines := map[rune]*headerSearch{}, map[rune]int{}
	for _, separator := range separators {
		searches[separator] = &headerSearch{}
	}
	eachCandidate(head, func(number int, separator rune, cells []string) {
		if searches[separator].offer(cells) {
			lines[separator] = number
		}
	})
	for _, separator := range separators {
		h := searches[separator].best
		if h != nil && (best.header == nil || cmp.Or(h.known-best.known, len(h.cells)-len(best.cells)) > 0) {
			best = csvHeader{h, separator, lines[separator]}
		}
	}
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
		case len(feed.row) > 1 && !quotesClose(feed.row, h.separator):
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

// quotesClose holds a row of several lines to strict quoting, since a stray
// quote would otherwise swallow the rows after it.
func quotesClose(lines []string, separator rune) bool {
	strict := newCSVReader(strings.NewReader(strings.Join(lines, "\n")), separator)
	strict.LazyQuotes = false
	_, err := strict.Read()
	return err == nil
}

// A rowFeed gives a CSV reader one line at a time, so that it sees one kind of
// line end and no row past the limit.
type rowFeed struct {
	in        *lines
	aheadOnly bool
	rest      string
	row       []string // its lines so far
	size      int
	tooLong   bool
}

func (f *rowFeed) startRow() { f.row, f.size, f.tooLong = f.row[:0], 0, false }

func (f *rowFeed) Read(p []byte) (int, error) {
	if f.rest == "" {
		if f.aheadOnly && len(f.in.ahead) == 0 {
			return 0, io.EOF
		}
		l, ok := f.in.next()
		if !ok {
			return 0, io.EOF
		}
		if f.size += len(l.text) + min(len(f.row), 1); f.size > MaxLine {
			return 0, record.Invalidf(`the row that runs to line %d is longer than %d KB: is a quote (") not closed?`, l.number, MaxLine>>10)
		}
		if l.text != "" || len(f.row) > 0 {
			f.row = append(f.row, l.text)
		}
		if f.rest = l.text + "\n"; l.tooLong {
			f.rest, f.tooLong = "-\n", true
		}
	}
	n := copy(p, f.rest)
	f.rest = f.rest[n:]
	return n, nil
}
