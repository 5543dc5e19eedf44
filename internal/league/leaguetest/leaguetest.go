// Package leaguetest invents leagues for tests and benchmarks.
package leaguetest

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/pinfall/pinfall/internal/league"
)

// Season returns a checked league that has bowled every week. It has a
// substitute for each team, and now and then an absentee, a vacancy or a change of bowler.
func Season(rules league.Rules, teams, weeks int, seed uint64) *league.League {
	random := rand.New(rand.NewPCG(seed, 0))
	l := &league.League{Name: "Tuesday Mixed", Rules: rules}
	for team := range teams {
		name := fmt.Sprintf("Team %02d", team+1)
		l.Teams = append(l.Teams, league.Team{Name: name})
		for position := range rules.TeamSize + 1 {
			b := league.Bowler{Name: bowler(name, position)}
			if position < rules.TeamSize {
				b.Team = name
			}
			if random.IntN(4) > 0 {
				b.Entering = new(110 + random.IntN(110))
			}
			l.Bowlers = append(l.Bowlers, b)
		}
	}
	must(l.Schedule(league.Plan{From: 1, To: weeks, Date: "2026-09-01", Lane: 1}))
	for at := range l.Sides() {
		at.Side.Lineup = Lineup(rules, at.Side.Team, random)
	}
	must(l.Check())
	return l
}

// Lineup invents a night for one of [Season]'s teams.
func Lineup(rules league.Rules, team string, random *rand.Rand) []league.Entry {
	lineup := make([]league.Entry, rules.TeamSize)
	for i := range lineup {
		lineup[i] = league.Entry{Position: i + 1, Bowler: bowler(team, i), Games: make([]league.Score, rules.Games)}
		for game := range rules.Games {
			if lineup[i].Games[game] = league.Pins(100 + 5*random.IntN(30)); random.IntN(10) == 0 {
				lineup[i].Games[game] = league.Score{Kind: league.Absent}
			}
		}
	}
	switch e := &lineup[random.IntN(len(lineup))]; random.IntN(8) {
	case 0:
		*e = league.Entry{Position: e.Position, Vacant: true}
	case 1:
		substitute := league.Entry{Position: e.Position, Bowler: bowler(team, rules.TeamSize), Games: slices.Clone(e.Games)}
		from := random.IntN(rules.Games)
		clear(e.Games[from:])
		clear(substitute.Games[:from])
		lineup = append(lineup, substitute)
	}
	return lineup
}

func bowler(team string, position int) string { return fmt.Sprintf("%s %c", team, 'A'+position) }

func must(err error) {
	if err != nil {
		panic(err)
	}
}
