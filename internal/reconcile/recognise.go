package reconcile

import (
	"slices"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/sheet"
)

// Anybody is the bowler with whom a file is read for a [Recogniser], since it is not known yet whose it is.
const Anybody = "(anybody)"

// A Recogniser tells which sheet a file is, before it has been read for good. It knows only each sheet's first rows.
type Recogniser struct{ *memory }

// NewRecogniser reads the start of each journal.
func NewRecogniser(stored Stored) (*Recogniser, error) {
	stored.Imports = slices.Clone(stored.Imports)
	for i, im := range stored.Imports {
		stored.Imports[i].Journal = func(yield func([]byte, error) bool) {
			for part, err := range im.Journal {
				yield(part, err)
				return
			}
		}
	}
	r := &Recogniser{newMemory(stored)}
	return r, r.recall()
}

// Implied returns what each sheet's rows show of its choices, for one that came before choices were kept.
func (r *Recogniser) Implied() map[string]sheet.Kept {
	implied := map[string]sheet.Kept{}
	for _, s := range r.sheets {
		var kept sheet.Kept
		if !slices.ContainsFunc(s.rows, func(other *row) bool { return other.bowler != s.rows[0].bowler || other.exported }) {
			kept.Bowler = s.rows[0].bowler
		}
		if len(s.rules) == 1 {
			kept.Rules, _ = pinfall.ParseRules(s.rules[0]) // as it was written
		}
		implied[s.name] = kept
	}
	return implied
}

// SameAs returns the names of the sheets that a file is the same as, the newest first.
func (r *Recogniser) SameAs(reading *sheet.Reading) (names []string) {
	f := matcher{memory: r.memory, file: &File{Reading: reading}, tallies: map[factSet]tally{}}
	f.takeFingerprints()
	for i, e := range reading.Games {
		if e.Bowler == Anybody {
			f.facts[i] = f.facts[i].with(&fingerprint{}, bowler)
		}
		f.known |= f.facts[i].known()
	}
	for _, s := range slices.Backward(r.sheets) {
		if (len(s.rows) >= enough || f.identity(s)&date != 0) && (f.likenessTo(s) == sameSheet || f.isAllEdited(s)) {
			names = append(names, s.name)
		}
	}
	return names
}
