package app

import (
	"context"
	"slices"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/record"
	"github.com/pinfall/pinfall/internal/stats"
)

// Stats returns the figures of each bowler with a game that a filter selects.
// Rule sets are never mixed: with none in the filter, it counts the default one.
func (a *App) Stats(ctx context.Context, filter record.Filter, handicap *stats.Handicap) ([]stats.Figures, error) {
	return a.StatsBy(ctx, filter, "", handicap)
}

// StatsBy is like [App.Stats], but counts each group of a bowler's games apart.
func (a *App) StatsBy(ctx context.Context, filter record.Filter, by stats.Grouping, handicap *stats.Handicap) ([]stats.Figures, error) {
	if filter.Rules == nil {
		filter.Rules = new(pinfall.Rules)
	}
	counting := stats.Query{BowlerID: filter.BowlerID, By: by, Handicap: handicap}
	return Query(ctx, a, func(r Reader) ([]stats.Figures, error) { return counting.Count(r.Games(filter)) })
}

// Roster returns everyone's figures under one rule set, with what else there is
// to choose. If the filter names no rules, it takes the first that has been played.
func (a *App) Roster(ctx context.Context, filter record.Filter, handicap *stats.Handicap) (*stats.Roster, error) {
	return Query(ctx, a, func(r Reader) (*stats.Roster, error) {
		return stats.NewRoster(r.Games(record.Filter{}), filter, handicap)
	})
}

// History returns the games of a filter's bowler, choosing the rules as [App.Roster] does.
func (a *App) History(ctx context.Context, filter record.Filter) (*stats.History, error) {
	return Query(ctx, a, func(r Reader) (*stats.History, error) {
		bowler, err := presentBowler(r, filter.BowlerID)
		if err != nil {
			return nil, err
		}
		games, err := collect(r.Games(record.Filter{BowlerID: bowler.ID}))
		return stats.NewHistory(bowler, games, filter), err
	})
}

// What a form offers as one types is bounded, so that no page grows with the history.
const (
	mostKnown   = 200
	mostUsed    = 50
	latestGames = 2000
)

// Known returns names to offer, in order: everyone's, or in a large history those of its latest games.
func (a *App) Known(ctx context.Context) ([]record.Bowler, error) {
	return Query(By(ctx, Anyone), a, func(r Reader) ([]record.Bowler, error) {
		if actor := Acting(ctx); actor != nil {
			return actor.Bowlers(r)
		}
		all, err := r.Bowlers()
		if err != nil || len(all) <= mostKnown {
			return all, err
		}
		games, err := collect(r.Games(record.Filter{Latest: latestGames}))
		latest := map[int64]bool{}
		for i := len(games) - 1; i >= 0 && len(latest) < mostKnown; i-- {
			latest[games[i].Bowler.ID] = true
		}
		return slices.DeleteFunc(all, func(b record.Bowler) bool { return !latest[b.ID] }), err
	})
}

// Used returns texts to offer for each detail of one line, by its name: those of the latest games, for the owner alone.
func (a *App) Used(ctx context.Context) (map[string][]string, error) {
	if Acting(ctx) != nil {
		return map[string][]string{}, nil
	}
	return Query(ctx, a, func(r Reader) (map[string][]string, error) {
		var used stats.Used
		for g, err := range r.Games(record.Filter{Latest: latestGames}) {
			if err != nil {
				return nil, err
			}
			used.Add(g)
		}
		return used.Latest(mostUsed), nil
	})
}
