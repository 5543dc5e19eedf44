package leagues

import (
	"context"
	"slices"

	"github.com/pinfall/pinfall/internal/app"
	"github.com/pinfall/pinfall/internal/league"
	"github.com/pinfall/pinfall/internal/record"
)

// NextSeason makes the season that follows a league, which stays as it is.
func (o Office) NextSeason(ctx context.Context, ref string, sequel league.Sequel) (*League, error) {
	return app.Update(o.asSecretary(ctx, ref), o.app, func(t *app.Tx) (*League, error) {
		l, err := o.keeper.find(t, ref)
		if err != nil {
			return nil, err
		}
		next, err := l.Next(sequel)
		if err != nil {
			return nil, err
		}
		return o.keeper.add(t, next)
	})
}

// Seasons returns the season before a league, if that is here, and those that follow it.
// It goes by the secret of the league's sheet, since whoever has that may see theirs.
func (o Office) Seasons(ctx context.Context, secret string) (before, after []Summary, _ error) {
	all, err := app.Query(app.By(ctx, app.Anyone), o.app, func(r app.Reader) ([]Summary, error) { return tables(r).Leagues() })
	own := slices.IndexFunc(all, func(l Summary) bool { return l.Secret == secret })
	if own < 0 {
		return nil, nil, err
	}
	for _, l := range all {
		if l.Previous == all[own].ID {
			after = append(after, l)
		} else if l.ID == all[own].Previous {
			before = append(before, l)
		}
	}
	return before, after, err
}

// linkSeasons joins a new league to the season that it follows and to any that follow it, whichever came here first.
func linkSeasons(t *app.Tx, l *League) error {
	all, err := tables(t).Leagues()
	for i := 0; err == nil && i < len(all); i++ {
		switch other := all[i]; {
		case other.ID == l.ID:
		case record.Key(l.Follows) == record.Key(other.Name):
			err = tables(t).LinkSeason(l.ID, other.ID)
		case record.Key(other.Follows) == record.Key(l.Name) && other.Previous == "":
			err = tables(t).LinkSeason(other.ID, l.ID)
		}
	}
	return err
}

// ScheduleRollOff adds the roll-off that a finished season calls for, on a date or else a week after its last.
func (o Office) ScheduleRollOff(ctx context.Context, ref, date string) (Outcome, error) {
	return o.Change(ctx, ref, func(l *league.League) error { return l.ScheduleRollOff(date) })
}

// NameChampion gives a team the title whatever the results say. With no team, the results decide again.
func (o Office) NameChampion(ctx context.Context, ref, team string) (Outcome, error) {
	return o.Change(ctx, ref, func(l *league.League) error {
		l.Champion = team
		return nil
	})
}

// Pay enters a payment in a league's book.
func (o Office) Pay(ctx context.Context, ref string, p league.Payment) (Outcome, error) {
	return o.Change(ctx, ref, func(l *league.League) error { return l.Pay(p) })
}

// MarkPaid keeps a league's payout as it is today, or takes that back.
func (o Office) MarkPaid(ctx context.Context, ref string, paid bool) (Outcome, error) {
	return o.Change(ctx, ref, func(l *league.League) error {
		if paid {
			return l.MarkPaid(app.Today())
		}
		l.PaidOut = nil
		return nil
	})
}
