package leagues

import (
	"context"
	"fmt"
	"slices"

	"github.com/pinfall/pinfall/internal/app"
	"github.com/pinfall/pinfall/internal/league"
	"github.com/pinfall/pinfall/internal/record"
)

// A ScoreSheet is one match of a week as somebody has filled it in.
type ScoreSheet struct {
	league.Match
	Was string // the [league.Match.Stamp] of the sheet that they were given
}

// EnterScores stores some of a week's matches, all or none. A sheet that is as it
// was given is passed over, so two people can each enter their own lanes. One
// that somebody else has changed meanwhile is refused as [record.Stale].
func (o Office) EnterScores(ctx context.Context, ref string, week int, sheets []ScoreSheet) (Outcome, error) {
	return app.Update(ctx, o.app, func(t *app.Tx) (Outcome, error) {
		sheets := slices.DeleteFunc(slices.Clone(sheets), func(s ScoreSheet) bool { return s.Stamp() == s.Was })
		return o.keeper.changeStored(t, ref, func(l *League) error {
			w, err := l.Week(week)
			if err != nil {
				return err
			}
			if err := checkUnchanged(l.League, w, sheets); err != nil {
				return err
			}
			return l.ChangeLineups(func() error { return enterSheets(t, l, w, sheets) })
		})
	})
}

func checkUnchanged(l *league.League, w *league.Week, sheets []ScoreSheet) error {
	for i, now := range l.Before(w).ScoreSheets(w) {
		for _, sheet := range sheets {
			if sheet.Lane == now.Lane && sheet.Overwrites(now) && w.Begun() && w.Matches[i].Begun() {
				return record.Stale(fmt.Sprintf("week %d: somebody else has saved lanes %d and %d meanwhile", w.Number, now.Lane, now.Lane+1))
			}
		}
	}
	return nil
}

// Overwrites reports whether saving the sheet would undo a change that its writer has not seen.
func (s ScoreSheet) Overwrites(now league.Match) bool {
	return s.Stamp() != s.Was && now.Stamp() != s.Was && now.Stamp() != s.Stamp()
}

func enterSheets(r app.Reader, l *League, w *league.Week, sheets []ScoreSheet) error {
	before, roster := l.Before(w), newRoster(r, l)
	for _, sheet := range sheets {
		for _, side := range sheet.Sides {
			for i := range side.Lineup {
				if err := roster.admit(&side.Lineup[i].Bowler); err != nil {
					return fmt.Errorf("week %d: %s: %w", w.Number, side.Team, err)
				}
			}
		}
		if err := before.Enter(w, sheet.Match); err != nil {
			return err
		}
	}
	return nil
}

// A Trial is a match as it would stand with a score sheet.
type Trial struct {
	Rules     *league.Rules
	Result    *league.Result
	Newcomers []string // names on the sheet that the league does not know
}

// TryScores works out a score sheet, and stores nothing.
func (o Office) TryScores(ctx context.Context, ref string, week int, sheet league.Match) (Trial, error) {
	return app.Query(ctx, o.app, func(r app.Reader) (Trial, error) {
		l, w, err := o.keeper.copyWeek(r, ref, week)
		if err != nil {
			return Trial{}, err
		}
		known := len(l.Bowlers)
		if err := enterSheets(r, l, w, []ScoreSheet{{Match: sheet}}); err != nil {
			return Trial{}, err
		}
		if err := l.CheckWeek(w); err != nil {
			return Trial{}, err
		}
		trial := Trial{Rules: &l.Rules, Result: l.Before(w).Result(&sheet)}
		for _, b := range l.Bowlers[known:] {
			trial.Newcomers = append(trial.Newcomers, b.Name)
		}
		return trial, nil
	})
}
