package app

import (
	"context"
	"slices"

	"github.com/pinfall/pinfall/internal/history"
	"github.com/pinfall/pinfall/internal/match"
	"github.com/pinfall/pinfall/internal/record"
)

// ChangeGame has edit correct a game, and returns it as it then is. The correction holds for all of its sources.
func (a *App) ChangeGame(ctx context.Context, id string, edit func(*record.Game) error) (record.Game, error) {
	return Update(ctx, a, func(t *Tx) (record.Game, error) {
		was, err := presentGame(t, id)
		if err != nil {
			return record.Game{}, err
		}
		g := copyOf(&was.Game)
		if err := edit(&g); err != nil {
			return was.Game, err
		}
		if err := t.checkCorrection(&was.Game, &g); err != nil {
			return was.Game, err
		}
		if err := t.correct(was, &g, len(was.Tellings) > 1); err != nil {
			return was.Game, err
		}
		now, err := FindGame(t, id)
		if err != nil {
			return was.Game, err
		}
		return now.Game, nil
	})
}

func (t *Tx) checkCorrection(was, g *record.Game) error {
	if was.Shared() && g.TotalOnly {
		return record.InField("marks", record.Invalid("a shared game needs its balls, to say whose each was"))
	}
	if g.Shared() && slices.Equal(g.Credits, was.Credits) {
		g.Credits = record.Recredit(was.Balls, was.Credits, g.Balls, nil)
	}
	return t.CheckGame(g)
}

// correct changes a game's match and league, whose results hang on it, and has its page speak for
// the other sources. What was only typed or bowled needs no page, unless it is to be overruled and kept.
func (t *Tx) correct(was *history.Game, g *record.Game, overrule bool) error {
	changed := history.Differing(&was.Game, g)
	if changed == 0 {
		return nil
	}
	return t.Edit(func(d *history.Draft) (err error) {
		for _, told := range was.Tellings {
			own := copyOf(&told.Game)
			history.Copy(&own, g, changed)
			switch kind := told.Kind(); {
			case kind == history.Match:
				err = t.changeInMatch(&told.Game, &own)
			case kind == history.League:
				overrule, err = true, t.leagues.GameCorrected(t, &told.Game, &own)
			case kind == history.Typed && !overrule:
				d.Tell(own)
			default:
				overrule = true
			}
			if err != nil {
				return err
			}
		}
		if overrule {
			d.Correct(d.Game(was.ID), g, changed)
		}
		return nil
	})
}

// changeInMatch goes by the match's commands, so that open pages follow and undo knows.
func (t *Tx) changeInMatch(was, g *record.Game) error {
	m, err := t.Match(g.Source.Match)
	if err != nil {
		return err
	}
	credited := g.Shared() || was.Shared() || !g.Bowler.Is(was.Bowler)
	if credited && g.TotalOnly || g.Balls.Rules() != m.Rules || g.Number != was.Number || g.Team != was.Team ||
		g.Date != was.Date || g.Event != was.Event || g.Location != was.Location {
		return record.Invalid("this game was scored live, so its bowler, team, number, rules, date, event and place are its match's: change them there")
	}
	switch {
	case g.TotalOnly && (!was.TotalOnly || g.Recorded != was.Recorded):
		_, err = t.do(m.ID, match.Command{Kind: match.Rewrite, GameID: g.ID, Score: &g.Recorded})
	case g.Balls != was.Balls:
		_, err = t.do(m.ID, match.Command{Kind: match.Rewrite, GameID: g.ID, Marks: new(g.Balls.String())})
	}
	if err == nil && credited {
		err = t.creditInMatch(g)
	}
	if err == nil && g.Details != was.Details {
		err = t.describeInMatch(m, g)
	}
	return err
}

func (t *Tx) creditInMatch(g *record.Game) error {
	thrower := func(g *record.Game, ball int) record.Bowler {
		if g.Shared() {
			return g.Credits[ball]
		}
		return g.Bowler
	}
	now, _ := t.draft.Said(history.Match, g.ID)
	for ball := range g.Balls.Rolls() {
		if b := thrower(g, ball); !b.Is(thrower(&now, ball)) {
			if _, err := t.do(g.Source.Match, match.Command{Kind: match.Credit, GameID: g.ID, Ball: ball + 1, Bowler: b.Name}); err != nil {
				return err
			}
		}
	}
	return nil
}

// describeInMatch gives a game the details in which it differs from its match.
func (t *Tx) describeInMatch(m *match.Match, g *record.Game) error {
	var own record.Details
	for _, f := range record.Fields {
		text, ofMatch := f.Get(&g.Details), f.Get(&m.Details)
		if text == "" && ofMatch != "" {
			return record.InField(f.Name, record.Invalidf("the whole match has this %s: give the game another, or clear it in the match's options", f.Name))
		}
		if text != ofMatch {
			if err := f.Set(&own, text); err != nil {
				return err
			}
		}
	}
	_, err := t.do(m.ID, match.Command{Kind: match.Describe, GameID: g.ID, Details: &own})
	return err
}
