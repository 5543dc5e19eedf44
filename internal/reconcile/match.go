package reconcile

import (
	"math"
	"slices"

	"github.com/pinfall/pinfall/internal/record"
)

// A matcher finds what each row of one file was last time, if it was there.
type matcher struct {
	*memory
	file    *File
	number  int           // of the file, from 1
	facts   []fingerprint // of each row
	known   factSet       // that some row has
	tallies map[factSet]tally
	queues  map[factSet]*queue
}

func (f *matcher) taken(r *row) bool { return r.takenBy == f.number }

// pair takes a row of the file for one that is remembered.
func (f *matcher) pair(i int, r *row) {
	differs := r.facts.differs(&f.facts[i])
	r.takenBy = f.number
	for _, twin := range r.twins {
		twin.takenBy = f.number
	}
	o := &f.file.Outcomes[i]
	o.State, o.row, o.edited, o.renamed = Known, r, differs&whole != 0 || r.guessed, differs&bowler != 0
	o.remember = o.edited || r.gone
}

// match goes from the surest evidence to the weakest.
func (f *matcher) match(policy Policy) {
	f.pairByID()
	if f.known == 0 {
		return
	}
	f.pairByDigest()
	found := f.findSheets(policy)
	each := func(least likeness, pass func(*knownSheet)) {
		for _, s := range f.sheets {
			if found[s] >= least {
				pass(s)
			}
		}
	}
	each(excerpt, func(s *knownSheet) { f.pairEqual(s, whole) })
	each(excerpt, func(s *knownSheet) { f.pairEqual(s, s.known&f.known&^whole) })
	each(excerpt, func(s *knownSheet) { f.pairEqual(s, f.identity(s)) })
	if policy != Add {
		each(related, func(s *knownSheet) { f.pairEdited(s, score) })
		each(related, func(s *knownSheet) { f.pairEdited(s, date|week) })
		each(related, func(s *knownSheet) { f.pairEdited(s, bowler) })
		f.sayIfAllEdited()
	}
	each(sameSheet, func(s *knownSheet) {
		if f.file.sheet == nil || len(s.rows) > len(f.file.sheet.rows) {
			f.file.sheet = s
		}
		for _, r := range s.rows {
			if !r.gone && !r.exported && !f.taken(r) {
				f.file.vanished = append(f.file.vanished, r)
			}
		}
	})
}

// pairByID is for pinfall's own export, which is the same sheet as an earlier one with any of its games.
func (f *matcher) pairByID() {
	for i, e := range f.file.Games {
		if e.ID == "" {
			f.known |= f.facts[i].known()
		}
		for r := f.byID[e.ID]; r != nil; r = r.next {
			if r.exported && f.file.Outcomes[i].row == nil {
				f.pair(i, r)
				f.file.sheet = r.sheet
			}
			r.takenBy = f.number
		}
	}
}

func (f *matcher) pairEqual(s *knownSheet, by factSet) {
	for _, r := range s.rows {
		if f.taken(r) {
			continue
		}
		if i := f.next(f.waiting(by), &r.facts, nil); i >= 0 {
			f.pair(i, r)
		}
	}
}

// pairEdited pairs vanished rows with new ones that differ in just one thing.
func (f *matcher) pairEdited(s *knownSheet, edited factSet) {
	type move struct{ from, to uint64 }
	by, wholeNight := (f.identity(s)|s.known&f.known&event)&^edited, f.identity(s)&(bowler|date|week)
	if f.identity(s)&edited == 0 {
		return
	}
	rows := slices.DeleteFunc(slices.Clone(s.rows), func(r *row) bool { return r.gone || f.taken(r) })
	places, vanished, moved := f.candidates(rows, by, edited == bowler), map[uint64]int{}, map[move]int{}
	moveOf := func(r *row) move { return move{r.facts.key(wholeNight), f.facts[places[r]].key(wholeNight)} }
	for _, r := range rows {
		vanished[r.facts.key(wholeNight)]++
	}
	for r := range places {
		moved[moveOf(r)]++
	}
	for r, i := range places {
		// When one night is dropped and another added, one equal score is chance and no edit.
		if m := moveOf(r); edited == score || r.facts.known()&edited == 0 || 2*moved[m] > vanished[m.from] {
			f.pair(i, r)
		}
	}
}

// candidates gives some remembered rows each a row of the file with the same facts, and perhaps the nearest name.
func (f *matcher) candidates(rows []*row, by factSet, nearestName bool) map[*row]int {
	places, reaches := map[*row]int{}, []int{math.MaxInt}
	if nearestName {
		reaches = []int{1, 2, 3, 5, 8, math.MaxInt}
	}
	for _, reach := range reaches {
		for _, r := range rows {
			if _, found := places[r]; found {
				continue
			}
			near := func(i int) bool {
				return reach == math.MaxInt || record.Distance(r.bowler, f.file.Games[i].Bowler) <= reach
			}
			if i := f.next(f.waiting(by), &r.facts, near); i >= 0 {
				places[r] = i
			}
		}
	}
	return places
}
