package match

import (
	"maps"
	"slices"
)

// An Average is how a bowler had been bowling before a match. The zero value is a stranger's.
type Average struct {
	Pins  float64 `json:"pins,omitzero"`  // a game
	Games int     `json:"games,omitzero"` // that it is of; 0 for one that was given
}

// NoteAverage sets a bowler's. It leaves alone any copy of the match.
func (m *Match) NoteAverage(bowler int64, average Average) {
	averages := map[int64]Average{}
	maps.Copy(averages, m.Averages)
	averages[bowler], m.Averages = average, averages
}

// HasChances reports whether the match says who is likely to win.
func (m *Match) HasChances() bool { return m.Rules.HasChances() && !m.NoChances }

func (c *change) showChances() error {
	if c.On == nil {
		return Malformed(`this needs "on": true or false`)
	}
	c.NoChances = !*c.On
	return nil
}

// NeedsBesideChances is [Match.Needs] less what a chance says better. Nothing
// is needed for the lead while anyone else can still change what it takes.
func (m *Match) NeedsBesideChances(up *Game) (needs []Need) {
	for _, need := range m.Needs(up) {
		switch need.Standing {
		case Leads, Trails, Level:
			continue
		case ToLead, ToTie, ToBeSure:
			rivalBowling := func(s Score) bool { return s.Bowling && s.Game != up && (s.Game != nil || s.Side != up.Side) }
			if slices.ContainsFunc(m.Race(up.Number), rivalBowling) {
				continue
			}
			if need.Standing == ToLead {
				need.Standing = ToWin
			}
		}
		needs = append(needs, need)
	}
	return needs
}
