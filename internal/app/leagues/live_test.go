package leagues_test

import (
	"strings"
	"testing"

	"github.com/pinfall/pinfall/internal/league"
	"github.com/pinfall/pinfall/internal/match"
	"github.com/pinfall/pinfall/internal/record"
)

// A liveNight is week 2 of Doubles, scored live. Ann has 45 a game, Bo 40, Cy 30 and the vacancy 80.
type liveNight struct {
	secretary
	*match.Match
}

func newLiveNight(t *testing.T, replacements ...string) *liveNight {
	s := newSecretary(t, replacements...)
	return &liveNight{s, must(s.ScoreLive(t.Context(), "Doubles", 2, 1))}
}

func (n *liveNight) try(c match.Command) error {
	c.Version = &n.Version
	m, err := n.Do(n.Context(), n.ID, c)
	if err == nil {
		n.Match = m
	}
	return err
}

func (n *liveNight) do(c match.Command) { n.Helper(); check(n.T, n.try(c)) }

func (n *liveNight) seat(side, number, position int) string {
	return n.Lineup(side, number)[position-1].ID
}

// bowl gives a seat a game of 90, or with spares, of 190.
func (n *liveNight) bowl(side, number, position int, spares bool) {
	n.Helper()
	marks := strings.Repeat("9- ", 10)
	if spares {
		marks = strings.Repeat("9/ ", 10) + "9"
	}
	n.do(match.Command{Kind: match.Rewrite, GameID: n.seat(side, number, position), Marks: &marks})
}

func (n *liveNight) expectBoard(want string) {
	n.Helper()
	m := must(n.App.Match(n.Context(), n.ID))
	_, owls := m.TeamScores(0)
	_, larks := m.TeamScores(1)
	n.expect("totals and points", []any{owls.Total(), larks.Total(), must(n.Points(n.Context(), m))}, want)
}

func TestANightScoredLiveIsInTheStandings(t *testing.T) {
	n := newLiveNight(t)
	n.expectBoard("[85 230 [0 0]]")
	n.expect("starting again", must(n.ScoreLive(t.Context(), "Doubles", 2, 1)).ID, n.ID)

	n.do(match.Command{Kind: match.Absent, GameID: n.seat(0, 1, 2), Score: new(1)}) // the league says 150
	n.bowl(0, 1, 1, true)
	n.expectRefusal(n.try(match.Command{Kind: match.NextGame}), "Larks")
	n.bowl(1, 1, 1, false)
	n.expectBoard("[425 320 [1 0]]")

	n.do(match.Command{Kind: match.NextGame})
	n.do(match.Command{Kind: match.Substitute, GameID: n.seat(1, 2, 2), In: "Di"})
	n.bowl(0, 2, 1, false)
	n.bowl(1, 2, 1, true)
	n.bowl(1, 2, 2, true)
	n.expectBoard("[750 750 [1.5 1.5]]")
	n.expectStandings("Owls 3.5-2.5 1560, Larks 2.5-3.5 1550")
	n.expectRefusal(n.try(match.Command{Kind: match.NextGame}), "last of the night")

	must(n.EnterScores(t.Context(), "Doubles", 2, n.sheet(2, 1, 191)))
	n.expectBoard("[751 750 [2 1]]")
	check(t, n.retotal(n.game("Cy", 2, 1), 200))
	n.expectStandings("Larks 4-2 1660, Owls 2-4 1561")
	_, err := n.EnterScores(t.Context(), "Doubles", 2, n.sheet(2, 2, 100))
	n.expectRefusal(err, "week 2: Owls: Bo, game 1: this match is scored live")

	check(t, n.retotal(n.game("Ann", 1, 1), 170)) // which takes 10 a game off her handicap
	n.expectBoard("[731 860 [0 3]]")

	n.expectRefusal(n.DeleteMatch(t.Context(), n.ID), "standings of Doubles")
	before := n.league().Season().Standings()
	check(t, n.StopScoringLive(t.Context(), "Doubles", 2, 1))
	n.expect("changed standings", n.league().Season().Standings()[0] == before[0], "true")
	g := n.game("Di", 2, 2)
	n.expect("a game that stays", []any{len(g.Balls.Rolls()), g.Source.Match == ""}, "[21 true]")
}

func TestALiveMatchKeepsToItsLeague(t *testing.T) {
	n := newLiveNight(t, `"base": 200`, `"base": 200, "by": "difference"`)
	n.expectBoard("[0 145 [0 0]]")
	n.expectRefusal(n.try(match.Command{Kind: match.Join, Team: "Owls", Bowler: "Ed"}), "needs 2 in the lineup of Owls")
	n.expectRefusal(n.try(match.Command{Kind: match.Describe, Details: &record.Details{Event: "Practice"}}), "the league's")

	n.do(match.Command{Kind: match.Ball, GameID: n.seat(0, 1, 1), Ball: 1, Mark: "X"})
	n.do(match.Command{Kind: match.Substitute, GameID: n.seat(0, 1, 1), In: "Ed"})
	n.bowl(0, 1, 1, false)
	n.do(match.Command{Kind: match.Undo})
	n.do(match.Command{Kind: match.Ball, GameID: n.seat(0, 1, 1), Ball: 2, Mark: "X"})
	n.expect("the lineup", n.league().Weeks[1].Matches[0].Sides[0].Lineup, "[{1 Ann false [ -]} {1 Ed false [- ]} {2 Bo false [ ]}]")

	check(t, n.RenameBowler(t.Context(), n.id("Ed"), "Eddie"))
	must(n.Change(t.Context(), "Doubles", func(l *league.League) error { l.RenameTeam("Owls", "Hawks"); return nil }))
	n.expect("the team", must(n.App.Match(t.Context(), n.ID)).Sides[0].Team, "Hawks")

	check(t, n.DeleteMatch(t.Context(), n.ID))
	n.expect("begun", n.league().Weeks[1].Begun(), "false")
}

func TestAMergeGivesTheBoardTheHandicapOfTheStandings(t *testing.T) {
	n := newLiveNight(t, `"name": "Di", "entering": 180`, `"name": "Di", "opening": {"games": 2, "pins": 110}`)
	must(n.MergeBowlers(t.Context(), n.id("Di"), n.id("Ann"))) // 420 in 4 games
	n.expect("her handicap", n.league().Season().BowlerRecord("Ann").Rating.Handicap, "95")
	n.expectBoard("[135 230 [0 0]]")
	n.expectStored()
}

func TestAMisspeltSubstituteLeavesNoTrace(t *testing.T) {
	n := newLiveNight(t)
	roster := func() (names []string) {
		for _, b := range n.league().Bowlers {
			names = append(names, b.Name)
		}
		return names
	}
	n.do(match.Command{Kind: match.Substitute, GameID: n.seat(0, 1, 1), In: "Di"})
	n.do(match.Command{Kind: match.Substitute, GameID: n.seat(0, 1, 1), In: "Edd"})
	n.bowl(0, 1, 1, false)
	n.do(match.Command{Kind: match.Rename, GameID: n.seat(0, 1, 1), Bowler: "Ed"})
	n.expect("the roster", roster(), "[Ann Bo Cy Di Ed]")
	n.do(match.Command{Kind: match.Undo})
	n.expect("the roster after undo", roster(), "[Ann Bo Cy Di Edd]")
	n.expectStored()
}
