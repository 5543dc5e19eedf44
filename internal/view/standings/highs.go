package standings

import (
	"fmt"
	"slices"

	"github.com/pinfall/pinfall/internal/league"
)

func (l Layout) highs() []Table {
	weekTeams, weekBowlers := l.Night().Honours()
	teams, bowlers := l.Honours()
	week := fmt.Sprint("Week ", l.Night().Number)
	return filled([]Table{
		l.honours(week+" highs: bowlers", "Bowler", weekBowlers, l.bowler),
		l.honours(week+" highs: teams", "Team", weekTeams, l.team),
		l.honours("Season highs: bowlers", "Bowler", bowlers, l.bowler),
		l.honours("Season highs: teams", "Team", teams, l.team),
	})
}

func (l Layout) averages() Table {
	t := Table{Title: "Averages", Columns: leaderColumns("Bowler")}
	addLeaders(&t, "High average", l.HighAverages(), l.bowler)
	addLeaders(&t, "Most improved", l.MostImproved(), l.bowler)
	t.note("Of bowlers with at least half as many games as anyone. Improvement is on the entering average.")
	return t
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
