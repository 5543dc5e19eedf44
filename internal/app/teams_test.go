package app_test

import (
	"testing"

	"github.com/pinfall/pinfall/internal/match"
	"github.com/pinfall/pinfall/internal/record"
)

func TestATeamKeepsItsNewestMatchAndItsNewOrder(t *testing.T) {
	ctx, a := t.Context(), open(t)
	var ids []string
	for range 2 {
		m := must(a.StartMatch(ctx, match.Setup{Teams: []match.Team{{Name: "Owls", Bowlers: match.Lineup("Ann", "Bo")}}}))
		ids = append(ids, do(t, a, m.ID, ball("X")).ID)
	}
	do(t, a, ids[1], match.Command{Kind: match.Reorder, Order: []string{"Bo", "Ann"}})
	do(t, a, ids[0], match.Command{Kind: match.Describe, Details: &record.Details{Event: "Last week"}})
	if team := must(a.Teams(ctx))[0]; team.Match != ids[1] || team.Lineup[0].Name != "Bo" {
		t.Errorf("%+v", team)
	}
}
