package app

import (
	"context"
	"strconv"
	"strings"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/record"
	"github.com/pinfall/pinfall/internal/stats"
)

// Handicap reads a bowler's handicap for a match: pins a game, or a formula such
// as 90/220 to work them out from the bowler's history. A blank is none.
func (a *App) Handicap(ctx context.Context, name, text string, rules pinfall.Rules) (int, error) {
	text = strings.TrimSpace(text)
	if pins, err := strconv.Atoi(text); err == nil || text == "" {
		return pins, nil
	}
	formula, err := stats.ParseHandicap(text)
	if err != nil {
		return 0, record.Invalidf("the handicap %.20q of %.40s is neither a number of pins nor a formula such as 90/220", text, name)
	}
	return Query(ctx, a, func(r Reader) (int, error) {
		bowler, err := OrNone(bowlerNamed(r, name))
		games, pins := 0, 0
		if bowler.ID != 0 {
			for g, err := range r.Games(record.Filter{BowlerID: bowler.ID, Rules: &rules}) {
				if err != nil {
					return 0, err
				}
				if g.Complete() && !g.Shared() {
					games, pins = games+1, pins+g.Total()
				}
			}
		}
		if err == nil && games == 0 {
			return 0, record.Invalidf("%.40s has no finished %s game to work a handicap out from: type a number, or 0 for none", name, rules)
		}
		return formula.For(pins / max(games, 1)), err
	})
}
