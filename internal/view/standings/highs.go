package standings

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/pinfall/pinfall/internal/league"
)

// highs returns the lists of the best games and series, and those of the best averages.
func (l Layout) highs() (highs, averages []Table) {
	weekTeams, weekBowlers := l.NightHonours()
	week := fmt.Sprint("Week ", l.Night().Number)
	highs = []Table{l.honours(week+" highs: bowlers", "Bowler", weekBowlers, l.bowler), l.honours(week+" highs: teams", "Team", weekTeams, l.team)}
	for _, list := range l.PrizeLists() {
		best := l.honours("Season highs: "+cmp.Or(list.Division, "bowlers"), "Bowler", list.Honours, l.bowler)
		best.Notes = l.eligibility(false)
		t := Table{Title: strings.TrimSuffix("Averages: "+list.Division, ": "), Columns: leaderColumns("Bowler"), Notes: l.eligibility(true)}
		addLeaders(&t, "High average", list.Average, l.bowler)
		addLeaders(&t, "Most improved", list.Improvement, l.bowler)
		highs, averages = append(highs, best), append(averages, t)
	}
	return filled(append(highs, l.honours("Season highs: teams", "Team", l.TeamHonours(), l.team))), filled(averages)
}

// eligibility says who can be in a prize list.
func (l Layout) eligibility(ofAverages bool) (notes []string) {
	switch games := l.GamesForPrizes(); {
	case games < l.Lists.Games && !l.Over():
		notes = append(notes, fmt.Sprintf("Of bowlers with %s so far, and %d at the end.", countGames(games), l.Lists.Games))
	case games > 0:
		notes = append(notes, fmt.Sprintf("Of bowlers with %s.", countGames(games)))
	case ofAverages:
		notes = append(notes, "Of bowlers with at least half as many games as anyone.")
	}
	if l.Lists.NoSubstitutes {
		notes = append(notes, "No substitutes.")
	}
	if l.Lists.OneEach {
		notes = append(notes, "One prize each.")
	}
	if ofAverages {
		notes = append(notes, "Improvement is on the entering average.")
	}
	return notes
}

func leaderColumns(who string) []Column {
	return slices.Concat(words(who), figures("Pins"))
}

func (l Layout) honours(title, who string, h league.Honours, name func(string) Cell) Table {
	t := Table{Title: title, Columns: leaderColumns(who)}
	addLeaders(&t, "Scratch game", h.Game, name)
	addLeaders(&t, "Scratch series", h.Series, name)
	if !l.Handicap.Scratch() {
		addLeaders(&t, "Handicap game", h.HandicapGame, name)
		addLeaders(&t, "Handicap series", h.HandicapSeries, name)
	}
	return t
}

func addLeaders(t *Table, what string, leaders []league.Leader, name func(string) Cell) {
	for i, leader := range leaders {
		figure := Cell{Value: leader.Figure}
		if i == 0 {
			t.add(Cell{Value: what, Tone: Heading}).Break = true
			figure.Tone = Strong
		}
		t.add(name(leader.Name), figure)
	}
}
