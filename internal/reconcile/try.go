package reconcile

import (
	"slices"

	"github.com/pinfall/pinfall/internal/history"
	"github.com/pinfall/pinfall/internal/record"
)

// A night is a bowler's date, which may be empty.
type night struct {
	bowler int64
	date   string
}

// try works out what the rows do to the history. Most are plainly new or plainly
// as they were. The others are told to drafts, a night at a time, which are then thrown away.
func (p *Plan) try(m *memory, choices Choices) error {
	p.findSharedNights(m)
	numbers := map[night]int{}
	for at := range p.places {
		o, e := at.outcome(), at.Games[at.i]
		n := m.nightOf(at)
		if o.row != nil && o.row.planned != nil {
			n = m.nightOf(*o.row.planned)
		}
		switch asStored, stored := m.met[e.ID]; {
		case asStored && !o.edited:
			o.State, o.remember, o.says = Known, o.remember && o.row != nil, 0
		case o.row == nil && (o.says == 0 || !stored && !m.busy[n]), o.row != nil && o.row.plain && o.row.planned == nil && !o.edited:
		default:
			if numbers[n] == 0 {
				p.nights = append(p.nights, nil)
				numbers[n] = len(p.nights)
			}
			p.nights[numbers[n]-1], o.drafted = append(p.nights[numbers[n]-1], at), true
		}
	}
	for _, rows := range p.nights {
		d := history.NewDraft(m.Find)
		for rows := range byFile(rows) {
			if err := p.tryRows(m, d, rows, choices); err != nil {
				return err
			}
		}
	}
	for _, f := range p.Files {
		if err := f.noteVanished(m); err != nil {
			return err
		}
	}
	return nil
}

func (m *memory) nightOf(at place) night {
	g := at.Games[at.i].Game()
	return night{m.who(g.Bowler).ID, g.Date}
}

// findSharedNights finds those that more than one file of the import speaks of.
func (p *Plan) findSharedNights(m *memory) {
	if len(p.Files) == 1 {
		return
	}
	lastFile := map[night]*File{}
	for at := range p.places {
		n := m.nightOf(at)
		m.busy[n], lastFile[n] = m.busy[n] || lastFile[n] != nil && lastFile[n] != at.File, at.File
		if r := at.outcome().row; r != nil && r.planned != nil {
			m.busy[m.nightOf(*r.planned)] = true
		}
	}
}

// byFile yields some rows a file at a time, since a later file may edit an earlier one's.
func byFile(rows []place) func(yield func([]place) bool) {
	return func(yield func([]place) bool) {
		for len(rows) > 0 {
			end := slices.IndexFunc(rows, func(at place) bool { return at.File != rows[0].File })
			if end < 0 {
				end = len(rows)
			}
			if !yield(rows[:end]) {
				return
			}
			rows = rows[end:]
		}
	}
}

// telling returns what a row says.
func (p *Plan) telling(m *memory, at place, importID int64) record.Game {
	g := at.Games[at.i].Game()
	g.ID, g.Source = p.idOf(at), record.Source{Import: importID, Sheet: at.sheetName(), Export: g.ID != ""}
	m.identify(&g)
	return g
}

// tell has a row say the parts that were planned for it.
func tell(d *history.Draft, row *record.Game, parts history.Parts) {
	if parts == history.All {
		d.Tell(*row)
	} else if said, _ := d.Said(history.File, row.ID); parts != 0 {
		history.Copy(&said, row, parts)
		said.Unsent = row.Unsent
		d.Tell(said)
	}
}

func (p *Plan) tryRows(m *memory, d *history.Draft, rows []place, choices Choices) error {
	const unstored = -1
	says, before := make([]record.Game, len(rows)), make([]*history.Game, len(rows))
	for n, at := range rows {
		says[n] = p.telling(m, at, unstored)
		before[n] = d.Game(says[n].ID)
		at.decide(d, &says[n], choices)
		tell(d, &says[n], at.outcome().says)
	}
	changes, err := d.Settle()
	if err != nil {
		return err
	}
	notes := newNotes(changes)
	for n, at := range rows {
		o, g := at.outcome(), d.Game(says[n].ID)
		p.tells = p.tells || o.remember && (o.row == nil || o.edited && !o.row.guessed)
		if before[n] == nil && g != nil {
			before[n] = changes.Before[g.ID]
		}
		switch was := before[n]; {
		case g == nil || !g.Deleted.IsZero():
			o.State = Deleted
			if o.putBack = g != nil && at.bringsBack(choices); o.putBack {
				o.State = New
			}
		case was == nil || !was.Deleted.IsZero():
			o.State = New
		default:
			o.State, o.Change = Known, at.share(describeChange(&was.Game, &g.Game))
			if o.Change != "" {
				o.State = Changed
			}
		}
		notes.add(at, &says[n], g)
	}
	return p.putBack(d, rows, func(history.Changes) error { return nil })
}

func (at place) bringsBack(choices Choices) bool { return choices.BringBack || at.Games[at.i].ID != "" }

// decide settles which parts a row says.
func (at place) decide(d *history.Draft, row *record.Game, choices Choices) {
	o, e := at.outcome(), at.Games[at.i]
	said, told := d.Said(history.File, row.ID)
	switch {
	case d.Game(row.ID) == nil:
		if o.row != nil && (o.row.orphan || at.bringsBack(choices)) {
			o.says, o.remember = history.All, true
		}
	case !told || said.Source.Sheet != row.Source.Sheet || said.Source.Export != row.Source.Export:
		o.says, o.remember = 0, false // it only repeats a game that another source gave that id
	case !o.edited:
	case isBehind(row, &said):
		o.remember = false
		at.notef(e.Place, "%s is only the start of a game that has gone further in pinfall, which is left as it is", history.Describe(row))
	default:
		if o.says = history.News(&said, row); !o.renamed {
			o.says &^= history.Bowler // the name may have gone to someone else since
		}
		if choices.Edited == Keep && overwrites(&said, row, o.says) {
			edited := said
			history.Copy(&edited, row, o.says)
			at.notef(e.Place, "the row was edited (%s), and its game is kept as it was", describeChange(&said, &edited))
			o.says, o.remember = 0, false
		}
	}
}

// isBehind reports whether a row has only its game's first balls, as in a backup made in mid-game.
func isBehind(row, g *record.Game) bool {
	first, all := row.Balls.Rolls(), g.Balls.Rolls()
	return !row.Complete() && len(first) < len(all) && slices.Equal(first, all[:len(first)])
}

func overwrites(g, row *record.Game, parts history.Parts) bool {
	return slices.ContainsFunc(history.Differences(g, row, parts), func(d history.Difference) bool { return d.Was != "" })
}

// putBack brings back the games that some rows were planned to.
func (p *Plan) putBack(d *history.Draft, rows []place, store func(history.Changes) error) error {
	some := false
	for _, at := range rows {
		if at.outcome().putBack {
			d.PutBack(d.Game(p.idOf(at)))
			some = true
		}
	}
	if !some {
		return nil
	}
	return settle(d, store)
}

func settle(d *history.Draft, store func(history.Changes) error) error {
	changes, err := d.Settle()
	if err != nil {
		return err
	}
	return store(changes)
}
