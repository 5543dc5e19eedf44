// Package leaguebook writes a league's standings sheet for a spreadsheet.
package leaguebook

import (
	"cmp"
	"encoding/csv"
	"io"
	"strconv"
	"unicode/utf8"

	"github.com/xuri/excelize/v2"

	"github.com/pinfall/pinfall/internal/league"
	"github.com/pinfall/pinfall/internal/sheet"
	"github.com/pinfall/pinfall/internal/view/standings"
)

// ContentType is that of a workbook.
const ContentType = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"

// WriteCSV writes the whole season's standings, a team a row.
func WriteCSV(w io.Writer, s *league.Season) error {
	rows := [][]string{{"place", "team", "won", "lost", "pins", "scratch_pins", "high_game", "high_series"}}
	for _, t := range s.Standings() {
		rows = append(rows, []string{
			strconv.Itoa(t.Place), sheet.EscapeFormula(t.Team), t.Won.String(), t.Lost.String(),
			strconv.Itoa(t.Pins), strconv.Itoa(t.ScratchPins), strconv.Itoa(t.HighGame), strconv.Itoa(t.HighSeries),
		})
	}
	return csv.NewWriter(w).WriteAll(rows)
}

// WriteWorkbook writes the whole sheet, a tab for each section. Names are
// stored as text and figures as numbers, and no cell is a formula.
func WriteWorkbook(w io.Writer, s *league.Season) error {
	book := &workbook{File: excelize.NewFile()}
	defer func() { _ = book.Close() }()
	whole := standings.Layout{Season: s}.Sheet()
	for _, section := range whole.Sections() {
		book.addTab(section.Name)
		book.line(whole.Name, excelize.Font{Bold: true, Size: 16})
		book.line(whole.Subtitle(), excelize.Font{})
		if whole.Title != "" {
			book.line(whole.Title, excelize.Font{Bold: true, Size: 13})
		}
		for _, table := range section.Tables {
			book.table(table)
		}
	}
	return book.finish(w)
}

// A workbook is written from the top down. It keeps its first error.
type workbook struct {
	*excelize.File
	tab    string
	row    int
	widths map[int]int
	err    error
}

func (b *workbook) check(err error) { b.err = cmp.Or(b.err, err) }

// finish drops the tab that a new workbook comes with, and writes the rest.
func (b *workbook) finish(w io.Writer) error {
	if b.check(b.DeleteSheet(b.GetSheetName(0))); b.err != nil {
		return b.err
	}
	return b.Write(w)
}

func (b *workbook) addTab(name string) {
	b.tab, b.row, b.widths = name, 0, map[int]int{}
	_, err := b.NewSheet(name)
	b.check(err)
	b.check(b.SetSheetProps(name, &excelize.SheetPropsOptions{FitToPage: new(true)}))
	b.check(b.SetPageLayout(name, &excelize.PageLayoutOptions{FitToWidth: new(1), FitToHeight: new(0)}))
}

func (b *workbook) line(text string, font excelize.Font) {
	b.row++
	b.set(1, text, excelize.Style{Font: &font})
}

func (b *workbook) table(t standings.Table) {
	b.row++
	b.line(t.Title, excelize.Font{Bold: true, Size: 12})
	b.cells(t)
	for _, note := range t.Notes {
		b.line(note, excelize.Font{Italic: true, Size: 9})
	}
}

func (b *workbook) cells(t standings.Table) {
	b.row++
	for i, column := range t.Columns {
		b.cell(i+1, standings.Cell{Value: column.Name}, column, excelize.Style{
			Font: &excelize.Font{Bold: true, Color: "FFFFFF"},
			Fill: excelize.Fill{Type: "pattern", Pattern: 1, Color: []string{"0D1329"}},
		})
	}
	for _, row := range t.Rows {
		b.row++
		for i, cell := range row.Cells {
			style := excelize.Style{Font: &excelize.Font{Bold: cell.Tone == standings.Strong || cell.Tone == standings.Won, Italic: cell.Tone == standings.Heading}}
			if row.Break {
				style.Border = []excelize.Border{{Type: "top", Style: 1, Color: "BBBBBB"}}
			}
			b.cell(i+1, cell, t.Columns[i], style)
		}
	}
}

func (b *workbook) cell(column int, cell standings.Cell, under standings.Column, style excelize.Style) {
	if style.Alignment = (&excelize.Alignment{Horizontal: "right"}); under.Words {
		style.Alignment = &excelize.Alignment{Horizontal: "left", Indent: min(column-1, 1)}
	}
	if points, ok := cell.Value.(league.Points); ok {
		cell.Value = points.Float()
	}
	if cell.Mark != "" {
		style.CustomNumFmt = new(`"` + cell.Mark + `"0`)
	}
	b.set(column, cell.Value, style)
	if width := min(utf8.RuneCountInString(cell.String())+3, 50); width > b.widths[column] {
		b.widths[column] = width
		name, err := excelize.ColumnNumberToName(column)
		b.check(err)
		b.check(b.SetColWidth(b.tab, name, name, float64(width)))
	}
}

func (b *workbook) set(column int, value any, style excelize.Style) {
	style.Font.Family, style.Font.Size = "Calibri", cmp.Or(style.Font.Size, 11)
	at, badCell := excelize.CoordinatesToCellName(column, b.row)
	id, badStyle := b.NewStyle(&style)
	b.check(cmp.Or(badCell, badStyle))
	b.check(b.SetCellValue(b.tab, at, value))
	b.check(b.SetCellStyle(b.tab, at, at, id))
}
