package standings

import (
	"cmp"
	"slices"

	"github.com/pinfall/pinfall/internal/league"
	"github.com/pinfall/pinfall/internal/view"
)

// Pasted lays out a roster as it was read, a table for each team, so that it can be checked against what was meant.
func Pasted(l *league.League) (tables []Table) {
	opening := slices.ContainsFunc(l.Bowlers, func(b league.Bowler) bool { return b.Opening.Games > 0 })
	numbered := slices.ContainsFunc(l.Bowlers, func(b league.Bowler) bool { return b.Member != "" })
	columns := slices.Concat(words("Bowler"), figures("Average"), when(opening, figures("Games", "Pins")), when(numbered, figures("Member")))
	rosters := map[*league.Team][]league.Bowler{} // the substitutes have none
	for _, b := range l.Bowlers {
		team := l.Team(b.Team)
		rosters[team] = append(rosters[team], b)
	}
	for _, team := range append(slices.Clip(l.Teams), league.Team{}) {
		t := Table{Title: cmp.Or(team.Name, "Substitutes"), Columns: columns}
		for _, b := range rosters[l.Team(team.Name)] {
			t.add(b.Name, view.Optional(b.Entering),
				when(opening, []Cell{{Value: some(b.Opening.Games)}, {Value: some(b.Opening.Pins)}}), when(numbered, []Cell{{Value: b.Member}}))
		}
		if short := l.TeamSize - len(t.Rows); team.Name != "" && short > 0 {
			t.note("%s vacant.", view.Count(short, "position"))
		}
		if team.Name != "" || len(t.Rows) > 0 {
			tables = append(tables, t)
		}
	}
	return tables
}

func when[T any](shown bool, list []T) []T { return view.Either(shown, list, nil) }
