package standings

import (
	"fmt"
	"strings"

	"github.com/pinfall/pinfall/internal/league"
	"github.com/pinfall/pinfall/internal/view"
)

// RulesInWords returns a league's settings as sentences.
func RulesInWords(r *league.Rules) []string {
	return []string{
		fmt.Sprintf("Teams of %d bowl %s a night, and forfeit a game with fewer than %d bowling.", r.TeamSize, countGames(r.Games), r.LegalLineup),
		handicapInWords(r.Handicap),
		fmt.Sprintf("An entering average holds for %s.", countGames(max(r.EnteringGames, 1))),
		fmt.Sprintf("An absentee scores %s, and a vacancy %d.", absenceInWords(r.Absent), r.Vacancy),
		pointsInWords(r),
		"With no opponent, a team " + map[league.Unopposed]string{
			league.Earn: fmt.Sprintf("earns its points by bowling within %d pins a bowler of its averages.", r.EarnWithin),
			league.All:  "wins all the points.",
			league.Half: "wins half the points.",
			league.None: "wins no points.",
		}[r.Unopposed],
	}
}

func countGames(n int) string { return view.Count(n, "game") }

func handicapInWords(h league.Handicap) string {
	text := fmt.Sprintf("Handicap is %d%% of %d", h.Percent, h.Base)
	switch {
	case h.Scratch():
		return "There is no handicap."
	case h.By == league.ByTeam:
		text += ", on a team's summed averages"
	case h.By == league.ByDifference:
		text = fmt.Sprintf("Handicap is %d%% of the gap between the teams' averages", h.Percent)
	}
	if h.Max != nil {
		text += fmt.Sprintf(", at most %d a bowler", *h.Max)
	}
	if h.Negative {
		text += ", and may be negative"
	}
	return text + "."
}

func absenceInWords(a league.Absence) string {
	switch {
	case a.Less != nil:
		return fmt.Sprintf("their average less %d", *a.Less)
	case a.Percent != nil:
		return fmt.Sprintf("%d%% of their average", *a.Percent)
	}
	return fmt.Sprint(*a.Score)
}

func pointsInWords(r *league.Rules) string {
	text := fmt.Sprintf("A match is for %v points: %v a game and %v for the series", r.OnOffer(), r.Points.Game, r.Points.Series)
	if p := r.Points; p.BowlerGame+p.BowlerSeries > 0 {
		text += fmt.Sprintf(", and at each position %v a game and %v for the series", p.BowlerGame, p.BowlerSeries)
	}
	return text + "."
}

// RatingInWords shows the working of an average and its handicap.
func RatingInWords(rules *league.Rules, r league.Rating) string {
	text := fmt.Sprintf("%d pins in %s make an average of %d.", r.Pins, countGames(r.Games), r.Average)
	switch r.Basis {
	case league.Unrated:
		return "There is no average yet: the first night's games will make one."
	case league.FromEntering:
		text = fmt.Sprintf("The entering average of %d holds, with %d of %s bowled.", r.Average, r.Games, countGames(max(rules.EnteringGames, 1)))
	case league.FromNight:
		text = "On a first night, " + text
	case league.FromVacancy:
		text = fmt.Sprintf("With no average, the vacancy's %d is used.", r.Average)
	}
	if !rules.OwnHandicaps() || r.Base == 0 {
		return text
	}
	return text + " " + percentage(rules.Handicap, r.Base, r.Average, r.Handicap)
}

func percentage(h league.Handicap, base, average, handicap int) string {
	if plain := (league.Handicap{Percent: h.Percent, Negative: true}).For(average, base); plain != handicap {
		return fmt.Sprintf("%d%% of (%d − %d) is %d, which the league limits to a handicap of %d.", h.Percent, base, average, plain, handicap)
	}
	return fmt.Sprintf("%d%% of (%d − %d) is a handicap of %d.", h.Percent, base, average, handicap)
}

// cardInWords shows the working of what a card's columns do not.
func cardInWords(r *league.Rules, card, other *league.Card) (notes []string) {
	for _, line := range card.Lines {
		if !line.Vacant && (line.Rating.Basis == league.FromNight || line.Rating.Basis == league.FromVacancy) {
			notes = append(notes, line.Bowler+": "+RatingInWords(r, line.Rating))
		}
	}
	last := ""
	for n, game := range card.Games {
		var working []string
		unopposed := other == nil || len(other.Games) > 0 && other.Games[n].Forfeit
		switch h := r.Handicap; {
		case game.Forfeit:
			continue
		case h.By == league.ByTeam && !h.Scratch():
			working = append(working, percentage(h, game.Bases(), game.Averages(), game.Handicap))
		case h.By == league.ByDifference && game.Handicap > 0:
			working = append(working, percentage(h, other.Games[n].Averages(), game.Averages(), game.Handicap))
		}
		if unopposed && r.Unopposed == league.Earn {
			working = append(working, fmt.Sprintf("With no opponent, it takes %d scratch pins to earn.", r.Target(&game)))
		}
		text := strings.Join(working, " ")
		if text != "" && text == last {
			notes = append(notes, fmt.Sprintf("Game %d: the same.", n+1))
		} else if text != "" {
			notes = append(notes, fmt.Sprintf("Game %d: %s", n+1, text))
		}
		last = text
	}
	return notes
}

// RulesInBrief returns the settings that tell one kind of league from another.
func RulesInBrief(r *league.Rules) string {
	return handicapInWords(r.Handicap) + " " + pointsInWords(r)
}
