// Package match keeps the order of a live match: whose turn it is, the lineup,
// corrections and undo. It does no I/O.
//
// After an error from a method that changes a match, the match is as it was.
package match

import (
	"cmp"
	"slices"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/record"
)

// Limits of one match.
const (
	MaxBowlers = 12
	MaxGames   = 30
)

// A Match is bowlers bowling one or more games in turn.
type Match struct {
	Details
	ID      string
	Watch   string // the secret in the spectator link
	Version int    // goes up by exactly one with each action
	Rules   pinfall.Rules
	Games   []Game // by number, then seat; never empty
	Chosen  string // the game that is up whatever the order: in mid-frame, or out of turn
	CanUndo bool
}

// Details say when and where a match is bowled.
type Details struct {
	Date, Event, Location string
}

// A Bowler that is new to a match has only a name until the match is stored.
type Bowler struct {
	ID   int64
	Name string
}

// A Game is one bowler's game in a match. A new one has no ID until it is stored.
type Game struct {
	ID     string
	Bowler Bowler
	Number int // from 1
	Seat   int // place in the lineup
	Balls  pinfall.Game
	Passed int  // after a skip, the frames that the bowler counts as having had
	Left   bool // the bowler takes no more turns in it, and is not in the next game
	Target int  // the bowler's own, or 0
}

// New starts a match.
func New(rules pinfall.Rules, details Details, bowlers []string) (*Match, error) {
	if len(bowlers) == 0 {
		return nil, record.Invalid("a match needs at least one bowler")
	}
	m := &Match{Rules: rules, Version: 1}
	if err := m.SetDetails(details); err != nil {
		return nil, err
	}
	for _, name := range bowlers {
		if err := m.Join(name); err != nil {
			return nil, err
		}
	}
	return m, nil
}

// SetDetails changes when and where the match is bowled.
func (m *Match) SetDetails(d Details) error {
	event, badEvent := record.CleanText("event", d.Event)
	location, badLocation := record.CleanText("location", d.Location)
	if err := cmp.Or(record.CheckDate(d.Date), badEvent, badLocation); err != nil {
		return err
	}
	m.Details = Details{d.Date, event, location}
	return nil
}

// Clone returns a copy that shares nothing with m.
func (m *Match) Clone() *Match {
	clone := *m
	clone.Games = slices.Clone(m.Games)
	return &clone
}

// Latest returns the number of the last game that was started.
func (m *Match) Latest() int {
	if len(m.Games) == 0 {
		return 1
	}
	return m.Games[len(m.Games)-1].Number
}

// Lineup returns everyone's game with a number.
func (m *Match) Lineup(number int) []*Game {
	var lineup []*Game
	for i := range m.Games {
		if m.Games[i].Number == number {
			lineup = append(lineup, &m.Games[i])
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

// Series returns a bowler's pins in the games up to and including g.
func (m *Match) Series(g *Game) (pins int) {
	for _, other := range m.Games {
		if other.Bowler == g.Bowler && other.Number <= g.Number {
			pins += other.Balls.Total()
		}
	}
	return pins
}
