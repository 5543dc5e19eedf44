package sheet

import (
	"slices"
	"strings"

	"github.com/pinfall/pinfall"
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

// letter returns a spreadsheet's name for the column.
func (c column) letter() string {
	if c <= 0 {
		return ""
	}
	return ((c - 1) / 26).letter() + string(rune('A'+(c-1)%26))
}

// A heading is the top of one column.
type heading struct {
	column
	meaning
	text       string // both rows of it, where it takes two
	key        string // names it in [Choices.Columns]
	memoryKey  string // names it in [Choices.Remembered]
	remembered bool
	ruling     string   // what a rule said of the column
	own        headings // of a game in a series: the details, such as a lane, that are its alone
	shared     bool     // it is one of those
}

// name returns the heading in quotes, or the column's letter if there is none.
func (hd *heading) name() string {
	if hd.text == "" {
		return letterPrefix + hd.letter()
	}
	return quote(hd.text)
}

type headings []*heading

func (all headings) any(test func(*heading) bool) bool { return slices.ContainsFunc(all, test) }

func (all headings) where(test func(*heading) bool) headings {
	return slices.DeleteFunc(slices.Clone(all), func(hd *heading) bool { return !test(hd) })
}

func (all headings) with(role Role) headings {
	return all.where(func(hd *heading) bool { return hd.role == role })
}

func (all headings) has(roles ...Role) bool {
	return all.any(func(hd *heading) bool { return slices.Contains(roles, hd.role) })
}

// hasHeading reports whether some heading has one of some keys.
func (all headings) hasHeading(keys wordSet) bool {
	return all.any(func(hd *heading) bool { return keys.has(headingKey(hd.text)) })
}

func (all headings) games() headings { return all.where((*heading).holdsGames) }

// inWords lists the first few.
func (all headings) inWords() string {
	const few = 30
	var names []string
	for _, hd := range all[:min(len(all), few)] {
		names = append(names, hd.name())
	}
	return strings.Join(names, ", ")
}

// drop leaves the columns with some roles unread, unless they were chosen by hand.
func (all headings) drop(roles ...Role) {
	for _, hd := range all {
		if slices.Contains(roles, hd.role) && hd.rank != byHand {
			hd.meaning = meaning{}
		}
	}
}

// A header is the headings of a table.
type header struct {
	headings
	scale
	line      Line
	above     [2]Line // the nearest first
	twoRows   bool
	unwritten bool // the table has none, and its columns were named by hand
}

// newHeader reads a line as a header, whether or not it is one.
func (s *Scanner) newHeader(line Line, above [2]Line) *header {
	h := &header{line: line, above: above, scale: s.scale()}
	for i := range min(len(line.Cells), MaxColumns) {
		c := column(i + 1)
		text := strings.Join(strings.Fields(c.in(line.Cells)), " ")
		h.headings = append(h.headings, &heading{column: c, text: text, meaning: s.meanings.of(text, meaningOf)})
	}
	h.joinUpperRow()
	for i, hd := range h.headings {
		if i > 0 && line.extra(hd.column).Covered && hd.text == h.headings[i-1].text {
			hd.meaning = meaning{}
		}
	}
	h.readAmongNeighbours()
	h.choose(s.Choices)
	if h.has(Rules) {
		for _, rules := range pinfall.AllRules() {
			h.scale = max(h.scale, scale(rules.NewGame().Max()))
		}
	}
	return h
}

var looksLikeFrame = Pattern(`^([Xx]|[Ss]?[-\d][-/\d]|\(\d\).)$`)

// readAmongNeighbours settles the headings that mean little by themselves.
func (h *header) readAmongNeighbours() {
	amongFrames := len(h.headings) == 1 || h.any(func(hd *heading) bool { return looksLikeFrame().MatchString(hd.text) })
	for _, hd := range h.headings {
		switch {
		case hd.role == seriesGame && len(hd.text) == len("G7") && amongFrames && len(h.with(seriesGame)) < 3: // a gutter ball and a count
			hd.meaning = meaning{}
		case hd.role == FirstName && strings.EqualFold(hd.text, "first") && h.hasHeading("second"):
			hd.meaning = meaning{role: seriesGame, rank: plain, game: 1}
		}
	}
	h.readNumerals()
}

// readNumerals takes the headings 1 to 10, either way round, for frames, and shorter runs of them for series.
func (h *header) readNumerals() {
	if h.has(frameMarks, seriesGame) {
		return
	}
	numerals := h.where(func(hd *heading) bool { return isNumber(hd.text) })
	is := func(hd *heading, number int) bool { return dropPoint(narrow(hd.text)) == itoa(number) }
	if len(numerals) > 0 && !is(numerals[0], 1) {
		slices.Reverse(numerals)
	}
	named := h.any(func(hd *heading) bool { return hd.known() && (hd.role != Score || !h.labelsNumber(hd)) })
	for rest := numerals; len(rest) > 0; {
		count := 0
		for count < len(rest) && is(rest[count], count+1) {
			count++
		}
		switch {
		case count >= frames && (named || count == len(numerals)):
			for i, hd := range rest[:frames] {
				hd.meaning = meaning{role: frameMarks, rank: plain, frame: i + 1}
			}
			return
		case count < 2 || !named || max(rest[0].column-rest[1].column, rest[1].column-rest[0].column) > 1:
			return
		}
		for i, hd := range rest[:count] {
			hd.meaning = meaning{role: seriesGame, rank: likely, game: i + 1}
		}
		rest = rest[count:]
	}
}

// strength returns how many headings are known, or 0 if they do not head a table of games.
func (h *header) strength() int {
	known, ofFrames := count(h.headings, (*heading).known), count(h.headings, (*heading).holdsFrame)
	if h.any(func(hd *heading) bool { return hd.holdsGames() && !hd.holdsFrame() && !h.labelsNumber(hd) }) ||
		ofFrames >= frames || ofFrames > 1 && known > ofFrames {
		return known
	}
	return 0
}

// labelsNumber tells a heading from a label with its figure beside it, as in "Total,501".
func (h *header) labelsNumber(hd *heading) bool {
	if int(hd.column) == len(h.headings) || hd.rank == byHand {
		return false
	}
	next := h.headings[hd.column]
	return !next.known() && isNumber(next.text)
}

// nameColumns gives each column the keys by which choices are made and remembered.
func (h *header) nameColumns() {
	uses := map[string]int{}
	var keys []string
	for _, hd := range h.headings {
		keys = append(keys, headingKey(hd.text))
		uses[keys[len(keys)-1]]++
	}
	whole := record.IDFrom(strings.TrimRight(strings.Join(keys, ","), ","))
	for i, hd := range h.headings {
		hd.key, hd.memoryKey = hd.text, keys[i]
		if keys[i] == "" || uses[keys[i]] > 1 {
			hd.key = letterPrefix + hd.letter()
		}
		// To overrule a heading that is known, or a letter, says nothing about other tables.
		if hd.key != hd.text || meaningOf(hd.text).known() {
			hd.memoryKey = whole + " " + hd.letter()
		}
	}
}

const letterPrefix = "column "

// choose gives columns the roles that the user did, now or for an earlier file.
func (h *header) choose(choices Choices) {
	if len(choices.Columns)+len(choices.Remembered)+len(choices.Kept.Columns) == 0 {
		return
	}
	h.nameColumns()
	for _, hd := range h.headings {
		if role, found := choices.Remembered[hd.memoryKey]; found {
			hd.meaning, hd.remembered = role.meaning(), true
		}
	}
	for i, roles := range []map[string]Role{choices.Kept.Columns, choices.Columns} {
		for name, role := range roles {
			for _, hd := range h.called(name) {
				chosen := role.meaning()
				chosen.week, chosen.date = hd.week, hd.date
				hd.meaning, hd.remembered = chosen, i == 0
			}
		}
	}
	for _, hd := range h.headings { // a choice made now takes the place of a remembered one
		if hd.remembered && hd.known() && h.any(func(other *heading) bool {
			return other.rank == byHand && !other.remembered && other.meaning == hd.meaning
		}) {
			hd.meaning, hd.remembered = meaning{}, false
		}
	}
}

// called returns the columns with a heading, or else the one with a letter.
func (h *header) called(name string) headings {
	key := headingKey(name)
	if found := h.where(func(hd *heading) bool { return hd.text == name || key != "" && headingKey(hd.text) == key }); len(found) > 0 {
		return found
	}
	return h.where(func(hd *heading) bool { return namesLetter(name, hd.letter()) })
}

func namesLetter(name, letter string) bool { return strings.TrimPrefix(name, letterPrefix) == letter }
