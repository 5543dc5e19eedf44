package leaguebook

import (
	"encoding/csv"
	"io"
	"strconv"

	"github.com/xuri/excelize/v2"

	"github.com/pinfall/pinfall/internal/league"
	"github.com/pinfall/pinfall/internal/sheet"
	"github.com/pinfall/pinfall/internal/view/standings"
)

// WriteAveragesCSV writes the report for an association, a bowler a row.
func WriteAveragesCSV(w io.Writer, s *league.Season) error {
	rows := [][]string{{"bowler", "member", "games", "pins", "average"}}
	for _, b := range s.FinalAverages() {
		rows = append(rows, []string{
			sheet.EscapeFormula(b.Name), sheet.EscapeFormula(b.Member), strconv.Itoa(b.Games), strconv.Itoa(b.Pins), strconv.Itoa(b.Average()),
		})
	}
	return csv.NewWriter(w).WriteAll(rows)
}

// WriteAveragesWorkbook writes the same under a row of headings. A member number is text, so it keeps its zeros.
func WriteAveragesWorkbook(w io.Writer, s *league.Season) error {
	book := &workbook{File: excelize.NewFile()}
	defer func() { _ = book.Close() }()
	book.addTab("Averages")
	book.cells(standings.FinalAverages(s))
	return book.finish(w)
}
