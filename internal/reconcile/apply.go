package reconcile

import "github.com/pinfall/pinfall/internal/record"

// Apply carries a plan out as an import, and gives its journal to keep, a part at a time.
// The history must be as it was when the plan was made.
func (p *Plan) Apply(importID int64, games Writer, keep func(part []byte) error, progress func(games int)) error {
	journal := newJournalWriter(keep)
	var g record.Game
	batch := batch{Writer: games}
	for _, f := range p.Files {
		for i, e := range f.Games {
			o, err := &f.Outcomes[i], error(nil)
			if o.State == Known && !o.remember {
				continue
			}
			g = e.Game()
			said := entry{kind: rowEntry, sheet: f.sheetOf(o).name, source: thisImport, texts: textsOf(&g)}
			if e.ID != "" {
				said.kind = exportedEntry
			}
			if o.State == New {
				g.ID, g.Source.Import = p.newID(f, i), importID
				said.id, err = g.ID, batch.add(&g)
			} else {
				said.id, said.source, err = o.game.id, o.game.source, o.change(&g, &batch, journal)
			}
			if err == nil && o.remember {
				err = journal.write(&said)
			}
			if err != nil {
				return err
			}
			progress(f.first + i + 1)
		}
		for _, r := range f.vanished {
			if err := journal.write(&entry{kind: goneEntry, sheet: r.sheet.name, id: r.game.id}); err != nil {
				return err
			}
		}
	}
	if err := batch.flush(); err != nil {
		return err
	}
	return journal.flush()
}

// A batch gathers new games, which a store takes faster together.
type batch struct {
	Writer
	waiting []record.Game
}

func (b *batch) add(g *record.Game) error {
	const size = 256
	if b.waiting = append(b.waiting, *g); len(b.waiting) < size {
		return nil
	}
	return b.flush()
}

func (b *batch) flush() error {
	games := b.waiting
	b.waiting = b.waiting[:0]
	return b.Add(games)
}

// Find also finds a game that an earlier file of the same import added.
func (b *batch) Find(id string) (record.Game, bool, error) {
	if err := b.flush(); err != nil {
		return record.Game{}, false, err
	}
	return b.Writer.Find(id)
}

func (o *Outcome) change(to *record.Game, games Writer, journal *journalWriter) error {
	if o.State != Changed {
		return nil
	}
	g, _, err := games.Find(o.game.id)
	if err != nil {
		return err
	}
	if err := journal.write(&entry{kind: beforeEntry, id: g.ID, texts: textsOf(&g)}); err != nil {
		return err
	}
	copyFacts(&g, to, o.changes)
	if err := games.Save(&g); err != nil {
		return err
	}
	return journal.write(&entry{kind: afterEntry, id: g.ID, texts: textsOf(&g)})
}
