package app

import (
	"context"
	"fmt"
	"slices"

	"github.com/pinfall/pinfall/internal/league"
	"github.com/pinfall/pinfall/internal/league/live"
	"github.com/pinfall/pinfall/internal/match"
	"github.com/pinfall/pinfall/internal/record"
)

// ScoreLive starts the live match for a pair of lanes in a week, with its lineups
// and handicaps set. If it has been started, that match is returned.
func (a *App) ScoreLive(ctx context.Context, ref string, week, lane int) (*match.Match, error) {
	return change(ctx, a, func(t *tx) (*match.Match, error) {
		l, w, err := loadWeek(t, ref, week)
		if err != nil {
			return nil, err
		}
		before := l.Before(w)
		w.Matches = before.Fixtures(w)
		i, err := w.OnLane(lane)
		switch {
		case err != nil:
			return nil, err
		case w.Matches[i].Live != "":
			return t.Match(w.Matches[i].Live)
		case w.Matches[i].HasGames():
			return nil, record.Invalidf("week %d: lanes %d and %d have scores already", week, lane, lane+1)
		}
		setup := live.Setup(&l.Rules, before.ScoreSheets(w)[i])
		setup.League, setup.Week = l.ID, week
		m, err := t.startMatch(setup)
		if err != nil {
			return nil, err
		}
		w.Matches[i].Live = m.ID
		return m, t.followLiveMatch(l, &w.Matches[i], m)
	})
}

func loadWeek(r Reader, ref string, week int) (*League, *league.Week, error) {
	l, err := loadLeague(r, ref)
	if err != nil {
		return nil, nil, err
	}
	w, err := l.Week(week)
	return l, w, err
}

// StopScoringLive deletes the live match on a pair of lanes, and leaves its
// finished games to the league, balls and all. The rest can then be typed.
func (a *App) StopScoringLive(ctx context.Context, ref string, week, lane int) error {
	return a.write(ctx, func(t *tx) error {
		l, w, err := loadWeek(t, ref, week)
		if err != nil {
			return err
		}
		i, err := w.OnLane(lane)
		if err != nil || w.Matches[i].Live == "" {
			return err
		}
		games, err := collect(t.Games(record.Filter{Source: record.Source{Match: w.Matches[i].Live}}))
		if err == nil {
			err = t.releaseMatch(w.Matches[i].Live, false)
		}
		for _, g := range games {
			if g.Source.Match = ""; err == nil && live.Score(&g).Kind == league.Bowled {
				err = t.PutGame(&g)
			}
		}
		if err != nil {
			return err
		}
		w.Matches[i].Unlink()
		return t.saveLeague(l)
	})
}

// Points returns each side's league points so far, as they are written, or nil for a match in no league.
func (leagueFollower) Points(r Reader, m *match.Match) (points []string, _ error) {
	l, err := orNone(loadLeague(r, m.League))
	if l == nil {
		return nil, err
	}
	if at, found := l.LiveMatch(m.ID); found {
		for _, card := range l.Before(at.Week).Result(at.Match).Cards {
			points = append(points, card.Won.String())
		}
	}
	return points, nil
}

// followLiveMatch gives a league's match the lineups of the live one that scores it.
func (t *tx) followLiveMatch(l *League, fixture *league.Match, m *match.Match) error {
	roster := newRoster(t, l.League)
	for side := range fixture.Sides {
		lineup, err := live.Lineup(&l.Rules, m, side)
		if err != nil {
			return err
		}
		for i := range lineup {
			if err := roster.admit(&lineup[i].Bowler); err != nil {
				return err
			}
		}
		fixture.Sides[side].Lineup = lineup
	}
	if err := t.putLeague(l); err != nil {
		return err
	}
	return t.briefLiveMatches(l, m)
}

// briefLiveMatches gives each of a league's live matches its names, date and
// handicaps as they now are. One that the caller holds is changed in place.
func (t *tx) briefLiveMatches(l *League, held *match.Match) (err error) {
	for _, night := range l.Season().Nights {
		for _, result := range night.Results {
			m := held
			if result.Live == "" {
				continue
			}
			if m == nil || m.ID != result.Live {
				if m, err = t.Match(result.Live); err != nil {
					return err
				}
			}
			if live.Brief(m, l.League, night.Week, result) {
				if err := t.RewriteMatch(m); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

// correctLiveMatches carries scores that were retyped in a league into the live matches that hold them.
func (t *tx) correctLiveMatches(was, l *League) error {
	for at := range l.Sides() {
		old, found := league.Place{}, false
		if at.Match.Live != "" {
			old, found = was.LiveMatch(at.Match.Live)
		}
		if !found {
			continue
		}
		side := slices.IndexFunc(at.Match.Sides, func(s league.Side) bool { return s.Team == at.Side.Team })
		m, err := t.Match(at.Match.Live)
		if err != nil {
			return err
		}
		commands, err := live.Corrections(&l.Rules, m, side, &old.Match.Sides[side], at.Side)
		for i := 0; err == nil && i < len(commands); i++ {
			_, err = t.do(m.ID, commands[i])
		}
		if err != nil {
			return fmt.Errorf("week %d: %s: %w", at.Week.Number, at.Side.Team, err)
		}
	}
	return nil
}
