package app

import (
	"context"
	"slices"

	"github.com/pinfall/pinfall/internal/history"
	"github.com/pinfall/pinfall/internal/record"
)

// AddGames stores games that were typed in, all or none, and returns them as the
// history then has them. One with no number comes after its bowler's other games of that night.
func (a *App) AddGames(ctx context.Context, games ...record.Game) ([]record.Game, error) {
	return Update(ctx, a, func(t *Tx) ([]record.Game, error) {
		games := slices.Clone(games)
		for i := range games {
			g := &games[i]
			g.ID, g.Source = record.NewID(), record.Source{}
			if err := t.CheckGame(g); err != nil {
				return nil, err
			}
			if err := t.numberGame(g); err != nil {
				return nil, err
			}
			if err := t.Tell(*g); err != nil {
				return nil, err
			}
			told, err := FindGame(t, g.ID)
			if err != nil {
				return nil, err
			}
			*g = told.Game
		}
		return games, nil
	})
}

// Forerunner returns the game that one about to be added may be a repeat of: it was typed in
// too, and has the same bowler, date, rules and number, and the same event or total.
func (a *App) Forerunner(ctx context.Context, g *record.Game) (stored record.Game, found bool, err error) {
	err = a.read(ctx, func(r Reader) error {
		b, err := OrNone(bowlerNamed(r, g.Bowler.Name))
		if b.ID == 0 || g.Date == "" || g.Number == 0 {
			return err
		}
		night, err := nightOf(r, b.ID, g)
		for _, other := range night {
			if other.By(history.Typed) != nil && other.Number == g.Number && (record.Key(other.Event) == record.Key(g.Event) || other.Total() == g.Total()) {
				stored, found = other.Game, true
			}
		}
		return err
	})
	return stored, found, err
}

// nightOf returns a bowler's own games of the date or week of one, and under its rules.
func nightOf(r Reader, bowlerID int64, g *record.Game) ([]history.Game, error) {
	games, err := collectTold(r.Told(history.Query{BowlerID: bowlerID, Date: &g.Date}))
	return slices.DeleteFunc(games, func(other history.Game) bool {
		return !other.Deleted.IsZero() || !other.Begun() || other.Shared() || other.Balls.Rules() != g.Balls.Rules() || g.Date == "" && other.Week != g.Week
	}), err
}

// numberGame puts a game with no number after the others of its night, unless another source has told it.
func (t *Tx) numberGame(g *record.Game) error {
	if g.Number > 0 || g.Shared() || g.Date == "" && g.Week == 0 {
		return nil
	}
	night, err := nightOf(t, g.Bowler.ID, g)
	games, highest := 0, 0
	for _, other := range night {
		if other.By(history.Typed) == nil && other.Total() == g.Total() && history.Comparable(g) && other.Complete() {
			return nil
		}
		if record.Key(other.Event) == record.Key(g.Event) {
			games, highest = games+1, max(highest, other.Number)
		}
	}
	g.Number = min(max(games, highest)+1, record.MaxNumber)
	return err
}

// CheckGame tidies a game and finds its bowlers.
func (t *Tx) CheckGame(g *record.Game) (err error) {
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
