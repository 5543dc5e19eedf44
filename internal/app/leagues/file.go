package leagues

import (
	"context"
	"fmt"
	"io"
	"strings"

	"github.com/pinfall/pinfall/internal/app"
	"github.com/pinfall/pinfall/internal/league"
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
func (o Office) ImportScores(ctx context.Context, ref, name string, file io.Reader, options sheet.Options) (imported ImportedScores, _ error) {
	options.KeepUnbowled = true
	reading, err := o.app.ReadFile(ctx, name, file, options)
	if err != nil {
		return imported, fmt.Errorf("%s: %w", name, err)
	}
	rows, err := scorefile.Rows(reading)
	if err != nil {
		return imported, err
	}
	passedOver := scorefile.Notes(reading)
	imported.Outcome, err = app.Update(ctx, o.app, func(t *app.Tx) (Outcome, error) {
		return o.keeper.change(t, ref, func(l *league.League) (err error) {
			imported.Lineups, imported.Notes, err = enterRows(t, l, rows)
			return err
		})
	})
	if err != nil && len(passedOver) > 0 { // a row passed over is often why a lineup is short
		err = fmt.Errorf("%w\n%s", err, strings.Join(passedOver, "\n"))
	}
	imported.Notes = append(passedOver, imported.Notes...)
	return imported, err
}

func enterRows(r app.Reader, l *league.League, rows []league.Row) (lineups int, notes []string, err error) {
	roster := newRoster(r, l)
	for i := range rows {
		if err := roster.admit(&rows[i].Bowler); err != nil {
			return 0, nil, fmt.Errorf("line %d: %w", rows[i].Line, err)
		}
	}
	lineups, notes, err = l.EnterRows(rows)
	if err == nil && lineups == 0 {
		err = record.Invalid("the file has no scores")
	}
	return lineups, notes, err
}
