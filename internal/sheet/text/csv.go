package text

import (
	"cmp"
	"encoding/csv"
	"io"
	"slices"
	"strings"

	"github.com/pinfall/pinfall/internal/record"
	"github.com/pinfall/pinfall/internal/sheet"
)

// chooseSeparator returns the one under which the first lines are most like a table, or 0 if they are none.
func chooseSeparator(head []line, s *sheet.Scanner, lastIsGame bool) (best rune) {
	likest := 0
	for _, separator := range "\t,;|" { // the tab is first so that a single column keeps the commas in its cells
		var cut []sheet.Line
		r := newRows(&lines{ahead: head}, separator)
		for line, err := r.next(); err == nil; line, err = r.next() {
			cut = append(cut, line)
		}
		if likeness := s.Likeness(cut, lastIsGame); likeness > likest {
			best, likest = separator, likeness
		}
	}
	return best
}

// rows feeds [csv.Reader] a line at a time, so that empty rows are seen, and a
// stray quote spoils its own row and not the rest of the file.
type rows struct {
	in        *lines
	separator string
	reader    *csv.Reader

	taken  []line // for the row being read
	size   int    // of those
	unread string // of the last of them
}

func newRows(in *lines, separator rune) *rows {
	r := &rows{in: in, separator: string(separator)}
	r.reader = r.newReader(r)
	return r
}

func (r *rows) newReader(text io.Reader) *csv.Reader {
	reader := csv.NewReader(text)
	reader.Comma, reader.FieldsPerRecord, reader.TrimLeadingSpace = rune(r.separator[0]), -1, r.separator != "\t"
	return reader
}

func (r *rows) take(l line) {
	r.taken, r.size, r.unread = append(r.taken, l), r.size+len(l.text)+1, l.text+"\n"
}

// Read ends the text where a row grows too long, and goes on again for the next.
func (r *rows) Read(p []byte) (int, error) {
	if r.unread == "" {
		if r.size > sheet.MaxLine || r.taken[len(r.taken)-1].tooLong {
			return 0, io.EOF
		}
		l, ok := r.in.next()
		if !ok {
			return 0, io.EOF
		}
		r.take(l)
	}
	n := copy(p, r.unread)
	r.unread = r.unread[n:]
	return n, nil
}

func (r *rows) next() (sheet.Line, error) {
	l, ok := r.in.next()
	for ok && (r.isComment(l.text) || r.separator == "|" && tableRule().MatchString(l.text)) {
		l, ok = r.in.next()
	}
	switch {
	case !ok:
		return sheet.Line{}, cmp.Or(r.in.err(), io.EOF)
	case l.tooLong:
		return sheet.Line{Number: l.number, Err: errLongLine}, nil
	case l.text == "":
		return sheet.Line{Number: l.number}, nil
	}
	r.taken, r.size = r.taken[:0], 0
	r.take(l)
	if cells, err := r.reader.Read(); err == nil && !r.taken[len(r.taken)-1].tooLong {
		return sheet.Line{Number: l.number, Cells: cells}, nil
	}
	if len(r.taken) > 1 {
		r.in.ahead = slices.Concat(r.taken[1:], r.in.ahead)
	}
	return r.readLoosely(l), nil
}

// isComment tells "# Tuesday" from a row whose first column is headed "#".
func (r *rows) isComment(text string) bool {
	return strings.HasPrefix(strings.TrimSpace(text), "#") && !strings.Contains(text, r.separator)
}

const errStrayQuote = record.Invalid(`a quote (") opens a cell and does not close it: remove it, or put the whole cell in quotes and double those inside`)

// readLoosely takes a line that is not valid CSV, as people type it: with a quote inside a name, or a space after one.
func (r *rows) readLoosely(l line) sheet.Line {
	pieces := strings.Split(l.text, r.separator)
	for i, piece := range pieces {
		if trimmed := strings.TrimRight(piece, " "); strings.HasSuffix(trimmed, `"`) {
			pieces[i] = trimmed
		}
	}
	reader := r.newReader(strings.NewReader(strings.Join(pieces, r.separator) + "\n"))
	reader.LazyQuotes = true
	cells, err := reader.Read()
	if err != nil || slices.ContainsFunc(cells, func(cell string) bool {
		return strings.Contains(cell, "\n") || strings.Contains(cell, `"`) && strings.Contains(cell, r.separator)
	}) {
		return sheet.Line{Number: l.number, Err: errStrayQuote}
	}
	return sheet.Line{Number: l.number, Cells: cells}
}
