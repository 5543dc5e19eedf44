// Package match keeps a live match: whose turn it is, lineups and teams,
// corrections, and undo. It does no I/O and needs no store.
//
// A match changes only by [Match.Apply]. Matches, commands and steps are plain
// values that can be stored and sent as JSON, and that JSON is a stored format.
package match

import (
	"cmp"
	"maps"
	"slices"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/record"
)

// Limits of one match.
const (
	MaxBowlers = 12
	MaxTeams   = 4
	MaxGames   = 30
	MaxBaker   = 5 // bowlers who share a Baker game
)

// A Match is bowlers bowling one or more games in turn.
type Match struct {
	record.Details
	ID      string        `json:"id"`
	Watch   string        `json:"watch"`   // the secret in the spectator link
	Version int           `json:"version"` // goes up by exactly one with each step
	Rules   pinfall.Rules `json:"rules"`
	League  string        `json:"league,omitzero"` // the id of the league whose night it is
	Length  int           `json:"length,omitzero"` // how many games it has, if that is fixed
	Legal   int           `json:"legal,omitzero"`  // the fewest bowlers with which a league's team does not forfeit
	Sides   []Side        `json:"sides"`
	Games   []Game        `json:"games"` // by number, side and seat; every side has one

	Averages  map[int64]Average `json:"averages,omitempty"` // by bowler; like the next, no step changes it
	NoChances bool              `json:"no_chances,omitzero"`
}

// A Side has a turn of its own. It is a team, or else everyone in the match.
type Side struct {
	Team      string `json:"team,omitzero"`
	Handicaps []int  `json:"handicaps,omitzero"` // the team's own, by game; the last goes on
	Chosen    string `json:"chosen,omitzero"`    // the game that is up whatever the order: in mid-frame, or out of turn

	Bench map[int64]int `json:"bench,omitempty"` // by id, the handicaps of bowlers who are out of the lineup

	Last     Ref  `json:"last,omitzero"`   // the step that undo would reverse
	Undone   Ref  `json:"undone,omitzero"` // the undo that redo would reverse
	LastBall Deed `json:"last_ball,omitzero"`
}

// HasTeams reports whether the match is between teams, or of one.
func (m *Match) HasTeams() bool { return m.Sides[0].Team != "" }

// SideOf finds a team by name.
func (m *Match) SideOf(team string) (int, error) {
	side := slices.IndexFunc(m.Sides, func(s Side) bool { return record.Key(s.Team) == record.Key(team) })
	if side < 0 {
		return 0, record.InField("team", record.Invalidf("the match has no team %.40q", team))
	}
	return side, nil
}

// Clone returns a copy that can be changed without changing m.
func (m *Match) Clone() *Match {
	clone := *m
	clone.Sides, clone.Games = slices.Clone(m.Sides), slices.Clone(m.Games)
	clone.Averages = maps.Clone(m.Averages)
	for i := range clone.Sides {
		clone.Sides[i].Handicaps = slices.Clone(m.Sides[i].Handicaps)
		clone.Sides[i].Bench = maps.Clone(m.Sides[i].Bench)
	}
	for i := range clone.Games {
		clone.Games[i] = m.Games[i].clone()
	}
	return &clone
}

// Latest returns the number of the last game that anyone has started.
func (m *Match) Latest() int { return m.Games[len(m.Games)-1].Number }

// Current returns the number of the last game that a side has started.
func (m *Match) Current(side int) (number int) {
	for i := range m.Games {
		if m.Games[i].Side == side {
			number = m.Games[i].Number
		}
	}
	return number
}

// Lineup returns a side's games with a number.
func (m *Match) Lineup(side, number int) []*Game {
	var lineup []*Game
	for i := range m.Games {
		if g := &m.Games[i]; g.Side == side && g.Number == number {
			lineup = append(lineup, g)
		}
	}
	return lineup
}

// Game finds a game by its id.
func (m *Match) Game(id string) (*Game, error) {
	if i := m.index(id); i >= 0 {
		return &m.Games[i], nil
	}
	return nil, record.Invalidf("the match has no game with the id %.40q", id)
}

func (m *Match) index(id string) int {
	return slices.IndexFunc(m.Games, func(g Game) bool { return g.ID == id })
}

func (m *Match) sortGames() {
	slices.SortStableFunc(m.Games, func(a, b Game) int { return cmp.Or(a.Number-b.Number, a.Side-b.Side, a.Seat-b.Seat) })
}

// NameOf returns whose card a game is: its bowler's, or for a Baker game its team's.
func (m *Match) NameOf(g *Game) string {
	if g.Baker {
		return m.Sides[g.Side].Team
	}
	return g.Bowler().Name
}

// Record returns a game as it stands in its bowlers' history.
func (m *Match) Record(g *Game) record.Game {
	game := record.Game{
		ID: g.ID, Bowler: g.Bowler(), Details: g.Details.Or(m.Details), Number: g.Number, Balls: g.Balls,
		Team: m.Sides[g.Side].Team, Source: record.Source{Match: m.ID, League: m.League},
	}
	if game.Credit(slices.Clone(g.Credits)); g.Recorded != nil {
		game.TotalOnly, game.Recorded = true, *g.Recorded
	}
	return game
}
