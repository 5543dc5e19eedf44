package sheet

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/pinfall/pinfall/internal/record"
)

// A column is the number of a cell in its row, from 1. The zero value is no column.
type column int

func (c column) in(cells []string) string {
	if c == 0 || int(c) > len(cells) {
		return ""
	}
	return strings.TrimSpace(cells[c-1])
}

// A header says which column holds what.
type header struct {
	cells []string
	known int   // columns that were understood
	err   error // why the table cannot be read, though it is plainly one

	id, bowler, date, number, event, location, rules column

	marks, total column
	otherTotal   column // one that is never a game, such as a series total
	frames       [10]column
	balls        [10][3]ballColumns
	series       []seriesColumn
}

type ballColumns struct{ pins, leave, split column }

type seriesColumn struct {
	number int
	column column
}

const idHeader = "pinfall_id"

var (
	headerWords = regexp.MustCompile(`\pL+|\d+|%`)
	frameHeader = regexp.MustCompile(`^(?:f|fr|frame) 0?([1-9]|10)$`)
	ballHeader  = regexp.MustCompile(`^(?:f|fr|frame) 0?([1-9]|10) (?:(?:b|t|r|ball|throw|roll|shot) )?([123])(?: (pins|leave|split))?$`)
	gameHeader  = regexp.MustCompile(`^(?:g|gm|game) (\d{1,3})(?: score)?$`)
)

// headerKey reduces a header to its words and numbers: "Frame1_Ball2" to "frame 1 ball 2".
func headerKey(cell string) string {
	return strings.Join(headerWords.FindAllString(strings.ToLower(norm.NFKC.String(cell)), -1), " ")
}

// newHeader returns nil unless the cells head a table of games.
func newHeader(cells []string) *header {
	h := &header{cells: slices.Clone(cells)}
	named := map[string][]column{}
	var numerals []int // cells that are just a number
	for i, cell := range cells {
		c, key := column(i+1), headerKey(cell)
		if number, isNumber := wholeNumber(strings.TrimSpace(cell)); isNumber {
			numerals = append(numerals, number)
		} else if m := ballHeader.FindStringSubmatch(key); m != nil {
			ball := &h.balls[atoi(m[1])-1][atoi(m[2])-1]
			h.claim(map[string]*column{"": &ball.pins, "pins": &ball.leave, "leave": &ball.leave, "split": &ball.split}[m[3]], c)
		} else if m := frameHeader.FindStringSubmatch(key); m != nil {
			h.claim(&h.frames[atoi(m[1])-1], c)
		} else if m := gameHeader.FindStringSubmatch(key); m != nil && !isMarks(cell, cells) {
			h.addGame(atoi(m[1]), c)
		} else {
			name := strings.ReplaceAll(key, " ", "")
			named[name] = append(named[name], c)
		}
	}
	h.claimNamed(named)
	counting := len(numerals) >= 2 && countsFromOne(numerals)
	if counting && len(numerals) >= len(h.frames) && h.frames == [10]column{} {
		for i, cell := range cells {
			if number, _ := wholeNumber(strings.TrimSpace(cell)); number >= 1 && number <= len(h.frames) {
				h.claim(&h.frames[number-1], column(i+1))
			}
		}
	}
	if !h.chooseLayout() || h.known == 1 && len(numerals) > 0 && !counting { // such as "Total,501"
		return nil
	}
	if h.frames[0] == 0 && h.balls[0][0].pins == 0 && h.marks == 0 && h.series == nil {
		h.checkTotalsAreGames(named, counting)
	}
	return h
}

// countsFromOne tells the headings 1, 2, 3, either way round, from a row of balls.
func countsFromOne(numerals []int) bool {
	if numerals[0] != 1 {
		slices.Reverse(numerals)
	}
	for i, number := range numerals {
		if number != i+1 {
			return false
		}
	}
	return true
}

// isMarks tells the gutter ball and count of "G7, X, 9-" from a header "G7".
func isMarks(cell string, row []string) bool {
	return len(strings.TrimSpace(cell)) == 2 && (len(row) == 1 || slices.ContainsFunc(row, looksLikeFrame.MatchString))
}

var looksLikeFrame = regexp.MustCompile(`^\s*([Xx]|[Ss]?[-\d][-/\d]|\(\d\).)\s*$`)

// claimNamed finds the columns that are known by name. Earlier names win.
func (h *header) claimNamed(named map[string][]column) {
	for field, names := range map[*column]string{
		&h.id:       "pinfallid",
		&h.bowler:   "bowler bowlername player playername name",
		&h.date:     "date gamedate datetime",
		&h.number:   "game gamenum gamenumber gameno",
		&h.event:    "event league",
		&h.location: "location",
		&h.rules:    "rules",
		&h.marks:    "marks frames rolls balls",
		&h.total:    "score finalscore totalscore total",
	} {
		for name := range strings.FieldsSeq(names) {
			if *field == 0 {
				for _, c := range named[name] {
					h.claim(field, c)
				}
			}
		}
	}
	for _, c := range slices.Concat(named["totalscore"], named["total"]) {
		if c != h.total {
			h.otherTotal = c
		}
	}
}

func (h *header) claim(field *column, c column) {
	if *field != 0 {
		h.err = record.Invalidf("columns %d and %d are both headed %.40q: rename or remove one", *field, c, c.in(h.cells))
		return
	}
	*field = c
	h.known++
}

func (h *header) addGame(number int, c column) {
	at, found := slices.BinarySearchFunc(h.series, number, func(s seriesColumn, n int) int { return s.number - n })
	if !found {
		h.series = slices.Insert(h.series, at, seriesColumn{number: number})
	}
	h.claim(&h.series[at].column, c)
}

// atoi converts digits that a pattern has matched.
func atoi(digits string) int {
	n, _ := strconv.Atoi(digits)
	return n
}

// A headerSearch finds a table's header among its first rows.
type headerSearch struct {
	best  *header
	ended bool
}

// offer reports whether a row is the best header so far: the row of column
// names beats a title or a row of group names, until games begin under one.
func (s *headerSearch) offer(cells []string) bool {
	h := newHeader(cells)
	switch {
	case s.ended:
	case h == nil:
		s.ended = s.best != nil && s.best.holdsGame(cells)
	case s.best == nil || h.known > s.best.known:
		s.best = h
		return true
	}
	return false
}
