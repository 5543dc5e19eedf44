package leagues_test

import (
	"testing"

	"github.com/pinfall/pinfall/internal/match"
)

func TestANightsChancesGoByTheLeaguesAverages(t *testing.T) {
	n := newLiveNight(t)
	n.do(match.Command{Kind: match.Substitute, GameID: n.seat(1, 1, 2), In: "Newcomer"})
	m := must(n.App.Match(n.Context(), n.ID))
	var averages []match.Average
	for _, b := range m.Bowlers() {
		averages = append(averages, m.Averages[b.ID])
	}
	n.expect("the averages", averages, "[{155 2} {160 0} {170 2} {0 0}]") // Bo still has his entering one
}
