// Package stats turns games into figures. It does no I/O.
package stats

import (
	"cmp"
	"iter"
	"slices"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/record"
)

// Figures are one bowler's statistics under one rule set.
type Figures struct {
	BowlerID int64         `json:"bowler_id,omitzero"`
	Bowler   string        `json:"bowler"`
	Group    *string       `json:"group,omitzero"` // only under a [Grouping]; empty for the games that lack its detail
	Rules    pinfall.Rules `json:"rules"`

	// Of all finished games.
	Games      int  `json:"games"`
	Pins       int  `json:"pins"`
	Average    int  `json:"average"`
	HighGame   int  `json:"high_game"`
	HighSeries *int `json:"high_series"`
	Handicap   *int `json:"handicap,omitzero"`

	// Of finished games whose balls are known.
	BallGames int `json:"games_with_balls"`
	Shots
	SinglePins  Rate    `json:"single_pins"`
	Splits      Rate    `json:"splits"`
	NonSplits   Rate    `json:"non_splits"`
	AfterStrike Rate    `json:"after_strike"`
	LongestRun  int     `json:"longest_run"`
	OpenFrames  int     `json:"open_frames"`
	CleanGames  int     `json:"clean_games"`
	Leaves      []Leave `json:"leaves"`

	// Of finished games that several bowled, which count in nothing above.
	Shared Shared `json:"shared"`
}

// Shots are the figures that need only a bowler's own balls.
type Shots struct {
	Strikes   Rate      `json:"strikes"`
	FirstBall FirstBall `json:"first_ball"`
	Spares    Rate      `json:"spares"`
}

func (s *Shots) add(ball pinfall.Ball) {
	switch ball.Attempt() {
	case 1:
		s.Strikes.add(ball.Strike())
		s.FirstBall.Pins += ball.Pins()
		s.FirstBall.Of++
	case 2:
		s.Spares.add(ball.Spare())
	}
}

// A Query says how to count games.
type Query struct {
	BowlerID int64     // leaves out the others who threw a ball in this bowler's shared games
	By       Grouping  // may be the zero value
	Handicap *Handicap // may be nil
}

// Count returns the figures of each bowler with a ball in a finished game, in
// order of name, and within that of each group. The games must share a rule set
// and come in the order they were stored.
func (q Query) Count(games iter.Seq2[*record.Game, error]) ([]Figures, error) {
	type row struct {
		bowler record.Bowler
		group  string
	}
	tallies, keys := map[row]*Tally{}, record.Keys{}
	for game, err := range games {
		if err != nil {
			return nil, err
		}
		if !game.Complete() {
			continue
		}
		group := q.By.of(game)
		for bowler := range bowlersOf(game) {
			if q.BowlerID != 0 && bowler.ID != q.BowlerID {
				continue
			}
			at := row{bowler, keys.Of(group)}
			if tallies[at] == nil {
				tallies[at] = &Tally{Bowler: bowler, group: group, keys: keys}
			}
			tallies[at].Add(game)
		}
	}
	all := make([]Figures, 0, len(tallies))
	for _, tally := range tallies {
		figures := tally.Figures(q.Handicap)
		if q.By != "" {
			figures.Group = &tally.group
		}
		all = append(all, figures)
	}
	slices.SortFunc(all, func(a, b Figures) int {
		order := cmp.Or(cmp.Compare(keys.Of(a.Bowler), keys.Of(b.Bowler)), cmp.Compare(a.BowlerID, b.BowlerID))
		if order == 0 && q.By != "" {
			return q.By.compare(keys.Of(*a.Group), keys.Of(*b.Group))
		}
		return order
	})
	return all, nil
}

// ByBowler is [Query.Count] with no grouping.
func ByBowler(games iter.Seq2[*record.Game, error], handicap *Handicap) ([]Figures, error) {
	return Query{Handicap: handicap}.Count(games)
}

// bowlersOf yields everyone who threw a ball in a game, once each.
func bowlersOf(game *record.Game) iter.Seq[record.Bowler] {
	return func(yield func(record.Bowler) bool) {
		if !game.Shared() {
			yield(game.Bowler)
		}
		for i, bowler := range game.Credits {
			if slices.Index(game.Credits, bowler) == i && !yield(bowler) {
				return
			}
		}
	}
}
