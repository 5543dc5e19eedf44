package sheet

import (
	"cmp"
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/record"
)

// A table reads the rows below a header, from CSV or a workbook.
type table struct {
	Scanner
	*header
	workbook bool
	row      Row
}

func (t *table) readRow(at Place, cells []string) error {
	if !t.holdsGame(cells) {
		if slices.ContainsFunc(cells, isWord) && t.takeHeader(cells) {
			return nil
		}
		if total, _ := wholeNumber(t.otherTotal.in(cells)); total > 0 {
			t.notef(at, "passed over a row with no game, though it has a %.40q", t.otherTotal.in(t.cells))
		}
		return nil
	}
	id := t.id.in(cells)
	if label := t.summaryLabel(cells); label != "" && id == "" {
		if !t.takeHeader(cells) {
			t.notef(at, "passed over the %.40q row", label)
		}
		return nil
	}
	if id == "" && t.struckOut(cells) {
		t.notef(at, "passed over a row of dashes; if it is a game, give it the score 0")
		return nil
	}
	if id != "" && !t.workbook {
		for i := range cells {
			cells[i] = UnescapeFormula(cells[i])
		}
	}
	t.row = Row{Place: at, date: t.date.in(cells), number: t.number.in(cells), ours: id != ""}
	row := &t.row
	row.Game = record.Game{ID: id, Bowler: record.Bowler{Name: t.bowler.in(cells)}, Details: record.Details{Event: t.event.in(cells), Location: t.location.in(cells)}}

	parser := t.Parser
	if name := t.rules.in(cells); name != "" {
		if parser.Rules, row.Err = pinfall.ParseRules(name); row.Err != nil {
			return t.emitUnlessHeader(cells)
		}
	}
	row.Balls = parser.Rules.NewGame()
	if t.series != nil {
		return t.readSeries(cells)
	}
	if row.Err = t.readGame(parser, cells); row.Text == "" {
		forgetOffset(row.Err)
	}
	return t.emitUnlessHeader(cells)
}

// emitUnlessHeader looks for a new header only in a bad row, since looking is slow.
func (t *table) emitUnlessHeader(cells []string) error {
	if t.row.Err != nil && t.takeHeader(cells) {
		return nil
	}
	return t.emit(&t.row)
}

func (t *table) readSeries(cells []string) error {
	for _, game := range t.series {
		if cell := game.column.in(cells); isMissing(cell) {
			t.notef(t.row.Place, "game %d: took %q for a game that was not bowled", game.number, cell)
		} else if isScore(cell) {
			t.row.number, t.row.Err = strconv.Itoa(game.number), t.readTotalOnly(cell)
			if t.row.Err != nil && t.takeHeader(cells) {
				return nil
			} else if t.row.Err != nil {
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
	hasTotal := isScore(cell) && !isMissing(cell)
	if hasTotal {
		total, err := readTotal(cell)
		if err != nil {
			return err
		}
		check = func(g pinfall.Game) error { return g.CheckTotal(total) }
	}
	switch {
	case t.marks != 0:
		t.row.Text = t.marksIn(cells)
		if t.row.Balls, err = parser.Parse(t.row.Text); t.workbook && isDigits(t.row.Text) && !t.row.ours {
			err = cmp.Or(turnedIntoDate("game", t.row.Text, 0, 0), err)
		}
	case t.frames[0] != 0:
		t.row.Balls, err = t.readFrames(parser, cells, check, hasTotal)
	default:
		t.row.Balls, err = t.readBalls(parser, cells)
	}
	if err != nil {
		return err
	}
	return cmp.Or(t.checkNextColumn(cells), check(t.row.Balls))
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

// takeHeader goes on under a row that heads another table, and reports whether it does.
func (t *table) takeHeader(cells []string) bool {
	h := newHeader(cells)
	if h == nil || h.err != nil || h.known < min(t.known, 2) {
		return false
	}
	t.header = h
	return true
}

var looksLikeMarks = regexp.MustCompile(`^([Xx]+[-\d/]{0,2}|[-\d]/[-\dXx]?)$`)

// checkNextColumn refuses an unfinished game that seems to go on in a column that is not read.
func (t *table) checkNextColumn(cells []string) error {
	if t.row.Balls.Complete() {
		return nil
	}
	next := max(t.marks, t.frames[9], t.balls[9][1].pins, t.balls[9][2].pins) + 1
	cell, heading := next.in(cells), next.in(t.cells)
	isFill := t.row.Balls.Next().Frame == 10 && isDigits(cell) && (heading == "" || strings.Contains(heading, "11"))
	if t.marks != 0 && heading == "" || !isFill && (!looksLikeMarks.MatchString(cell) || isWord(heading) && t.marks == 0) {
		return nil
	}
	return slip(pinfall.BadFrame, t.row.Balls.Next().Frame, 0,
		"the game stops here, but %q follows in column %d: keep a frame's balls, or a game's marks, in their own columns", cell, next)
}

// forgetOffset clears an offset into text that the user never wrote.
func forgetOffset(err error) {
	if e, ok := errors.AsType[*pinfall.Error](err); ok {
		e.Offset = -1
	}
}
