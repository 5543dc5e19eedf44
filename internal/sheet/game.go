package sheet

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/pinfall/pinfall"
)

// readGame reads a row that is one game.
func (t *table) readGame(line Line) error {
	if t.row.Err != nil || t.marked != (mark{}) {
		return t.emit(line, score{mark: t.marked})
	}
	total := line.score(t.total)
	if t.holdsBalls(line) {
		err := t.readBalls(line, total)
		if e, ok := errors.AsType[*pinfall.Error](err); ok && t.row.Text == "" {
			e.Offset = -1 // into text that the user never wrote
		}
		return t.emit(line, score{mark: mark{err: err}})
	}
	if first := t.firstBallCell(line); isFilled(first) && total.cell == "" {
		total = readScore(first)
	}
	if total.why != "" && !t.KeepUnbowled {
		t.Notef(t.row.Place, "not bowled: %s", total.why)
	}
	return t.emit(line, total)
}

func (t *table) firstBallCell(line Line) string {
	for _, hd := range t.ballCells {
		if cell := hd.in(line.Cells); cell != "" && !isMissing(cell) {
			return cell
		}
	}
	return ""
}

// holdsBalls is false where a word such as "absent" stands for them. In five-pin, other frames follow an "A22".
func (t *table) holdsBalls(line Line) bool {
	first := t.firstBallCell(line)
	return first != "" && (!strings.ContainsAny(first, "aAbBvV") || absenceMarked(first) == "" || !IsWord(first) && t.ballCells.any(func(hd *heading) bool {
		return isFilled(hd.in(line.Cells)) && hd.in(line.Cells) != first
	}))
}

func (t *table) readBalls(line Line, total score) (err error) {
	if total.err != nil {
		return total.err
	}
	parser, cells := t.Parser, line.Cells
	parser.Rules = t.row.Balls.Rules()
	switch {
	case t.marks != 0:
		t.row.Text = narrow(t.marksIn(cells))
		if t.row.Balls, err = parser.Parse(t.row.Text); t.Workbook && isDigits(t.row.Text) && t.row.ID == "" {
			err = cmp.Or(turnedIntoDate("game", t.row.Text, 0, 0), err)
		}
		if err == nil {
			err = t.row.readCredits(t.credits.in(cells))
		}
	case t.lightning:
		t.row.Balls, err = t.readCountedFrames(parser, cells)
	case t.frames[0] != 0:
		t.row.Balls, err = t.readFrames(parser, cells, total)
	default:
		err = t.readBoxes(parser, line)
	}
	if err != nil {
		return err
	}
	return cmp.Or(t.checkNextColumn(cells), total.check(t.row.Balls))
}

// check holds a game to its recorded total, if it has one.
func (s score) check(g pinfall.Game) error {
	if s.unbowled == Blank {
		return nil
	}
	return g.CheckTotal(s.pins)
}

// marksIn returns the game's cell. In the last column it takes the cells beyond
// the header too if they are marks, since commas in a game are often left unquoted.
func (t *table) marksIn(cells []string) string {
	marks := t.marks.in(cells)
	if int(t.marks) < len(cells) && t.inside[len(t.inside)-1].column == t.marks {
		beyond := slices.DeleteFunc(slices.Clone(cells[t.marks:]), func(cell string) bool { return strings.TrimSpace(cell) == "" || IsWord(cell) })
		if g, _ := t.Parser.Parse(marks); len(beyond) > 0 && !g.Complete() && (t.marks+1).in(cells) != "" {
			return marks + "," + strings.Join(beyond, ",")
		}
	}
	return marks
}

var looksLikeMarks = Pattern(`^([Xx]+[-\d/]{0,2}|[-\d]/[-\dXx]?)$`)

// checkNextColumn refuses an unfinished game that seems to go on in a column that is not read.
func (t *table) checkNextColumn(cells []string) error {
	if t.row.Balls.Complete() || t.row.ID != "" {
		return nil
	}
	next := max(t.marks, t.frames[9], t.balls[9][1].pins, t.balls[9][2].pins) + 1
	cell, heading := next.in(cells), ""
	if int(next) <= len(t.headings) {
		heading = t.headings[next-1].text
	}
	isFill := t.row.Balls.Next().Frame == frames && isDigits(cell) && (heading == "" || strings.Contains(heading, "11"))
	if t.marks != 0 && heading == "" || !isFill && (!looksLikeMarks().MatchString(cell) || IsWord(heading) && t.marks == 0) {
		return nil
	}
	return slip(pinfall.BadFrame, t.row.Balls.Next().Frame, 0,
		"the game stops here, but %q follows in column %s: keep a frame's balls, or a game's marks, in their own columns", cell, next.letter())
}
