package text

import (
	"cmp"
	"io"
	"slices"
	"strings"

	"github.com/pinfall/pinfall/internal/record"
	"github.com/pinfall/pinfall/internal/sheet"
)

// The tab is first so that a single column keeps the commas in its cells.
var separators = []string{"\t", ",", ";", "|"}

// chooseSeparator returns the one under which the first lines are most like a table.
func chooseSeparator(head []line, s *sheet.Scanner, sawGame bool) (best string, isTable bool) {
	var bestStrength, mostWords int
	var likeliest string
	for _, separator := range separators {
		var cut []sheet.Line
		for r := (&rows{in: &lines{ahead: head}, separator: separator}); ; {
			line, err := r.next()
			if err != nil {
				break
			}
			cut = append(cut, line)
		}
		if strength := s.HeaderStrength(cut); strength > bestStrength {
			best, bestStrength = separator, strength
		}
		if i, words := sheet.LikeliestHeader(cut); words > mostWords && i+1 < len(cut) && (words > 1 || startsWithNumber(cut[i+1])) {
			likeliest, mostWords = separator, words
		}
	}
	if best == "" && !sawGame {
		best = likeliest // of a table whose headers are not known
	}
	return best, best != ""
}

func startsWithNumber(l sheet.Line) bool {
	return len(l.Cells) > 0 && l.Cells[0] != "" && strings.Trim(l.Cells[0], "0123456789. ") == ""
}

// rows cuts lines into cells. Unlike encoding/csv it can refuse the one row that has
// a stray quote, and go on with the next, where that would swallow the rest or stop.
type rows struct {
	in        *lines
	separator string
	exported  bool // the header is pinfall's own
	broken    int  // a quote that opens before this line is known not to close
}

const errStrayQuote = record.Invalid(`a quote (") opens a cell and does not close it: remove it, or put the whole cell in quotes and double those inside`)

func (r *rows) next() (sheet.Line, error) {
	for {
		l, ok := r.in.next()
		r.exported = r.exported || l.number == 1 && strings.Contains(l.text, "pinfall_id")
		switch {
		case !ok:
			return sheet.Line{}, cmp.Or(r.in.err(), io.EOF)
		case l.tooLong:
			return sheet.Line{Number: l.number, Err: errLongLine}, nil
		case r.isComment(l.text) || r.separator == "|" && tableRule.MatchString(l.text):
			continue
		case !strings.Contains(l.text, `"`):
			return sheet.Line{Number: l.number, Cells: strings.Split(l.text, r.separator)}, nil
		}
		return r.cutQuoted(l), nil
	}
}

// isComment tells "# Tuesday" from a row whose first column is headed "#".
func (r *rows) isComment(text string) bool {
	return strings.HasPrefix(strings.TrimSpace(text), "#") && !strings.Contains(text, r.separator)
}

// cutQuoted cuts a row that may go on into later lines.
func (r *rows) cutQuoted(first line) sheet.Line {
	row := quotedRow{separator: r.separator}
	var more []line
	for size := len(first.text); ; {
		text := first.text
		if more != nil {
			text = more[len(more)-1].text
		}
		if stray := !row.add(text); !stray && !row.open && !r.swallowsRow(first, more) {
			return sheet.Line{Number: first.number, Cells: row.cells}
		} else if stray || !row.open || first.number < r.broken || size > sheet.MaxLine {
			break
		}
		l, ok := r.in.next()
		if !ok {
			break
		}
		if more, size = append(more, l), size+1+len(l.text); l.tooLong {
			break
		}
	}
	if more != nil {
		r.broken, r.in.ahead = more[len(more)-1].number, slices.Concat(more, r.in.ahead)
	}
	return sheet.Line{Number: first.number, Err: errStrayQuote}
}

// swallowsRow reports whether two stray quotes have paired up, around lines that are shaped like the first.
func (r *rows) swallowsRow(first line, more []line) bool {
	if more == nil || r.exported { // whose notes may hold anything
		return false
	}
	model := strings.Split(first.text, r.separator)
	hasDigit := func(cell string) bool { return strings.ContainsAny(cell, "0123456789") }
	return len(model) > 1 && slices.ContainsFunc(more, func(l line) bool {
		cells := strings.Split(l.text, r.separator)
		last := len(model) - 1 // which may be a remark of any kind
		return len(cells) == len(model) && slices.ContainsFunc(cells, hasDigit) &&
			slices.EqualFunc(cells[:last], model[:last], func(a, b string) bool { return hasDigit(a) == hasDigit(b) })
	})
}

type quotedRow struct {
	separator string
	cells     []string
	open      bool // a quoted cell goes on
	cell      strings.Builder
}

// add cuts one more line, and reports false if something follows a cell's closing quote.
func (q *quotedRow) add(text string) bool {
	for more := true; more; {
		if !q.open {
			if inside, quoted := strings.CutPrefix(strings.TrimLeft(text, " "), `"`); quoted {
				text, q.open = inside, true
			} else {
				var cell string
				cell, text, more = strings.Cut(text, q.separator)
				q.cells = append(q.cells, cell)
				continue
			}
		}
		inside, rest, closed := strings.Cut(text, `"`)
		q.cell.WriteString(inside)
		switch {
		case !closed:
			q.cell.WriteByte('\n')
			return true
		case strings.HasPrefix(rest, `"`):
			q.cell.WriteByte('"')
			text = rest[1:]
		default:
			q.cells, q.open = append(q.cells, q.cell.String()), false
			q.cell.Reset()
			var between string
			if between, text, more = strings.Cut(rest, q.separator); strings.TrimSpace(between) != "" {
				return false
			}
		}
	}
	return true
}
