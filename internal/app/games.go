package app

import (
	"context"
	"iter"
	"slices"

	"github.com/pinfall/pinfall/internal/history"
	"github.com/pinfall/pinfall/internal/record"
)

// Game finds a game by any id that it has had.
func (a *App) Game(ctx context.Context, id string) (record.Game, error) {
	g, err := a.ToldGame(ctx, id)
	if err != nil {
		return record.Game{}, err
	}
	return g.Game, nil
}

// ToldGame is [App.Game] with what each source says.
func (a *App) ToldGame(ctx context.Context, id string) (*history.Game, error) {
	return Query(ctx, a, func(r Reader) (*history.Game, error) { return presentGame(r, id) })
}

// Games yields the games that a filter selects, in the order they were stored.
// It reads them some at a time, so a slow taker holds no transaction open.
func (a *App) Games(ctx context.Context, filter record.Filter) iter.Seq2[*record.Game, error] {
	const atATime = 4096
	return func(yield func(*record.Game, error) bool) {
		for filter := filter; ; {
			games, more, err := a.GamePage(ctx, filter, atATime)
			if err != nil {
				yield(nil, err)
				return
			}
			for i := range games {
				if filter.After = games[i].Position; !yield(&games[i], nil) {
					return
				}
			}
			if !more {
				return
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

// GamePage returns the first games that a filter selects, and whether more follow.
func (a *App) GamePage(ctx context.Context, filter record.Filter, most int) (games []record.Game, more bool, err error) {
	err = a.read(ctx, func(r Reader) error {
		for g, err := range r.Games(filter) {
			if more = len(games) == most; err != nil || more {
				return err
			}
			games = append(games, copyOf(g))
		}
		return nil
	})
	return games, more, err
}
