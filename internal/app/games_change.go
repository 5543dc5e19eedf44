package app

import (
	"cmp"
	"context"
	"slices"

	"github.com/pinfall/pinfall/internal/match"
	"github.com/pinfall/pinfall/internal/record"
)

// AddGames stores games that were typed in, all or none, and returns them with
// their ids. One with no number comes after its bowler's other games of that night.
func (a *App) AddGames(ctx context.Context, games ...record.Game) ([]record.Game, error) {
	return change(ctx, a, func(t *tx) ([]record.Game, error) {
		games := slices.Clone(games)
		for i := range games {
			g := &games[i]
			g.ID, g.Source = record.NewID(), record.Source{}
			if err := t.checkGame(g); err != nil {
				return nil, err
			}
			if err := t.numberGame(g); err != nil {
				return nil, err
			}
			if err := t.PutGame(g); err != nil {
				return nil, err
			}
		}
		return games, nil
	})
}

// Forerunner returns the stored game that one about to be added may be a repeat of: it has
// the same bowler, date, rules and number, and the same event or total.
func (a *App) Forerunner(ctx context.Context, g *record.Game) (stored record.Game, found bool, err error) {
	err = a.read(ctx, func(r Reader) error {
		b, err := orNone(bowlerNamed(r, g.Bowler.Name))
		if b.ID == 0 || g.Date == "" || g.Number == 0 {
			return err
		}
		for other, err := range r.Games(record.Filter{BowlerID: b.ID, From: g.Date, To: g.Date, Rules: new(g.Balls.Rules())}) {
			if err != nil {
				return err
			}
			if other.Number == g.Number && !other.Shared() && (record.Key(other.Event) == record.Key(g.Event) || other.Total() == g.Total()) {
				stored, found = copyOf(other), true
				break
			}
		}
		return nil
	})
	return stored, found, err
}

func (t *tx) numberGame(g *record.Game) error {
	if g.Number > 0 || g.Shared() || g.Date == "" && g.Week == 0 {
		return nil
	}
	games, highest := 0, 0
	for other, err := range t.Games(record.Filter{BowlerID: g.Bowler.ID, From: g.Date, To: g.Date, Rules: new(g.Balls.Rules())}) {
		if err != nil {
			return err
		}
		sameNight := other.Date == g.Date && (g.Date != "" || other.Week == g.Week)
		if sameNight && !other.Shared() && record.Key(other.Event) == record.Key(g.Event) {
			games, highest = games+1, max(highest, other.Number)
		}
	}
	g.Number = min(max(games, highest)+1, record.MaxNumber)
	return nil
}

// saveGame checks a game that is in no match, finds its bowlers and stores it.
func (t *tx) saveGame(g *record.Game) error {
	if err := t.checkGame(g); err != nil {
		return err
	}
	return t.PutGame(g)
}

// checkGame tidies a game and finds its bowlers.
func (t *tx) checkGame(g *record.Game) (err error) {
	if err := checkBalls(g); err != nil {
		return err
	}
	if g.Number < 0 || g.Number > record.MaxNumber {
		return record.InField("game", record.Invalidf("a game's number is from 1 to %d", record.MaxNumber))
	}
	if g.Team, err = record.CleanText("team", g.Team); err != nil {
		return record.InField("team", err)
	}
	throwers := slices.Clone(g.Credits)
	for i := range throwers {
		if throwers[i], err = t.Identify(throwers[i]); err != nil {
			return record.InField("credits", err)
		}
	}
	g.Credit(throwers)
	if g.Bowler, err = t.Identify(g.Bowler); err != nil {
		return record.InField("bowler", err)
	}
	return g.Clean()
}

func checkBalls(g *record.Game) error {
	if !g.Begun() {
		return record.InField("marks", record.Invalid("a game needs a total or at least one ball"))
	}
	if balls := len(g.Balls.Rolls()); g.Shared() && len(g.Credits) != balls {
		return record.InField("credits", record.Invalidf("a shared game needs a bowler for each of its %d balls, not %d", balls, len(g.Credits)))
	}
	return nil
}

// ChangeGame has edit change a stored game, and returns it as it then is. A game
// of a match is changed through its match, so that open pages follow and undo knows.
func (a *App) ChangeGame(ctx context.Context, id string, edit func(*record.Game) error) (record.Game, error) {
	return change(ctx, a, func(t *tx) (record.Game, error) {
		was, err := t.Game(id)
		if err != nil {
			return was, err
		}
		g := copyOf(&was)
		if err := edit(&g); err != nil {
			return was, err
		}
		if was.Shared() && g.TotalOnly {
			return was, record.InField("marks", record.Invalid("a shared game needs its balls, to say whose each was"))
		}
		recredited := !slices.Equal(g.Credits, was.Credits)
		if g.Shared() && !recredited {
			g.Credits = record.Recredit(was.Balls, was.Credits, g.Balls, nil)
		}
		switch g.ID, g.Source = was.ID, was.Source; {
		case g.Source.Match != "":
			err = t.changeInMatch(&was, &g, recredited)
		case g.Source.League != "":
			if err = t.saveGame(&g); err == nil {
				err = t.leagues.GameCorrected(t, &was, &g)
			}
		default:
			err = t.saveGame(&g)
		}
		if err != nil {
			return was, err
		}
		return t.Game(id)
	})
}

func (t *tx) changeInMatch(was, g *record.Game, recredited bool) error {
	m, err := t.Match(g.Source.Match)
	if err := cmp.Or(err, checkBalls(g)); err != nil {
		return err
	}
	if !g.Bowler.Is(was.Bowler) || g.Balls.Rules() != m.Rules || g.Number != was.Number || g.Team != was.Team ||
		g.Date != was.Date || g.Event != was.Event || g.Location != was.Location {
		return record.Invalid("this game was scored live, so its bowler, team, number, rules, date, event and place are its match's: change them there")
	}
	switch {
	case g.TotalOnly && (!was.TotalOnly || g.Recorded != was.Recorded):
		_, err = t.do(m.ID, match.Command{Kind: match.Rewrite, GameID: g.ID, Score: &g.Recorded})
	case g.Balls != was.Balls:
		_, err = t.do(m.ID, match.Command{Kind: match.Rewrite, GameID: g.ID, Marks: new(g.Balls.String())})
	}
	if err == nil && recredited {
		err = t.creditInMatch(g)
	}
	if err == nil && g.Details != was.Details {
		err = t.describeInMatch(m, g)
	}
	return err
}

func (t *tx) creditInMatch(g *record.Game) error {
	now, err := t.Game(g.ID)
	for i := 0; err == nil && i < len(g.Credits); i++ {
		thrower := now.Bowler
		if now.Shared() {
			thrower = now.Credits[i]
		}
		if !thrower.Is(g.Credits[i]) {
			_, err = t.do(g.Source.Match, match.Command{Kind: match.Credit, GameID: g.ID, Ball: i + 1, Bowler: g.Credits[i].Name})
		}
	}
	return err
}

// describeInMatch gives a game the details in which it differs from its match.
func (t *tx) describeInMatch(m *match.Match, g *record.Game) error {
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

// DeleteGame deletes a game, and returns what it was. The last game of a match takes the match with it.
func (a *App) DeleteGame(ctx context.Context, id string) (record.Game, error) {
	return change(ctx, a, func(t *tx) (record.Game, error) {
		g, err := t.Game(id)
		switch {
		case err != nil:
			return g, err
		case g.Source.League != "":
			if err := t.leagues.DeletingGame(t, &g); err != nil {
				return g, err
			}
		}
		if g.Source.Match == "" {
			return g, t.DeleteGame(id)
		}
		m, err := t.Match(g.Source.Match)
		if err != nil {
			return g, err
		}
		if len(m.Games) == 1 {
			return g, t.deleteMatch(m.ID)
		}
		_, err = t.do(m.ID, match.Command{Kind: match.Remove, GameID: id})
		return g, err
	})
}
