package stats

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/pinfall/pinfall/internal/record"
)

// A Grouping is a detail by which a bowler's games are counted apart. The zero
// value keeps them together.
type Grouping string

// The groupings.
const (
	ByBall     Grouping = "ball"
	ByPattern  Grouping = "pattern"
	ByLocation Grouping = "location"
	ByLane     Grouping = "lane"
	ByEvent    Grouping = "event"
	ByGame     Grouping = "game" // of the night
	ByMonth    Grouping = "month"
)

// GroupingNames lists what [ParseGrouping] reads.
var GroupingNames = []string{string(ByBall), string(ByPattern), string(ByLocation), string(ByEvent), string(ByGame), string(ByMonth), string(ByLane)}

// ParseGrouping reads a grouping's name. Empty text is no grouping.
func ParseGrouping(name string) (Grouping, error) {
	if name != "" && !slices.Contains(GroupingNames, name) {
		return "", record.Invalidf("games cannot be grouped by %.40q: choose from %s", name, strings.Join(GroupingNames, ", "))
	}
	return Grouping(name), nil
}

// of returns the name of a game's group, which is empty if the game lacks the detail.
func (by Grouping) of(game *record.Game) string {
	switch by {
	case ByBall:
		return game.Ball
	case ByPattern:
		return game.Pattern
	case ByLocation:
		return game.Location
	case ByLane:
		return game.Lane
	case ByEvent:
		return game.Event
	case ByGame:
		if game.Number > 0 {
			return strconv.Itoa(game.Number)
		}
	case ByMonth:
		return game.Date[:min(len(game.Date), len("2026-03"))]
	}
	return ""
}

// compare orders groups by name, but game or lane 2 before 10.
func (by Grouping) compare(a, b string) int {
	if (by == ByGame || by == ByLane) && len(a) != len(b) {
		return len(a) - len(b)
	}
	return cmp.Compare(a, b)
}
