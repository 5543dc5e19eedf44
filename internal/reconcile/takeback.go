package reconcile

import (
	"cmp"
	"slices"

	"github.com/pinfall/pinfall/internal/history"
	"github.com/pinfall/pinfall/internal/record"
)

// TakenBack counts what became of the games that an import told.
type TakenBack struct {
	Deleted  int
	Restored int // to what the other sources say
	Kept     int // as they are, since another source says the same
}

type rowName struct{ sheet, id string }

// A retelling is a row as some imports tell it.
type retelling struct {
	rowName
	game *record.Game // nil if none does
	own  *entry       // what the import that is being taken back said, until a later one speaks
}

// hear takes a later word on the row.
func (r *retelling) hear(m *memory, e *entry, importID int64) {
	g, err := e.game()
	m.identify(&g)
	if m.err = cmp.Or(m.err, err); r.game != nil {
		history.Copy(r.game, &g, history.News(r.game, &g))
		return
	}
	g.ID, g.Source = r.id, record.Source{Import: importID, Sheet: r.sheet, Export: e.kind == exportedEntry}
	r.game = &g
}

// TakeBack has each row of an import say only what the other imports of its sheet say.
func TakeBack(im Import, w Writer) (counts TakenBack, _ error) {
	m := newMemory(w.Stored)
	rows, err := m.retell(im, w)
	if err != nil {
		return counts, err
	}
	for rows := range slices.Chunk(rows, gamesAtOnce) {
		d, told := history.NewDraft(w.Find), map[string]*history.Game{}
		for _, r := range rows {
			if said, found := d.Said(history.File, r.id); !found || said.Source.Sheet != r.sheet {
				continue
			}
			if told[r.id] = d.Game(r.id); r.game != nil {
				d.Tell(*r.game)
			} else {
				d.Withdraw(history.File, r.id)
			}
		}
		if err := settle(d, w.Store); err != nil {
			return counts, err
		}
		counts.add(told, d)
	}
	return counts, nil
}

func (c *TakenBack) add(told map[string]*history.Game, d *history.Draft) {
	for id, was := range told {
		switch g := d.Game(id); {
		case !was.Deleted.IsZero():
		case g == nil:
			c.Deleted++
		case history.Differing(&was.Game, &g.Game) != 0:
			c.Restored++
		default:
			c.Kept++
		}
	}
}

// retell goes through the other journals for an import's rows. A later one that left
// a row out of its journal, for being as it was, is now given that row.
func (m *memory) retell(taken Import, w Writer) (rows []*retelling, _ error) {
	byName, bySheet := map[rowName]*retelling{}, map[string][]*retelling{}
	wanted := slices.ContainsFunc(m.Imports, func(im Import) bool { return im.ID > taken.ID })
	err := readJournal(taken.Journal, func(e *entry) {
		if name := (rowName{e.sheet, e.id}); e.isRow() || e.kind == goneEntry {
			r := byName[name]
			if r == nil {
				r = &retelling{rowName: name}
				byName[name], bySheet[e.sheet], rows = r, append(bySheet[e.sheet], r), append(rows, r)
			}
			if wanted {
				r.own = new(*e)
			}
		}
	})
	for _, im := range m.Imports {
		if im.ID == taken.ID || err != nil {
			continue
		}
		var inherited []*retelling
		err = readJournal(im.Journal, func(e *entry) {
			r, later := byName[rowName{e.sheet, e.id}], im.ID > taken.ID
			if e.kind == restEntry && later {
				inherited, bySheet[e.sheet] = append(inherited, bySheet[e.sheet]...), nil
			}
			if r != nil && e.isRow() {
				r.hear(m, e, im.ID)
			}
			if r != nil && later {
				r.own = nil
			}
		})
		if err == nil {
			err = m.bequeath(inherited, w.journal(im.ID), im.ID)
		}
	}
	return rows, cmp.Or(err, m.err)
}

func (m *memory) bequeath(rows []*retelling, journal *journalWriter, importID int64) error {
	for _, r := range rows {
		if r.own == nil {
			continue
		}
		if r.own.isRow() {
			r.hear(m, r.own, importID)
		}
		if err := journal.write(r.own); err != nil {
			return err
		}
	}
	return journal.flush()
}
