package app_test

import (
	"fmt"
	"testing"

	"github.com/pinfall/pinfall/internal/match"
	"github.com/pinfall/pinfall/internal/record"
)

func TestATeamKeepsItsNewestMatchAndItsNewOrder(t *testing.T) {
	ctx, a := t.Context(), open(t)
	var ids []string
	for range 2 {
		m := must(a.StartMatch(ctx, match.Setup{Teams: []match.Roster{{Name: "Owls", Bowlers: match.Lineup("Ann", "Bo")}}}))
		ids = append(ids, do(t, a, m.ID, ball("X")).ID)
	}
	do(t, a, ids[1], match.Command{Kind: match.Reorder, Order: []string{"Bo", "Ann"}})
	do(t, a, ids[0], match.Command{Kind: match.Describe, Details: &record.Details{Event: "Last week"}})
	if team := must(a.Teams(ctx))[0]; team.Match != ids[1] || team.Lineup[0].Name != "Bo" {
		t.Errorf("%+v", team)
	}
}

func TestATeamKeepsItsBenchAndItsOwnHandicap(t *testing.T) {
	ctx, a := t.Context(), open(t)
	start := func(handicap int, bowlers ...match.Entry) string {
		must(a.StartMatch(ctx, match.Setup{Teams: []match.Roster{{Name: "Owls", Bowlers: bowlers, Handicap: handicap}}}))
		team, text := must(a.Teams(ctx))[0], ""
		for _, members := range [][]match.Member{team.Lineup, team.Bench} {
			for _, member := range members {
				text += fmt.Sprint(member.Name, member.Handicap, " ")
			}
			text += "| "
		}
		return fmt.Sprint(text, team.Handicap)
	}
	start(0, match.Entry{Name: "Ann", Handicap: 10}, match.Entry{Name: "Bo", Handicap: 20}, match.Entry{Name: "Cy", Handicap: 30})
	if got := start(25, match.Entry{Name: "Bo", Handicap: 21}); got != "Bo21 | Ann10 Cy30 | 25" {
		t.Error(got)
	}
	if got := start(0, match.Lineup("Cy", "Di")...); got != "Cy30 Di0 | Bo21 Ann10 | 25" {
		t.Errorf("after a scratch match: %s", got)
	}
}

func TestFollowersSeeTheMatchBeforeOneThatIsDeleted(t *testing.T) {
	ctx, a := t.Context(), open(t)
	owls := match.Setup{Teams: []match.Roster{{Name: "Owls", Bowlers: match.Lineup("Ann")}}}
	first := must(a.StartMatch(ctx, owls))
	check(t, a.DeleteMatch(ctx, must(a.StartMatch(ctx, owls)).ID))
	if m := must(a.TeamsMatch(ctx, must(a.Teams(ctx))[0].ID)); m == nil || m.ID != first.ID {
		t.Errorf("%+v", m)
	}
}
