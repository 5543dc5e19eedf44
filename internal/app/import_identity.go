package app

import (
	"crypto/sha256"
	"encoding/base32"
	"iter"
	"path/filepath"
	"strconv"

	"github.com/pinfall/pinfall/internal/record"
)

// An imported game's id is a digest of what its row said and of how many equal
// rows came before it. So a row is known again whatever has been done to its
// game since, and two equal scores on one night stay two games.
//
// These ids are stored: a change here would import old files a second time.

type digest [16]byte

var idEncoding = base32.NewEncoding("abcdefghijklmnopqrstuvwxyz234567").WithPadding(base32.NoPadding)

func digestOf(fields ...string) digest {
	text := make([]byte, 0, 256)
	for _, field := range fields {
		text = append(append(text, field...), 0)
	}
	sum := sha256.Sum256(text)
	return digest(sum[:])
}

// An importedRow is a game of a file with its id.
type importedRow struct {
	record.Imported
	file, marks           string
	eventKey, locationKey string
	equalRowsBefore       int
}

func identify(file record.Batch) iter.Seq[importedRow] {
	return func(yield func(importedRow) bool) {
		name, keys, equalRows := filepath.Base(file.Name), map[string]string{}, make(map[digest]int, len(file.Games))
		keyOf := func(text string) string {
			if keys[text] == "" && text != "" {
				keys[text] = record.Key(text)
			}
			return keys[text]
		}
		for _, g := range file.Games {
			row := importedRow{Imported: *g, file: name, marks: g.Balls.String(), eventKey: keyOf(g.Event), locationKey: keyOf(g.Location)}
			if g.ID == "" {
				said := row.said(keyOf(g.Bowler.Name))
				row.equalRowsBefore = equalRows[said]
				row.ID = said.id(row.equalRowsBefore)
				equalRows[said]++
			}
			if !yield(row) {
				return
			}
		}
	}
}

// said digests a row. Without a date, it is the same row only in a file of the same name.
func (r *importedRow) said(bowlerKey string) digest {
	file := r.file
	if r.Date != "" {
		file = ""
	}
	return digestOf(file, bowlerKey, r.Date, r.eventKey, r.locationKey, strconv.Itoa(r.Number),
		r.Balls.Rules().String(), r.marks, strconv.Itoa(r.Total()))
}

func (d digest) id(equalRowsBefore int) string {
	sum := digestOf(string(d[:]), strconv.Itoa(equalRowsBefore))
	return idEncoding.EncodeToString(sum[:])
}
