package league

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"strings"

	"github.com/pinfall/pinfall/internal/record"
)

// MaxDocument is the most bytes in a league's file.
const MaxDocument = 16 << 20

const documentFormat = 1

// Read reads and checks a league's file. A field that it does not know is
// refused, since a misspelt setting would otherwise change every result unseen.
func Read(r io.Reader) (*League, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxDocument+1))
	if err != nil {
		return nil, err
	}
	if len(data) > MaxDocument {
		return nil, record.Invalidf("a league's file can have at most %d MB", MaxDocument>>20)
	}
	if err := checkSize(data); err != nil {
		return nil, err
	}
	l, err := decode(bytes.TrimPrefix(data, []byte("\uFEFF")))
	if err != nil {
		return nil, err
	}
	if err := l.Check(); err != nil {
		return nil, err
	}
	for i := range l.Bowlers {
		if err := l.CheckOpening(&l.Bowlers[i]); err != nil {
			return nil, err
		}
	}
	for _, t := range l.Teams {
		if t.Withdrawn {
			l.unschedule(t.Name)
		}
	}
	return l, nil
}

func decode(data []byte) (*League, error) {
	// These settings have defaults that are replaced whole, or that depend on others.
	doc := struct {
		leagueFile
		Absent      *Absence `json:"absent"`
		Points      *Stakes  `json:"points"`
		LegalLineup *int     `json:"legal_lineup"`
	}{leagueFile: leagueFile{Rules: DefaultRules(0)}}

	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(&doc)
	switch {
	case doc.Format > documentFormat:
		return nil, record.Invalid("this league was written by a newer pinfall")
	case err != nil:
		return nil, misread(data, err)
	case doc.Format != documentFormat:
		return nil, record.Invalid(`this is not a league's file, which has "pinfall_league": 1`)
	case len(bytes.TrimSpace(data[decoder.InputOffset():])) > 0:
		return nil, record.Invalid("the file goes on after the league's end")
	}
	l := doc.league()
	l.LegalLineup = DefaultRules(l.TeamSize).LegalLineup
	replace(&l.Absent, doc.Absent)
	replace(&l.Points, doc.Points)
	replace(&l.LegalLineup, doc.LegalLineup)
	return l, nil
}

func replace[T any](setting, with *T) {
	if with != nil {
		*setting = *with
	}
}

func misread(data []byte, err error) error {
	line := func(offset int64) int { return 1 + bytes.Count(data[:min(int(offset), len(data))], []byte("\n")) }
	if e, ok := errors.AsType[*json.SyntaxError](err); ok {
		return record.Invalidf("line %d is not JSON: %v", line(e.Offset), e)
	}
	if e, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && e.Field != "" {
		return record.Invalidf("line %d: %s cannot be a JSON %s", line(e.Offset), structNames.Replace(e.Field), e.Value)
	}
	return record.Invalidf("this is not a league's file: %.200s", strings.TrimPrefix(err.Error(), "json: "))
}

// structNames drops the embedded types that encoding/json puts in a field's path.
var structNames = strings.NewReplacer("leagueFile.", "", "Rules.", "", "Highs.", "")

// Write writes the league as [Read] reads it.
func (l *League) Write(w io.Writer) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(l.file())
}
