package league_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/pinfall/pinfall/internal/league"
)

func TestTeamsAreTypedOrPasted(t *testing.T) {
	l := &league.League{}
	same(t, "error", l.AddTeams("Owls: Ann 165, Bo (98), Bowler 001\r\n\nLarks\n"+
		"Team\tBowler\tAverage\nowls\tSmith, Cy\t\t24\t3890\n\tDi\t150\nSubs: Ed"), nil)
	var got []string
	for _, b := range l.Bowlers {
		entering := "none"
		if b.Entering != nil {
			entering = fmt.Sprint(*b.Entering)
		}
		got = append(got, fmt.Sprint(b.Name, "/", b.Team, "/", entering, "/", b.Opening.Pins))
	}
	same(t, "teams", l.Teams, []league.Team{{Name: "Owls"}, {Name: "Larks"}})
	same(t, "bowlers", strings.Join(got, " "), "Ann/Owls/165/0 Bo/Owls/98/0 Bowler 001/Owls/none/0 Smith, Cy/owls/none/3890 Di/owls/150/0 Ed//none/0")
	same(t, "thousands", l.AddTeams("Team\tName\tAvg\tGames\tPins\nOwls\tGus\t150\t12\t1,920"), nil)
	same(t, "pins", l.Bowler("Gus").Opening.Pins, 1920)
	for _, bad := range []string{"Owls\tFay\t1.5", "Team\tBowler\tAvg\tPins\tGames", "Team\tBowler\tHandicap", "Owls\tHal\t150\t1920\t12"} {
		if l.AddTeams(bad) == nil {
			t.Errorf("%q was read", bad)
		}
	}
}

func TestAPastedRosterMayHaveMemberNumbers(t *testing.T) {
	for _, text := range []string{
		"Owls: Ann #0012-345 165, Bo #2",
		"Owls: Ann 165 0012-345, Bo #2",
		"Owls\tAnn\t0012-345\t165\nOwls\tBo #2",
		"Team\tBowler\tMember\tAverage\nOwls\tAnn\t0012-345\t165\n\tBo #2\t\t",
		"Team\tUSBC ID\tName\tAvg\nOwls\t0012-345\tAnn\t165\nOwls\tpending\tBo #2",
		"Team\tMember\tAvg\tMember no.\nOwls\tAnn\t165\t0012-345\nOwls\tBo #2",
	} {
		l := &league.League{}
		same(t, text, l.AddTeams(text), nil)
		same(t, text, l.Bowlers, []league.Bowler{{Name: "Ann", Member: "0012-345", Team: "Owls", Entering: new(165)}, {Name: "Bo #2", Team: "Owls"}})
	}
	l := &league.League{}
	same(t, "error", l.AddTeams("Team\tName\tID\nOwls\tAnn\t007"), nil)
	same(t, "digits alone", l.Bowlers, []league.Bowler{{Name: "Ann", Member: "007", Team: "Owls"}})
}

func TestAScheduleOfOnesOwn(t *testing.T) {
	l := load(t, "small.json")
	draw, err := league.ParseDraw("2: 3-1 0-2\n2 v 3, 1–0", 3)
	same(t, "error", err, nil)
	same(t, "error", l.Schedule(league.Plan{From: 2, To: 4, Date: "2026-12-29", Lane: 5, Draw: draw}), nil)
	same(t, "week 4", l.Weeks[3], league.Week{Number: 4, Date: "2027-01-12", Matches: []league.Match{
		{Lane: 5, Sides: []league.Side{{Team: "Wrens"}, {Team: "Owls"}}}, {Lane: 7, Sides: []league.Side{{Team: "Larks"}}},
	}})
	for _, bad := range []string{"1-4", "1-2 3"} {
		if _, err := league.ParseDraw(bad, 3); err == nil {
			t.Errorf("%q was read", bad)
		}
	}
}

func TestALineForEveryWeekKeepsToItsWeek(t *testing.T) {
	l := load(t, "small.json")
	draw, _ := league.ParseDraw("1-2 3-bye\n1-3 2-0\n2-3 1-0", 3)
	same(t, "error", l.Schedule(league.Plan{From: 2, To: 4, Lane: 1, PositionRounds: []int{3}, Draw: draw}), nil)
	same(t, "week 4", l.Weeks[3].Matches[0].Sides, []league.Side{{Team: "Larks"}, {Team: "Wrens"}})
}

func TestALongerSeasonKeepsItsDatesAndLostWeeks(t *testing.T) {
	l := load(t, "small.json")
	same(t, "error", l.Schedule(league.Plan{From: 2, To: 5, Date: "2027-01-05", Lane: 1}), nil)
	same(t, "error", l.PushBack(4), nil)
	l.Weeks[2].Status, l.Weeks[4].Status, l.Weeks[4].Date = league.Cancelled, league.Postponed, "2027-03-01"
	plan := l.RestOfSeason()
	plan.To = 6
	same(t, "error", l.Schedule(plan), nil)
	var got []string
	for _, w := range l.Weeks[1:] {
		got = append(got, w.Date[5:]+string(w.Status))
	}
	same(t, "weeks", strings.Join(got, " "), "01-05 01-12cancelled 01-26 03-01postponed 02-09")
}

func TestATeamThatWithdrawsKeepsItsResults(t *testing.T) {
	l := load(t, "small.json")
	same(t, "error", l.Schedule(league.Plan{From: 2, To: 3, Lane: 1, PositionRounds: []int{3}}), nil)
	l.Withdraw("Larks")
	s := l.Season()
	m, _ := l.Weeks[1].Side("Larks")
	same(t, "its match", m, nil)
	same(t, "standings", len(s.Standings()), 3)
	same(t, "the position round", s.Fixtures(&l.Weeks[2]), []league.Match{{Lane: 1, Sides: []league.Side{{Team: "Wrens"}, {Team: "Owls"}}}})
}

func scores(texts string) (games []league.Score) {
	for text := range strings.SplitSeq(texts, ",") {
		score, _ := league.ParseScore(text)
		games = append(games, score)
	}
	return games
}

func TestASubstitutesRowSharesAPosition(t *testing.T) {
	l := load(t, "small.json")
	entered, notes, err := l.EnterRows([]league.Row{
		{Week: 1, Team: "Owls", Bowler: "Odo", Games: scores("100,-,-")},
		{Date: "2026-09-15", Team: "1", Bowler: "Pia", Games: scores("a,110,120")},
		{Week: 1, Team: "Owls", Bowler: "Rue", Games: scores("-,130,140")},
		{Week: 1, Team: "Larks", Bowler: "Quin", Games: scores("-,-,-")},
	})
	same(t, "entered", fmt.Sprint(entered, notes, err), "1 [] <nil>")
	same(t, "lineup", fmt.Sprint(l.Weeks[0].Matches[0].Sides[0].Lineup), "[{1 Odo false [100 - -]} {2 Pia false [a 110 120]} {1 Rue false [- 130 140]}]")
	_, _, err = l.EnterRows([]league.Row{{Line: 7, Week: 1, Team: "Hawks", Bowler: "Odo", Games: scores("1")}})
	same(t, "refusal", fmt.Sprint(err), `line 7: week 1: Odo bowls for "Hawks", and the league has no such team`)
}

func TestRowsFindTheirPositions(t *testing.T) {
	for _, test := range []struct {
		name, rows, lineup string
		notes              int
	}{
		{"substitutes at the end come in order", "Odo 200,-,-|Pia 100,-,-|Quin -,201,202|Rue -,101,102",
			"[{1 Odo false [200 - -]} {2 Pia false [100 - -]} {1 Quin false [- 201 202]} {2 Rue false [- 101 102]}]", 1},
		{"each under the bowler replaced", "Odo 200,-,-|Quin -,201,202|Pia 100,-,-|Rue -,101,102",
			"[{1 Odo false [200 - -]} {1 Quin false [- 201 202]} {2 Pia false [100 - -]} {2 Rue false [- 101 102]}]", 0},
		{"the closest fit", "Odo 200,-,-|Pia 100,101,-|Rue -,-,102|Quin -,201,202",
			"[{1 Odo false [200 - -]} {2 Pia false [100 101 -]} {2 Rue false [- - 102]} {1 Quin false [- 201 202]}]", 0},
		{"a vacancy filled from game 2", "Odo 150,160,170| v,-,-|Pia -,151,152", "[{1 Odo false [150 160 170]} {2 Pia false [v 151 152]}]", 0},
		{"a vacancy all night", " v,v,v|Odo 150,160,170", "[{1  true []} {2 Odo false [150 160 170]}]", 0},
		{"a week to come", "Odo -,-,-| v,v,v", "[]", 0},
	} {
		l := load(t, "small.json")
		l.Weeks[0].Matches[0].Sides[0].Lineup = nil
		var rows []league.Row
		for row := range strings.SplitSeq(test.rows, "|") {
			bowler, games, _ := strings.Cut(row, " ")
			rows = append(rows, league.Row{Week: 1, Team: "Owls", Bowler: bowler, Games: scores(games)})
		}
		_, notes, err := l.EnterRows(rows)
		same(t, test.name, fmt.Sprint(l.Weeks[0].Matches[0].Sides[0].Lineup, len(notes), err), fmt.Sprint(test.lineup, " ", test.notes, " <nil>"))
	}
}

func TestBlanksOfASharedPosition(t *testing.T) {
	got := league.ShareGames([]league.Entry{
		{Position: 1, Bowler: "Ann", Games: scores("100,,")}, {Position: 1, Bowler: "Bo", Games: scores(",110,")},
		{Position: 2, Vacant: true}, {Position: 2, Bowler: "Cy", Games: scores(",120,130")},
	})
	same(t, "lineup", fmt.Sprint(got), "[{1 Ann false [100 - -]} {1 Bo false [- 110 ]} {2 Cy false [v 120 130]}]")
}
