package reconcile

import (
	"fmt"
	"maps"
	"slices"
)

// A likeness is how a file stands to a sheet that is known.
type likeness int

const (
	unrelated likeness = iota
	excerpt            // most of the file is in the sheet, so equal rows are the same games
	related            // and a row that differs may have been edited
	sameSheet          // most of the sheet is still in the file, so a row that is not has vanished
)

const enough = 3 // equal rows, to be no chance

// identity returns the facts that tell a row from the others, of those that both the file and a sheet have.
func (f *matcher) identity(s *knownSheet) factSet {
	shared := s.known & f.known
	if shared&date != 0 {
		shared &^= week
	}
	return shared & (bowler | date | week | number | total | marks)
}

// A tally counts a file's rows by some of their facts.
type tally struct {
	rows       map[uint64]int32
	neighbours map[neighbours]bool // nil where equal rows cannot be chance
}

type neighbours struct {
	first, second uint64
	apart         int
}

func (f *matcher) tally(by factSet) tally {
	c, done := f.tallies[by]
	if done {
		return c
	}
	c.rows = make(map[uint64]int32, len(f.facts))
	if by&(date|week|marks) == 0 { // any long list of bare scores holds most of any other
		c.neighbours = map[neighbours]bool{}
	}
	for i := range f.facts {
		if f.file.Games[i].ID != "" {
			continue
		}
		key := f.facts[i].key(by)
		c.rows[key]++
		for apart := 1; c.neighbours != nil && apart <= min(i, 2); apart++ {
			c.neighbours[neighbours{f.facts[i-apart].key(by), key, apart}] = true
		}
	}
	f.tallies[by] = c
	return c
}

// stillIn reports for each row whether the file has it.
func (c tally) stillIn(rows []*row, by factSet, fileLength int) []bool {
	found, keys, count := make([]bool, len(rows)), make([]uint64, len(rows)), 0
	for i, r := range rows {
		keys[i] = r.facts.key(by)
		if found[i] = c.rows[keys[i]] > 0; found[i] {
			c.rows[keys[i]]--
			count++
		}
	}
	for i, key := range keys {
		if found[i] {
			c.rows[key]++
		}
	}
	if c.neighbours == nil || isResorted(count, len(rows), fileLength) || len(rows) == 1 {
		return found
	}
	inOrder := make([]bool, len(rows))
	for i := range rows {
		for apart := 1; apart <= min(i, 2); apart++ {
			if c.neighbours[neighbours{keys[i-apart], keys[i], apart}] {
				inOrder[i-apart], inOrder[i] = found[i-apart], found[i]
			}
		}
	}
	return inOrder
}

// isResorted reports whether a list of bare scores is a sheet in another order. Chance does not
// put nearly all of a sheet's scores in a list that is little longer than the sheet.
func isResorted(found, sheetLength, fileLength int) bool {
	const nearlyAll, littleLonger, oneNight = 0.9, 1.5, 3
	return float64(found) >= nearlyAll*float64(sheetLength) && float64(fileLength-oneNight) <= littleLonger*float64(sheetLength)
}

// likenessTo asks, of the sheet as it stood at each of its imports, whether most of its rows are still in the file.
func (f *matcher) likenessTo(s *knownSheet) likeness {
	rows, by := s.present(), f.identity(s)
	count := 0
	for i, found := range f.tally(by).stillIn(rows, by, len(f.facts)) {
		if found {
			count++
		}
		if atEnd := i+1 == len(rows) || rows[i+1].since != rows[i].since; atEnd && isMost(count, i+1) {
			return sameSheet
		}
	}
	switch {
	case count >= enough && 2*count == len(rows):
		return related
	case count < min(enough, len(f.facts)) || !isMost(count, len(f.facts)) || count < enough && s.format1 == nil:
		return unrelated
	case s.format1 != nil: // which may have been of several files
		return related
	}
	return excerpt
}

// isAllEdited looks for a sheet whose every name, or every date, has changed.
func (f *matcher) isAllEdited(s *knownSheet) bool {
	rows := s.present()
	return slices.ContainsFunc([]factSet{bowler, date}, func(edited factSet) bool {
		by := f.identity(s) &^ edited
		if by == f.identity(s) {
			return false
		}
		found := len(slices.DeleteFunc(f.tally(by).stillIn(rows, by, len(f.facts)), func(found bool) bool { return !found }))
		return found >= enough && isMost(found, len(rows))
	})
}

func isMost(part, whole int) bool { return 2*part > whole }

// present returns the rows that have not left a sheet.
func (s *knownSheet) present() []*row {
	return slices.DeleteFunc(slices.Clone(s.rows), func(r *row) bool { return r.gone })
}

// sayIfAllEdited goes by the rows as they were paired. A date that was only filled in has not moved.
func (f *matcher) sayIfAllEdited() {
	paired, renamed, moved, example := 0, 0, 0, 0
	for i, o := range f.file.Outcomes {
		if o.row == nil {
			continue
		}
		if paired++; o.renamed {
			renamed, example = renamed+1, i
		}
		if o.row.facts.differs(&f.facts[i])&o.row.facts.known()&f.facts[i].known()&date != 0 {
			moved++
		}
	}
	if renamed >= enough && isMost(renamed, paired) {
		f.file.AllEdited = fmt.Sprintf("it has the scores of an earlier import under other names (%.40s for %.40s), so %d rows count as edited",
			f.file.Games[example].Bowler, f.file.Outcomes[example].row.bowler, renamed)
	} else if moved >= enough && isMost(moved, paired) {
		f.file.AllEdited = fmt.Sprintf("it has the scores of an earlier import under other dates, so %d rows count as edited", moved)
	}
}

// findSheets returns how the file stands to each known sheet.
func (f *matcher) findSheets(policy Policy) map[*knownSheet]likeness {
	found, format1Files := map[*knownSheet]likeness{}, map[string]bool{}
	for _, s := range f.sheets {
		if found[s] = f.likenessTo(s); found[s] == sameSheet && s.format1 != nil {
			format1Files[s.format1.Files] = true
		}
	}
	for _, s := range f.sheets { // each week's import of a sheet held only that week's rows
		if s.format1 != nil && format1Files[s.format1.Files] {
			found[s] = max(found[s], related)
		}
	}
	edited := sameSheet
	if slices.Contains(slices.Collect(maps.Values(found)), sameSheet) { // then the file may only have a part of it
		edited = related
	}
	for _, s := range slices.Backward(f.sheets) {
		if found[s] == unrelated && f.isAllEdited(s) && policy != Add {
			found[s], edited = edited, related
		}
	}
	f.tallies = nil
	return found
}
