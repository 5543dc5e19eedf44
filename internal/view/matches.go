package view

import (
	"slices"
	"strconv"

	"github.com/pinfall/pinfall/internal/match"
)

// A ListedMatch is an entry in a list of matches.
type ListedMatch struct {
	*match.Match
	Title  string
	Result string // of a match of several games
	Lines  []ListedLine
	Back   string // if set, it can be deleted from the list, which then shows this query again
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
		entry := ListedMatch{Match: m, Title: Title(m), Result: MatchResult(m, nil)}
		add := func(name string, number, total int, left bool) {
			i := slices.IndexFunc(entry.Lines, func(l ListedLine) bool { return l.Name == name })
			if i < 0 {
				i, entry.Lines = len(entry.Lines), append(entry.Lines, ListedLine{Name: name, Totals: make([]string, m.Latest())})
			}
			entry.Lines[i].Totals[number-1], entry.Lines[i].Left = strconv.Itoa(total), left
		}
		for side := 0; m.HasTeams() && side < len(m.Sides); side++ {
			games, _ := m.TeamScores(side)
			for _, score := range games {
				add(score.Name, score.Number, score.Total(), false)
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
