package stats

import (
	"strconv"
	"strings"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/record"
)

// A Handicap is a league's formula: a percentage of what an average lacks of a base.
type Handicap struct{ Percent, Base int }

// ParseHandicap reads a formula such as "90/220". Empty text is no handicap.
// A formula serves any rules, so its base may be as high as five-pin's games are.
func ParseHandicap(text string) (*Handicap, error) {
	if text == "" {
		return nil, nil
	}
	before, after, _ := strings.Cut(text, "/")
	percent, _ := strconv.Atoi(strings.Trim(before, "% "))
	base, _ := strconv.Atoi(strings.TrimSpace(after))
	if percent < 1 || percent > 100 || base < 1 || base > record.Perfect(pinfall.FivePin) {
		return nil, record.Invalidf("%.40q is not a handicap: give a percentage and a base score, as in 90/220", text)
	}
	return &Handicap{percent, base}, nil
}

// For returns the pins a game that a bowler gets.
func (h Handicap) For(average int) int { return record.Handicap(h.Percent, max(h.Base-average, 0)) }
