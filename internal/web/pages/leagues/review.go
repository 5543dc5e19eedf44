package leagues

import (
	"slices"

	"github.com/pinfall/pinfall/internal/app/leagues"
	"github.com/pinfall/pinfall/internal/league"
	"github.com/pinfall/pinfall/internal/view/secretary"
	"github.com/pinfall/pinfall/internal/web/pages"
)

// narrowToRole leaves a captain only their own pair, and lets a secretary who has captains reopen one.
func (d *desk) narrowToRole(grid *secretary.Grid, sheets []league.Match) error {
	grid.Pairs = slices.DeleteFunc(grid.Pairs, func(pair secretary.Pair) bool {
		return !slices.ContainsFunc(sheets, func(m league.Match) bool { return m.Lane == pair.Lane && d.Role.Scores(d.League.League, &m) })
	})
	if grid.ForCaptain = !d.Role.Secretary; grid.ForCaptain {
		return nil
	}
	keys, err := leagues.Of(d.App).Keys(d.Context(), d.ID)
	delete(keys, 0)
	grid.HasCaptains = len(keys) > 0
	return err
}

// confirmWeek first saves the grid, so that a slip can be put right on the way. It confirms only what the page showed.
func confirmWeek(r *pages.Request) (string, error) {
	sheets, err := readSheets(r)
	if err != nil {
		return "", err
	}
	outcome, err := leagues.Of(r.App).ConfirmWeek(r.Context(), r.PathValue("league"), pathNumber(r, "week"), sheets)
	return weekPath(r) + "?confirmed&saved=" + outcome.ID, err
}

func reopenPair(r *pages.Request) (string, error) {
	sheets, err := readSheets(r)
	if err != nil {
		return "", err
	}
	outcome, err := leagues.Of(r.App).Reopen(r.Context(), r.PathValue("league"), pathNumber(r, "week"), pathNumber(r, "lane"), sheets)
	return weekPath(r) + "?saved=" + outcome.ID, err
}
