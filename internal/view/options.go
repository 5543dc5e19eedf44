package view

import (
	"fmt"
	"slices"

	"github.com/pinfall/pinfall/internal/match"
	"github.com/pinfall/pinfall/internal/record"
)

// Options is all that can be changed in a match, other than its balls.
type Options struct {
	*match.Match
	Lineups   []Lineup
	Lane      string // to go back to
	Offers    Offers
	WatchURL  string
	LocalOnly bool
}

// Offers are what a form suggests, from what was used before.
type Offers struct {
	Bowlers []record.Bowler
	Details map[string][]string
}

// A Lineup is one side's bowlers in its current game.
type Lineup struct {
	Side     int
	Team     string
	Number   int
	Handicap int // the team's own
	Seats    []Seat
	Order    []string        // of those who are staying
	Gone     []record.Bowler // who left before this game
}

// key names the lineup's forms, which a problem is shown beside.
func (l Lineup) key() string { return fmt.Sprint("side ", l.Side) }

// A Seat is a bowler's place in a game.
type Seat struct {
	match.Member
	Game *match.Game
	Key  string // of its forms, which a problem is shown beside
	Up   bool
}

// Lineups returns each side's bowlers, the scorer's own first.
func Lineups(m *match.Match, own int) (lineups []Lineup) {
	for i, side := range m.Sides {
		l := Lineup{Side: i, Team: side.Team, Number: m.Current(i), Handicap: side.HandicapIn(match.MaxGames)}
		for _, g := range m.Lineup(i, l.Number) {
			for _, member := range g.Order {
				l.Seats = append(l.Seats, Seat{member, g, g.ID + member.Name, g == m.UpFor(i) && g.Thrower() == member.Bowler})
				if !g.Left {
					l.Order = append(l.Order, member.Name)
				}
			}
		}
		for j := range m.Games {
			if g := &m.Games[j]; g.Side == i && g.Number < l.Number && m.LeftAfter(g) && !slices.Contains(l.Gone, g.Order[0].Bowler) {
				l.Gone = append(l.Gone, g.Order[0].Bowler)
			}
		}
		lineups = append(lineups, l)
	}
	return slices.Concat(lineups[own:], lineups[:own])
}

// Shows reports whether the page has a form or a field with a name. One that a
// problem was blamed on may be gone, as when another phone has started the next game.
func (o Options) Shows(name string) bool {
	for _, l := range o.Lineups {
		if name == l.key() || slices.ContainsFunc(l.Seats, func(s Seat) bool { return s.Key == name }) {
			return true
		}
	}
	return slices.ContainsFunc(record.Fields, func(f record.Field) bool { return f.Name == name })
}

// OptionsPath returns the address of a match's options, for the scorer of a side.
func OptionsPath(matchID string, side int) string {
	return sidePath("/matches/"+matchID+"/options", side)
}

// Alone reports whether the scorer's team has finished while another is bowling, so that only it goes on.
func (o Options) Alone() bool { return o.UpFor(o.Lineups[0].Side) == nil && o.Up() != nil }

// over reports whether a substitute for a seat would start in the next game.
func (o Options) over(s Seat) bool {
	g := s.Game
	return g.Finished() && (g.Absent == nil || o.Done(g.Side, g.Number))
}

// Behind returns the number of the game that the last side is on.
func (o Options) Behind() int {
	return slices.MinFunc(o.Lineups, func(a, b Lineup) int { return a.Number - b.Number }).Number
}
