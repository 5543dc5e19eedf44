package view

import (
	"net/url"
	"slices"
	"strconv"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/match"
)

// A ListedMatch is an entry in a list of matches, for the "matchlist" template.
type ListedMatch struct {
	*match.Match
	Title string
	Lines []ListedLine
	Back  string // if set, it can be deleted from the list, which then shows this query again
}

// A ListedLine is the totals of a bowler or a team.
type ListedLine struct {
	Name   string
	Totals []string // one for each game of the match, and blank for one that they were not in
	Left   bool     // in mid-game
}

// ListMatches sums up some matches.
func ListMatches(matches []*match.Match) (list []ListedMatch) {
	for _, m := range matches {
		entry := ListedMatch{Match: m, Title: Title(m)}
		add := func(name string, number, total int, left bool) {
			i := slices.IndexFunc(entry.Lines, func(l ListedLine) bool { return l.Name == name })
			if i < 0 {
				i, entry.Lines = len(entry.Lines), append(entry.Lines, ListedLine{Name: name, Totals: make([]string, m.Latest())})
			}
			entry.Lines[i].Totals[number-1], entry.Lines[i].Left = strconv.Itoa(total), left
		}
		for side := 0; m.HasTeams() && side < len(m.Sides); side++ {
			games, _ := m.TeamScores(side)
			for i, score := range games {
				add(score.Name, i+1, score.Total(), false)
			}
		}
		for i := 0; !m.HasTeams() && i < len(m.Games); i++ {
			g := &m.Games[i]
			add(m.NameOf(g), g.Number, g.Total(), g.Left && !g.Finished())
		}
		list = append(list, entry)
	}
	return list
}

// MatchList is a page of the matches that a search finds.
type MatchList struct {
	Matches  []ListedMatch
	Pager    Pager
	First    string // the address of the first page
	Searched bool
	Deleted  bool
}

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
	l := LineupForm{suffix, make([]SeatField, min(max(rows, len(names)), match.MaxBowlers))}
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
