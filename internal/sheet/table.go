package sheet

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// A table reads the rows below a header.
type table struct {
	*draft
	*layout
	gameCells headings // that hold scores or balls
	ballCells headings // those of them that hold balls
	inside    headings // that are not beside the table
	details   headings // of a whole row
	scored    []column // that hold scores
	columns   []Column // as the reading lists them
	title     title
	lightning bool

	rows  rowCase
	cover cover

	row    Row
	marked mark   // all of the row's games are
	doubt  string // about the row, until it has been said
	scores []score
}

func newTable(d *draft) *table {
	t := &table{draft: d, layout: d.layout(), gameCells: d.games(), columns: d.list(), lightning: d.isLightningBowl()}
	t.ballCells = t.gameCells.where(func(hd *heading) bool { return hd.role == Marks || hd.holdsFrame() })
	t.inside = t.where(func(hd *heading) bool {
		return hd.role != beside && (hd.text != "" || hd.known() || hd.column < t.gameCells[0].column)
	})
	t.details = t.where(func(hd *heading) bool { return hd.isDetail() && !hd.shared })
	for _, hd := range t.where((*heading).holdsSeries) {
		t.scored = append(t.scored, hd.column)
	}
	if t.scored == nil {
		t.scored = []column{t.total}
	}
	t.readTitles()
	t.rows = newRowCase(t)
	if d.isNew {
		t.remarkOnColumns()
	}
	return t
}

// remarkOnColumns says each thing once, with the columns that it is true of.
func (t *table) remarkOnColumns() {
	for _, rule := range book().columns {
		ruled := t.where(func(hd *heading) bool { return hd.ruling == rule.says && t.columns[hd.column-1].Example != "" })
		if len(ruled) == 1 {
			t.Notef(t.at(0), "%s %s", ruled[0].name(), rule.says)
		} else if len(ruled) > 1 {
			t.Notef(t.at(0), "each of %s %s", ruled.inWords(), rule.says)
		}
	}
	if hidden := t.where(func(hd *heading) bool { return hd.known() && t.line.extra(hd.column).Hidden }); len(hidden) > 0 {
		t.Notef(t.at(0), "hidden, and read all the same: %s", hidden.inWords())
	}
}

// read goes on to the end of the tab, or to another table of games, which it returns.
func (t *table) read() (*draft, error) {
	for {
		line, ok := t.lines.peek(0)
		if !ok {
			return nil, nil
		}
		if next := t.nextTable(line); next != nil {
			if refusal := next.settle(); refusal != nil && !refusal.noGames {
				return nil, fmt.Errorf("line %d: %w", line.Number, refusal)
			} else if refusal == nil && (!next.onlyTotals() || t.onlyTotals() || next.saysWhen()) { // else it sums up the games above
				return next, nil
			}
			t.rows.otherTable = line.Number
			continue
		}
		t.lines.skip(1)
		t.takeExamples(t.columns, line)
		if err := t.readLine(line); err != nil {
			return nil, err
		}
	}
}

// nextTable moves past a header, if one starts at a line.
func (t *table) nextTable(line Line) *draft {
	if !t.mayBeHeader(line) {
		return nil
	}
	h, length := t.findHeader(&t.lines, 2)
	if h == nil || h.unwritten || h.strength() < min(t.strength(), 2) || length > 1 && !h.twoRows && !h.hasNightsAbove() {
		return nil
	}
	t.lines.skip(length)
	return t.newDraft(h)
}

// mayBeHeader is quick to say no, since looking for a header is slow.
func (t *table) mayBeHeader(line Line) bool {
	if validID(t.id.in(line.Cells)) {
		return false
	}
	known := func(cell string) bool { return t.meanings.of(strings.TrimSpace(cell), meaningOf).known() }
	words := false
	for _, hd := range t.gameCells {
		switch cell := hd.in(line.Cells); {
		case !isFilled(cell):
		case cell == hd.text || IsWord(cell) || len(t.nights) > 1 && t.isDate(cell) || cell[0] > '9' && t.marks == 0 && known(cell):
			words = true
		default:
			return false
		}
	}
	return words || slices.ContainsFunc(line.Cells, known)
}

func (t *table) readLine(line Line) error {
	t.row = Row{Place: t.at(line.Number)}
	t.row.ID, t.marked, t.doubt = t.id.in(line.Cells), mark{}, ""
	at, name := t.row.Place, t.name(line)
	if t.row.ID == "" {
		if isDitto(name) {
			name = t.rows.lastName
		}
		t.marked = t.markOf(line, name)
		t.cover.see(t, line, name)
	} else if !t.Workbook {
		for i, cell := range line.Cells {
			line.Cells[i] = unescapeFormula(cell)
		}
		name = t.name(line)
	}
	switch {
	case t.leftOut(at, func() []string { return t.says(line) }):
		return nil
	case line.Err != nil:
		return t.Row(&Row{Place: at, Err: line.Err})
	case t.readBanner(line) || t.continuesRowAbove(line):
		return nil
	case !t.gameCells.holdAny(line) && (t.marked.unbowled == "" || !t.KeepUnbowled):
		t.rows.seeNoGame(line)
		return nil
	case t.row.ID != "":
	default:
		var reason string
		if reason, t.doubt = t.rows.judge(line, name); reason == "" && !t.KeepUnbowled {
			reason = t.marked.why
		}
		if t.Rows[at] {
			t.marked = mark{}
		} else if reason != "" {
			t.passOver(at, reason)
			return nil
		}
	}
	if t.startRow(line, name); t.nights != nil {
		return t.readSeries(line)
	}
	return t.readGame(line)
}

// says returns what tells a row from others, and stays as it is when columns or weeks are added.
func (t *table) says(line Line) []string {
	const night = 3 // games
	cells := []string{t.name(line), t.date.in(line.Cells), t.week.in(line.Cells), t.number.in(line.Cells)}
	for _, hd := range t.gameCells[:min(len(t.gameCells), night)] {
		cells = append(cells, hd.in(line.Cells))
	}
	return cells
}

// continuesRowAbove reports whether a line has no games but those of merged cells that began above it.
func (t *table) continuesRowAbove(line Line) bool {
	continued := func(hd *heading) bool { return line.extra(hd.column).Continued }
	return t.gameCells.any(continued) && !t.gameCells.any(func(hd *heading) bool { return !continued(hd) && hd.in(line.Cells) != "" })
}

func (all headings) holdAny(line Line) bool {
	return all.any(func(hd *heading) bool { return hd.in(line.Cells) != "" || line.extra(hd.column).Unsaved })
}

// emit hands on the row with what became of its game.
func (t *table) emit(line Line, s score) error {
	if s.err == nil && s.unbowled == "" && !t.row.Begun() && s.cell != "" {
		s.err = t.row.SetTotal(s.pins)
	}
	if s.err != nil && t.nights != nil {
		s.err = fmt.Errorf("%s: %w", t.nameGame(), s.err)
	}
	if s.unbowled != "" && !t.KeepUnbowled {
		return nil
	}
	t.row.Err, t.row.Unbowled = cmp.Or(t.row.Err, s.err), s.unbowled
	if t.doubt != "" && t.row.Err == nil && s.unbowled == "" {
		t.Notef(t.row.Place, "%s", t.doubt)
		t.doubt = ""
	}
	t.reading.formula = cmp.Or(t.reading.formula, line.extra(t.gameCells[0].column).Formula)
	return t.Scanner.emit(&t.row)
}
