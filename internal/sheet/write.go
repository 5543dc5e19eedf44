package sheet

import (
	"bufio"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"io"
	"iter"
	"strconv"

	"github.com/xuri/excelize/v2"

	"github.com/pinfall/pinfall/internal/record"
)

// Games is a stream of games that may fail part of the way.
type Games = iter.Seq2[*record.Game, error]

// A Format is a kind of file that games are exported in. Each imports back whole.
type Format struct {
	Name        string // and the file's extension
	ContentType string
	Write       func(io.Writer, Games) error
}

// Formats lists the kinds of export, the default first.
var Formats = []Format{
	{"csv", "text/csv; charset=utf-8", writeCSV},
	{"xlsx", "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet", writeWorkbook},
	{"json", "application/json", writeJSON},
}

// FormatNamed returns the format with a name.
func FormatNamed(name string) (Format, error) {
	for _, format := range Formats {
		if format.Name == name {
			return format, nil
		}
	}
	return Format{}, record.Invalidf("unknown format %.40q: choose from csv, xlsx, json", name)
}

var exportHeader = []any{"bowler", "date", "event", "location", "game", "rules", "marks", "score", idHeader}

// eachRow gives the header and then each game as cells: strings, ints, or nil for none.
func eachRow(games Games, write func(cells []any) error) error {
	if err := write(exportHeader); err != nil {
		return err
	}
	for g, err := range games {
		if err != nil {
			return err
		}
		var number, score any
		if g.Number > 0 {
			number = g.Number
		}
		if g.Complete() { // so that a spreadsheet's AVERAGE is right
			score = g.Total()
		}
		if err := write([]any{g.Bowler.Name, g.Date, g.Event, g.Location, number, g.Balls.Rules().String(), g.Balls.String(), score, g.ID}); err != nil {
			return err
		}
	}
	return nil
}

func writeCSV(w io.Writer, games Games) error {
	// Without a byte-order mark Excel reads names in the machine's old code page.
	if _, err := io.WriteString(w, "\ufeff"); err != nil {
		return err
	}
	out := csv.NewWriter(w)
	err := eachRow(games, func(cells []any) error {
		texts := make([]string, len(cells))
		for i, cell := range cells {
			switch cell := cell.(type) {
			case string:
				texts[i] = EscapeFormula(cell)
			case int:
				texts[i] = strconv.Itoa(cell)
			}
		}
		return out.Write(texts)
	})
	if err != nil {
		return err
	}
	out.Flush()
	return out.Error()
}

func writeWorkbook(w io.Writer, games Games) error {
	book := excelize.NewFile()
	defer func() { _ = book.Close() }()
	if err := book.SetSheetName(book.GetSheetName(0), "Games"); err != nil {
		return err
	}
	out, err := book.NewStreamWriter("Games")
	if err != nil {
		return err
	}
	for i, width := range []float64{20, 12, 20, 20, 7, 14, 44, 7, 30} {
		if err := out.SetColWidth(i+1, i+1, width); err != nil {
			return err
		}
	}
	row := 0
	err = eachRow(games, func(cells []any) error {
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

func writeJSON(w io.Writer, games Games) error {
	out := bufio.NewWriter(w) // keeps its first error for Flush
	fmt.Fprintf(out, `{"pinfall_export":%d,"games":[`, jsonVersion)
	before := "\n"
	for g, err := range games {
		if err != nil {
			return err
		}
		game := jsonGame{g.ID, g.Bowler.Name, g.Date, g.Event, g.Location, g.Number, g.Balls.Rules().String(), nil, new(g.Total())}
		if !g.TotalOnly {
			game.Marks = new(g.Balls.String())
		}
		data, err := json.Marshal(game)
		if err != nil {
			return err
		}
		fmt.Fprintf(out, "%s%s", before, data)
		before = ",\n"
	}
	fmt.Fprint(out, "\n]}\n")
	return out.Flush()
}
