package reconcile

import (
	"cmp"
	"iter"
	"slices"
	"strconv"
	"strings"

	"github.com/pinfall/pinfall/internal/history"
	"github.com/pinfall/pinfall/internal/record"
	"github.com/pinfall/pinfall/internal/sheet"
)

// Stored is what there is already.
type Stored struct {
	Games    func(history.Query) iter.Seq2[*history.Game, error]
	Find     history.Finder
	Identify func(record.Bowler) (record.Bowler, error) // for a plan, it gives a newcomer an id below 0
	Names    Names
	Imports  []Import // oldest first
}

// Names gives the present name of each bowler, by the [record.Key] of any name that they have had.
type Names map[string]string

// An Import is an earlier import.
type Import struct {
	ID      int64
	Files   string // their names, with commas between
	Journal Journal
}

// memory is the sheets that have been imported, in brief.
type memory struct {
	Stored
	err     error // the first in identifying someone
	people  map[record.Bowler]record.Bowler
	keys    record.Keys
	byID    map[string]*row
	sheets  []*knownSheet
	named   map[string]*knownSheet
	busy    map[night]bool      // that have a game already
	met     map[string]bool     // for each stored id that a file gives, whether its row says just the same
	aliases map[string][]string // the keys of all of a bowler's names, by that of the present one
}

// A row is what a sheet has said about a game.
type row struct {
	id     string
	facts  fingerprint
	bowler string // as it was spelt
	sheet  *knownSheet
	next   *row   // with the same id in another sheet, as format 2 allowed
	twins  []*row // that other sheets have for the same game
	since  int64  // the import that first saw it

	planned *place // where it is in an earlier file of this import, if it is not stored yet
	takenBy int    // the last file, from 1, that has it

	gone, exported, guessed bool
	orphan                  bool // format 2 may have deleted its game along with an import
	plain                   bool // its game is there, and nobody has corrected it
}

// A knownSheet is a file through all the times that it has been imported.
type knownSheet struct {
	name    string
	rows    []*row
	known   factSet  // that some row has
	rules   []string // that its rows have
	format1 *Import
}

func newMemory(s Stored) *memory {
	return &memory{
		Stored: s, people: map[record.Bowler]record.Bowler{}, keys: record.Keys{}, byID: map[string]*row{}, named: map[string]*knownSheet{},
		busy: map[night]bool{}, met: map[string]bool{},
	}
}

func (m *memory) who(b record.Bowler) record.Bowler {
	known, seen := m.people[b]
	if !seen && m.err == nil {
		b.Name, b.Member = strings.Clone(b.Name), strings.Clone(b.Member) // so as not to hold on to their whole line
		known, m.err = m.Identify(b)
		m.people[b] = known
	}
	return known
}

// identify gives a game's bowlers their ids.
func (m *memory) identify(g *record.Game) {
	throwers := slices.Clone(g.Credits)
	for i := range throwers {
		throwers[i] = m.who(throwers[i])
	}
	g.Bowler = m.who(g.Bowler)
	g.Credit(throwers)
}

// recall reads the journals.
func (m *memory) recall() error {
	standing := map[string]bool{"": true, "0": true}
	for _, im := range m.Imports {
		standing[strconv.FormatInt(im.ID, 10)] = true
	}
	spellings := map[string]string{}
	for _, im := range m.Imports {
		err := readJournal(im.Journal, func(e *entry) {
			switch s := m.sheetNamed(e.sheet); {
			case e.isRow():
				spellings[e.bowler] = cmp.Or(spellings[e.bowler], strings.Clone(e.bowler))
				r := m.remember(s, e.id, m.fingerprint(e.words), im.ID)
				r.bowler, r.exported, r.guessed, r.orphan = spellings[e.bowler], e.kind == exportedEntry, e.kind == guessedEntry, !standing[e.origin]
				if !slices.Contains(s.rules, e.rules) {
					s.rules = append(s.rules, strings.Clone(e.rules))
				}
			case e.kind == goneEntry && m.rowIn(s, e.id) != nil:
				m.rowIn(s, e.id).gone = true
			}
		})
		if err != nil {
			return err
		}
		if s := m.named[format1Sheet(im.ID)]; s != nil {
			s.format1 = &im
		}
	}
	m.sheets = slices.DeleteFunc(m.sheets, func(s *knownSheet) bool { return len(s.rows) == 0 })
	return m.err
}

// survey reads the games of some files' bowlers, or everyone's if a file gives ids.
func (m *memory) survey(files []*sheet.Reading) error {
	bowlers, given := map[int64]bool{}, map[string]*sheet.Entry{}
	for _, f := range files {
		for _, e := range f.Games {
			if id := m.who(e.Game().Bowler).ID; e.ID != "" {
				given[e.ID] = e
			} else if id > 0 {
				bowlers[id] = true
			}
		}
	}
	if len(given) > 0 {
		bowlers = map[int64]bool{0: true}
	}
	for id := range bowlers {
		for g, err := range m.Games(history.Query{BowlerID: id}) {
			if err != nil {
				return err
			}
			m.see(g, given)
		}
	}
	return m.err
}

func (m *memory) see(g *history.Game, given map[string]*sheet.Entry) {
	if history.Comparable(&g.Game) {
		m.busy[night{g.Bowler.ID, g.Date}] = true
	}
	var rows []*row
	for _, t := range g.Tellings {
		if r := m.rowIn(m.named[t.Source.Sheet], t.ID); r != nil {
			r.plain, rows = g.By(history.Page) == nil, append(rows, r)
		}
	}
	for i := 0; len(rows) > 1 && i < len(rows); i++ {
		rows[i].twins = rows
	}
	for _, id := range append(g.OtherIDs(), g.ID) {
		if e := given[id]; e != nil {
			m.met[e.ID] = g.Deleted.IsZero() && history.Differing(&g.Game, new(e.Game())) == 0
		}
	}
}

func (m *memory) sheetNamed(name string) *knownSheet {
	if m.named[name] == nil {
		s := &knownSheet{name: strings.Clone(name)}
		m.sheets, m.named[s.name] = append(m.sheets, s), s
	}
	return m.named[name]
}

func (m *memory) rowIn(s *knownSheet, id string) *row {
	r := m.byID[id]
	for r != nil && r.sheet != s {
		r = r.next
	}
	return r
}

// remember takes what a row now says. A column that it has lost is still remembered.
func (m *memory) remember(s *knownSheet, id string, facts fingerprint, since int64) *row {
	r := m.rowIn(s, id)
	if r == nil {
		r = &row{id: strings.Clone(id), sheet: s, next: m.byID[id], since: since}
		m.byID[r.id], s.rows = r, append(s.rows, r)
	}
	said := facts.known()
	if r.facts.differs(&facts)&total != 0 {
		said |= marks
	}
	r.facts, r.gone, s.known = r.facts.with(&facts, said), false, s.known|facts.known()
	return r
}
