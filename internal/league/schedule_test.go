package league_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/pinfall/pinfall/internal/league"
	"github.com/pinfall/pinfall/internal/league/leaguetest"
)

func TestRoundRobin(t *testing.T) {
	for teams := 2; teams <= league.MaxScheduled; teams++ {
		if teams > 11 && teams%2 == 1 {
			continue // it has the lanes of the next size up
		}
		t.Run(fmt.Sprint(teams), func(t *testing.T) {
			t.Parallel()
			length := teams + teams%2 - 1
			weeks, err := league.RoundRobin(teams, 3*length)
			same(t, "error", err, nil)
			for round := range slices.Chunk(weeks, length) {
				checkRound(t, teams, round)
			}
			for week := 1; week < len(weeks) && teams >= 8; week++ {
				for i, pair := range weeks[week] {
					if last := weeks[week-1][i]; slices.Contains(last[:], pair[0]) || slices.Contains(last[:], pair[1]) {
						t.Errorf("week %d: %v follow %v on one pair", week+1, pair, last)
					}
				}
			}
		})
	}
}

func checkRound(t *testing.T, teams int, round [][]league.Pair) {
	met, nights, lean := map[league.Pair]bool{}, map[[2]int]int{}, map[int]int{}
	thirdNights := 0
	for _, pairs := range round {
		present := map[int]bool{}
		for i, pair := range pairs {
			met[league.Pair{slices.Min(pair[:]), slices.Max(pair[:])}] = true
			for lane, team := range pair {
				present[team] = true
				lean[team] += 1 - 2*lane
				nights[[2]int{team, i}]++
			}
		}
		same(t, "teams in a week", len(present), len(round)+1)
	}
	same(t, "meetings", len(met), len(round)*(len(round)+1)/2)
	for team, by := range lean {
		if by < -1 || by > 1 {
			t.Errorf("team %d has the odd lane %d times more than the even", team, by)
		}
	}
	for on, n := range nights {
		if thirdNights += max(n-2, 0); n > 3 && teams >= 8 {
			t.Errorf("team %d is on one pair %d times", on[0], n)
		}
	}
	if teams == 18 && thirdNights > 4 {
		t.Errorf("%d third nights on a pair", thirdNights)
	}
}

func TestTheScheduleIsTheSameEveryTime(t *testing.T) {
	first, _ := league.RoundRobin(8, 30)
	again, _ := league.RoundRobin(8, 9)
	same(t, "weeks", again, first[:9])
	same(t, "week 1", first[0], []league.Pair{{1, 2}, {3, 4}, {5, 6}, {7, 8}})
}

func TestAPositionRoundFollowsTheStandings(t *testing.T) {
	l := leaguetest.Season(league.DefaultRules(2), 5, 3, 1)
	same(t, "error", l.Schedule(league.Plan{From: 4, To: 6, Lane: 1, PositionRounds: []int{4}}), nil)
	s := after(t, l, 0)
	var places []int
	for _, m := range s.Fixtures(s.NextWeek()) {
		for _, side := range m.Sides {
			places = append(places, m.Lane, 1+slices.IndexFunc(s.Standings(), func(row league.Standing) bool { return row.Team == side.Team }))
		}
	}
	same(t, "lanes and places", places, []int{1, 1, 1, 2, 3, 3, 3, 4, 5, 5})

	unbroken := leaguetest.Season(league.DefaultRules(2), 5, 4, 1)
	same(t, "the round robin goes on", l.Weeks[4].Matches[0].Sides[0].Team, unbroken.Weeks[3].Matches[0].Sides[0].Team)
	if l.Schedule(league.Plan{From: 3, To: 6, Lane: 1}) == nil {
		t.Error("a new schedule replaced a week with scores")
	}
}

func TestThePartsOfASeasonAddUpToIt(t *testing.T) {
	l := load(t, "late-start.json", `"team_size"`, `"splits": [10], "team_size"`)
	s, parts := l.Season(), l.Parts()
	same(t, "parts", parts, []league.Part{{Name: "First half", From: 1, To: 9}, {Name: "Second half", From: 10, To: 10}})
	same(t, "the first half", s.StandingsIn(parts[0]), after(t, l, 9).Standings())
	for _, row := range s.StandingsIn(parts[1]) {
		same(t, row.Team, after(t, l, 9).TeamRecord(row.Team).Won+row.Won, s.TeamRecord(row.Team).Won)
	}
}

func TestMakingUpAPostponedWeekChangesNoOtherResult(t *testing.T) {
	madeUp := load(t, "season.json", `"week": 2, "date": "2026-09-02"`, `"week": 2, "date": "2026-10-01", "status": "postponed"`)
	waiting := madeUp.Clone()
	for at := range waiting.Sides() {
		if at.Week.Number == 2 {
			at.Side.Lineup = nil
		}
	}
	same(t, "changed results", league.Compare(waiting.Season(), madeUp.Season()).Results, nil)
	same(t, "next week", after(t, waiting, 0).NextWeek().Number, 2)
	same(t, "latest week", madeUp.LatestWeek(), 2)
}

func TestBowlingAheadDoesNotMoveTheLeagueOn(t *testing.T) {
	l := leaguetest.Season(league.DefaultRules(2), 3, 3, 1)
	for at := range l.Sides() {
		switch bye := len(at.Match.Sides) == 1; {
		case at.Week.Number == 1:
		case bye:
			at.Side.Date = "2026-09-02"
		case at.Side == &at.Match.Sides[0]:
			at.Side.Lineup = nil
		}
	}
	same(t, "latest week", l.LatestWeek(), 1)
}

func TestAnEarlierSheetKeepsItsRosters(t *testing.T) {
	b := &league.Bowler{Team: "Owls"}
	b.Move("Larks", 3)
	b.Move("Wrens", 5)
	b.Move("", 5)
	same(t, "teams", []string{b.TeamIn(2), b.TeamIn(3), b.TeamIn(4), b.TeamIn(5)}, []string{"Owls", "Larks", "Larks", ""})
}
