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
	frameHeader = regexp.MustCompile(`^(?:(f|fr|frame) )?0?([1-9]|10)$`)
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
	var frames, namedFrames, balls, numbers int
	for i, cell := range cells {
		c, key := column(i+1), headerKey(cell)
		if m := ballHeader.FindStringSubmatch(key); m != nil {
			ball := &h.balls[atoi(m[1])-1][atoi(m[2])-1]
			h.claim(map[string]*column{"": &ball.pins, "pins": &ball.leave, "leave": &ball.leave, "split": &ball.split}[m[3]], c)
			if m[3] == "" {
				balls++
			}
		} else if m := frameHeader.FindStringSubmatch(key); m != nil && (m[1] != "" || !strings.ContainsAny(cell, "/-")) {
			h.claim(&h.frames[atoi(m[2])-1], c)
			frames++
			namedFrames += min(len(m[1]), 1)
		} else if m := gameHeader.FindStringSubmatch(key); m != nil && !isMarks(cell, cells) {
			h.addGame(atoi(m[1]), c)
		} else if _, isNumber := wholeNumber(strings.TrimSpace(cell)); isNumber {
			numbers++
		} else {
			name := strings.ReplaceAll(key, " ", "")
			named[name] = append(named[name], c)
		}
	}
	h.claimNamed(named)

	switch hasGames := h.marks != 0 || h.total != 0 || h.series != nil; {
	case balls >= 10:
		h.requireEvery(func(frame int) bool { return h.balls[frame][0].pins != 0 && h.balls[frame][1].pins != 0 })
		h.frames, h.marks, h.series = [10]column{}, 0, nil
		return h
	case !slices.Contains(h.frames[:], 0) || namedFrames >= 2 && h.known > frames && h.marks == 0 && h.series == nil:
		h.requireEvery(func(frame int) bool { return h.frames[frame] != 0 })
		h.balls, h.marks, h.series = [10][3]ballColumns{}, 0, nil
		return h
	case !hasGames, h.known-frames == 1 && numbers+frames > 0 && h.frames[1] == 0: // such as "Total,501"
		return nil
	case h.marks == 0 && h.series == nil && h.frames[0] != 0 && h.frames[1] != 0:
		h.err = record.Invalid(`columns headed 1, 2 and so on are read as frames, and there are not ten: for a series, head them "Game 1", "Game 2"`)
	case h.marks != 0:
		h.series = nil
	}
	h.frames, h.balls = [10]column{}, [10][3]ballColumns{}
	return h
}

// isMarks tells the gutter ball and count of "G7, X, 9-" from a header "G7".
func isMarks(cell string, row []string) bool {
	return len(strings.TrimSpace(cell)) == 2 && slices.ContainsFunc(row, looksLikeFrame.MatchString)
}

var looksLikeFrame = regexp.MustCompile(`^\s*([Xx]|[-\d][-/\d])\s*$`)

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

func (h *header) requireEvery(has func(frame int) bool) {
	for frame := range h.frames {
		if !has(frame) {
			h.err = record.Invalidf("the header lacks a column for frame %d", frame+1)
			return
		}
	}
}

// outranks prefers the row of column names to a title or a row of group names.
func (h *header) outranks(other *header) bool {
	return h != nil && (other == nil || h.known > other.known)
}

// wordCells returns the filled cells of a row if most are words, as a header's are.
func wordCells(cells []string) (filled []string) {
	words := 0
	for _, cell := range cells {
		if cell = strings.TrimSpace(cell); cell != "" {
			filled = append(filled, cell)
		}
		if isWord(cell) {
			words++
		}
	}
	if 2*words <= len(filled) {
		return nil
	}
	return filled
}

func unknownLayout(found []string) error {
	quoted := []string{}
	for _, cell := range found[:min(len(found), 30)] {
		quoted = append(quoted, strconv.Quote(string([]rune(cell)[:min(len([]rune(cell)), 40)])))
	}
	if len(quoted) == 0 {
		quoted = append(quoted, "none")
	}
	return record.Invalidf("no column holds games. Headers found: %s. Headers that work: marks (or frames, rolls, balls); "+
		"Frame 1 to Frame 10; Frame1Ball1 or f1_t1 and so on; score or total; Game 1, Game 2 and so on", strings.Join(quoted, ", "))
}

// atoi converts digits that a pattern has matched.
func atoi(digits string) int {
	n, _ := strconv.Atoi(digits)
	return n
}
