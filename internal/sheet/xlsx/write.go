package xlsx

import (
	"io"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"

	"github.com/pinfall/pinfall/internal/record"
	"github.com/pinfall/pinfall/internal/sheet"
)

func write(w io.Writer, games sheet.Games) error {
	const tab = "Games"
	book := excelize.NewFile()
	defer func() { _ = book.Close() }() // removes the file that a large tab spills into
	if err := book.SetSheetName(book.GetSheetName(0), tab); err != nil {
		return err
	}
	out, err := book.NewStreamWriter(tab)
	if err != nil {
		return err
	}
	for i, c := range sheet.ExportColumns() {
		if err := out.SetColWidth(i+1, i+1, c.Width); err != nil {
			return err
		}
	}
	row := 0
	err = sheet.EachRow(games, func(cells []any) error {
		row++
		return out.SetRow("A"+strconv.Itoa(row), cells)
	})
	if err != nil {
		return err
	}
	if err := out.Flush(); err != nil {
		return err
	}
	return book.Write(w)
}

// size returns no less than a game's XML takes.
func size(g *record.Game) int {
	const (
		row        = len(`<row r="1000000"></row>`)
		numberCell = len(`<c r="A1000000"><v>9223372036854775807</v></c>`)
		textCell   = len(`<c r="A1000000" t="inlineStr"><is><t></t></is></c>`)
		escape     = len(`_x005F_ xml:space="preserve"`)
	)
	total := row
	for _, c := range sheet.ExportColumns() {
		switch cell := c.Cell(g).(type) {
		case int:
			total += numberCell
		case string:
			total += textCell + len(cell)
			for _, r := range cell {
				if strings.ContainsRune("<>&'\"_\n\ufffe\uffff", r) {
					total += escape
				}
			}
		}
	}
	return total
}
