package sheet

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/record"
)

// A table reads the rows below a header.
type table struct {
	*tabReader
	header *header
	layout
	nights    []*night
	details   []detailColumn
	games     []column // that hold scores or balls
	ballCells []column // those of them that hold balls
	inside    []column // that are not beside the table
	columns   []Column // as the reading lists them
	title     title
	statuses  []column // that may say that a row was not bowled
	lightning bool
	fit       fit

	row    Row
	nobody Unbowled // how the row's name marks its games
	doubt  string   // that the row is of games, until it has been said
	scores []score
}

type detailColumn struct {
	column
	field record.Field
}

func newTable(r *tabReader, h *header) *table {
	s := r.sample(h)
	t := &table{tabReader: r, header: h, layout: h.layout(), games: h.gameColumns(), columns: r.list(h, s), lightning: r.isLightningBowl(h)}
	t.nights, _ = r.nights(h) // which were checked when the header was settled
	t.readTitles()
	for _, hd := range h.headings {
		if !hd.beside && (hd.text != "" || hd.known() || hd.column < t.games[0]) {
			t.inside = append(t.inside, hd.column)
		}
		if hd.holdsGames() && hd.role != Score && hd.role != seriesGame {
			t.ballCells = append(t.ballCells, hd.column)
		}
		if !hd.beside && (hd.role == notes || wordSet("status attendance type").has(headingKey(hd.text))) {
			t.statuses = append(t.statuses, hd.column)
		}
		for _, f := range record.Fields {
			if Role(f.Name) == hd.role && f.Kind != record.Number {
				t.details = append(t.details, detailColumn{hd.column, f})
			}
		}
	}
	t.fit = newFit(t, s)
	return t
}

// read goes on to the end of the tab, or to the header of another table of games, which it returns.
func (t *table) read() (*header, error) {
	for {
		line, ok := t.lines.peek(0)
		if !ok {
			return nil, nil
		}
		if h := t.nextHeader(line); h != nil {
			if isGames, err := t.headsGames(h); err != nil {
				return nil, fmt.Errorf("line %d: %w", line.Number, err)
			} else if isGames {
				return h, nil
			}
			t.fit.enterOtherTable(line.Number)
			continue
		}
		t.lines.skip(1)
		t.takeExamples(t.columns, line)
		if err := t.readLine(line); err != nil {
			return nil, err
		}
	}
}

// nextHeader moves past a header, if one starts at a line.
func (t *table) nextHeader(line Line) *header {
	if !t.mayBeHeader(line) {
		return nil
	}
	h, length := t.findHeader(&t.lines, 2)
	if h == nil || h.absent || h.strength() < min(t.header.strength(), 2) || length > 1 && !h.twoRows && !h.hasNightsAbove() {
		return nil
	}
	t.lines.skip(length)
	return h
}

// headsGames tells a later table of games from one that sums up those above.
func (t *table) headsGames(h *header) (bool, error) {
	refusal := t.settle(h, t.sample(h))
	if refusal != nil && !refusal.summary {
		return false, refusal
	}
	return refusal == nil && (!h.onlyTotals() || t.header.onlyTotals() || h.saysWhen()), nil
}

// mayBeHeader is quick to say no, since looking for a header is slow.
func (t *table) mayBeHeader(line Line) bool {
	if t.isExported(line) {
		return false
	}
	known := func(cell string) bool { return t.meanings.of(strings.TrimSpace(cell), meaningOf).known() }
	words := false
	for _, c := range t.games {
		switch cell := c.in(line.Cells); {
		case !isFilled(cell):
		case cell == t.header.headings[c-1].text || IsWord(cell) || len(t.nights) > 1 && t.isDate(cell) || cell[0] > '9' && t.marks == 0 && known(cell):
			words = true
		default:
			return false
		}
	}
	return words || slices.ContainsFunc(line.Cells, known)
}

func (t *table) isExported(line Line) bool { return validID(t.id.in(line.Cells)) }

func (t *table) readLine(line Line) error {
	at := Place{t.sheet, line.Number}
	if t.leftOut(at) {
		return nil
	}
	if line.Err != nil {
		return t.Row(&Row{Place: at, Err: line.Err})
	}
	exported := t.id.in(line.Cells) != ""
	if exported && !t.Workbook {
		for i, cell := range line.Cells {
			line.Cells[i] = UnescapeFormula(cell)
		}
	}
	if t.readBanner(line) || t.continuesRowAbove(line) {
		return nil
	}
	name := t.name(line)
	if isDitto(name) && !exported {
		name = t.fit.lastName
	}
	if t.nobody = ""; !exported {
		t.nobody = t.nobodies.of(name, standsForNobody)
	}
	if !t.holdsAny(line, t.games) && (t.nobody == "" || !t.KeepUnbowled) {
		t.fit.seeNoGame(line)
		return nil
	}
	if t.doubt = ""; !exported {
		var reason string
		if reason, t.doubt = t.fit.judge(line, name); reason != "" && !t.Rows[at] {
			t.passOver(at, reason)
			return nil
		}
	}
	switch status := t.absenceIn(line); {
	case t.Rows[at]:
		t.nobody = ""
	case status != "" && t.nobody == "" && !exported:
		if t.nobody = Absent; !t.KeepUnbowled {
			t.passOver(at, fmt.Sprintf("%.40q says that these games were not bowled", status))
			return nil
		}
	case t.nobody != "" && !t.KeepUnbowled:
		t.passOver(at, fmt.Sprintf("the name %.40q says that these games were not bowled", name))
		return nil
	case t.nobody == Absent:
		name = absenteeNamed.FindStringSubmatch(name)[1]
	}
	t.startRow(at, line, name)
	if t.nights != nil {
		return t.readSeries(line)
	}
	return t.readGame(line)
}

// continuesRowAbove reports whether a line has no games but those of merged cells that began above it.
func (t *table) continuesRowAbove(line Line) bool {
	continued := func(c column) bool { return line.is(c, Continued) }
	return slices.ContainsFunc(t.games, continued) &&
		!slices.ContainsFunc(t.games, func(c column) bool { return !continued(c) && c.in(line.Cells) != "" })
}

func (t *table) holdsAny(line Line, columns []column) bool {
	for _, c := range columns {
		if c.in(line.Cells) != "" || line.is(c, Unsaved) {
			return true
		}
	}
	return false
}

func (t *table) name(line Line) string {
	if t.bowler != 0 {
		return t.bowler.in(line.Cells)
	}
	first, last := t.firstName.in(line.Cells), t.lastName.in(line.Cells)
	if first == "" || last == "" || line.is(max(t.firstName, t.lastName), Covered) && first == last || strings.HasSuffix(first, " "+last) {
		return cmp.Or(first, last)
	}
	return first + " " + last
}

// startRow reads what a line says about all its games.
func (t *table) startRow(at Place, line Line, name string) {
	cells, row := line.Cells, &t.row
	*row = Row{Place: at}
	row.ID, row.Bowler.Name, row.Team, row.Week = t.id.in(cells), name, t.team.in(cells), t.title.week
	row.Date = t.title.date
	for _, d := range t.details {
		*d.field.In(&row.Details).(*string) = d.in(cells)
	}
	if row.Date = t.spellDate(row.Date); t.lightning {
		row.Date = cmp.Or(t.dates.of(row.Date, readDate).monthFirst, row.Date)
	}
	if cell := t.week.in(cells); isFilled(cell) {
		var ok bool
		if row.Week, _, ok = readCount(cell); !ok {
			t.Notef(at, "the week %.40q is not a number, so the game has none", cell)
		}
	}
	row.Number, row.numberErr = readGameNumber(t.number.in(cells), row.ID != "")
	if t.Rows[at] { // it is wanted in spite of the words in these columns
		if row.numberErr = nil; !t.looksLikeDate(row.Date) {
			row.Date = ""
		}
	}

	rules := t.Parser.Rules
	if name := t.rules.in(cells); name != "" {
		rules, row.Err = pinfall.ParseRules(name)
	}
	row.Balls = rules.NewGame()
	for i := range min(len(line.Kinds), len(t.header.headings)) {
		if hd := t.header.headings[i]; line.is(hd.column, Unsaved) && hd.known() && hd.role != seriesGame && hd.role != ScratchSeries {
			row.Err = unsavedFormula(hd.column)
		}
	}
}

// emit hands on the row with what became of its game.
func (t *table) emit(err error, unbowled Unbowled) error {
	if unbowled != "" && !t.KeepUnbowled {
		return nil
	}
	t.row.Err, t.row.Unbowled = cmp.Or(t.row.Err, err), unbowled
	if t.doubt != "" && t.row.Err == nil && unbowled == "" {
		t.Notef(t.row.Place, "check that this row is of games: %s", t.doubt)
		t.doubt = ""
	}
	return t.Emit(&t.row)
}
