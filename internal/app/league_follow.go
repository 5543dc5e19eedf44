package app

import (
	"github.com/pinfall/pinfall/internal/league"
	"github.com/pinfall/pinfall/internal/league/live"
	"github.com/pinfall/pinfall/internal/match"
	"github.com/pinfall/pinfall/internal/record"
)

// The rest of the application calls these wherever a league could be left wrong.

// eachLeagueOf has work done on the stored form of each league that has a bowler on its roster.
type leagueFollower struct{}

func eachLeagueOf(t Reader, b record.Bowler, work func(id string, l *league.League) error) error {
	heads, err := leagueHeads.all(t)
	for i := 0; err == nil && i < len(heads); i++ {
		var l *league.League
		if l, err = leagueBodies.get(t, heads[i].ID); err == nil && l.Member(b.ID) != nil {
			err = work(heads[i].ID, l)
		}
	}
	return err
}

// replaceInLeagues follows a rename, which keeps the id, or a merge.
func (leagueFollower) BowlerReplaced(t *Tx, was, now record.Bowler) error {
	return eachLeagueOf(t, was, func(id string, l *league.League) error {
		member := l.Member(was.ID)
		if kept := l.Member(now.ID); kept != nil && kept != member {
			if err := l.MergeBowlers(member, kept); err != nil {
				return err
			}
		} else {
			member.ID = now.ID
			l.RenameBowlers(map[string]string{member.Name: now.Name})
		}
		if err := l.Check(); err != nil {
			return err
		}
		return leagueBodies.put(t, id, l)
	})
}

// checkNotInLeague refuses to delete a league's bowler.
func (leagueFollower) DeletingBowler(t Reader, b record.Bowler) error {
	return eachLeagueOf(t, b, func(_ string, l *league.League) error {
		if err := l.RemoveBowler(l.Member(b.ID).Name); err != nil {
			return err
		}
		return record.Invalidf("%s is on the roster of %s: first take them off it", b.Name, l.Name)
	})
}

// leagueMatchChanged follows each change to a league night that is scored live, once it and its games are put.
func (leagueFollower) MatchChanged(t *Tx, before, m *match.Match) error {
	if before.ID == "" { // it is being started, by the league itself
		return nil
	}
	if err := live.Check(before, m); err != nil || !live.Matters(before, m) {
		return err
	}
	l, err := loadLeague(t, m.League)
	if err != nil {
		return err
	}
	at, _ := l.LiveMatch(m.ID)
	if live.CarryAbsences(before, m) {
		if err := t.RewriteMatch(m); err != nil {
			return err
		}
	}
	return t.followLiveMatch(l, at.Match, m)
}

// leagueMatchDeleted comes before such a match and its games are deleted.
func (leagueFollower) DeletingMatch(t *Tx, m *match.Match) error {
	l, err := loadLeague(t, m.League)
	if err != nil {
		return err
	}
	at, _ := l.LiveMatch(m.ID)
	if at.Match.HasGames() {
		return record.Invalidf("this match is in the standings of %s: first stop scoring it live, among the scores of week %d", l.Name, at.Week.Number)
	}
	at.Match.Unlink()
	return t.putLeague(l)
}

// changeLeagueGame stores a correction made on the page of a league's game that was not scored live.
func (leagueFollower) GameCorrected(t *Tx, was, g *record.Game) error {
	if !g.Bowler.Is(was.Bowler) || g.Shared() || g.Number != was.Number || g.Team != was.Team || g.Balls.Rules() != was.Balls.Rules() ||
		g.Date != was.Date || g.Event != was.Event || g.Location != was.Location || g.Week != was.Week {
		return record.Invalidf("this game is in week %d of %s, so its bowler, team, number, rules, date, event and place are the league's: change them there", was.Week, was.Event)
	}
	if !g.Complete() {
		return record.InField("marks", record.Invalidf("this game counts in the standings of %s, so it must be a finished one", was.Event))
	}
	l, err := loadLeague(t, g.Source.League)
	if err != nil {
		return err
	}
	return t.briefLiveMatches(l, nil)
}

// deleteLeagueGame is asked to delete any game of a league.
func (leagueFollower) DeletingGame(_ *Tx, g *record.Game) error {
	return record.Invalidf("this game counts in the standings of %s: among the scores of week %d, correct it or mark %s absent", g.Event, g.Week, g.Bowler.Name)
}
