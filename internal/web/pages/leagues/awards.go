package leagues

import (
	"net/url"
	"strconv"

	"github.com/pinfall/pinfall/internal/league"
	"github.com/pinfall/pinfall/internal/web/pages"
)

func fillPrizeRules(form url.Values, rules league.Rules) {
	for name, figure := range awardFigures(&rules) {
		form.Set(name, strconv.Itoa(*figure))
	}
	for name, on := range listChoices(&rules) {
		form.Set(name, tick(*on))
	}
}

func (f *fields) prizeRules(rules *league.Rules) {
	for name, figure := range awardFigures(rules) {
		*figure = f.number(name)
	}
	for name, on := range listChoices(rules) {
		*on = f.text(name) != ""
	}
}

func awardFigures(r *league.Rules) map[string]*int {
	a := &r.Awards
	return map[string]*int{
		"awards.series": &a.Series, "awards.game_over": &a.GameOver, "awards.series_over": &a.SeriesOver, "awards.games": &a.Games,
		"prize_lists.games": &r.Lists.Games,
	}
}

func listChoices(r *league.Rules) map[string]*bool {
	return map[string]*bool{
		"prize_lists.no_substitutes": &r.Lists.NoSubstitutes, "prize_lists.one_each": &r.Lists.OneEach, "prize_lists.by_division": &r.Lists.ByDivision,
	}
}

func showAwards(r *pages.Request) error {
	layout, err := published(r, r.FormValue("week"))
	if err != nil {
		return err
	}
	return showBehind(r, layout, layout.AwardsPage())
}
