package reconcile

import (
	"cmp"

	"github.com/pinfall/pinfall/internal/history"
	"github.com/pinfall/pinfall/internal/record"
)

// An Upgrade finds what their files said of the games that formats 1 and 2 imported.
type Upgrade struct {
	*memory
	writer   Writer
	rows     map[string]*retelling // by id, each in the sheet that added its game
	before   map[string]words      // games as they were before format 2 first changed them
	imports  map[int64]*Import
	journals map[int64]*journalWriter
}

// NewUpgrade reads the journals.
func NewUpgrade(w Writer) (*Upgrade, error) {
	u := &Upgrade{newMemory(w.Stored), w, map[string]*retelling{}, map[string]words{}, map[int64]*Import{}, map[int64]*journalWriter{}}
	for _, im := range w.Imports {
		u.imports[im.ID] = &im
		err := readJournal(im.Journal, func(e *entry) {
			if _, seen := u.before[e.id]; e.kind == beforeEntry && !seen {
				u.before[e.id] = e.words
			}
			if !e.isRow() {
				return
			}
			if r := u.rows[e.id]; r == nil || e.origin == "" && r.sheet != e.sheet {
				u.rows[e.id] = &retelling{rowName: rowName{e.sheet, e.id}}
			}
			if r := u.rows[e.id]; r.sheet == e.sheet {
				r.hear(u.memory, e, im.ID)
			}
		})
		if err != nil {
			return nil, err
		}
	}
	return u, u.err
}

// Told returns what its file said of an imported game, and the parts that must since have been corrected.
func (u *Upgrade) Told(g *record.Game) (said record.Game, corrected history.Parts, _ error) {
	im := u.imports[g.Source.Import]
	if r := u.rows[g.ID]; r != nil && r.game.Source.Import == im.ID {
		return *r.game, history.Differing(r.game, g), nil
	}
	// Format 1 kept no rows, so its journal is made from its games.
	guess := entry{kind: guessedEntry, sheet: format1Sheet(im.ID), id: g.ID, words: cmp.Or(u.before[g.ID], wordsOf(g))}
	r := retelling{rowName: rowName{guess.sheet, g.ID}}
	r.hear(u.memory, &guess, im.ID)
	if later := u.rows[g.ID]; later != nil && later.sheet == r.sheet {
		history.Copy(r.game, later.game, history.News(r.game, later.game))
	} else if !u.isAsImported(g, im) {
		corrected = history.Known(g) & (history.Bowler | history.Number | history.Score | history.Named("date", "event", "location"))
	}
	if u.journals[im.ID] == nil {
		u.journals[im.ID] = u.writer.journal(im.ID)
	}
	if u.err != nil {
		return said, 0, u.err
	}
	return *r.game, corrected | history.Differing(r.game, g), u.journals[im.ID].write(&guess)
}

// Finish stores the journals that were made.
func (u *Upgrade) Finish() error {
	for _, journal := range u.journals {
		if err := journal.flush(); err != nil {
			return err
		}
	}
	return nil
}
