package reconcile

import (
	"cmp"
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

type rowDigest [16]byte

// digestOf takes the file's name into account only for a row with no date.
func digestOf(g *record.Game, file, bowlerKey string) rowDigest {
	if g.Date != "" {
		file = ""
	}
	fields := []string{
		file, bowlerKey, g.Date, record.Fold(g.Event), record.Fold(g.Location), strconv.Itoa(g.Number),
		g.Balls.Rules().String(), g.Balls.String(), strconv.Itoa(g.Total()), "",
	}
	sum := sha256.Sum256([]byte(strings.Join(fields, "\x00")))
	return rowDigest(sum[:])
}

func (d rowDigest) id(equalRowsBefore int) string {
	return record.IDFrom(string(d[:]), strconv.Itoa(equalRowsBefore))
}

// keysOf returns the key that format 1 gave a name, and then those of the bowler's other names.
func (m *memory) keysOf(name string) []string {
	if m.aliases == nil {
		m.aliases = map[string][]string{}
		for key, present := range m.Names {
			m.aliases[m.keys.Of(present)] = append(m.aliases[m.keys.Of(present)], key)
		}
	}
	own, present := record.Fold(name), cmp.Or(m.Names[m.keys.Of(name)], name)
	return append([]string{own}, slices.DeleteFunc(slices.Clone(m.aliases[m.keys.Of(present)]), func(key string) bool { return key == own })...)
}

// pairByDigest finds the rows that format 1 imported, whatever has been done to their games since.
func (f *matcher) pairByDigest() {
	if !slices.ContainsFunc(f.sheets, func(s *knownSheet) bool { return s.format1 != nil }) {
		return
	}
	equalRows, file := map[rowDigest]int{}, filepath.Base(f.file.Name)
	for i, e := range f.file.Games {
		if e.ID != "" {
			continue
		}
		g := e.Game()
		keys := f.keysOf(e.Bowler)
		own := digestOf(&g, file, keys[0])
		for _, key := range keys {
			if r := f.byID[digestOf(&g, file, key).id(equalRows[own])]; r != nil && !f.taken(r) && r.sheet.format1 != nil && r.since == r.sheet.format1.ID {
				f.pair(i, r)
				r.facts = r.facts.with(&f.facts[i], bowler|date|event|number|score)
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
			digest := digestOf(g, file, key)
			for before := range mostEqualRows {
				if digest.id(before) == g.ID {
					return true
				}
			}
		}
	}
	return false
}
