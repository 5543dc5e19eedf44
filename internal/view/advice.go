package view

import (
	"fmt"
	"math"
	"slices"

	"github.com/pinfall/pinfall/internal/stats"
)

// lately sets a bowler's last games beside their average, once there are others to set them beside.
func (p *BowlerPage) lately() string {
	if p.Figures.Games <= stats.Window {
		return ""
	}
	recent := int(math.Floor(p.Recent.Average))
	words := fmt.Sprintf("Your last %d games average %d", stats.Window, recent)
	switch up := recent - p.Figures.Average; {
	case up > 0:
		return fmt.Sprintf("%s: %d above your average.", words, up)
	case up < 0:
		return fmt.Sprintf("%s: %d below your average.", words, -up)
	}
	return words + " too."
}

func lostWords(f stats.Figures) string {
	aGame := func(pins int) float64 { return float64(pins) / float64(f.BallGames) }
	return fmt.Sprintf("Missed spares cost %.1f pins a game: %.1f at single pins, %.1f at several, and %.1f at splits.",
		aGame(f.Lost.Pins()), aGame(f.Lost.SinglePins), aGame(f.Lost.MultiPins), aGame(f.Lost.Splits))
}

// verdict is empty for a group whose difference from all the bowler's games could be luck.
func verdict(group, all stats.Figures) string {
	if !*group.Differs {
		return ""
	}
	return Either(group.Pins*all.Games > all.Pins*group.Games, "higher", "lower")
}

// luck says what a comparison's averages do not show.
func (c Comparison) luck() string {
	switch {
	case len(c.Rows) < 2:
		return ""
	case !slices.ContainsFunc(c.Rows, func(g ComparedGroup) bool { return g.Verdict != "" }):
		return "These averages could differ by luck alone."
	case slices.ContainsFunc(c.Rows, func(g ComparedGroup) bool { return g.Verdict == "" }):
		return "A marked average is further from your other games than luck explains. The rest could be luck."
	}
	return "These averages are further apart than luck explains."
}
