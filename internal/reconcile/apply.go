package reconcile

import (
	"github.com/pinfall/pinfall/internal/history"
	"github.com/pinfall/pinfall/internal/record"
)

// A Writer changes what is stored. It keeps nothing that it is given.
type Writer struct {
	Stored
	Add     func([]record.Game) error // that have no other source
	Store   func(history.Changes) error
	Journal func(importID int64, part []byte) error
}

func (w Writer) journal(importID int64) *journalWriter {
	return &journalWriter{keep: func(part []byte) error { return w.Journal(importID, part) }}
}

// gamesAtOnce is how many games a store is handed together, which it takes faster.
const gamesAtOnce = 256

// Apply carries a plan out as an import. The history must be as it was when the plan was made.
func (p *Plan) Apply(importID int64, w Writer, progress func(games int)) error {
	// What the rows say follows from the plan alone, so another core writes it down meanwhile.
	parts := make(chan []byte, 1)
	go func() {
		defer close(parts)
		p.writeRows(&journalWriter{keep: func(part []byte) error { parts <- part; return nil }})
	}()
	done := 0
	err := p.writeGames(importID, w, func() error {
		done++
		if progress(done); len(parts) > 0 {
			return w.Journal(importID, <-parts)
		}
		return nil
	})
	for part := range parts {
		if err == nil {
			err = w.Journal(importID, part)
		}
	}
	return err
}

// writeRows takes a journal that cannot fail.
func (p *Plan) writeRows(journal *journalWriter) {
	var g record.Game
	var said entry
	for _, f := range p.Files {
		for i, e := range f.Games {
			if at := (place{f, i}); at.outcome().remember {
				g = e.Game()
				said = entry{kind: rowEntry, sheet: at.sheetName(), id: p.idOf(at), words: wordsOf(&g)}
				if e.ID != "" {
					said.kind = exportedEntry
				}
				_ = journal.write(&said)
			}
		}
		for _, r := range f.vanished {
			_ = journal.write(&entry{kind: goneEntry, sheet: r.sheet.name, id: r.id})
		}
		for _, s := range f.repeats {
			_ = journal.write(&entry{kind: restEntry, sheet: s.name})
		}
	}
	_ = journal.flush()
}

func (p *Plan) writeGames(importID int64, w Writer, tick func() error) error {
	m, batch := newMemory(w.Stored), make([]record.Game, 0, gamesAtOnce)
	flush := func() error {
		defer func() { batch = batch[:0] }()
		if m.err != nil {
			return m.err
		}
		return w.Add(batch)
	}
	for at := range p.places {
		if o := at.outcome(); o.drafted {
			continue
		} else if o.says != 0 {
			batch = append(batch, p.telling(m, at, importID))
		} else {
			m.who(at.Games[at.i].Game().Bowler) // the row may bring their member number
		}
		if len(batch) == gamesAtOnce {
			if err := flush(); err != nil {
				return err
			}
		}
		if err := tick(); err != nil {
			return err
		}
	}
	if err := flush(); err != nil {
		return err
	}
	for _, rows := range p.nights {
		for rows := range byFile(rows) {
			if err := p.writeNight(m, rows, importID, w, tick); err != nil {
				return err
			}
		}
	}
	return nil
}

func (p *Plan) writeNight(m *memory, rows []place, importID int64, w Writer, tick func() error) error {
	d := history.NewDraft(w.Find)
	for _, at := range rows {
		tell(d, new(p.telling(m, at, importID)), at.outcome().says)
		if err := tick(); err != nil {
			return err
		}
	}
	if m.err != nil {
		return m.err
	}
	if err := settle(d, w.Store); err != nil {
		return err
	}
	return p.putBack(d, rows, w.Store)
}
