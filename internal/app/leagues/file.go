package leagues

import (
	"context"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/pinfall/pinfall/internal/app"
	"github.com/pinfall/pinfall/internal/league/scorefile"
	"github.com/pinfall/pinfall/internal/record"
	"github.com/pinfall/pinfall/internal/sheet"
)

// ImportedScores tell what a secretary's spreadsheet did.
type ImportedScores struct {
	Outcome
	Lineups int
	Notes   []string // on what was passed over or assumed
}

// ImportScores replaces the scores of the teams and weeks in a secretary's own spreadsheet, all or none.
func (o Office) ImportScores(ctx context.Context, ref, name string, file io.Reader, options sheet.Options) (ImportedScores, error) {
	reading, err := o.ReadScores(ctx, ref, name, file, options)
	if err != nil {
		return ImportedScores{}, fmt.Errorf("%s: %w", name, err)
	}
	imported, err := o.EnterFile(ctx, ref, reading)
	passedOver := scorefile.Notes(reading)
	if err != nil && len(passedOver) > 0 { // a row passed over is often why a lineup is short
		err = fmt.Errorf("%w\n%s", err, strings.Join(passedOver, "\n"))
	}
	imported.Notes = append(passedOver, imported.Notes...)
	return imported, err
}

// ReadScores reads a file under a league's rules, with its absences and vacancies.
// Like [sheet.Load], it may return a reading beside an error.
func (o Office) ReadScores(ctx context.Context, ref, name string, file io.Reader, options sheet.Options) (*sheet.Reading, error) {
	l, _, err := o.View(ctx, ref)
	if err != nil {
		return nil, err
	}
	options.KeepUnbowled, options.Rules = true, l.Scoring
	reading, err := o.app.ReadFile(o.asCaptain(ctx, ref), name, file, options)
	if err != nil {
		return reading, err
	}
	if i := slices.IndexFunc(reading.Games, func(e *sheet.Entry) bool { return e.Complete() && e.Balls.Rules() != l.Scoring }); i >= 0 {
		other := reading.Games[i]
		text := fmt.Sprintf("the file has %s games, and the league is %s", other.Balls.Rules(), l.Scoring)
		reading.Notes = append(reading.Notes, sheet.Remark{Place: other.Place, Text: text})
	}
	return reading, nil
}

// TryFile says what [Office.EnterFile] would do, and stores nothing.
func (o Office) TryFile(ctx context.Context, ref string, reading *sheet.Reading) (ImportedScores, error) {
	return app.Query(o.asSecretary(ctx, ref), o.app, func(r app.Reader) (tried ImportedScores, _ error) {
		was, err := o.keeper.copy(r, ref)
		if err != nil {
			return tried, err
		}
		l, err := was.edited(func(l *League) error { return tried.enter(r, l, reading) })
		if err == nil {
			tried.Outcome = was.outcome(l)
		}
		return tried, err
	})
}

// EnterFile is the second half of [Office.ImportScores].
func (o Office) EnterFile(ctx context.Context, ref string, reading *sheet.Reading) (ImportedScores, error) {
	return app.Update(o.asCaptain(ctx, ref), o.app, func(t *app.Tx) (imported ImportedScores, _ error) {
		outcome, err := o.keeper.enter(t, ref, func(l *League) error { return imported.enter(t, l, reading) })
		imported.Outcome = outcome
		return imported, err
	})
}

func (s *ImportedScores) enter(r app.Reader, l *League, reading *sheet.Reading) error {
	rows, err := scorefile.Rows(reading, l.Bowlers)
	if err != nil {
		return err
	}
	roster := newRoster(r, l)
	for i := range rows {
		if err := roster.admit(&rows[i].Bowler); err != nil {
			return fmt.Errorf("line %d: %w", rows[i].Line, err)
		}
	}
	return l.ChangeLineups(func() error {
		if s.Lineups, s.Notes, err = l.EnterRows(rows); err == nil && s.Lineups == 0 {
			return record.Invalid("the file has no scores")
		}
		return err
	})
}
