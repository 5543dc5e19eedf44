package view

import (
	"net/url"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/match"
)

// Home is the first page: a form to start a match, and the latest ones.
type Home struct {
	Matches []ListedMatch
	Lineups []LineupForm // one with no team for friends
	Teams   []SavedTeam  // nil unless the form is for teams
	Offers  Offers
}

// ForTeams reports whether the form is for teams.
func (h Home) ForTeams() bool { return h.Lineups[0].Suffix != "" }

// A SavedTeam fills in the form, or empties its part of it if it is Chosen.
type SavedTeam struct {
	Name, Link string
	Chosen     bool
}

// A LineupForm is the fields of one side. Their names end in Suffix.
type LineupForm struct {
	Suffix string
	Seats  []SeatField
	Bench  []match.Member // of the saved team that it names
}

// A SeatField is one bowler's row of the form.
type SeatField struct {
	Suffix         string
	Number         int
	Name, Handicap string
}

// NewLineupForm returns at least so many rows, holding what a form has for them.
func NewLineupForm(form url.Values, suffix string, rows int) LineupForm {
	names, handicaps := form["bowler"+suffix], form["handicap"+suffix]
	l := LineupForm{Suffix: suffix, Seats: make([]SeatField, min(max(rows, len(names)), match.MaxBowlers))}
	for i := range l.Seats {
		l.Seats[i] = SeatField{Suffix: suffix, Number: i + 1}
		if i < len(names) {
			l.Seats[i].Name = names[i]
		}
		if i < len(handicaps) {
			l.Seats[i].Handicap = handicaps[i]
		}
	}
	return l
}

// Sample shows a newcomer what a match will look like.
func (Home) Sample() Card {
	g := pinfall.MustParse("X 7/ 9- X X (8)1 9/ X")
	c := NewCard("You", g)
	c.Up, c.Frames[g.Next().Frame-1].Current = true, true
	return c
}
