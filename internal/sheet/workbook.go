package sheet

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"strconv"
	"time"

	"github.com/xuri/excelize/v2"

	"github.com/pinfall/pinfall/internal/record"
)

// scanWorkbook reads every visible sheet that has a known header.
func (s Scanner) scanWorkbook(r io.Reader) error {
	data, err := readWhole(r)
	if err != nil {
		return err
	}
	if err := checkArchive(data); err != nil {
		return badWorkbook(err)
	}
	// Raw values, since a formatted date or number depends on its writer's locale.
	book, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{RawCellValue: true, UnzipSizeLimit: MaxFile})
	if book != nil {
		defer func() { _ = book.Close() }() // removes the files that large sheets spill into
	}
	if err != nil {
		return badWorkbook(err)
	}
	props, err := book.GetWorkbookProps()
	if err != nil {
		return badWorkbook(err)
	}
	w := workbook{Scanner: s, book: book, from1904: props.Date1904 != nil && *props.Date1904}
	names := book.GetSheetList()
	for _, name := range names {
		var at Place
		if len(names) > 1 {
			at.Sheet = name
		}
		if visible, _ := book.GetSheetVisible(name); !visible {
			s.notef(at, "passed over a hidden sheet")
		} else if err := w.scanSheet(name, at); err != nil {
			return err
		}
	}
	if !w.sawTable {
		return unknownLayout(w.unknown)
	}
	return nil
}

func badWorkbook(err error) error {
	return record.Invalidf("the file cannot be read as an .xlsx workbook: %v", err)
}

type workbook struct {
	Scanner
	book     *excelize.File
	from1904 bool
	sawTable bool
	unknown  []string // the likeliest header among sheets that have no known one
}

func (w *workbook) scanSheet(name string, at Place) error {
	rows, err := w.book.Rows(name)
	if err != nil {
		return badWorkbook(err)
	}
	defer func() { _ = rows.Close() }()
	next := func() (cells []string, ok bool) {
		if err == nil && rows.Next() {
			cells, err = rows.Columns(excelize.Options{RawCellValue: true})
			return cells, err == nil
		}
		return nil, false
	}

	t := table{Scanner: w.Scanner, workbook: true}
	var head [][]string
	var search headerSearch
	for len(head) < headerLines {
		cells, ok := next()
		if !ok {
			break
		}
		head = append(head, cells)
		if search.offer(cells) {
			t.header, at.Line = search.best, len(head)
		} else if words := wordCells(cells); len(words) > len(w.unknown) {
			w.unknown = words
		}
	}
	switch {
	case err != nil:
		return badWorkbook(err)
	case t.header == nil:
		if at.Sheet != "" && len(head) > 0 {
			w.notef(at, "passed over a sheet with no column of games")
		}
		return nil
	case errors.Is(t.err, errStandings) && at.Sheet != "":
		w.notef(at, "passed over the sheet: %v", t.err)
		return nil
	case t.err != nil:
		return fmt.Errorf("sheet %q: %w", name, t.err)
	}
	w.sawTable = true
	for head = head[at.Line:]; ; {
		var cells []string
		if len(head) > 0 {
			cells, head = head[0], head[1:]
		} else if more, ok := next(); ok {
			cells = more
		} else {
			break
		}
		at.Line++
		w.spellDate(t.date, cells)
		if err := t.readRow(at, cells); err != nil {
			return err
		}
	}
	if err = errors.Join(err, rows.Error()); err != nil {
		return badWorkbook(err)
	}
	return nil
}

// spellDate replaces a day number, whose meaning depends on the workbook, with its date.
func (w *workbook) spellDate(date column, cells []string) {
	if day, ok := serialDate(date.in(cells), w.from1904); ok {
		cells[date-1] = day
	}
}

// serialDate reads a spreadsheet's count of days. Small numbers are more likely years or weeks.
func serialDate(cell string, from1904 bool) (string, bool) {
	serial, err := strconv.ParseFloat(cell, 64)
	if inRange := serial >= 10_000 && serial < 100_000; err != nil || !inRange {
		return "", false
	}
	day, err := excelize.ExcelDateToTime(serial, from1904)
	return day.Format(time.DateOnly), err == nil
}
