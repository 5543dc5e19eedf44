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
	Was league.Match // as they were given it
}

// Untouched reports whether nothing was changed on the sheet.
func (s ScoreSheet) Untouched() bool { return s.Stamp() == s.Was.Stamp() }

// Over returns the sheet with whatever else has been saved for its match since it was given,
// and words where the two disagree. Its week is the one that follows the season's last.
func (s ScoreSheet) Over(before *league.Season, w *league.Week) (_ league.Match, clashes []string, _ error) {
	i, err := w.OnLane(s.Lane)
	if err != nil || !w.Matches[i].SameTeams(s.Match) || !w.Matches[i].Begun() && !s.Was.Scored() {
		return s.Match, nil, nil //nolint:nilerr // nobody has saved this match
	}
	switch now := before.ScoreSheets(w)[i]; {
	case now.Stamp() == s.Was.Stamp():
		return s.Match, nil, nil
	case !s.Was.SameTeams(now):
		return s.Match, []string{"Your page is too old to tell which scores are yours."}, nil
	default:
		return before.Merge(s.Was, s.Match, now)
	}
}

// EnterScores stores what was changed on some of a week's sheets, all or none, so two people can
// share a week or a pair. What somebody else has changed otherwise meanwhile is refused as [record.Stale].
func (o Office) EnterScores(ctx context.Context, ref string, week int, sheets []ScoreSheet) (Outcome, error) {
	return app.Update(o.asCaptain(ctx, ref), o.app, func(t *app.Tx) (Outcome, error) {
		return o.keeper.enter(t, ref, func(l *League) error {
			w, err := l.Week(week)
			if err != nil {
				return err
			}
			return l.enterWeek(t, w, sheets)
		})
	})
}

func (l *League) enterWeek(r app.Reader, w *league.Week, sheets []ScoreSheet) error {
	matches, err := mergeSheets(l.Before(w), w, sheets)
	if err != nil {
		return fmt.Errorf("week %d: %w", w.Number, err)
	}
	return l.ChangeLineups(func() error { return enterSheets(r, l, w, matches...) })
}

func mergeSheets(before *league.Season, w *league.Week, sheets []ScoreSheet) (matches []league.Match, _ error) {
	for _, sheet := range slices.DeleteFunc(slices.Clone(sheets), ScoreSheet.Untouched) {
		m, clashes, err := sheet.Over(before, w)
		if err != nil {
			return nil, err
		}
		if clashes != nil {
			return nil, record.Stale(fmt.Sprintf("somebody else has saved lanes %d and %d meanwhile", m.Lane, m.Lane+1))
		}
		matches = append(matches, m)
	}
	return matches, nil
}

func enterSheets(r app.Reader, l *League, w *league.Week, sheets ...league.Match) error {
	before, roster := l.Before(w), newRoster(r, l)
	for _, sheet := range sheets {
		for _, side := range sheet.Sides {
			for i := range side.Lineup {
				if err := roster.admit(&side.Lineup[i].Bowler); err != nil {
					return fmt.Errorf("week %d: %s: %w", w.Number, side.Team, err)
				}
			}
		}
		if err := before.Enter(w, sheet); err != nil {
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
	return app.Query(o.asCaptain(ctx, ref), o.app, func(r app.Reader) (Trial, error) {
		l, w, err := o.keeper.copyWeek(r, ref, week)
		if err != nil {
			return Trial{}, err
		}
		known := len(l.Bowlers)
		if err := enterSheets(r, l, w, sheet); err != nil {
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
