package app

import (
	"context"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/record"
	"github.com/pinfall/pinfall/internal/stats"
)

// Stats returns the figures of each bowler with a game that a filter selects.
// Rule sets are never mixed: with none in the filter, it counts the default one.
func (a *App) Stats(ctx context.Context, filter record.Filter, handicap *stats.Handicap) ([]stats.Figures, error) {
	if filter.Rules == nil {
		filter.Rules = new(pinfall.Rules)
	}
	return query(ctx, a, func(r Reader) ([]stats.Figures, error) { return stats.ByBowler(r.Games(filter), handicap) })
}

// A History is the games of one bowler under one rule set.
type History struct {
	Rules pinfall.Rules
	Games []record.Game
	Tally stats.Tally
}

// History chooses, if the filter does not, the first rule set that its bowler has played.
func (a *App) History(ctx context.Context, filter record.Filter) (*History, error) {
	games, err := query(ctx, a, func(r Reader) ([]record.Game, error) { return collect(r.Games(filter)) })
	byRules := map[pinfall.Rules][]record.Game{}
	for _, g := range games {
		byRules[g.Balls.Rules()] = append(byRules[g.Balls.Rules()], g)
	}
	h := &History{}
	if filter.Rules != nil {
		h.Rules = *filter.Rules
	}
	for _, rules := range pinfall.AllRules() {
		if h.Games == nil && byRules[rules] != nil {
			h.Rules, h.Games = rules, byRules[rules]
		}
	}
	for i := range h.Games {
		h.Tally.Add(&h.Games[i])
	}
	return h, err
}
