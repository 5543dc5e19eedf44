package league

import (
	"cmp"

	"github.com/pinfall/pinfall/internal/record"
)

// A Handicap is a percentage of what an average lacks of a base. The zero value is scratch.
type Handicap struct {
	Percent  int    `json:"percent"`
	Base     int    `json:"base"`
	By       Method `json:"by,omitzero"`
	Max      *int   `json:"max,omitzero"` // for one bowler
	Negative bool   `json:"negative,omitzero"`
}

// A Method is a way to a team's handicap.
type Method string

// The methods. With none named, it is by bowler.
const (
	ByBowler     Method = "bowler"     // the sum of its bowlers' handicaps
	ByTeam       Method = "team"       // from its summed bases and averages
	ByDifference Method = "difference" // from the gap to the other team's averages
)

// Scratch reports whether nobody has a handicap.
func (h Handicap) Scratch() bool { return h.Percent == 0 }

// For returns one bowler's handicap.
func (h Handicap) For(average, base int) int {
	if base == 0 { // a league that goes by difference need not name one
		return 0
	}
	return h.of(base-average, 1)
}

// of returns the handicap for the pins that some bowlers lack between them.
func (h Handicap) of(lack, bowlers int) int {
	pins := record.Handicap(h.Percent, lack)
	if !h.Negative {
		pins = max(pins, 0)
	}
	if h.Max != nil {
		pins = min(pins, *h.Max*bowlers)
	}
	return pins
}

// forTeam returns a team's handicap for a game. The other team's game is nil if it is unopposed.
func (h Handicap) forTeam(own, other *TeamGame) int {
	bowlers := len(own.Holders)
	switch h.By {
	case ByTeam:
		return h.of(own.Bases()-own.Averages(), bowlers)
	case ByDifference:
		if other == nil {
			return 0
		}
		return h.of(max(other.Averages()-own.Averages(), 0), bowlers)
	}
	return sum(own.Holders, func(h Holder) int { return h.Handicap })
}

func (h Handicap) check(perfect int) error {
	leastBase := 1
	if h.Scratch() || h.By == ByDifference {
		leastBase = 0
	}
	return cmp.Or(
		within("handicap.percent", "the handicap's percentage", h.Percent, 0, 200),
		within("handicap.base", "the handicap's base", h.Base, leastBase, perfect),
		oneOf("handicap.by", cmp.Or(h.By, ByBowler), ByBowler, ByTeam, ByDifference),
		optionalWithin("handicap.max", "the largest handicap", h.Max, 0, 999),
	)
}

func sum[T any](list []T, of func(T) int) (total int) {
	for _, item := range list {
		total += of(item)
	}
	return total
}
