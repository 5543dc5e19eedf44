package web

import (
	"strings"
	"testing"

	"github.com/pinfall/pinfall/internal/app/leagues"
	"github.com/pinfall/pinfall/internal/league"
)

const pairsFile = `{"pinfall_league": 1, "name": "Pairs", "team_size": 2, "games": 1, "legal_lineup": 2,
	"teams": [{"name": "Owls"}, {"name": "Larks"}],
	"bowlers": [{"name": "Ann", "team": "Owls", "entering": 150}, {"name": "Bo", "team": "Owls", "entering": 150},
		{"name": "Cy", "team": "Larks", "entering": 150}, {"name": "Di", "team": "Larks", "entering": 150}],
	"weeks": [{"week": 1, "matches": [{"lane": 1, "sides": [{"team": "Owls"}, {"team": "Larks"}]}]}]}`

func TestALeaguesBoardAnnouncesAForfeit(t *testing.T) {
	s := newSite(t, Config{})
	pairs, err := league.Read(strings.NewReader(pairsFile))
	if err == nil {
		_, err = leagues.Of(s.app).Add(t.Context(), pairs)
	}
	if err != nil {
		t.Fatal(err)
	}
	if page := s.expect(200, ">Pairs</a>", "GET /teams", "").body; strings.Contains(page, "No teams yet") {
		t.Error(page)
	}
	night, err := leagues.Of(s.app).ScoreLive(t.Context(), "Pairs", 1, 1)
	if err != nil {
		t.Fatal(err)
	}
	m := s.order(s.get(night.ID), "absent", `{"game_id":%q,"score":0}`, night.Games[1].ID)
	m = s.score(m, 300, -1, 150, 150)
	for _, path := range []string{"/matches/" + m.ID, "/matches/" + m.ID + "/sheet", watchPath(m), watchPath(m) + "/overlay"} {
		s.reads(path, "Owls forfeit", "Larks win the night")
	}
	if !m.Teams[0].Games[0].Forfeit || m.Teams[0].Total != 0 || len(m.Results[0].Winners) > 0 {
		t.Errorf("%+v", m)
	}
}
