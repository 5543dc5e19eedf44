package leagues

import (
	"context"
	"fmt"
	"reflect"
	"slices"

	"github.com/pinfall/pinfall/internal/app"
	"github.com/pinfall/pinfall/internal/league"
	"github.com/pinfall/pinfall/internal/league/board"
	"github.com/pinfall/pinfall/internal/match"
	"github.com/pinfall/pinfall/internal/record"
)

// ScoreLive starts the live match for a pair of lanes in a week, with its lineups
// and handicaps set. If it has been started, that match is returned.
func (o Office) ScoreLive(ctx context.Context, ref string, week, lane int) (*match.Match, error) {
	return app.Update(o.asCaptain(ctx, ref), o.app, func(t *app.Tx) (*match.Match, error) {
		l, w, err := o.keeper.copyWeek(t, ref, week)
		if err != nil {
			return nil, err
		}
		before := l.Before(w)
		w.Matches = before.Fixtures(w)
		i, err := l.openPair(t, w, lane)
		switch {
		case err != nil:
			return nil, err
		case w.Matches[i].Live != "":
			return t.Match(w.Matches[i].Live)
		case w.Matches[i].HasGames():
			return nil, record.Invalidf("week %d: lanes %d and %d have scores already", week, lane, lane+1)
		}
		setup, err := setupOf(t, l.League, before.ScoreSheets(w)[i])
		if err != nil {
			return nil, err
		}
		setup.League, setup.Week = l.ID, week
		m, err := t.StartMatch(setup)
		if err != nil {
			return nil, err
		}
		w.Matches[i].Live = m.ID
		return m, o.keeper.followLiveMatch(t, l, w, m)
	})
}

// setupOf returns the start of a live match, which knows bowlers by the history's names.
func setupOf(r app.Reader, l *league.League, sheet league.Match) (match.Setup, error) {
	setup := board.Setup(l, sheet)
	for _, team := range setup.Teams {
		for i, entry := range team.Bowlers {
			if entry.Name == "" {
				continue
			}
			known, err := r.Bowler(l.Bowler(entry.Name).ID)
			if err != nil {
				return setup, err
			}
			team.Bowlers[i].Name = known.Name
		}
	}
	return setup, nil
}

// copyWeek finds a league in which only the roster and one week may be edited, and that week.
func (k *keeper) copyWeek(r app.Reader, ref string, week int) (*League, *league.Week, error) {
	l, err := k.find(r, ref)
	if err != nil {
		return nil, nil, err
	}
	edited := l.with(l.CloneWeek(week))
	w, err := edited.Week(week)
	return edited, w, err
}

// StopScoringLive deletes the live match on a pair of lanes, and leaves its
// finished games to the league, balls and all. The rest can then be typed.
func (o Office) StopScoringLive(ctx context.Context, ref string, week, lane int) error {
	return o.write(o.asCaptain(ctx, ref), func(t *app.Tx) error {
		l, w, err := o.keeper.copyWeek(t, ref, week)
		if err != nil {
			return err
		}
		i, err := l.openPair(t, w, lane)
		if err != nil || w.Matches[i].Live == "" {
			return err
		}
		m, err := t.Match(w.Matches[i].Live)
		if err != nil {
			return err
		}
		finished := board.Finished(m)
		for _, g := range finished {
			l.nameGame(week, Box{g.Bowler.ID, g.Number}, g.ID)
		}
		if err := t.Keep(idsOf(finished)...); err != nil {
			return err
		}
		if err := releaseMatch(t, m.ID, false); err != nil {
			return err
		}
		w.Matches[i].Unlink()
		return o.keeper.save(t, l, nil)
	})
}

// releaseMatch takes a live match out of its league, and perhaps deletes it.
func releaseMatch(t *app.Tx, id string, keep bool) error {
	m, err := t.Match(id)
	if err != nil {
		return err
	}
	m.League = ""
	if err := t.RewriteMatch(m); err != nil || keep {
		return err
	}
	return t.DropMatch(id)
}

// followLiveMatch gives a pair of lanes the lineups and scores of its live match.
func (k *keeper) followLiveMatch(t *app.Tx, l *League, w *league.Week, m *match.Match) error {
	var had []league.Entry
	for at := range w.Sides() {
		if at.Match.Live != m.ID {
			continue
		}
		had = append(had, at.Side.Lineup...)
		side := slices.IndexFunc(at.Match.Sides, func(s league.Side) bool { return s.Team == at.Side.Team })
		lineup, err := board.Lineup(&l.Rules, m, side)
		if err != nil {
			return err
		}
		for i := range lineup {
			if err := admitFromMatch(t, l.League, m, &lineup[i].Bowler); err != nil {
				return err
			}
		}
		at.Side.Lineup = lineup
	}
	for _, entry := range had {
		if err := dropStray(t, l.League, m, l.Bowler(entry.Bowler)); err != nil {
			return err
		}
	}
	if err := l.CheckWeek(w); err != nil {
		return err
	}
	if err := l.signLive(t, m); err != nil {
		return err
	}
	return k.save(t, l, m)
}

// dropStray takes a substitute off the roster who has gone from a match and was never more than a name, as a misspelt one is.
func dropStray(r app.Reader, l *league.League, m *match.Match, b *league.Bowler) error {
	if b == nil || slices.ContainsFunc(m.Bowlers(), func(in record.Bowler) bool { return in.ID == b.ID }) ||
		!reflect.DeepEqual(*b, league.Bowler{ID: b.ID, Name: b.Name}) {
		return nil
	}
	for _, err := range r.Games(record.Filter{BowlerID: b.ID}) {
		return err
	}
	_ = l.RemoveBowler(b.Name) // one who is in another lineup stays
	return nil
}

// admitFromMatch is [roster.admit] for one of a match's bowlers, whose id is known.
func admitFromMatch(r app.Reader, l *league.League, m *match.Match, name *string) error {
	bowlers := m.Bowlers()
	i := slices.IndexFunc(bowlers, func(b record.Bowler) bool { return b.Name == *name })
	if i < 0 { // a vacancy
		return nil
	}
	if member := l.Member(bowlers[i].ID); member != nil {
		*name = member.Name
		return nil
	}
	namesake := l.Bowler(*name)
	switch {
	case namesake == nil:
		l.Bowlers = append(l.Bowlers, league.Bowler{Name: *name})
		return nil
	case namesake.ID == 0: // who has just been admitted
		return nil
	}
	known, err := r.Bowler(namesake.ID)
	if err != nil {
		return err
	}
	return record.Invalidf("the %s of %s goes by %s here, to tell them from another", *name, l.Name, known.Name)
}

// updateLiveMatches gives a league's live matches their names, dates and handicaps, where
// a change has made those differ. The one that the caller holds is always updated, in place.
func updateLiveMatches(t *app.Tx, was, l *kept, held *match.Match) (err error) {
	for id, terms := range l.liveTerms() {
		m := held
		if m == nil || m.ID != id {
			if terms.Same(was.liveTerms()[id]) {
				continue
			}
			if m, err = t.Match(id); err != nil {
				return err
			}
		}
		if terms.Apply(m) {
			if err := t.RewriteMatch(m); err != nil {
				return err
			}
		}
	}
	return nil
}

// correctLiveMatches carries scores that were retyped in a league into the live matches that hold them.
func correctLiveMatches(t *app.Tx, was, l *League) error {
	for at := range l.Sides() {
		old, found := league.Place{}, false
		if at.Match.Live != "" {
			old, found = was.LiveMatch(at.Match.Live)
		}
		side := slices.IndexFunc(at.Match.Sides, func(s league.Side) bool { return s.Team == at.Side.Team })
		if !found || reflect.DeepEqual(old.Match.Sides[side].Lineup, at.Side.Lineup) {
			continue
		}
		m, err := t.Match(at.Match.Live)
		if err != nil {
			return err
		}
		commands, err := board.Corrections(&l.Rules, m, side, &old.Match.Sides[side], at.Side)
		for i := 0; err == nil && i < len(commands); i++ {
			_, err = t.Do(m.ID, commands[i])
		}
		if err != nil {
			return fmt.Errorf("week %d: %s: %w", at.Week.Number, at.Side.Team, err)
		}
	}
	return nil
}
