package sheet

import (
	"cmp"
	"iter"
	"slices"
	"strings"
	"sync"

	"github.com/pinfall/pinfall/internal/record"
)

// Games is a stream of games that may fail part of the way.
type Games = iter.Seq2[*record.Game, error]

// CheckRoom refuses games that would make a file too large to import again.
func (f Format) CheckRoom(games Games) error {
	const wrapping = 1 << 20 // all that a file holds besides its games
	count, size, most := 0, wrapping, cmp.Or(f.MostGames, MaxGames)
	for g, err := range games {
		if err != nil {
			return err
		}
		if count++; f.Size != nil {
			size += f.Size(g)
		}
		if count > most || size > MaxFile {
			advice := "export a part at a time, by date or by bowler"
			if f.Size != nil {
				advice = "export as CSV, or a part at a time"
			}
			return record.Invalidf("that is too many games for one %s file, which could not be imported again past %d of them: %s", f.Name, count-1, advice)
		}
	}
	return nil
}

// An ExportColumn is a column of an exported table.
type ExportColumn struct {
	Heading string
	Width   float64 // in characters
	// Cell returns a string, an int, or nil for nothing.
	Cell func(*record.Game) any
}

// ExportColumns lists the columns of an exported table. New ones go at the end,
// so that other people's formulas keep their meaning.
var ExportColumns = sync.OnceValue(func() []ExportColumn {
	var details []ExportColumn
	for _, f := range record.Fields {
		details = append(details, ExportColumn{f.Name, map[record.Kind]float64{record.Day: 12, record.Line: 20, record.Number: 7, record.Lines: 40}[f.Kind],
			func(g *record.Game) any {
				if number, ok := f.In(&g.Details).(*int); ok {
					return unlessZero(*number)
				}
				return unlessZero(f.Get(&g.Details))
			}})
	}
	const first = 3 // date, event and location
	return slices.Concat(
		[]ExportColumn{{string(Bowler), 20, func(g *record.Game) any { return g.Bowler.Name }}},
		details[:first],
		[]ExportColumn{
			{string(GameNumber), 7, func(g *record.Game) any { return unlessZero(g.Number) }},
			{string(Rules), 14, func(g *record.Game) any { return g.Balls.Rules().String() }},
			{string(Marks), 44, func(g *record.Game) any { return unlessZero(g.Balls.String()) }},
			{string(Score), 7, finalTotal},
			{string(gameID), 30, func(g *record.Game) any { return g.ID }},
			{string(Team), 20, func(g *record.Game) any { return unlessZero(g.Team) }},
			{string(credits), 20, func(g *record.Game) any { return unlessZero(CreditsText(g.Credits)) }},
		},
		details[first:],
		[]ExportColumn{
			{string(Member), 14, func(g *record.Game) any { return unlessZero(g.Bowler.Member) }},
			{string(unsent), 14, func(g *record.Game) any { return unlessZero(g.Unsent) }},
		},
	)
})

// finalTotal is nil for an unfinished game, so that a spreadsheet's AVERAGE is right.
func finalTotal(g *record.Game) any {
	if !g.Complete() {
		return nil
	}
	return g.Total()
}

func unlessZero[T comparable](value T) any {
	if value == *new(T) {
		return nil
	}
	return value
}

// EachRow gives the header and then each game as cells. The slice is reused.
func EachRow(games Games, write func(cells []any) error) error {
	cells := make([]any, len(ExportColumns()))
	for i, c := range ExportColumns() {
		cells[i] = c.Heading
	}
	if err := write(cells); err != nil {
		return err
	}
	for g, err := range games {
		if err != nil {
			return err
		}
		for i, c := range ExportColumns() {
			cells[i] = c.Cell(g)
		}
		if err := write(cells); err != nil {
			return err
		}
	}
	return nil
}

// EscapeFormula keeps a spreadsheet from running a CSV cell as a formula.
// An apostrophe gets another, so that it can be undone.
func EscapeFormula(cell string) string {
	if cell != "" && strings.IndexByte("=+-@'\t\r", cell[0]) >= 0 {
		return "'" + cell
	}
	return cell
}

func unescapeFormula(cell string) string {
	if rest, found := strings.CutPrefix(cell, "'"); found && EscapeFormula(rest) == cell {
		return rest
	}
	return cell
}
