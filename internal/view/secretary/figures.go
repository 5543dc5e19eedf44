package secretary

import (
	"fmt"
	"net/url"
	"slices"
	"strconv"

	"github.com/pinfall/pinfall/internal/league"
	"github.com/pinfall/pinfall/internal/view"
)

// Figures returns the sums that stand beside a pair's fields, for checking against the paper.
func Figures(rules *league.Rules, result *league.Result, form url.Values, newcomers []string) map[string]string {
	figures := map[string]string{}
	for n, card := range result.Cards {
		key := sideKey(result.Lane, n)
		for i, row := range entryRows(form, key) {
			line := &card.Lines[i]
			figures[row+"series"], figures[row+"rating"] = view.Some(line.Series()), ratingInBrief(rules, line)
			if slices.Contains(newcomers, line.Bowler) {
				figures[row+"rating"] = "new to the league" // or misspelt
			}
		}
		for i, game := range card.Games {
			cell := gameKey(key, i)
			figures[cell+"scratch"], figures[cell+"handicap"] = view.Some(game.Scratch), strconv.Itoa(game.Handicap)
			switch {
			case game.Forfeit && result.Live != "" && result.Awaits(i): // an absentee may yet come
			case game.Forfeit:
				figures[cell+"total"] = "F"
			case !game.Awaited:
				figures[cell+"total"] = strconv.Itoa(game.Total())
			}
			if game.Won > 0 {
				figures[cell+"won"] = game.Won.String()
			}
		}
		figures[key+"scratch"], figures[key+"handicap"] = view.Some(card.Scratch()), strconv.Itoa(card.Total()-card.Scratch())
		if card.Complete() {
			figures[key+"total"] = strconv.Itoa(card.Total())
		}
		if card.SeriesWon > 0 {
			figures[key+"won"] = card.SeriesWon.String()
		}
		if card.Won+card.Lost > 0 {
			figures[key+"result"] = "Won " + card.Won.String()
		}
	}
	return figures
}

func ratingInBrief(rules *league.Rules, line *league.Line) string {
	r := line.Rating
	switch {
	case r.Basis == league.FromVacancy && !line.Vacant:
		return "no average yet"
	case !rules.OwnHandicaps():
		return fmt.Sprint("avg ", r.Average)
	}
	return fmt.Sprintf("avg %d · hcp %d", r.Average, r.Handicap)
}
