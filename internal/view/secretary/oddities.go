package secretary

import (
	"fmt"
	"slices"

	"github.com/pinfall/pinfall/internal/league"
)

// Oddities words what is allowed in a night's scores, but is more often a slip of the finger.
func Oddities(night *league.Night) (notes []string) {
	for _, result := range night.Results {
		for _, card := range result.Cards {
			for _, line := range card.Lines {
				notes = append(notes, odditiesOf(line)...)
			}
		}
	}
	return notes
}

func odditiesOf(line league.Line) (notes []string) {
	const far = 100 // pins from an average
	average, rated := line.Rating.Average, line.Rating.Basis == league.FromEntering || line.Rating.Basis == league.FromSeason
	for game, score := range line.Games {
		switch {
		case score.Kind != league.Bowled:
		case rated && max(score.Pins-average, average-score.Pins) >= far:
			notes = append(notes, fmt.Sprintf("Check %s’s %d in game %d, against an average of %d.", line.Bowler, score.Pins, game+1, average))
		case score.Pins == 0:
			notes = append(notes, fmt.Sprintf("Check %s’s 0 in game %d.", line.Bowler, game+1))
		}
	}
	if !line.Vacant && !slices.ContainsFunc(line.Games, func(s league.Score) bool { return s.Kind != league.Vacant }) {
		notes = append(notes, fmt.Sprintf("Check %s, who is marked vacant all night.", line.Bowler))
	}
	return notes
}
