package cli

import (
	"encoding/csv"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"charm.land/lipgloss/v2"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/sheet"
	"github.com/pinfall/pinfall/internal/stats"
	"github.com/pinfall/pinfall/internal/view"
	"github.com/pinfall/pinfall/internal/wire"
)

// A printer writes the results of score in one format. It is given bad rows too.
type printer interface {
	print(*sheet.Row) error
	finish()
}

func (c *scoreCommand) newPrinter(colours palette, typed bool) printer {
	switch c.format {
	case "total":
		return totalPrinter{c}
	case "json":
		return jsonPrinter{c, json.NewEncoder(c.out)}
	case "csv":
		return &csvPrinter{scoreCommand: c, csv: csv.NewWriter(c.out)}
	}
	return &textPrinter{scoreCommand: c, palette: colours, typed: typed}
}

func (c *scoreCommand) describe(row *sheet.Row) (s wire.Score) {
	if row.TotalOnly {
		s = wire.NewTotal(row.Balls.Rules(), row.Recorded, c.target)
	} else {
		s = wire.NewScore(row.Balls, c.target)
	}
	if c.average != nil {
		outlook, _ := c.outlook(row) // a row with none is a bad row
		s.Foresee(outlook)
	}
	return s
}

func (c *scoreCommand) outlook(row *sheet.Row) (pinfall.Outlook, error) {
	if row.TotalOnly {
		return pinfall.Certain(row.Recorded), nil
	}
	return wire.OutlookOf(row.Balls, c.average)
}

// prospects says what a game needs for the target, and where it is heading, if those were asked.
func (c *scoreCommand) prospects(row *sheet.Row) (lines []string) {
	if c.target > 0 && !row.TotalOnly {
		lines = append(lines, view.TargetLine(row.Balls, c.target))
	}
	if c.average == nil || row.Complete() {
		return lines
	}
	s := c.describe(row)
	if t := s.Target; t != nil && t.State == pinfall.Possible {
		lines = append(lines, fmt.Sprintf("The chance of %d or more is %s.", t.Score, stats.Percent(*t.Chance)))
	}
	o := s.Outlook
	return append(lines, fmt.Sprintf("Heading for %.0f: four such games in five end from %d to %d.", o.Expected, o.Low, o.High))
}

type totalPrinter struct{ *scoreCommand }

func (p totalPrinter) print(row *sheet.Row) error {
	if row.Err != nil {
		return p.out.WriteByte('\n')
	}
	_, err := p.out.Write(append(strconv.AppendInt(p.out.AvailableBuffer(), int64(row.Total()), 10), '\n'))
	if !row.Complete() {
		p.say(row.Place, fmt.Sprintf("the game is unfinished: %d so far, at most %d", row.Total(), row.Balls.Max()))
	}
	for _, line := range p.prospects(row) {
		p.say(row.Place, line)
	}
	return err
}

func (totalPrinter) finish() {}

type jsonPrinter struct {
	*scoreCommand
	json *json.Encoder
}

func (p jsonPrinter) print(row *sheet.Row) error {
	result := struct {
		Sheet  string `json:"sheet,omitzero"`
		Line   int    `json:"line,omitzero"`
		Bowler string `json:"bowler,omitzero"`
		*wire.Score
		Error *wire.Error `json:"error,omitzero"`
	}{Sheet: row.Sheet, Line: row.Line, Bowler: row.Bowler.Name}
	if row.Err != nil {
		result.Error = new(wire.NewError(row.Err, "bad_row"))
	} else {
		result.Score = new(p.describe(row))
	}
	return p.json.Encode(result)
}

func (jsonPrinter) finish() {}

type csvPrinter struct {
	*scoreCommand
	csv *csv.Writer
}

var (
	scoreColumns   = []string{"line", "bowler", "rules", "marks", "total", "max", "complete", "error"}
	targetColumns  = []string{"target", "state", "strikes", "spares", "finish"}
	outlookColumns = []string{"expected", "low", "high", "chance"}
)

func (p *csvPrinter) print(row *sheet.Row) error {
	columns := scoreColumns
	if p.target > 0 {
		columns = append(columns[:len(columns):len(columns)], targetColumns...)
	}
	if p.average != nil {
		columns = slices.Concat(columns, outlookColumns)
	}
	if p.games == 1 {
		if err := p.csv.Write(columns); err != nil {
			return err
		}
	}
	cells := make([]string, len(columns))
	if cells[1] = row.Bowler.Name; row.Line > 0 {
		cells[0] = strconv.Itoa(row.Line)
	}
	if row.Err != nil {
		cells[len(scoreColumns)-1] = row.Err.Error()
	} else {
		s := p.describe(row)
		copy(cells[2:], []string{s.Rules.String(), row.Balls.String(), strconv.Itoa(s.Total), strconv.Itoa(s.Max), strconv.FormatBool(s.Complete)})
		if t := s.Target; t != nil {
			copy(cells[len(scoreColumns):], []string{strconv.Itoa(t.Score), string(t.State), optional(t.Strikes), optional(t.Spares), t.Finish})
		}
		if o := s.Outlook; o != nil {
			copy(cells[len(cells)-len(outlookColumns):], []string{fmt.Sprint(o.Expected), strconv.Itoa(o.Low), strconv.Itoa(o.High)})
			if s.Target != nil {
				cells[len(cells)-1] = strconv.FormatFloat(*s.Target.Chance, 'f', -1, 64)
			}
		}
	}
	for i := range cells {
		cells[i] = sheet.EscapeFormula(cells[i])
	}
	return p.csv.Write(cells) // straight into out, which is a bufio.Writer already
}

func (*csvPrinter) finish() {}

func optional(n *int) string {
	if n == nil {
		return ""
	}
	return strconv.Itoa(*n)
}

// A textPrinter holds back the first game: alone it gets a card, and otherwise a row of a table.
type textPrinter struct {
	*scoreCommand
	palette
	typed     bool
	first     *sheet.Row
	hasHeader bool
}

func (p *textPrinter) print(row *sheet.Row) error {
	if p.games == 1 || p.typed {
		if row.Err == nil {
			p.first = new(*row)
		}
		if p.typed {
			p.finish()
		}
		return nil
	}
	if p.first != nil {
		p.printRow(p.first)
		p.first = nil
	}
	if row.Err == nil {
		p.printRow(row)
	}
	return nil
}

func (p *textPrinter) printRow(row *sheet.Row) {
	if !p.hasHeader {
		p.hasHeader = true
		fmt.Fprintln(p.out, p.strong.Render(" Line  Bowler            Total  Marks"))
	}
	marks := row.Balls.String()
	switch {
	case row.TotalOnly:
		marks = p.faint.Render("total only")
	case !row.Complete():
		marks += p.faint.Render(fmt.Sprintf("  (unfinished, at most %d)", row.Balls.Max()))
	}
	if rules := row.Balls.Rules(); rules != pinfall.Tenpin {
		marks += p.faint.Render("  " + rules.String())
	}
	name := row.Bowler.Name + strings.Repeat(" ", max(16-lipgloss.Width(row.Bowler.Name), 0))
	fmt.Fprintf(p.out, "%5d  %s  %5d  %s\n", row.Line, name, row.Total(), marks)
	for _, line := range p.prospects(row) {
		fmt.Fprintf(p.out, "%7s%s\n", "", line)
	}
}

func (p *textPrinter) finish() {
	row := p.first
	p.first = nil
	switch {
	case row == nil:
	case row.TotalOnly:
		p.printRow(row)
	default:
		if row.Bowler.Name != "" {
			fmt.Fprintln(p.out, p.strong.Render(row.Bowler.Name))
		}
		fmt.Fprint(p.out, p.card(row.Balls))
		for _, line := range p.prospects(row) {
			fmt.Fprintln(p.out, line)
		}
	}
}
