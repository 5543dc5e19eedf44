package reconcile

import (
	"crypto/sha256"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/pinfall/pinfall/internal/record"
)

// Format 1 kept no rows. Instead an imported game's id was a digest of what its row said and of
// how many equal rows came before it. Those ids are stored, so this must never change.

func format1Sheet(importID int64) string { return "format-1-" + strconv.FormatInt(importID, 10) }

var format1Facts = bowler | date | event | location | number | score

type rowDigest [16]byte

// digestOf takes the file's name into account only for a row with no date.
func (m *memory) digestOf(g *record.Game, file, bowlerKey string) rowDigest {
	if g.Date != "" {
		file = ""
	}
	fields := []string{
		file, bowlerKey, g.Date, m.prints.keys.Of(g.Event), m.prints.keys.Of(g.Location), strconv.Itoa(g.Number),
		g.Balls.Rules().String(), g.Balls.String(), strconv.Itoa(g.Total()), "",
	}
	sum := sha256.Sum256([]byte(strings.Join(fields, "\x00")))
	return rowDigest(sum[:])
}

func (d rowDigest) id(equalRowsBefore int) string {
	return record.IDFrom(string(d[:]), strconv.Itoa(equalRowsBefore))
}

// keysOf returns the key of a name, and then those of the bowler's other names.
func (m *memory) keysOf(name string) []string {
	if m.aliases == nil {
		m.aliases = map[string][]string{}
		for key, present := range m.Names {
			m.aliases[m.prints.keys.Of(present)] = append(m.aliases[m.prints.keys.Of(present)], key)
		}
	}
	own := m.prints.keys.Of(name)
	return append([]string{own}, slices.DeleteFunc(slices.Clone(m.aliases[m.prints.key(name)]), func(key string) bool { return key == own })...)
}

// pairByDigest finds the rows that format 1 imported, whatever has been done to their games since.
func (f *matcher) pairByDigest() {
	if !slices.ContainsFunc(f.Imports, func(im Import) bool { return im.Format1 }) {
		return
	}
	equalRows, file := map[rowDigest]int{}, filepath.Base(f.file.Name)
	for i, e := range f.file.Games {
		if e.ID != "" {
			continue
		}
		g := e.Game()
		keys := f.keysOf(e.Bowler)
		own := f.digestOf(&g, file, keys[0])
		for _, key := range keys {
			found := f.byID[f.digestOf(&g, file, key).id(equalRows[own])]
			if found == nil || f.taken(found) {
				continue
			}
			if r := found.rowIn(f.named[format1Sheet(found.source)]); r != nil && (r.guessed || found.deleted) {
				if said := r.facts.with(&f.facts[i], format1Facts); said != *r.facts {
					r.facts = new(said)
				}
				r.sheet.known |= r.facts.known()
				r.guessed = false
				f.pair(i, r, true)
				break
			}
		}
		equalRows[own]++
	}
}

// isAsImported reports whether a game of format 1 still says what its row did.
func (m *memory) isAsImported(g *record.Game, im *Import) bool {
	const mostEqualRows = 20
	for _, file := range append(strings.Split(im.Files, ", "), im.Files) {
		for _, key := range m.keysOf(g.Bowler.Name) {
			digest := m.digestOf(g, file, key)
			for before := range mostEqualRows {
				if digest.id(before) == g.ID {
					return true
				}
			}
		}
	}
	return false
}
