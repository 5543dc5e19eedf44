package sheet

import (
	"cmp"
	"fmt"
	"math/bits"
	"slices"
	"strings"

	"github.com/pinfall/pinfall/internal/record"
)

// A score is one game of a series or of a column of totals.
type score struct {
	mark
	under  *heading // in a series
	number int
	cell   string
	pins   int // also those of an absentee
}

func (l *Line) score(c column) score {
	switch extra := l.extra(c); {
	case extra.Unsaved:
		return score{mark: mark{err: unsavedFormula(c)}}
	case extra.Shown != "" && absenceMarked(extra.Shown) != "":
		return readScore(extra.Shown)
	}
	return readScore(c.in(l.Cells))
}

func readScore(cell string) score {
	pins, ok := wholeNumber(cell)
	s := score{cell: cell, pins: pins}
	switch {
	case ok:
	case !isFilled(cell):
		s.unbowled = Blank
	case isMissing(cell) || wordSet("dnb dnp bye").has(strings.ToLower(cell)):
		s.unbowled, s.why = Blank, fmt.Sprintf("%q is no score", cell)
	case absenceMarked(cell) != "":
		s.unbowled, s.pins = absenceMarked(cell), atoi(strings.TrimFunc(narrow(cell), func(r rune) bool { return r < '0' || r > '9' }))
		s.why = fmt.Sprintf("%q is marked %s", cell, s.unbowled)
	default:
		s.err = record.Invalidf("the score %.40q is not a whole number", cell)
	}
	return s
}

func unsavedFormula(c column) error {
	return record.Invalidf("column %s holds a formula with no saved value: open the workbook in a spreadsheet program and save it again", c.letter())
}

func splitSeries(cell string) []string {
	return strings.FieldsFunc(narrow(cell), func(r rune) bool { return strings.ContainsRune(" ,;/|+-–、\n\u00a0", r) })
}

// readSeries reads each night of a row. It leaves one note, however many games were not bowled.
func (t *table) readSeries(line Line) error {
	var reasons []string
	base := t.row
	for _, n := range t.nights {
		scores, why := t.readNight(line, n)
		if why != "" && !slices.Contains(reasons, why) {
			reasons = append(reasons, why)
		}
		for _, s := range scores {
			if t.row = base; s.number != 0 {
				t.row.Number, t.row.numberErr = s.number, nil
			}
			t.row.Week, t.row.Date, t.row.Bowler.Name = cmp.Or(n.week, base.Week), cmp.Or(n.date, base.Date), cmp.Or(n.bowler, base.Bowler.Name)
			if t.readDetails(line, s.under.own); s.why != "" && !t.KeepUnbowled {
				reasons = append(reasons, fmt.Sprintf("%s (%s)", t.nameGame(), s.why))
			}
			if err := t.emit(line, s); err != nil {
				return err
			}
		}
	}
	if reasons != nil {
		t.Notef(base.Place, "not bowled: %s", strings.Join(reasons, ", "))
	}
	return nil
}

func (t *table) nameGame() string {
	switch {
	case t.nights[0].bowler != "":
		return "a game of " + shorten(t.row.Bowler.Name)
	case len(t.nights) > 1 && t.row.Date != "":
		return fmt.Sprintf("game %d of %s", t.row.Number, t.row.Date)
	case len(t.nights) > 1:
		return fmt.Sprintf("game %d of week %d", t.row.Number, t.row.Week)
	}
	return "game " + itoa(t.row.Number)
}

func (t *table) scoresIn(line Line, n *night) []score {
	t.scores = t.scores[:0]
	for _, hd := range n.games {
		s := line.score(hd.column)
		if own := t.markIn(line, hd.own); own != (mark{}) {
			s.mark = own
		}
		if s.under, s.number = hd, hd.game; hd.role != Series || s.cell == "" || s.unbowled != "" {
			t.scores = append(t.scores, s)
			continue
		}
		for i, cell := range splitSeries(s.cell) {
			s = readScore(cell)
			s.under, s.number = hd, i+1
			t.scores = append(t.scores, s)
		}
	}
	return t.scores
}

// readNight returns no scores for a series that is all blanks or zeros.
func (t *table) readNight(line Line, n *night) (scores []score, why string) {
	scores = t.scoresIn(line, n)
	isBlank := func(s score) bool { return s.mark == mark{unbowled: Blank} }
	blanks, zeros := count(scores, isBlank), count(scores, func(s score) bool { return s.pins == 0 && s.mark == mark{} })
	switch {
	case t.marked != mark{}:
		for i, s := range scores {
			if !isBlank(s) || blanks == len(scores) { // among filled cells, a blank leaves the game to whoever came in
				scores[i].mark = t.marked
			}
		}
	case blanks == len(scores):
		return nil, ""
	case zeros+blanks == len(scores):
		return nil, "a whole series of zeros"
	case line.extra(n.scratch).Unsaved:
		t.Notef(t.row.Place, "the scratch series was not checked: %v", unsavedFormula(n.scratch))
	default:
		if sum, ok := wholeNumber(n.scratch.in(line.Cells)); ok {
			holdToScratchSeries(scores, sum)
		}
	}
	return scores, ""
}

// holdToScratchSeries marks as absent the games that a scratch series leaves out.
func holdToScratchSeries(scores []score, series int) {
	var bowled []*score
	sum, absentees := 0, 0
	for i := range scores {
		switch s := &scores[i]; {
		case s.err != nil:
			return
		case s.unbowled != "":
			absentees += s.pins
		case s.pins > 0:
			bowled, sum = append(bowled, s), sum+s.pins
		}
	}
	if sum == series || sum+absentees == series {
		return
	}
	ways := waysToMake(series, bowled)
	for i, s := range bowled {
		switch {
		case len(ways) == 0:
			s.err = record.Invalidf("the scratch series is %d, but the games make %d", series, sum)
		case len(ways) > 1:
			s.err = record.Invalidf("the scratch series of %d leaves games out, and it cannot be told which: mark them as in a150", series)
		case ways[0]&(1<<i) == 0:
			s.unbowled, s.why = Absent, fmt.Sprintf("the scratch series leaves out its %d", s.pins)
		}
	}
}

// waysToMake returns the sets of scores, as bits, that have a sum.
func waysToMake(sum int, scores []*score) (ways []uint) {
	const longestSeries = 8
	for set := range uint(1) << min(len(scores), longestSeries) {
		made := 0
		for rest := set; rest != 0; rest &= rest - 1 {
			made += scores[bits.TrailingZeros(rest)].pins
		}
		if made == sum && (set == 0 || len(scores) <= longestSeries) {
			ways = append(ways, set)
		}
	}
	return ways
}
