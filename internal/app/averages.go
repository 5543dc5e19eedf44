package app

import (
	"cmp"
	"math"
	"slices"

	"github.com/pinfall/pinfall/internal/match"
	"github.com/pinfall/pinfall/internal/record"
)

// recentGames is how many of a bowler's games say most about their next.
const recentGames = 30

// noteAverages gives a match the average of each bowler who is new to it. They
// are kept with it, so that a tap reads no history and a phone needs no signal.
func noteAverages(r Reader, m *match.Match) error {
	if !m.Rules.HasChances() {
		return nil
	}
	for i := range m.Games {
		for _, member := range m.Games[i].Order {
			if _, noted := m.Averages[member.ID]; noted || member.ID == 0 {
				continue
			}
			average, err := recentAverage(r, member.ID, m)
			if err != nil {
				return err
			}
			m.NoteAverage(member.ID, average)
		}
	}
	return nil
}

// recentAverage is of a bowler's own last games before a match.
func recentAverage(r Reader, bowler int64, m *match.Match) (match.Average, error) {
	type score struct {
		date  string
		total int
	}
	var scores []score
	for g, err := range r.Games(record.Filter{BowlerID: bowler, Rules: &m.Rules}) {
		if err != nil {
			return match.Average{}, err
		}
		if g.Complete() && !g.Shared() && g.Source.Match != m.ID && g.Date <= m.Date {
			scores = append(scores, score{g.Date, g.Total()})
		}
	}
	slices.SortStableFunc(scores, func(a, b score) int { return cmp.Compare(a.date, b.date) })
	scores = scores[max(len(scores)-recentGames, 0):]
	pins := 0
	for _, s := range scores {
		pins += s.total
	}
	return match.Average{Pins: math.Round(10*float64(pins)/float64(max(len(scores), 1))) / 10, Games: len(scores)}, nil
}
