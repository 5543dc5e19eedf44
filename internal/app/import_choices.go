package app

import (
	"bytes"
	"context"
	"io"
	"maps"
	"reflect"
	"slices"

	"github.com/pinfall/pinfall/internal/reconcile"
	"github.com/pinfall/pinfall/internal/record"
	"github.com/pinfall/pinfall/internal/sheet"
)

const (
	// columnChoices holds, as its one document, the roles that people have given to headings.
	columnChoices = Documents[map[string]sheet.Role]("columns")
	allChoices    = "chosen"

	// keptChoices holds for each import how each of its sheets was read.
	keptChoices = Documents[map[string]sheet.Kept]("sheet choices")
)

// ReadFile reads a file for importing, with the roles that its headings were given before and, if it is a sheet
// that has come before, with the choices made for it. Like [sheet.Load], it may return a reading beside an error.
func (a *App) ReadFile(ctx context.Context, name string, file io.Reader, options sheet.Options) (*sheet.Reading, error) {
	const longestSheet = 16 << 20 // bytes that are held, to be read again; far more than anyone keeps by hand
	options.Formats = a.Formats
	start, err := io.ReadAll(io.LimitReader(file, longestSheet))
	if err != nil {
		return nil, err
	}
	options, err = Query(ctx, a, func(r Reader) (_ sheet.Options, err error) {
		options.Remembered, err = columnChoices.GetOrNone(r, allChoices)
		if err == nil && len(start) < longestSheet && !options.KeepUnbowled {
			options.Kept, err = choicesFor(r, start, sheet.Options{Formats: a.Formats, Choices: sheet.Choices{Remembered: options.Remembered}})
		}
		return options, err
	})
	if err != nil {
		return nil, err
	}
	return sheet.Load(name, io.MultiReader(bytes.NewReader(start), file), options)
}

// choicesFor finds the choices of the sheet that a file is. It cannot be known without
// reading the file, nor read without them, so each way that any sheet was read is tried.
func choicesFor(r Reader, file []byte, trial sheet.Options) (sheet.Kept, error) {
	people := newRehearsal(r)
	stored, err := storedImports(r, func(b record.Bowler) (record.Bowler, error) { return identify(people, b) })
	if err != nil {
		return sheet.Kept{}, err
	}
	known, err := reconcile.NewRecogniser(stored)
	if err != nil {
		return sheet.Kept{}, err
	}
	imports, err := keptChoices.All(r)
	bySheet := known.Implied()
	for _, kept := range imports {
		maps.Copy(bySheet, kept)
	}
	wayOf := func(k sheet.Kept) sheet.Kept {
		k.Bowler, k.Rows = reconcile.Anybody, nil
		return k
	}
	var tried []sheet.Kept
	for _, name := range slices.Sorted(maps.Keys(bySheet)) {
		trial.Kept = wayOf(bySheet[name])
		isThisWay := func(k sheet.Kept) bool { return reflect.DeepEqual(wayOf(k), trial.Kept) }
		if reflect.ValueOf(bySheet[name]).IsZero() || slices.ContainsFunc(tried, isThisWay) {
			continue
		}
		tried = append(tried, trial.Kept)
		reading, _ := sheet.Load("", bytes.NewReader(file), trial) // one that fails has no games
		for _, same := range known.SameAs(reading) {
			if isThisWay(bySheet[same]) {
				return bySheet[same], err
			}
		}
	}
	return sheet.Kept{}, err
}

func (t *Tx) keepChoices(importID int64, files []*reconcile.File) error {
	bySheet := map[string]sheet.Kept{}
	for _, file := range files {
		bySheet[file.Sheet()] = file.Kept
	}
	return keptChoices.Put(t, journalPrefix(importID), bySheet)
}

// RememberColumns keeps the roles that were given by hand, for any later file with those headings.
func (t *Tx) RememberColumns(files ...*sheet.Reading) error {
	earlier, err := columnChoices.GetOrNone(t, allChoices)
	chosen := maps.Collect(maps.All(earlier))
	for _, file := range files {
		maps.Copy(chosen, file.Choices())
	}
	if err != nil || maps.Equal(chosen, earlier) {
		return err
	}
	return columnChoices.Put(t, allChoices, chosen)
}
