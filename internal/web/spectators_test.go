package web

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/pinfall/pinfall/internal/app/leagues"
	"github.com/pinfall/pinfall/internal/league"
	"github.com/pinfall/pinfall/internal/league/leaguetest"
	"github.com/pinfall/pinfall/internal/wire"
)

var withKey = []string{"Authorization", "Bearer sesame"}

func TestAnyProgramCanWatch(t *testing.T) {
	s := newSite(t, Config{NeedsKey: true, Key: "sesame"})
	m := s.start(`{`+owlsAndHawks+`,"baker":true,"notes":"aim at the weak one"}`, withKey...)
	at := "/api/v1" + watchPath(m)
	next := s.listen(at + "/events")
	if event := next(); !strings.Contains(event, `"last_ball":null`) {
		t.Error(event)
	}
	s.expect(200, "", "POST /api/v1/matches/"+m.ID+"/balls", `{"version":1,"team":"Hawks","mark":"X"}`, withKey...)
	for _, text := range []string{strings.TrimPrefix(next(), "data: "), s.expect(200, "", "GET "+at, "").body} {
		var watched wire.Watched
		if err := json.Unmarshal([]byte(text), &watched); err != nil {
			t.Fatal(err)
		}
		if want := (wire.LastBall{Bowler: "Cy", Team: "Hawks", Number: 1, Frame: 1, Mark: "X", Version: 2}); *watched.LastBall != want {
			t.Errorf("the last ball is %+v", *watched.LastBall)
		}
		if strings.Contains(text, m.ID) || strings.Contains(text, "weak") {
			t.Errorf("a spectator is told %s", text)
		}
	}
	for request, status := range map[string]int{"GET " + at: 200, "HEAD " + at + "/events": 200, "GET /api/v1/watch/" + m.ID: 404} {
		if a := s.expect(status, "", request, "", "Origin", "https://stream.example"); a.header.Get("Access-Control-Allow-Origin") != "*" {
			t.Errorf("another origin cannot read %s", request)
		}
	}
	s.expect(204, "", "DELETE /api/v1/matches/"+m.ID, "", withKey...)
	if event := next(); !strings.HasPrefix(event, "event: gone") {
		t.Error(event)
	}
}

func TestATeamsLinkFollowsItFromMatchToMatch(t *testing.T) {
	s := newSite(t, Config{})
	page := s.submit("/teams/new", "name=Owls&bowler1=Ann")
	next := s.listen("/follow/" + s.teamNamed("Owls").Watch + "/events")
	shows := func(text string) {
		t.Helper()
		if event := next(); !strings.Contains(event, text) {
			t.Fatalf("want %q, got %s", text, event)
		}
	}
	shows("No match just now")
	first := s.start(`{` + owlsAndHawks + `,"event":"Semi-final"}`)
	shows("Semi-final")
	s.start(`{"teams":[{"name":"Hawks","bowlers":["Cy"]}],"event":"Practice"}`)
	s.start(`{` + owlsAndHawks + `,"event":"Play-off"}`)
	shows("Play-off")
	first = s.bowlFor(first, 0, "X") // the play-off was only set up early
	shows("Semi-final")
	s.expect(204, "", "DELETE /api/v1/matches/"+first.ID, "")
	shows("Play-off")
	s.submit(page+"/delete", "")
	shows("event: gone")
}

func TestSharedLinksRevealNothingElse(t *testing.T) {
	s := newSite(t, Config{NeedsKey: true, Key: "sesame"})
	s.start(`{"teams":[{"name":"Larks","bowlers":["Zoe"]}]}`, withKey...)
	m := s.start(`{`+owlsAndHawks+`,"notes":"aim at the weak one"}`, withKey...)
	owls := s.teamNamed("Owls")
	follow, figures := "/follow/"+owls.Watch, "/follow/"+owls.Figures+"/figures"
	for path, secrets := range map[string][]string{
		watchPath(m): {owls.Watch}, watchPath(m) + "/overlay": {owls.Watch},
		follow: {watchPath(m)}, follow + "/overlay": {watchPath(m)},
		figures: {watchPath(m), owls.Watch},
	} {
		a := s.expect(200, "Ann", "GET "+path, "")
		for _, secret := range append(secrets, m.ID, m.Games[0].ID, owls.ID, owls.Figures, "Zoe", "weak", "<a ", `method="post"`) {
			if strings.Contains(a.body, secret) {
				t.Errorf("%s holds %s", path, secret)
			}
		}
		policy := a.header.Get("Content-Security-Policy")
		if strings.Contains(policy, "frame-ancestors") == strings.HasSuffix(path, "/overlay") || !strings.HasPrefix(policy, "default-src 'self'") {
			t.Errorf("%s has the policy %s", path, policy)
		}
		if to := s.expect(303, "", "GET "+path+"/", "").header.Get("Location"); to != path {
			t.Errorf("%s/ leads to %s", path, to)
		}
	}
	for _, dead := range []string{
		"/watch/", "/watch/none", "/watch/none/overlay", watchPath(m) + "/none", watchPath(m) + ".",
		"/follow/", "/follow/" + owls.ID, "/follow/" + owls.Figures, follow + "/figures",
	} {
		if page := s.expect(404, "leads nowhere", "GET "+dead, "").body; strings.Contains(page, "<a ") || strings.Contains(page, "Sign in") {
			t.Errorf("%s leads into the site", dead)
		}
	}
}

func TestFollowersSeeALeagueNightWithItsPoints(t *testing.T) {
	s := newSite(t, Config{})
	page := s.submit("/teams/new", "name=Team+01&bowler1=Ann")
	season := leaguetest.Season(league.Presets()[0].Rules, 2, 1, 1)
	for at := range season.Sides() {
		at.Side.Lineup = nil
	}
	added, err := leagues.Of(s.app).Add(t.Context(), season)
	if err != nil {
		t.Fatal(err)
	}
	night, err := leagues.Of(s.app).ScoreLive(t.Context(), added.ID, 1, 1)
	if err != nil {
		t.Fatal(err)
	}
	m := s.get(night.ID)
	for _, g := range m.Games {
		s.order(m, "rewrite", `{"game_id":%q,"score":%d}`, g.ID, map[string]int{m.Teams[0].Name: 300}[g.Team])
	}
	s.reads("/follow/"+s.teamNamed("Team 01").Watch, "Team 02 A", "Points so far 1 0")
	s.reads(page, "Ann", "v Team 02")
}
