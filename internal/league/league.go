// Package league is the rule book of a bowling league. A [League] holds only
// what its secretary entered; a [Season] is everything worked out from that:
// averages, handicaps, points and standings. It does no I/O.
//
// Within a league, teams and bowlers are referred to by name. [League.Check]
// gives every reference its owner's spelling, and all else relies on it.
package league

import (
	"cmp"
	"slices"
)

// Limits of one league.
const (
	MaxTeams    = 200
	MaxBowlers  = 5000
	MaxWeeks    = 200
	MaxTeamSize = 6
	MaxGames    = 6
	MaxLane     = 999
	MaxLineup   = MaxTeamSize * (MaxGames + 1) // entries

	mostGames = MaxWeeks * MaxGames // of one bowler
)

// A League is teams that meet weekly by a schedule.
type League struct {
	Name     string
	Location string // the bowling centre
	Follows  string // the name of the season before
	Rules
	Splits  []int // the weeks that begin a new part of the season
	Teams   []Team
	Bowlers []Bowler
	Weeks   []Week // in order of number

	Champion string // a team, if the secretary has named one
	Money    Money
	Payments []Payment // as they were entered
	PaidOut  *Payout
}

// A Team is numbered by its place in the league's list, from 1.
type Team struct {
	ID      int64 // within its league, once that is stored
	Name    string
	Opening TeamTotals // from before the first week here

	// Withdrawn keeps a team that has results out of new schedules and position rounds.
	Withdrawn bool
}

// TeamTotals are what a team has done over some weeks.
type TeamTotals struct {
	Won         Points `json:"won"`
	Lost        Points `json:"lost"`
	Pins        int    `json:"pins"` // with handicap
	ScratchPins int    `json:"scratch_pins"`
	Highs
}

// A Bowler is on a team's roster, or is a substitute.
type Bowler struct {
	ID       int64 // in the history, once the league is stored
	Name     string
	Member   string // their association's number for them
	Team     string
	Earlier  []Spell // oldest first
	Left     bool    // without a team, they are no substitute either
	Division string  // of the prize lists
	Entering *int    // the average that they came with
	Base     *int    // in place of the league's
	Opening  BowlerTotals
}

// A Spell is a bowler's time with another team than their present one, or with none.
type Spell struct {
	Team  string `json:"team,omitzero"`
	Until int    `json:"until"` // its last week
}

// BowlerTotals are the games that a bowler has really bowled.
type BowlerTotals struct {
	Games int `json:"games"`
	Pins  int `json:"pins"`
	Highs
}

// Average returns pins over games, or 0 with none.
func (t BowlerTotals) Average() int { return t.Pins / max(t.Games, 1) }

// A Week is one night of the schedule.
type Week struct {
	Number int
	Date   string
	Status Status

	// A position round has no matches until it is bowled: see [Season.Fixtures].
	PositionRound bool
	RollOff       bool    // it counts for bowlers, and adds nothing to any team
	Matches       []Match // in order of lane
}

// A Status says that a week is not bowled as planned.
type Status string

// A postponed week is bowled out of turn, on its date if it has one.
const (
	Postponed Status = "postponed"
	Cancelled Status = "cancelled"
)

// A Match is two teams on a pair of lanes, or one that has the bye.
type Match struct {
	Lane  int // the odd one, where the first side starts
	Sides []Side
	Live  string // the id of the match that scores it ball by ball

	Review Review
}

// A Side is one team's part in a match. It has no lineup until it has bowled.
type Side struct {
	Team   string
	Lineup []Entry
	Date   string  // if it bowled ahead of the week, or after it
	Points *Points // set by hand
	Note   string
}

// An Entry is a line of a score sheet. Two share a position when a substitute takes over.
type Entry struct {
	Position int
	Bowler   string
	Vacant   bool // all night, so it has no bowler and no games
	Games    []Score
}

// Name returns the entry's bowler, or says that it has none.
func (e *Entry) Name() string { return cmp.Or(e.Bowler, "Vacant") }

// Score returns what the entry has for a game, counted from 0.
func (e *Entry) Score(game int) Score {
	if e.Vacant {
		return Score{Kind: Vacant}
	}
	return e.Games[game]
}

// TeamIn returns the team that the bowler belonged to in a week.
func (b *Bowler) TeamIn(week int) string {
	for _, spell := range b.Earlier {
		if week <= spell.Until {
			return spell.Team
		}
	}
	return b.Team
}

// In reports whether the side has bowled, or has nobody to wait for. A lineup that is only set for the night is not in.
func (s Side) In() bool {
	return slices.ContainsFunc(s.Lineup, Entry.bowled) || len(s.Lineup) > 0 && !slices.ContainsFunc(s.Lineup, Entry.awaited)
}

// Scored reports whether the match has any score or points.
func (m Match) Scored() bool { return m.byHand() || slices.ContainsFunc(m.Sides, Side.In) }

// Scored reports whether any of the week's matches has a score or points.
func (w Week) Scored() bool { return slices.ContainsFunc(w.Matches, Match.Scored) }

// Begun reports whether anything has been entered for the match, if only a lineup.
func (m Match) Begun() bool {
	return slices.ContainsFunc(m.Sides, func(s Side) bool { return len(s.Lineup) > 0 || s.Points != nil })
}

// Begun reports whether anything has been entered for any of the week's matches.
func (w Week) Begun() bool { return slices.ContainsFunc(w.Matches, Match.Begun) }

// Begun reports whether anything has been entered for any week.
func (l *League) Begun() bool { return slices.ContainsFunc(l.Weeks, Week.Begun) }
