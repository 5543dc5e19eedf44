package web

import (
	"strings"
	"testing"

	"github.com/pinfall/pinfall/internal/app/leagues"
	"github.com/pinfall/pinfall/internal/league"
	"github.com/pinfall/pinfall/internal/wire"
)

const pairsFile = `{"pinfall_league": 1, "name": "Pairs", "team_size": 2, "games": 1, "legal_lineup": 2,
	"teams": [{"name": "Owls"}, {"name": "Larks"}],
	"bowlers": [{"name": "Ann", "team": "Owls", "entering": 150}, {"name": "Bo", "team": "Owls", "entering": 150},
		{"name": "Cy", "team": "Larks", "entering": 150}, {"name": "Di", "team": "Larks", "entering": 150}],
	"weeks": [{"week": 1, "matches": [{"lane": 1, "sides": [{"team": "Owls"}, {"team": "Larks"}]}]}]}`

// nightWithBoAbsent adds a league, and starts its first match live.
func (s *site) nightWithBoAbsent(file string) (*leagues.League, wire.Match) {
	s.Helper()
	read, err := league.Read(strings.NewReader(file))
	if err != nil {
		s.Fatal(err)
	}
	added, err := leagues.Of(s.app).Add(s.Context(), read)
	if err != nil {
		s.Fatal(err)
	}
	night, err := leagues.Of(s.app).ScoreLive(s.Context(), added.ID, 1, 1)
	if err != nil {
		s.Fatal(err)
	}
	return added, s.order(s.get(night.ID), "absent", `{"game_id":%q,"score":0}`, night.Games[1].ID)
}

func TestALeaguesBoardAnnouncesAForfeit(t *testing.T) {
	s := newSite(t, Config{})
	_, m := s.nightWithBoAbsent(pairsFile)
	if page := s.expect(200, ">Pairs</a>", "GET /teams", "").body; strings.Contains(page, "No teams yet") {
		t.Error(page)
	}
	if page := s.do("GET "+watchPath(m), "").body; strings.Contains(page, `class="chance"`) {
		t.Error("a forfeited game has a chance of being won on pins")
	}
	m = s.score(m, 300, -1, 150, 150)
	for _, path := range []string{"/matches/" + m.ID, "/matches/" + m.ID + "/sheet", watchPath(m), watchPath(m) + "/overlay"} {
		s.reads(path, "Owls forfeit", "Larks win the night")
	}
	if !m.Teams[0].Games[0].Forfeit || m.Teams[0].Total != 0 || len(m.Results[0].Winners) > 0 {
		t.Errorf("%+v", m)
	}
}

func TestALiveNightForfeitsOnlyGamesThatHaveBeenBowled(t *testing.T) {
	s := newSite(t, Config{})
	pairs, m := s.nightWithBoAbsent(strings.Replace(pairsFile, `"games": 1`, `"games": 3`, 1))
	s.score(m, 300, -1, 150, 150)
	s.reads("/standings/"+pairs.Secret, "Owls F 0 2 Larks")
}
