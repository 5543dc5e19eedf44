package reconcile

import (
	"iter"
	"strings"

	"github.com/pinfall/pinfall/internal/record"
	"github.com/pinfall/pinfall/internal/sheet"
)

// A History is what is stored already.
type History struct {
	Games   iter.Seq2[*record.Game, error]
	Unbegun iter.Seq2[string, error] // the ids of games that wait in a match for their first ball
	Finder  Finder
	Names   Names
	Imports []Import // oldest first
}

// A Finder looks a stored game up.
type Finder interface {
	Find(id string) (g record.Game, found bool, err error)
}

// A Writer also adds games and replaces one. It keeps nothing that it is given.
type Writer interface {
	Finder
	Add([]record.Game) error
	Save(*record.Game) error
}

// An Import is an earlier import.
type Import struct {
	ID      int64
	Files   string // their names, with commas between
	Format1 bool   // it was made before imports kept journals
	Journal Journal
}

// memory is the history and its sheets, in brief.
type memory struct {
	History
	prints  fingerprinter
	games   []*game // in the order of storing
	byID    map[string]*game
	sheets  []*knownSheet
	named   map[string]*knownSheet
	imports map[int64]*Import
	aliases map[string][]string // the keys of all of a bowler's names, by that of the present one
}

// A game is one that is stored, was deleted, or is about to be added.
type game struct {
	id     string
	facts  *fingerprint
	source int64        // the import that added it: 0 for none, or [thisImport]
	entry  *sheet.Entry // while it is only planned
	row    *row         // the first of those that stand for it

	deleted   bool
	elsewhere bool // it is a match's or a league's, and changes only there
	takenBy   int  // the last file, from 1, that has a row for it
}

// A row is what a sheet said about a game when it was last imported.
type row struct {
	facts *fingerprint // most often its game's own, so neither is ever changed
	game  *game
	sheet *knownSheet
	next  *row  // for the same game, in another sheet
	since int64 // the import that first saw it

	gone     bool
	exported bool
	guessed  bool // from the game as it now is, since format 1 kept no rows
}

// A knownSheet is a file through all the times that it has been imported.
type knownSheet struct {
	name    string
	rows    []*row
	known   factSet // that some row has
	format1 *Import
}

func belongsElsewhere(s record.Source) bool { return s.Match != "" || s.League != "" }

// recall reads the history. Only a file that gives ids can stand for a game that has not begun.
func recall(h History, withUnbegun bool) (*memory, error) {
	m := &memory{
		History: h, prints: fingerprinter{h.Names, record.Keys{}},
		byID: map[string]*game{}, named: map[string]*knownSheet{}, imports: map[int64]*Import{},
	}
	for i, im := range h.Imports {
		if m.imports[im.ID] = &h.Imports[i]; im.Format1 {
			m.sheetNamed(format1Sheet(im.ID)).format1 = &h.Imports[i]
		}
	}
	for stored, err := range h.Games {
		if err != nil {
			return nil, err
		}
		g := m.add(&game{id: stored.ID, facts: new(m.prints.ofGame(stored)), source: stored.Source.Import, elsewhere: belongsElsewhere(stored.Source)})
		if im := m.imports[g.source]; im != nil && im.Format1 {
			m.sheetNamed(format1Sheet(im.ID)).remember(g, g.facts, im.ID).guessed = true
		}
	}
	if withUnbegun {
		for id, err := range h.Unbegun {
			if err != nil {
				return nil, err
			}
			m.add(&game{id: id, facts: unknown, elsewhere: true})
		}
	}
	for _, im := range h.Imports {
		if err := readJournal(im.Journal, func(e *entry) error { m.replay(e, &im); return nil }); err != nil {
			return nil, err
		}
	}
	return m, nil
}

func (m *memory) add(g *game) *game {
	m.games, m.byID[g.id] = append(m.games, g), g
	return g
}

func (m *memory) sheetNamed(name string) *knownSheet {
	if m.named[name] == nil {
		s := &knownSheet{name: strings.Clone(name)}
		m.sheets, m.named[s.name] = append(m.sheets, s), s
	}
	return m.named[name]
}

func (m *memory) replay(e *entry, im *Import) {
	if e.source == thisImport {
		e.source = im.ID
	}
	g := m.byID[e.id]
	switch {
	case e.kind == goneEntry && g != nil:
		if r := g.rowIn(m.sheetNamed(e.sheet)); r != nil {
			r.gone = true
		}
		return
	case e.kind != rowEntry && e.kind != exportedEntry:
		return
	case g == nil && e.source != 0 && m.imports[e.source] == nil: // it went when its import was taken back
		return
	case g == nil:
		g = m.add(&game{id: strings.Clone(e.id), facts: unknown, source: e.source, deleted: true})
	}
	facts := m.prints.of(&e.texts)
	m.sheetNamed(e.sheet).remember(g, &facts, im.ID).exported = e.kind == exportedEntry
}

func (g *game) rowIn(s *knownSheet) *row {
	r := g.row
	for r != nil && r.sheet != s {
		r = r.next
	}
	return r
}

// remember takes what a row now says. A column that it has lost is still remembered.
func (s *knownSheet) remember(g *game, facts *fingerprint, since int64) *row {
	r := g.rowIn(s)
	if r == nil {
		r = &row{facts: unknown, game: g, sheet: s, next: g.row, since: since}
		g.row, s.rows = r, append(s.rows, r)
	}
	said := facts.known()
	if r.guessed {
		r.facts = unknown
	}
	if now := r.facts.with(facts, said|changes(r.facts, facts)); now == *g.facts {
		r.facts = g.facts
	} else {
		r.facts = new(now)
	}
	r.gone, r.guessed, s.known = false, false, s.known|said
	return r
}

// changes returns what a row says differently than it did. A blank says nothing,
// except where a changed score has no balls, or its balls no longer have several bowlers.
func changes(was, is *fingerprint) factSet {
	changed := was.differs(is) & is.known()
	if is.known()&marks != 0 {
		changed |= was.differs(is) & credits
	}
	return wholeScore(changed)
}

// game returns a game in full.
func (m *memory) game(g *game) (record.Game, error) {
	if g.entry != nil {
		return g.entry.Game(), nil
	}
	stored, _, err := m.Finder.Find(g.id)
	return stored, err
}
