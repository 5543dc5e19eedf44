package xlsx

import (
	"encoding/xml"
	"errors"
	"io"
	"slices"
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
	hidden  [sheet.MaxColumns + 1]bool // by column
	shared  map[string]string          // formulas, which are written only for the first of their cells
}

func (w *worksheet) next() (sheet.Line, error) {
	if line := w.waiting; line != nil {
		w.waiting = nil
		return *line, nil
	}
	if w.damaged || w.part == "" {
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
		w.in, w.shared = newTokens(r), map[string]string{}
	}
	return err
}

func (w *worksheet) readRow() (line sheet.Line, err error) {
	if w.in == nil {
		if err := w.start(); err != nil {
			return line, err
		}
	}
	row, err := w.in.seek("row", "col")
	for ; err == nil && row.Name.Local == "col"; row, err = w.in.seek("row", "col") {
		for c := max(number(row, "min"), 1); c <= min(number(row, "max"), sheet.MaxColumns); c++ {
			w.hidden[c] = isHidden(row)
		}
	}
	if err != nil {
		return line, err
	}
	w.number = max(min(number(row, "r"), 1<<30), w.number+1) // a row that states none is the next
	line.Number, line.Hidden = w.number, isHidden(row)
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
		text, extra, err := w.readCell(cell)
		if filled := text != "" || extra.Unsaved; filled && column > sheet.MaxColumns {
			line.Err = record.Invalidf("the row has more than %d columns", sheet.MaxColumns)
		} else if filled {
			extra.Hidden = w.hidden[column]
			put(&line, column, text, extra)
		}
		return err
	})
	return line, err
}

func isHidden(e xml.StartElement) bool {
	return slices.Contains([]string{"1", "true"}, attribute(e, "hidden"))
}

func put(line *sheet.Line, column int, text string, extra sheet.Extra) {
	line.Cells = append(line.Cells, make([]string, max(column-len(line.Cells), 0))...)
	if line.Cells[column-1] = text; extra != (sheet.Extra{}) {
		line.Extras = append(line.Extras, make([]sheet.Extra, max(column-len(line.Extras), 0))...)
		line.Extras[column-1] = extra
	}
}

// readCell returns a raw value, since a formatted date or number depends on its writer's locale.
func (w *worksheet) readCell(cell xml.StartElement) (text string, extra sheet.Extra, err error) {
	hasFormula, hasValue := false, false
	err = w.in.eachChild(func(e xml.StartElement) (err error) {
		switch e.Name.Local {
		case "v":
			text, err = w.in.text()
			hasValue = true
		case "is":
			text, err = w.in.richText()
		case "f":
			extra.Formula, err = w.in.text()
			if id := attribute(e, "si"); extra.Formula == "" {
				extra.Formula = w.shared[id]
			} else if id != "" {
				w.shared[id] = extra.Formula
			}
			hasFormula = true
		}
		return err
	})
	switch valueType := attribute(cell, "t"); {
	case err != nil:
	case text == "":
		extra.Unsaved = hasFormula && (valueType != "str" || !hasValue) // a formula may well give ""
	case valueType == "s":
		i, err := strconv.Atoi(strings.TrimSpace(text))
		if err != nil || i < 0 || i >= len(w.book.strings) {
			return "", extra, errors.New("a cell's text is missing")
		}
		text = w.book.strings[i]
	case valueType == "b" && (text == "0" || text == "false"):
		text = "FALSE"
	case valueType == "b":
		text = "TRUE"
	case valueType == "str":
		text = unescape(text)
	case valueType == "" || valueType == "n":
		if style := number(cell, "s"); style >= 0 && style < len(w.book.styles) {
			extra.Shown, extra.Dated = w.book.styles[style].show(text), w.book.styles[style].dated
		}
	}
	if len(text) > sheet.MaxLine {
		return "", extra, errors.New("a cell is longer than 64 KB")
	}
	return text, extra, err
}
