package sheet

import (
	"fmt"
	"math/bits"
	"regexp"
	"slices"
	"strings"

	"github.com/pinfall/pinfall/internal/record"
)

// Unbowled says why a game's cell holds no game. It is empty for one that was bowled.
type Unbowled string

// The ways in which a game is not bowled.
const (
	Absent Unbowled = "absent"
	Vacant Unbowled = "vacant"
	Blank  Unbowled = "blank"
)

var (
	absenceMark   = regexp.MustCompile(`(?i)^[(\[]?(?:(\d{1,3})[ (-]*)?(?:(a|ab|abs|absent|absentee|b|bl|bld|blind)|v|vac|vacant|vacancy)\.?[ (:-]*(\d{1,3})?[)\]]?$`)
	nobodyNamed   = regexp.MustCompile(`(?i)^[(*\[-]*\s*(?:absent|absentee|blind|vacant|vacancy)(?: bowler| score| spot| position| vacant| blind)?[\s#]*(?:\d+| [a-f])?\s*[)*\]-]*$`)
	absenteeNamed = regexp.MustCompile(`(?i)^(.*\S)(?:\s*[(\[](?:abs|absent|absentee|blind)\.?[)\]]|\s+[-–]\s+(?:abs|absent|blind))$`)
)

// A score is one cell of a series or of a column of totals.
type score struct {
	number   int
	cell     string
	pins     int // also those of an absentee
	unbowled Unbowled
	why      string // it was not bowled, if that is worth a note
	err      error
}

func readScore(line Line, c column) score {
	s := score{cell: c.in(line.Cells)}
	var ok bool
	if s.pins, ok = wholeNumber(s.cell); ok {
		return s
	}
	switch m := absenceMark.FindStringSubmatch(narrow(s.cell)); {
	case line.is(c, Unsaved):
		s.err = unsavedFormula(c)
	case !isFilled(s.cell):
		s.unbowled = Blank
	case isMissing(s.cell) || wordSet("dnb dnp bye").has(strings.ToLower(s.cell)):
		s.unbowled, s.why = Blank, fmt.Sprintf("%q is no score", s.cell)
	case m == nil:
		s.err = record.Invalidf("the score %.40q is not a whole number", s.cell)
	default:
		if s.pins, s.unbowled = atoi(m[1]+m[3]), Absent; m[2] == "" {
			s.unbowled = Vacant
		}
		s.why = fmt.Sprintf("%q is marked %s", s.cell, s.unbowled)
	}
	return s
}

func unsavedFormula(c column) error {
	return record.Invalidf("column %s holds a formula with no saved value: open the workbook in a spreadsheet program and save it again", c.letter())
}

// standsForNobody returns how a name such as "Vacant" or "Bo (absent)" marks its games, if it does.
func standsForNobody(name string) Unbowled {
	switch {
	case nobodyNamed.MatchString(name):
		return Vacant
	case absenteeNamed.MatchString(name):
		return Absent
	}
	return ""
}

// absenceIn returns the cell, if there is one, in which a row's status or notes say just that its bowler was absent.
func (t *table) absenceIn(line Line) string {
	const absent wordSet = "absent absentee blind abs"
	for _, c := range t.statuses {
		const longest = len("absent - blind score used")
		if cell := c.in(line.Cells); cell != "" && len(cell) <= longest {
			if words := wordsOf(cell); absent.hasAny(words) && (absent + " score scores used").hasAll(words) {
				return cell
			}
		}
	}
	return ""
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
			t.row = base
			t.row.Number, t.row.numberErr = s.number, nil
			if n.week != 0 {
				t.row.Week = n.week
			}
			if n.date != "" {
				t.row.Date = n.date
			}
			if s.why != "" && !t.KeepUnbowled {
				reasons = append(reasons, fmt.Sprintf("%s (%s)", t.nameGame(), s.why))
			}
			if s.err == nil && s.unbowled == "" {
				s.err = t.row.SetTotal(s.pins)
			}
			if s.err != nil {
				s.err = record.Invalidf("%s: %v", t.nameGame(), s.err)
			}
			if err := t.emit(s.err, s.unbowled); err != nil {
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
	case len(t.nights) > 1 && t.row.Date != "":
		return fmt.Sprintf("game %d of %s", t.row.Number, t.row.Date)
	case len(t.nights) > 1:
		return fmt.Sprintf("game %d of week %d", t.row.Number, t.row.Week)
	}
	return "game " + itoa(t.row.Number)
}

// readNight returns no scores for a series that is all blanks or zeros.
func (t *table) readNight(line Line, n *night) (scores []score, why string) {
	scores = t.scores[:0]
	zeros, blanks := 0, 0
	for _, game := range n.games {
		s := readScore(line, game.column)
		if s.number = game.game; s.unbowled == Blank && s.why == "" {
			blanks++
		} else if s.pins == 0 && s.unbowled == "" && s.err == nil {
			zeros++
		}
		scores = append(scores, s)
	}
	t.scores = scores
	switch {
	case t.nobody != "":
		for i, s := range scores {
			// Among filled cells, a blank leaves the game to whoever came in.
			if s.unbowled != Blank || blanks == len(scores) || s.why != "" {
				scores[i] = score{number: s.number, unbowled: t.nobody}
			}
		}
	case blanks == len(scores):
		return nil, ""
	case zeros+blanks == len(scores):
		return nil, "a whole series of zeros"
	case line.is(n.scratch, Unsaved):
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
