package wire

import (
	"errors"
	"math"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/forecast"
)

// An Outlook is the mean of a game's finishes, and the range that four in five fall in.
type Outlook struct {
	Expected float64 `json:"expected"`
	Low      int     `json:"low"`
	High     int     `json:"high"`
}

// Odds are how a side stands to win.
type Odds struct {
	pinfall.Chance
	Expected float64 `json:"expected"` // with handicap
}

// NewOdds describes a side.
func NewOdds(chance pinfall.Chance, outlook pinfall.Outlook) Odds {
	return Odds{chance, expected(outlook)}
}

func oddsOf(r *forecast.Runner) *Odds {
	if r == nil || r.Chance == nil {
		return nil
	}
	return new(NewOdds(*r.Chance, r.Outlook))
}

func expected(o pinfall.Outlook) float64 { return math.Round(100*o.Expected()) / 100 }

// Foresee adds a game's outlook, and its target's chance.
func (s *Score) Foresee(o pinfall.Outlook) {
	low, high := o.Range()
	if s.Outlook = (&Outlook{expected(o), low, high}); s.Target != nil {
		s.Target.Chance = new(o.Chance(s.Target.Score))
	}
}

// OutlookOf is [pinfall.Game.Outlook] for an average that may be left out, and so is never 0.
func OutlookOf(g pinfall.Game, average *float64) (pinfall.Outlook, error) {
	switch {
	case average == nil:
		return g.Outlook(0)
	case *average == 0:
		return pinfall.Outlook{}, errors.New("an average is from 1 to 300, not 0")
	}
	return g.Outlook(*average)
}
