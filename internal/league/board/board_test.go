package board_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/pinfall/pinfall/internal/league"
	"github.com/pinfall/pinfall/internal/league/board"
	"github.com/pinfall/pinfall/internal/match"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// A night is a pair of lanes on which Ann and the absent Bo bowl against Cy and a vacancy.
type night struct {
	*match.Standalone
	league *league.League
	pair   *league.Match
}

func newNight() night {
	l := must(league.Read(strings.NewReader(`{"pinfall_league":1,"name":"Doubles","team_size":2,"games":2,"handicap":{"percent":90,"base":200},
		"teams":[{"name":"Owls"},{"name":"Larks"}],
		"bowlers":[{"name":"Ann","team":"Owls","entering":150},{"name":"Bo","team":"Owls","entering":180},{"name":"Cy","team":"Larks","entering":200}],
		"weeks":[{"week":1,"date":"2026-09-01","matches":[{"lane":1,"sides":[
			{"team":"Owls","lineup":[{"bowler":"Ann","games":["awaited","awaited"]},{"bowler":"Bo","games":["absent","absent"]}]},
			{"team":"Larks","lineup":[{"bowler":"Cy","games":["awaited","awaited"]},{"vacant":true}]}]}]}]}`)))
	pair := &l.Weeks[0].Matches[0]
	n := night{must(match.NewStandalone(board.Setup(l, *pair))), l, pair}
	pair.Live = n.Match.ID
	return n
}

func (n night) bowl(marks string) {
	for _, mark := range marks {
		must(0, n.Do(match.Command{Kind: match.Ball, GameID: n.Match.Lineup(0, 1)[0].ID, Mark: string(mark), Version: new(n.Match.Version)}))
	}
}

func TestTheLeagueGivesItsMatchHandicapsAndAnAbsenteesScore(t *testing.T) {
	n := newNight()
	terms := board.LiveTerms(n.league)[n.Match.ID]
	if first, again := terms.Apply(n.Match), terms.Apply(n.Match); !first || again {
		t.Errorf("the terms changed the match: %v, and then again: %v", first, again)
	}
	owls := n.Match.Lineup(0, 1)
	if got := fmt.Sprintln(n.Match.Event, n.Match.Date, owls[0].Handicap, owls[1].Handicap, *owls[1].Absent); got != "Doubles 2026-09-01 45 18 170\n" {
		t.Error(got)
	}
	edited := n.league.Clone()
	edited.Bowler("Ann").Entering = new(160)
	if !terms.Same(board.LiveTerms(n.league)[n.Match.ID]) || terms.Same(board.LiveTerms(edited)[n.Match.ID]) {
		t.Error("the terms should differ only once an average does")
	}
}

func TestOnlyAFinishedGameReachesTheLeague(t *testing.T) {
	n := newNight()
	for ball := 1; ball <= 12; ball++ {
		before := n.Match.Clone()
		n.bowl("X")
		if matters, finished := board.Matters(before, n.Match), len(board.Finished(n.Match)); matters != (ball == 12) || finished != ball/12 {
			t.Errorf("ball %d matters: %v, with %d games finished", ball, matters, finished)
		}
	}
	lineup := must(board.Lineup(&n.league.Rules, n.Match, 0))
	if ann := lineup[0]; ann.Bowler != "Ann" || ann.Games[0] != league.Pins(300) || ann.Games[1].Kind != league.Awaited || lineup[1].Games[1].Kind != league.Absent {
		t.Errorf("%+v", lineup)
	}
}

func TestOnlyAFinishedGameCanBeRetyped(t *testing.T) {
	n := newNight()
	n.bowl("XXXXXXXXXXXX")
	was := league.Side{Lineup: must(board.Lineup(&n.league.Rules, n.Match, 0))}
	for game, taken := range []bool{true, false} {
		now := league.Side{Lineup: must(board.Lineup(&n.league.Rules, n.Match, 0))}
		now.Lineup[0].Games[game] = league.Pins(299)
		commands, err := board.Corrections(&n.league.Rules, n.Match, 0, &was, &now)
		if (err == nil) != taken || taken && (len(commands) != 1 || *commands[0].Score != 299) {
			t.Errorf("game %d: %+v, %v", game+1, commands, err)
		}
	}
}

func TestTheDateIsTheLeaguesAndTheNotesAreNot(t *testing.T) {
	before := newNight().Match
	noted, moved := before.Clone(), before.Clone()
	noted.Notes, moved.Date = "oily", "2020-01-01"
	if board.Check(before, noted) != nil || board.Check(before, moved) == nil {
		t.Error(board.Check(before, noted), board.Check(before, moved))
	}
}
