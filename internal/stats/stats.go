// Package stats turns games into figures. It does no I/O.
package stats

import (
	"github.com/pinfall/pinfall"
)

// Figures are one bowler's statistics under one rule set.
type Figures struct {
	BowlerID int64         `json:"bowler_id,omitzero"`
	Bowler   string        `json:"bowler"`
	Group    *string       `json:"group,omitzero"`   // only under a [Grouping]; empty for the games that lack its detail
	Differs  *bool         `json:"differs,omitzero"` // a group's average from the bowler's other games, by more than luck explains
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
	Lost        *Lost   `json:"lost,omitzero"` // only with two balls a frame
	drills      []Drill
	*FivePin    // only under those rules

	// Of finished games that several bowled, which count in nothing above.
	Shared Shared `json:"shared"`
}

// A NamedRate is a rate with what it is of.
type NamedRate struct {
	Name string
	Rate Rate
}

// SparesByLeave returns the spares made of each kind of leave that the rules have.
func (f *Figures) SparesByLeave() []NamedRate {
	if f.FivePin == nil {
		return []NamedRate{{"Single pins", f.SinglePins}, {"Non-splits", f.NonSplits}, {"Splits", f.Splits}}
	}
	return []NamedRate{{"Head pins", f.HeadPins}, {"Splits", f.Splits}, {"Chop-offs", f.ChopOffs}, {"Aces", f.Aces}, {"Corners", f.Corners}}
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
