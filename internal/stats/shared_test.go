package stats_test

import (
	"fmt"
	"iter"
	"strings"
	"testing"

	"github.com/pinfall/pinfall/internal/record"
	"github.com/pinfall/pinfall/internal/stats"
)

// shared credits each ball to the bowler whose name is the letter at its place.
func shared(marks, letters string) record.Game {
	g := bowled(marks)
	var throwers []record.Bowler
	for _, letter := range letters {
		if letter != ' ' {
			throwers = append(throwers, record.Bowler{ID: int64(letter), Name: string(letter)})
		}
	}
	g.Credit(throwers)
	return g
}

func each(games ...record.Game) iter.Seq2[*record.Game, error] {
	return func(yield func(*record.Game, error) bool) {
		for i := range games {
			if !yield(&games[i], nil) {
				return
			}
		}
	}
}

func describe(s stats.Shared) string {
	return fmt.Sprintf("fills %d/%d X %d/%d pins %d spares %d/%d", s.Fills.Made, s.Fills.Of, s.Strikes.Made, s.Strikes.Of, s.FirstBall.Pins, s.Spares.Made, s.Spares.Of)
}

func TestSharedGamesCountBallByBallAndInNoAverage(t *testing.T) {
	games := each(
		shared("X 7/ 9- X 81 X 7/ 9- X 7/9", "A BB AA B AA B AA BC A BBC"),
		shared("X 7/", "A BB"),
		shared("X X X X X X X X X XXX", "A A A A A A A A A AAA"),
	)
	all, _ := stats.Query{Handicap: &stats.Handicap{Percent: 90, Base: 220}}.Count(games)
	var got strings.Builder
	for _, f := range all {
		fmt.Fprintln(&got, f.Bowler, f.BowlerID, f.Games, f.Pins, f.Strikes.Of, f.Handicap != nil, describe(f.Shared))
	}
	const want = `A 65 1 300 12 true fills 3/5 X 2/5 pins 44 spares 1/3
B 66 0 0 0 false fills 4/5 X 2/5 pins 43 spares 2/2
C 67 0 0 0 false fills 0/0 X 0/1 pins 9 spares 0/1
`
	if got.String() != want {
		t.Errorf("got\n%swant\n%s", &got, want)
	}
	if one, _ := (stats.Query{BowlerID: 'C'}).Count(games); len(one) != 1 || one[0].Bowler != "C" {
		t.Errorf("asking for one bowler gives %+v", one)
	}
}

func TestPlacesInTheOrder(t *testing.T) {
	for letters, want := range map[string]int{
		"ABCDEABCDEEE": 5, "ABCDEABFDGGH": 5, "ABCDEFGHIJJJ": 5, "ABCDABCDABBB": 4, "ABCDEBCDEBBB": 4,
		"ABCABCABCAAA": 3, "ABCDBCDBCDDD": 3, "ABABABABABBB": 2, "ABACACACACCC": 2, "ABCBCBCBCBBB": 2,
		"AAAAAABBBBBB": 0, "ABBBBBBBBBBB": 0, "AAAAAAAAAAAB": 0,
	} {
		var team stats.TeamTally
		if team.Add(new(shared("X X X X X X X X X XXX", letters))); len(team.Places) != want || team.Games != min(want, 1) {
			t.Errorf("%s: %d places in %d Baker games, want %d", letters, len(team.Places), team.Games, want)
		}
	}
}

func TestATeamsFigures(t *testing.T) {
	var team stats.TeamTally
	for g := range each(
		shared("X 9- X 9- X 9- X 9- X 9/X", "A BB A BB A BB A BB A BBC"),
		shared("X 9- X 9- X 9- X 9- X 9-", "B AA B AA B AA B AA B AA"),
		bowled("X X X X X X X X X XXX"),
	) {
		team.Add(g)
	}
	members := team.Members()
	got := fmt.Sprintln(team.Games, team.Average(), team.HighGame, describe(team.Places[1]), len(members), members[0].Name, describe(members[0].Shared))
	if want := "2 146 152 fills 1/10 X 1/11 pins 100 spares 1/10 3 A fills 5/10 X 5/10 pins 95 spares 0/5\n"; got != want {
		t.Errorf("got  %swant %s", got, want)
	}
}
