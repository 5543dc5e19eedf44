package leagues

import (
	"context"
	"slices"

	"github.com/pinfall/pinfall/internal/app"
	"github.com/pinfall/pinfall/internal/league"
)

// NextSeason makes the season that follows a league, which stays as it is.
func (o Office) NextSeason(ctx context.Context, ref string, sequel league.Sequel) (*League, error) {
	return app.Update(ctx, o.app, func(t *app.Tx) (*League, error) {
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
func (o Office) Seasons(ctx context.Context, id string) (before, after []Summary, _ error) {
	all, err := app.Query(ctx, o.app, func(r app.Reader) ([]Summary, error) { return tables(r).Leagues() })
	for _, l := range all {
		if l.Previous == id {
			after = append(after, l)
		}
		if slices.ContainsFunc(all, func(own Summary) bool { return own.ID == id && own.Previous == l.ID }) {
			before = append(before, l)
		}
	}
	return before, after, err
}

// linkSeason joins a new league to the season that it follows, if that is here.
func linkSeason(t *app.Tx, l *League) error {
	if l.Follows == "" {
		return nil
	}
	previous, err := orNone(called(t, l.Follows))
	if err != nil || previous.ID == "" || previous.ID == l.ID {
		return err
	}
	return tables(t).LinkSeason(l.ID, previous.ID)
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
