package reconcile

import "github.com/pinfall/pinfall/internal/record"

// Apply carries a plan out as an import, and gives its journal to keep, a part at a time.
// The history must be as it was when the plan was made.
func (p *Plan) Apply(importID int64, games Writer, keep func(part []byte) error, progress func(games int)) error {
	// What the rows say follows from the plan alone, so another core writes it down meanwhile.
	rows := make(chan []byte, 1)
	go func() {
		defer close(rows)
		p.writeRows(newJournalWriter(func(part []byte) error { rows <- part; return nil }))
	}()
	changes := newJournalWriter(keep)
	err := p.writeGames(importID, &batch{Writer: games}, changes, func(done int) error {
		if progress(done); len(rows) > 0 {
			return keep(<-rows)
		}
		return nil
	})
	for part := range rows {
		if err == nil {
			err = keep(part)
		}
	}
	if err != nil || !changes.started {
		return err
	}
	return changes.flush()
}

// writeRows takes a journal that cannot fail.
func (p *Plan) writeRows(journal *journalWriter) {
	var g record.Game
	for _, f := range p.Files {
		for i, e := range f.Games {
			o := &f.Outcomes[i]
			if !o.remember {
				continue
			}
			g = e.Game()
			said := entry{kind: rowEntry, sheet: f.sheetOf(o).name, texts: textsOf(&g)}
			if e.ID != "" {
				said.kind = exportedEntry
			}
			if o.State == New {
				said.id, said.source = p.newID(f, i), thisImport
			} else {
				said.id, said.source = o.game.id, o.game.source
			}
			_ = journal.write(&said)
		}
		for _, r := range f.vanished {
			_ = journal.write(&entry{kind: goneEntry, sheet: r.sheet.name, id: r.game.id})
		}
	}
	_ = journal.flush()
}

func (p *Plan) writeGames(importID int64, games *batch, changes *journalWriter, progress func(games int) error) (err error) {
	var g record.Game
	for _, f := range p.Files {
		for i, e := range f.Games {
			switch o := &f.Outcomes[i]; o.State {
			case New:
				g = e.Game()
				g.ID, g.Source.Import = p.newID(f, i), importID
				err = games.add(&g)
			case Changed:
				g = e.Game()
				err = o.change(&g, games, changes)
			}
			if err == nil {
				err = progress(f.first + i + 1)
			}
			if err != nil {
				return err
			}
		}
	}
	return games.flush()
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
