package sheet

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/record"
)

// This file reads what a row says about all its games: who, when, where, and whether they were bowled.

func (l *layout) name(line Line) string {
	if l.bowler != 0 {
		return l.bowler.in(line.Cells)
	}
	first, last := l.firstName.in(line.Cells), l.lastName.in(line.Cells)
	switch {
	case isError(last):
		return last
	case first == "" || last == "" || isError(first) || strings.HasSuffix(first, " "+last),
		first == last && line.extra(max(l.firstName, l.lastName)).Covered:
		return cmp.Or(first, last)
	}
	return first + " " + last
}

func (t *table) startRow(line Line, name string) {
	row := &t.row
	row.Bowler.Name, row.Team, row.Unsent = name, t.text(line, t.team), t.unsent.in(line.Cells)
	if member := cmp.Or(line.extra(t.member).Shown, t.text(line, t.member)); isFilled(member) && !isMissing(member) || row.ID != "" {
		row.Bowler.Member = member
	}
	t.readDetails(line, t.details)
	if t.readWhen(line); t.lightning {
		row.Date = cmp.Or(t.dates.of(row.Date, readDate).monthFirst, row.Date)
	}
	row.Number, row.numberErr = readGameNumber(t.number.in(line.Cells), row.ID != "")
	if t.Rows[row.Place] { // it is wanted in spite of the words in these columns
		if row.numberErr = nil; !t.looksLikeDate(row.Date) {
			row.Date = ""
		}
	}
	rules := t.Parser.Rules
	if name := t.rules.in(line.Cells); name != "" {
		rules, row.Err = pinfall.ParseRules(name)
	}
	row.Balls = rules.NewGame()
	for i := range min(len(line.Extras), len(t.headings)) {
		if hd := t.headings[i]; line.Extras[i].Unsaved && hd.known() && !hd.holdsSeries() && hd.role != ScratchSeries {
			row.Err = unsavedFormula(hd.column)
		}
	}
}

func (t *table) readDetails(line Line, columns headings) {
	for _, hd := range columns {
		if i := slices.IndexFunc(record.Fields, func(f record.Field) bool { return Role(f.Name) == hd.role }); i >= 0 {
			*record.Fields[i].In(&t.row.Details).(*string) = t.text(line, hd.column)
		}
	}
}

// text returns a detail, and says so where a spreadsheet has spoilt it.
func (t *table) text(line Line, c column) string {
	cell := c.in(line.Cells)
	if cell == "" || t.row.ID != "" {
		return cell
	}
	switch hd := t.headings[c-1]; {
	case isError(cell):
		t.Notef(t.row.Place, "%s holds the error %s, which was left out", hd.name(), cell)
		return ""
	case hd.role == lane && (line.extra(c).Dated || turnedIntoDate("lane", cell, 0, 0) != nil && t.dates.of(cell, readDate).valid()):
		t.Notef(t.row.Place, "a spreadsheet has turned the lanes into a date (%s), which was left out: format the column as text and type them again", t.spellDate(cell))
		return ""
	case line.extra(c).Dated:
		t.Notef(t.row.Place, "%s holds a date (%s): if a spreadsheet made it one, format the column as text and type it again", hd.name(), t.spellDate(cell))
		return t.spellDate(cell)
	case t.Workbook && len(cell) > longestNumber: // a lane that a formula made 6.9999999999
		return dropPoint(cell)
	}
	return cell
}

func (t *table) readWhen(line Line) {
	date, week := t.date.in(line.Cells), t.week.in(line.Cells)
	if t.cover.covers {
		if date, week = t.cover.date, t.cover.week; !t.cover.said {
			t.Notef(t.row.Place, "from here on, a date or week that is written once also covers the rows under it")
		}
		t.cover.said = true
	}
	t.row.Date, t.row.Week = cmp.Or(t.spellDate(date), t.title.date), t.title.week
	if isFilled(week) {
		var ok bool
		if t.row.Week, _, ok = readCount(week); !ok {
			t.Notef(t.row.Place, "the week %.40q is not a number, so the game has none", week)
		}
	}
}

// A cover is a date and week that were written once. It reaches down to the next, to an
// empty row, or to a game whose number its bowler has had.
type cover struct {
	date, week   string // as written
	first        numberedGame
	had          map[numberedGame]bool // the later ones; most covers have none
	covers, said bool                  // it gives the latest line something; that has been said
}

type numberedGame struct {
	bowler string
	number int
}

func (c *cover) see(t *table, line Line, name string) {
	date, week := t.date.in(line.Cells), t.week.in(line.Cells)
	game := numberedGame{bowler: name}
	if t.gameCells.holdAny(line) && t.marked.unbowled != Vacant {
		if game.number, _, _ = readCount(t.number.in(line.Cells)); t.nights != nil && t.nights[0].games[0].role != bowlersScore {
			game.number = 1
		}
	}
	isBlank := func(cell string) bool { return cell == "" || isDitto(cell) }
	switch c.covers = false; {
	case !isBlank(date) && !hasDigit(date) && !isError(date), isBlank(date) && !isBlank(week) && !hasDigit(week), !t.inside.holdAny(line):
		*c = cover{said: c.said}
	case !isBlank(date) && date != c.date || !isBlank(week) && week != c.week:
		*c = cover{date: date, week: week, first: game, said: c.said}
	case date == c.date && week == c.week && date+week == "":
	case game.number != 0 && (game == c.first || c.had[game]):
		*c = cover{date: date, week: week, first: game, said: c.said}
	default:
		if c.had == nil {
			c.had = map[numberedGame]bool{}
		}
		c.had[game], c.covers = true, date != c.date || week != c.week
	}
}

// readTitles reads the lines over a table's header, and its tab's name.
func (t *table) readTitles() {
	for _, text := range []string{column(1).in(t.above[0].Cells), column(1).in(t.above[1].Cells), t.Name} {
		if t.title = t.titleIn(text); t.title != (title{}) {
			return
		}
	}
	if text := loneCell(t.above[0]); !t.has(Bowler, FirstName, LastName) && t.tables > 0 && IsWord(text) && !hasDigit(text) {
		t.Notef(t.at(t.above[0].Number), "the title %.40q is not read: if it names a bowler, give the sheet a column of names", text)
	}
}

// readBanner takes a line among the games that says only "Week 2", or a date, as the title of those below.
func (t *table) readBanner(line Line) bool {
	text := loneCell(line)
	if text == "" || t.week != 0 || t.titleIn(text) == (title{}) {
		return false
	}
	t.title = t.titleIn(text)
	t.rows.seeNoGame(Line{})
	return true
}

func (t *table) titleIn(text string) (found title) {
	m := weekTitle().FindStringSubmatch(text)
	if len(t.nights) > 1 && t.nights[0].bowler == "" || m != nil && weekRange().MatchString(m[2]) {
		return found
	}
	// Over one bowler's rows, a date alone may be where the season starts.
	if m != nil || t.has(Bowler, FirstName, LastName) && !isNumber(text) && t.isDate(text) {
		found = t.weekAndDate(text)
	}
	if t.date+t.week != 0 {
		found.date = ""
	}
	return found
}

// loneCell returns the one text that a line has, though it be merged across cells, or else "".
func loneCell(line Line) (text string) {
	for i := range line.Cells {
		switch cell := column(i + 1).in(line.Cells); {
		case !isFilled(cell):
		case text != "" && cell != text:
			return ""
		default:
			text = cell
		}
	}
	return text
}

// A mark says that some games were not bowled.
type mark struct {
	unbowled Unbowled
	why      string // if that is worth a note
	err      error  // it cannot be told whether they were
}

// markOf returns how a row's name, attendance or notes mark all its games.
func (t *table) markOf(line Line, name string) mark {
	if unbowled := t.names.of(name, readName).unbowled; unbowled != "" {
		return mark{unbowled: unbowled, why: fmt.Sprintf("the name %.40q says that these games were not bowled", name)}
	}
	return t.markIn(line, t.details)
}

func (t *table) markIn(line Line, columns headings) (m mark) {
	for _, hd := range columns {
		switch cell := hd.in(line.Cells); {
		case cell == "" || m.err != nil:
		case hd.role == Absence:
			m.unbowled, m.err = readAttendance(t.asked.of(hd.text, attendanceAsked), cell)
		case hd.role == notes && absenceSpeltOut(cell) == Absent:
			m.unbowled = Absent
		}
		if m.unbowled != "" {
			m.why = fmt.Sprintf("%.40q under %s marks it as not bowled", hd.in(line.Cells), hd.name())
			break
		}
	}
	return m
}
