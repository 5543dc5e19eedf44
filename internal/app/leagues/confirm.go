package leagues

import (
	"cmp"
	"context"
	"fmt"
	"reflect"
	"slices"

	"github.com/pinfall/pinfall/internal/app"
	"github.com/pinfall/pinfall/internal/league"
	"github.com/pinfall/pinfall/internal/match"
	"github.com/pinfall/pinfall/internal/record"
)

// enter is [keeper.changeStored] for an edit of scores, which a captain may make.
func (k *keeper) enter(t *app.Tx, ref string, edit func(*League) error) (Outcome, error) {
	was, err := k.find(t, ref)
	if err != nil {
		return Outcome{}, err
	}
	role, err := roleIn(t, t.Actor, was.ID)
	if err != nil {
		return Outcome{}, err
	}
	return k.changeStored(t, ref, func(l *League) error {
		if err := edit(l); err != nil {
			return err
		}
		return role.sign(was.League.League, l.League)
	})
}

// sign marks the matches that an edit has changed: a captain's as unconfirmed, and a secretary's as closed.
func (role Role) sign(was, l *league.League) error {
	for i := range l.Weeks {
		w := &l.Weeks[i]
		for n := range w.Matches {
			m := &w.Matches[n]
			old := m.Blank() // in a position round that has only now been drawn
			if before := was.Weeks[i].Matches; n < len(before) {
				old = before[n]
			}
			if reflect.DeepEqual(old.Sides, m.Sides) {
				continue
			}
			if err := role.signMatch(l, w, &old, m); err != nil {
				return err
			}
		}
	}
	return nil
}

func (role Role) signMatch(l *league.League, w *league.Week, old, m *league.Match) error {
	if role.Secretary {
		m.Confirm()
		return nil
	}
	if err := role.mayEnter(l, w, old); err != nil {
		return err
	}
	for i, side := range m.Sides {
		if side.Date != old.Sides[i].Date || !reflect.DeepEqual(side.Points, old.Sides[i].Points) {
			return app.Forbidden(fmt.Sprintf("week %d: only the secretary can give %s points by hand, or another date", w.Number, side.Team))
		}
	}
	m.Unconfirm()
	return nil
}

// signLive marks a live match that a captain has changed. A secretary's hand leaves it open to them.
func (l *League) signLive(t *app.Tx, m *match.Match) error {
	role, err := roleIn(t, t.Actor, l.ID)
	if at, _ := l.LiveMatch(m.ID); !role.Secretary || !at.Match.Scored() {
		at.Match.Unconfirm()
	}
	return err
}

// openPair is [league.Week.OnLane] for a match that the actor may enter.
func (l *League) openPair(t *app.Tx, w *league.Week, lane int) (int, error) {
	i, noPair := w.OnLane(lane)
	role, err := roleIn(t, t.Actor, l.ID)
	if err := cmp.Or(err, noPair); err != nil {
		return 0, err
	}
	return i, role.mayEnter(l.League, w, &w.Matches[i])
}

// ConfirmWeek stores what the secretary has changed on the sheets that they checked, and closes each of the
// week's matches that has a captain's scores. With any sheets, one that has changed since is refused as [record.Stale].
func (o Office) ConfirmWeek(ctx context.Context, ref string, week int, checked []ScoreSheet) (Outcome, error) {
	return app.Update(o.asSecretary(ctx, ref), o.app, func(t *app.Tx) (Outcome, error) {
		return o.keeper.enter(t, ref, func(l *League) error {
			w, err := l.Week(week)
			if err != nil {
				return err
			}
			for i, now := range l.Before(w).ScoreSheets(w) {
				if now.Review != league.Unconfirmed {
					continue
				}
				if checked != nil && !slices.ContainsFunc(checked, func(s ScoreSheet) bool { return s.Was.Stamp() == now.Stamp() }) {
					return record.Stale(fmt.Sprintf("lanes %d and %d have changed since you opened the page: check them, and confirm again", now.Lane, now.Lane+1))
				}
				w.Matches[i].Confirm()
			}
			return l.enterWeek(t, w, checked)
		})
	})
}

// Reopen stores what the secretary has changed on a week's sheets, and lets the captains change one of its matches again.
func (o Office) Reopen(ctx context.Context, ref string, week, lane int, sheets []ScoreSheet) (Outcome, error) {
	return app.Update(o.asSecretary(ctx, ref), o.app, func(t *app.Tx) (Outcome, error) {
		return o.keeper.changeStored(t, ref, func(l *League) error {
			was := l.Clone()
			w, err := l.Week(week)
			if err != nil {
				return err
			}
			if err := l.enterWeek(t, w, sheets); err != nil {
				return err
			}
			if err := (Role{Secretary: true}).sign(was, l.League); err != nil {
				return err
			}
			i, err := w.OnLane(lane)
			if err == nil {
				w.Matches[i].Unconfirm()
			}
			return err
		})
	})
}
