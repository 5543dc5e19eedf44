package xlsx

import (
	"encoding/xml"
	"errors"
	"io"
	"regexp"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"

	"github.com/pinfall/pinfall/internal/record"
	"github.com/pinfall/pinfall/internal/sheet"
)

// A worksheet streams the rows of one tab.
type worksheet struct {
	book   *workbook
	part   string
	in     *tokens
	merges *merges

	number  int         // of the last row that was read
	waiting *sheet.Line // behind the empty line that stands for a gap
	damaged bool
	figures map[string]bool // which shared formulas sum up other rows
}

func (w *worksheet) next() (sheet.Line, error) {
	if line := w.waiting; line != nil {
		w.waiting = nil
		return *line, nil
	}
	if w.damaged {
		return sheet.Line{}, io.EOF
	}
	before := w.number
	line, err := w.readRow()
	switch {
	case errors.Is(err, io.EOF) && w.in != nil && w.in.decoder.InputOffset() > 0:
		return line, io.EOF
	case err != nil:
		w.damaged = true
		return sheet.Line{Number: max(line.Number, before+1), Err: record.Invalidf(
			"the tab is damaged here, so this row and any after it cannot be read (%v): open the workbook in a spreadsheet program and save it again", err)}, nil
	}
	if w.merges.cover(&line); line.Number > before+1 {
		w.waiting = &line
		return sheet.Line{Number: line.Number - 1}, nil
	}
	return line, nil
}

func (w *worksheet) start() error {
	r, err := w.book.open(w.part)
	if err != nil {
		return err
	}
	if w.merges, err = readMerges(r); err != nil {
		return err
	}
	if r, err = w.book.open(w.part); err == nil {
		w.in, w.figures = newTokens(r), map[string]bool{}
	}
	return err
}

func (w *worksheet) readRow() (line sheet.Line, err error) {
	if w.in == nil {
		if err := w.start(); err != nil {
			return line, err
		}
	}
	row, err := w.in.seek("row")
	if err != nil {
		return line, err
	}
	stated, _ := strconv.Atoi(attribute(row, "r")) // a row that states none is the next
	w.number = max(min(stated, 1<<30), w.number+1)
	line.Number = w.number
	column := 0
	err = w.in.eachChild(func(cell xml.StartElement) error {
		if cell.Name.Local != "c" {
			return nil
		}
		column++
		if ref := attribute(cell, "r"); ref != "" {
			if column, _, err = excelize.CellNameToCoordinates(ref); err != nil {
				return err
			}
		}
		text, kind, err := w.readCell(cell)
		if (text != "" || kind != 0) && column > sheet.MaxColumns {
			line.Err = record.Invalidf("the row has more than %d columns", sheet.MaxColumns)
		} else if text != "" || kind != 0 {
			put(&line, column, text, kind)
		}
		return err
	})
	return line, err
}

func put(line *sheet.Line, column int, text string, kind sheet.CellKind) {
	line.Cells = append(line.Cells, make([]string, max(column-len(line.Cells), 0))...)
	if line.Cells[column-1] = text; kind != 0 {
		line.Kinds = append(line.Kinds, make([]sheet.CellKind, max(column-len(line.Kinds), 0))...)
		line.Kinds[column-1] = kind
	}
}

// readCell returns a raw value, since a formatted date or number depends on its writer's locale.
func (w *worksheet) readCell(cell xml.StartElement) (text string, kind sheet.CellKind, err error) {
	hasFormula, hasValue := false, false
	err = w.in.eachChild(func(e xml.StartElement) (err error) {
		switch e.Name.Local {
		case "v":
			text, err = w.in.text()
			hasValue = true
		case "is":
			text, err = w.in.richText()
		case "f":
			var formula string
			formula, err = w.in.text()
			if hasFormula = true; w.isFigure(formula, attribute(e, "si")) {
				kind |= sheet.Figure
			}
		}
		return err
	})
	switch valueType := attribute(cell, "t"); {
	case err != nil:
	case text == "" && hasFormula && (valueType != "str" || !hasValue): // a formula may well give ""
		kind |= sheet.Unsaved
	case text == "":
	case valueType == "s":
		i, err := strconv.Atoi(strings.TrimSpace(text))
		if err != nil || i < 0 || i >= len(w.book.strings) {
			return "", 0, errors.New("a cell's text is missing")
		}
		text = w.book.strings[i]
	case valueType == "b" && (text == "0" || text == "false"):
		text = "FALSE"
	case valueType == "b":
		text = "TRUE"
	case valueType == "str":
		text = unescape(text)
	}
	if len(text) > sheet.MaxLine {
		return "", 0, errors.New("a cell is longer than 64 KB")
	}
	return text, kind, err
}

// summing finds a function of a range, and the range's first and last row, which a whole column lacks.
var summing = regexp.MustCompile(`(?i)\b(?:SUM|(?:AVERAGE|MAX|MIN)(?:A|IFS?)?|MEDIAN|LARGE|SMALL|COUNT[A-Z]*|SUBTOTAL|STDEV[.A-Z]*)\((?:\d+,)?(?:'[^!]*'!|[^!(),]+!)?\$?[A-Z]{1,3}\$?(\d*):\$?[A-Z]{1,3}\$?(\d*)`)

// addsTabs finds a sum of cells in other tabs, such as Ann!B2+Bo!B2.
var addsTabs = regexp.MustCompile(`![$A-Z]+\d+\s*\+[^!]+![$A-Z]+\d`)

// isFigure reports whether a formula sums up several rows. One that is shared is written only once.
func (w *worksheet) isFigure(formula, shared string) bool {
	if formula == "" {
		return w.figures[shared]
	}
	m := summing.FindStringSubmatch(formula)
	figure := m != nil && (m[1] == "" || m[1] != m[2] || strings.Contains(m[0], "!") && !strings.HasPrefix(strings.ToUpper(m[0]), "SUM"))
	figure = figure || addsTabs.MatchString(formula)
	if shared != "" && figure {
		w.figures[shared] = true
	}
	return figure
}
