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
)

// A League is teams that meet weekly by a schedule.
type League struct {
	Name     string `json:"name"`
	Location string `json:"location,omitzero"` // the bowling centre
	Rules
	Splits  []int    `json:"splits,omitempty"` // the weeks that begin a new part of the season
	Teams   []Team   `json:"teams"`
	Bowlers []Bowler `json:"bowlers"`
	Weeks   []Week   `json:"weeks"` // in order of number
}

// A Team is numbered by its place in the league's list, from 1.
type Team struct {
	Name    string     `json:"name"`
	Opening TeamTotals `json:"opening,omitzero"` // from before the first week here

	// Withdrawn keeps a team that has results out of new schedules and position rounds.
	Withdrawn bool `json:"withdrawn,omitzero"`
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
	ID       int64        `json:"id,omitzero"` // in the history; a file has none
	Name     string       `json:"name"`
	Team     string       `json:"team,omitzero"`
	Earlier  []Spell      `json:"earlier,omitempty"` // oldest first
	Entering *int         `json:"entering,omitzero"` // the average that they came with
	Base     *int         `json:"base,omitzero"`     // in place of the league's
	Opening  BowlerTotals `json:"opening,omitzero"`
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

// A Week is one night of the schedule.
type Week struct {
	Number int    `json:"week"`
	Date   string `json:"date,omitzero"`
	Status Status `json:"status,omitzero"`

	// A position round has no matches until it is bowled: see [Season.Fixtures].
	PositionRound bool    `json:"position_round,omitzero"`
	Matches       []Match `json:"matches"` // in order of lane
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
	Lane  int    `json:"lane"` // the odd one, where the first side starts
	Sides []Side `json:"sides"`
	Live  string `json:"live,omitzero"` // the id of the match that scores it ball by ball
}

// A Side is one team's part in a match. It has no lineup until it has bowled.
type Side struct {
	Team   string  `json:"team"`
	Lineup []Entry `json:"lineup,omitempty"`
	Date   string  `json:"date,omitzero"`   // if it bowled ahead of the week, or after it
	Points *Points `json:"points,omitzero"` // set by hand
	Note   string  `json:"note,omitzero"`
}

// An Entry is a line of a score sheet. Two share a position when a substitute takes over.
type Entry struct {
	Position int     `json:"position,omitzero"`
	Bowler   string  `json:"bowler,omitzero"`
	Vacant   bool    `json:"vacant,omitzero"` // all night, so it has no bowler and no games
	Games    []Score `json:"games,omitempty"`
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

// Begun reports whether anything has been entered for the match.
func (m Match) Begun() bool {
	return slices.ContainsFunc(m.Sides, func(s Side) bool { return len(s.Lineup) > 0 || s.Points != nil })
}

// Begun reports whether anything has been entered for any of the week's matches.
func (w Week) Begun() bool { return slices.ContainsFunc(w.Matches, Match.Begun) }

// Begun reports whether anything has been entered for any week.
func (l *League) Begun() bool { return slices.ContainsFunc(l.Weeks, Week.Begun) }

// Clone returns a copy that can be edited apart. Optional numbers are shared,
// since they are replaced and never written through.
func (l *League) Clone() *League {
	c := *l
	c.Splits, c.Teams = slices.Clone(l.Splits), slices.Clone(l.Teams)
	c.Bowlers = cloneEach(l.Bowlers, func(b *Bowler) { b.Earlier = slices.Clone(b.Earlier) })
	c.Weeks = cloneEach(l.Weeks, func(w *Week) {
		w.Matches = cloneEach(w.Matches, func(m *Match) {
			m.Sides = cloneEach(m.Sides, func(s *Side) {
				s.Lineup = cloneEach(s.Lineup, func(e *Entry) { e.Games = slices.Clone(e.Games) })
			})
		})
	})
	return &c
}

func cloneEach[T any](list []T, deepen func(*T)) []T {
	list = slices.Clone(list)
	for i := range list {
		deepen(&list[i])
	}
	return list
}
