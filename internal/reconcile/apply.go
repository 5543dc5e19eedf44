package reconcile

import "github.com/pinfall/pinfall/internal/record"

// Apply carries a plan out as an import, and gives its journal to keep, a part at a time.
// The history must be as it was when the plan was made.
func (p *Plan) Apply(importID int64, games Writer, keep func(part []byte) error, progress func(games int)) error {
	journal := newJournalWriter(keep)
	var g record.Game // one for all, since a writer does not keep it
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
				said.id, err = g.ID, games.Save(&g)
			} else {
				said.id, said.source, err = o.game.id, o.game.source, o.change(&g, games, journal)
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
	return journal.flush()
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
