package leagues

import (
	"github.com/pinfall/pinfall/internal/app"
	"github.com/pinfall/pinfall/internal/league/board"
	"github.com/pinfall/pinfall/internal/match"
	"github.com/pinfall/pinfall/internal/record"
)

// These make a keeper an [app.Leagues].

func (k *keeper) MatchChanged(t *app.Tx, before, m *match.Match) error {
	if before.ID == "" { // it is being started, by the league itself
		return nil
	}
	if err := board.Check(before, m); err != nil || !board.Matters(before, m) {
		return err
	}
	l, w, err := k.copyWeek(t, m.League, m.Week)
	if err != nil {
		return err
	}
	return k.followLiveMatch(t, l, w, m)
}

func (k *keeper) DeletingMatch(t *app.Tx, m *match.Match) error {
	l, err := k.copy(t, m.League)
	if err != nil {
		return err
	}
	at, _ := l.LiveMatch(m.ID)
	if at.Match.HasGames() {
		return record.Invalidf("this match is in the standings of %s: first stop scoring it live, among the scores of week %d", l.Name, at.Week.Number)
	}
	at.Match.Unlink()
	return k.save(t, l, nil)
}

func (k *keeper) Points(r app.Reader, m *match.Match) ([]string, error) {
	l, err := orNone(k.load(r, m.League))
	if l == nil {
		return nil, err
	}
	return l.liveTerms()[m.ID].Points(), nil
}

func (k *keeper) GameCorrected(t *app.Tx, was, g *record.Game) error {
	if !g.Bowler.Is(was.Bowler) || g.Shared() || g.Number != was.Number || g.Team != was.Team || g.Balls.Rules() != was.Balls.Rules() ||
		g.Date != was.Date || g.Event != was.Event || g.Location != was.Location || g.Week != was.Week {
		return record.Invalidf("this game is in week %d of %s, so its bowler, team, number, rules, date, event and place are the league's: change them there", was.Week, was.Event)
	}
	if !g.Complete() {
		return record.InField("marks", record.Invalidf("this game counts in the standings of %s, so it must be a finished one", was.Event))
	}
	l, err := k.copy(t, g.Source.League)
	if err != nil {
		return err
	}
	score := l.scoreOf(g.ID)
	if score == nil || score.Pins == g.Total() {
		return nil
	}
	score.Pins = g.Total()
	return k.save(t, l, nil)
}

func (*keeper) DeletingGame(_ *app.Tx, g *record.Game) error {
	return record.Invalidf("this game counts in the standings of %s: among the scores of week %d, correct it or mark %s absent", g.Event, g.Week, g.Bowler.Name)
}

func (k *keeper) BowlerReplaced(t *app.Tx, was, now record.Bowler) error {
	ids, err := tables(t).LeaguesOf(was.ID)
	for i := 0; err == nil && i < len(ids); i++ {
		err = k.replaceBowler(t, ids[i], was, now)
	}
	return err
}

func (k *keeper) replaceBowler(t *app.Tx, leagueID string, from, into record.Bowler) error {
	l, err := k.copy(t, leagueID)
	if err != nil {
		return err
	}
	gone := l.Member(from.ID)
	if stays := l.Member(into.ID); stays != nil && stays != gone {
		if err := l.MergeBowlers(gone, stays); err != nil {
			return err
		}
	} else {
		gone.ID = into.ID
		l.RenameBowlers(map[string]string{gone.Name: into.Name})
	}
	l.passGames(from.ID, into.ID)
	if err := l.Check(); err != nil {
		return err
	}
	return k.save(t, l, nil)
}

func (k *keeper) DeletingBowler(r app.Reader, b record.Bowler) error {
	ids, err := tables(r).LeaguesOf(b.ID)
	if len(ids) == 0 {
		return err
	}
	l, err := k.copy(r, ids[0])
	if err != nil {
		return err
	}
	if err := l.RemoveBowler(l.Member(b.ID).Name); err != nil {
		return err
	}
	return record.Invalidf("%s is on the roster of %s: first take them off it", b.Name, l.Name)
}
