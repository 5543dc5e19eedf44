package app

import (
	"cmp"
	"context"
	"iter"
	"slices"

	"github.com/pinfall/pinfall/internal/match"
	"github.com/pinfall/pinfall/internal/record"
)

// Game finds a game by id.
func (a *App) Game(ctx context.Context, id string) (record.Game, error) {
	return query(ctx, a, func(r Reader) (record.Game, error) { return r.Game(id) })
}

// Games yields the games that a filter selects, in the order they were stored.
// It reads them some at a time, so a slow taker holds no transaction open.
func (a *App) Games(ctx context.Context, filter record.Filter) iter.Seq2[*record.Game, error] {
	const atATime = 4096
	return func(yield func(*record.Game, error) bool) {
		var games []record.Game
		for filter, more := filter, true; more; more = len(games) == atATime {
			games = games[:0]
			err := a.read(ctx, func(r Reader) error {
				for g, err := range r.Games(filter) {
					if err != nil || len(games) == atATime {
						return err
					}
					games, filter.After = append(games, copyOf(g)), g.Position
				}
				return nil
			})
			if err != nil {
				yield(nil, err)
				return
			}
			for i := range games {
				if !yield(&games[i], nil) {
					return
				}
			}
		}
	}
}

func copyOf(g *record.Game) record.Game {
	game := *g
	game.Credits = slices.Clone(g.Credits)
	return game
}

func collect(games iter.Seq2[*record.Game, error]) (all []record.Game, _ error) {
	for g, err := range games {
		if err != nil {
			return nil, err
		}
		all = append(all, copyOf(g))
	}
	return all, nil
}

// AddGames stores games that were typed in, all or none, and returns them with their ids.
func (a *App) AddGames(ctx context.Context, games ...record.Game) ([]record.Game, error) {
	return change(ctx, a, func(t *tx) ([]record.Game, error) {
		games := slices.Clone(games)
		for i := range games {
			games[i].ID, games[i].Source = record.NewID(), record.Source{}
			if err := t.saveGame(&games[i]); err != nil {
				return nil, err
			}
		}
		return games, nil
	})
}

// saveGame checks a game that is in no match, finds its bowlers and stores it.
func (t *tx) saveGame(g *record.Game) (err error) {
	if err := g.Clean(); err != nil {
		return err
	}
	if !g.Begun() {
		return record.InField("marks", record.Invalid("a game needs at least one ball"))
	}
	if g.Shared() && len(g.Credits) != len(g.Balls.Rolls()) {
		return record.InField("credits", record.Invalid("a shared game needs a bowler for each ball"))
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
	return t.PutGame(g)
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
		switch g.ID, g.Source = was.ID, was.Source; {
		case g.Source.Match != "":
			err = t.changeInMatch(&was, &g)
		case g.Source.League != "":
			err = t.changeLeagueGame(&was, &g)
		default:
			err = t.saveGame(&g)
		}
		if err != nil {
			return was, err
		}
		return t.Game(id)
	})
}

func (t *tx) changeInMatch(was, g *record.Game) error {
	m, err := t.Match(g.Source.Match)
	if err != nil {
		return err
	}
	if !g.Bowler.Is(was.Bowler) || g.Balls.Rules() != m.Rules || g.Number != was.Number ||
		g.Date != was.Date || g.Event != was.Event || g.Location != was.Location {
		return record.Invalid("this game was scored live, so its bowler, number, rules, date, event and place are its match's: change them there")
	}
	var commands []match.Command
	if g.TotalOnly && (!was.TotalOnly || g.Recorded != was.Recorded) {
		commands = append(commands, match.Command{Kind: match.Rewrite, Score: &g.Recorded})
	} else if g.Balls != was.Balls {
		commands = append(commands, match.Command{Kind: match.Rewrite, Marks: new(g.Balls.String())})
	}
	for i, b := range g.Credits {
		if g.Balls == was.Balls && len(g.Credits) == len(was.Credits) && !b.Is(was.Credits[i]) {
			commands = append(commands, match.Command{Kind: match.Credit, Ball: i + 1, Bowler: b.Name})
		}
	}
	if g.Details != was.Details {
		var own record.Details
		for _, f := range record.Fields {
			if text := f.Get(&g.Details); text != f.Get(&m.Details) {
				err = cmp.Or(err, f.Set(&own, text))
			}
		}
		commands = append(commands, match.Command{Kind: match.Describe, Details: &own})
	}
	for i := 0; err == nil && i < len(commands); i++ {
		commands[i].GameID = g.ID
		_, err = t.do(m.ID, commands[i])
	}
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
			return g, t.deleteLeagueGame(&g)
		case g.Source.Match == "":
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
