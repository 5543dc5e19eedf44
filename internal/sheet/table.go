package sheet

import (
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/record"
	"github.com/pinfall/pinfall/internal/report"
)

// A table reads the rows below a header, from CSV or a workbook.
type table struct {
	Scanner
	*header
	workbook bool
	row      Row
}

func (t *table) readRow(at Place, cells []string) error {
	if !t.holdsGame(cells) || t.repeatsHeader(cells) {
		return nil
	}
	id := t.id.in(cells)
	if label := t.summaryLabel(cells); label != "" && id == "" {
		t.notef(at, "passed over the %.40q row", label)
		return nil
	}
	if id == "" && t.struckOut(cells) {
		t.notef(at, "passed over a row of dashes; if it is a game, give it the score 0")
		return nil
	}
	if id != "" && !t.workbook {
		for i := range cells {
			cells[i] = report.Unguard(cells[i])
		}
	}
	t.row = Row{Place: at, date: t.date.in(cells), number: t.number.in(cells), ours: id != ""}
	row := &t.row
	row.Game = record.Game{ID: id, Bowler: t.bowler.in(cells), Event: t.event.in(cells), Location: t.location.in(cells)}

	parser := t.Parser
	if name := t.rules.in(cells); name != "" {
		if parser.Rules, row.Err = pinfall.ParseRules(name); row.Err != nil {
			return t.emit(row)
		}
	}
	row.Balls = parser.Rules.NewGame()
	if t.series != nil {
		return t.readSeries(cells)
	}
	if row.Err = t.readGame(parser, cells); row.Text == "" {
		forgetOffset(row.Err)
	}
	return t.emit(row)
}

func (t *table) readSeries(cells []string) error {
	for _, game := range t.series {
		if cell := game.column.in(cells); isMissing(cell) {
			t.notef(t.row.Place, "game %d: took %q for a game that was not bowled", game.number, cell)
		} else if isScore(cell) {
			t.row.number, t.row.Err = strconv.Itoa(game.number), t.readTotalOnly(cell)
			if t.row.Err != nil {
				t.row.Err = record.Invalidf("game %d: %v", game.number, t.row.Err)
			}
			if err := t.emit(&t.row); err != nil {
				return err
			}
		}
	}
	return nil
}

func (t *table) readTotalOnly(cell string) error {
	total, err := readTotal(cell)
	if err != nil {
		return err
	}
	return t.row.SetTotal(total)
}

func readTotal(cell string) (int, error) {
	total, ok := wholeNumber(cell)
	if !ok {
		return 0, record.Invalidf("the score %.40q is not a whole number", cell)
	}
	return total, nil
}

func (t *table) readGame(parser pinfall.Parser, cells []string) (err error) {
	cell := t.total.in(cells)
	if !t.holdsBalls(cells) {
		return t.readTotalOnly(cell)
	}
	check := func(pinfall.Game) error { return nil }
	if isScore(cell) {
		total, err := readTotal(cell)
		if err != nil {
			return err
		}
		check = func(g pinfall.Game) error { return g.CheckTotal(total) }
	}
	switch {
	case t.marks != 0:
		t.row.Text = t.marksIn(cells)
		t.row.Balls, err = parser.Parse(t.row.Text)
	case t.frames[0] != 0:
		t.row.Balls, err = t.readFrames(parser, cells, check, isScore(cell))
	default:
		t.row.Balls, err = t.readBalls(parser, cells)
	}
	if err != nil {
		return err
	}
	return check(t.row.Balls)
}

// marksIn returns the game's cell. In the last column it takes the cells beyond
// the header too if they are marks, since commas in a game are often left unquoted.
func (t *table) marksIn(cells []string) string {
	marks := t.marks.in(cells)
	if int(t.marks) < len(cells) && isBlank(strings.Join(t.cells[t.marks:], "")) {
		beyond := slices.DeleteFunc(slices.Clone(cells[t.marks:]), func(cell string) bool { return isBlank(cell) || isWord(cell) })
		if g, _ := t.Parser.Parse(marks); len(beyond) > 0 && !g.Complete() {
			return marks + "," + strings.Join(beyond, ",")
		}
	}
	return marks
}

func isScore(cell string) bool { return cell != "" && !isDash(cell) }

func (t *table) holdsGame(cells []string) bool {
	if t.series != nil {
		return slices.ContainsFunc(t.series, func(s seriesColumn) bool { return isScore(s.column.in(cells)) })
	}
	return isScore(t.total.in(cells)) || t.holdsBalls(cells)
}

// anyBallCell reports whether some cell for balls is filled in, and passes a test.
func (t *table) anyBallCell(cells []string, test func(string) bool) bool {
	for frame, c := range t.frames {
		for _, c := range [...]column{t.marks, c, t.balls[frame][0].pins, t.balls[frame][1].pins, t.balls[frame][2].pins} {
			if cell := c.in(cells); cell != "" && !isMissing(cell) && test(cell) {
				return true
			}
		}
	}
	return false
}

func (t *table) holdsBalls(cells []string) bool {
	return t.anyBallCell(cells, func(string) bool { return true })
}

// struckOut reports whether a row has a dash for every ball and no score. That
// is how people mark an absence, and nobody's game of twenty misses.
func (t *table) struckOut(cells []string) bool {
	return !t.anyBallCell(cells, isScore) && t.holdsBalls(cells) && !isScore(t.total.in(cells))
}

func (t *table) repeatsHeader(cells []string) bool {
	for i := range t.cells {
		if c := column(i + 1); !strings.EqualFold(c.in(cells), c.in(t.cells)) {
			return false
		}
	}
	return true
}

var summaryWord = regexp.MustCompile(`(?i)^(.* )?((sub)?totals?( pins)?|sum|averages?|avg\.?|mean):?$`)

// summaryLabel returns the "Total" or "Average" that marks a row as a summary of others.
func (t *table) summaryLabel(cells []string) string {
	dated := strings.ContainsAny(t.date.in(cells), "0123456789")
	for i := range cells {
		c := column(i + 1)
		cell := c.in(cells)
		if len(cell) < len("avg") || !strings.ContainsAny(cell[len(cell)-1:], "lsmegnLSMEGN.:") || dated && c != t.bowler && c != t.number {
			continue
		}
		m := summaryWord.FindStringSubmatch(cell)
		if m == nil {
			continue
		}
		// "Average" may be a remark on a game, and Joe Average may have bowled one.
		replacesValue := c == t.bowler || c == t.date || c == t.number || c == t.marks
		if !replacesValue && t.bowler.in(cells) == "" || replacesValue && (m[1] == "" || c != t.bowler || !dated) {
			return cell
		}
	}
	return ""
}

// forgetOffset clears an offset into text that the user never wrote.
func forgetOffset(err error) {
	if e, ok := errors.AsType[*pinfall.Error](err); ok {
		e.Offset = -1
	}
}
