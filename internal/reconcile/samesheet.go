package reconcile

import (
	"slices"
	"strings"

	"github.com/pinfall/pinfall/internal/record"
	"github.com/pinfall/pinfall/internal/sheet"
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
	rows, by := slices.DeleteFunc(slices.Clone(s.rows), func(r *row) bool { return r.gone }), f.identity(s)
	count := 0
	for i, found := range f.tally(by).stillIn(rows, by, len(f.facts)) {
		if found {
			count++
		}
		if atEnd := i+1 == len(rows) || rows[i+1].since != rows[i].since; atEnd && 2*count > i+1 {
			return sameSheet
		}
	}
	switch {
	case count >= enough && 2*count == len(rows):
		return related
	case count < min(enough, len(f.facts)) || 2*count <= len(f.facts) || count < enough && s.format1 == nil:
		return unrelated
	case s.format1 != nil: // which may have been of several files
		return related
	}
	return excerpt
}

// likenessIfAllEdited looks for a sheet whose every name or date has changed. Names that have only
// gained a part, as from a column of surnames, and dates filled down leave it the same sheet. Anything else is worth a note.
func (f *matcher) likenessIfAllEdited(s *knownSheet) likeness {
	for _, edited := range []factSet{bowler, date} {
		by := f.identity(s) &^ edited
		if by == f.identity(s) {
			continue
		}
		found := slices.DeleteFunc(f.tally(by).stillIn(s.rows, by, len(f.facts)), func(found bool) bool { return !found })
		if len(found) < enough || 2*len(found) <= len(s.rows) {
			continue
		}
		if edited == bowler && f.extendsNamesOf(s) || edited == date && f.fillsDatesOf(s) {
			return sameSheet
		}
		f.file.notef(sheet.Place{}, "%d games have the scores of an earlier import under other %s, and count as new: if they are the same games, take that import back first",
			len(found), map[factSet]string{bowler: "names", date: "dates"}[edited])
		break
	}
	return unrelated
}

// extendsNamesOf reports whether each name in a sheet is the start or the end of one in the file.
func (f *matcher) extendsNamesOf(s *knownSheet) bool {
	parts, seen := map[string]bool{}, map[string]bool{}
	for _, e := range f.file.Games {
		if seen[e.Bowler] {
			continue
		}
		seen[e.Bowler] = true
		words := strings.Fields(e.Bowler)
		for i := range words {
			for _, part := range [][]string{words[:i+1], words[i:]} {
				parts[record.Key(strings.Join(part, " "))] = true
			}
		}
	}
	return !slices.ContainsFunc(s.rows, func(r *row) bool { return !r.gone && !parts[f.keys.Of(r.bowler)] })
}

// fillsDatesOf reports whether most of those rows of a sheet that had a date are still in the file.
func (f *matcher) fillsDatesOf(s *knownSheet) bool {
	dated := slices.DeleteFunc(slices.Clone(s.rows), func(r *row) bool { return r.gone || r.facts.known()&date == 0 })
	found := f.tally(f.identity(s)).stillIn(dated, f.identity(s), len(f.facts))
	return 2*len(slices.DeleteFunc(found, func(found bool) bool { return !found })) > len(dated)
}

// findSheets returns how the file stands to each known sheet.
func (f *matcher) findSheets() map[*knownSheet]likeness {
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
	for _, s := range f.sheets {
		if found[s] == unrelated {
			found[s] = f.likenessIfAllEdited(s)
		}
	}
	f.tallies = nil
	return found
}
