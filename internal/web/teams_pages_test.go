package web

import (
	"html"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
	"testing"

	"github.com/pinfall/pinfall/internal/app"
	"github.com/pinfall/pinfall/internal/record"
	"github.com/pinfall/pinfall/internal/view"
	"github.com/pinfall/pinfall/internal/web/pages"
)

// reads fails unless a page's text, without its markup, holds each of some phrases.
func (s *site) reads(path string, phrases ...string) {
	s.Helper()
	text := regexp.MustCompile(`<[^>]*>`).ReplaceAllString(s.expect(200, "", "GET "+path, "").body, " ")
	text = strings.Join(strings.Fields(html.UnescapeString(text)), " ")
	for _, phrase := range phrases {
		if !strings.Contains(text, phrase) {
			s.Errorf("%s does not say %q: %s", path, phrase, text)
		}
	}
}

func (s *site) teamNamed(name string) app.SavedTeam {
	s.Helper()
	teams, err := s.app.Teams(s.Context())
	for _, team := range teams {
		if team.Name == name {
			return team
		}
	}
	s.Fatalf("there is no team %s: %v", name, err)
	return app.SavedTeam{}
}

func TestALineupIsSavedReorderedAndKeptUp(t *testing.T) {
	s := newSite(t, Config{})
	at := s.submit("/teams/new", "name=Owls&bowler1=Ann&handicap1=40&bowler3=Bo&bowler4=Cy")
	s.reads("/teams", "Owls Ann +40 Bo Cy")
	s.submit(at+"/lineup", "bowler1=Ann&handicap1=40&bowler2=&bowler3=Bo&bowler4=Di&handicap4=7&rise=4")
	s.reads(at, "Ann +40 Di +7 Bo")

	ann, _ := s.app.BowlerNamed(t.Context(), "Ann")
	if err := s.app.RenameBowler(t.Context(), ann.ID, "Anna"); err != nil {
		t.Fatal(err)
	}
	s.reads(at, "Anna +40 Di +7 Bo")
	s.start(`{"teams":[{"name":"OWLS","bowlers":["Bo","Ed"]}],"handicaps":{"Ed":5}}`)
	s.reads("/teams", "Owls Bo Ed +5")
	s.start(`{"teams":[{"name":"Owls","bowlers":["Ed","Bo"]}]}`) // scratch
	s.reads("/teams", "Owls Ed +5 Bo")

	s.reads(s.submit(at+"/delete", ""), "The team is deleted", "No teams yet")
	s.expect(404, "", "GET "+at, "")
	s.reads(s.submit("/teams/new", "name=Owls&bowler1=Bo"), "in play")
}

func TestARefusedLineupSaysWhyAndKeepsWhatWasTyped(t *testing.T) {
	s := newSite(t, Config{})
	at := s.submit("/teams/new", "name=Owls&bowler1=Ann&bowler2=Bo")
	for form, cause := range map[string]string{
		"bowler9=Zoe&bowler2=zoe":   "already",
		"bowler9=Zoe&handicap9=301": "from 0 to 300",
		"bowler9=Zoe&handicap9=ten": "not a",
		"bowler9=Zoe&handicap2=12":  "has no bowler",
	} {
		for _, path := range []string{at + "/lineup", "/teams/new"} {
			if page := s.expect(422, cause, "POST "+path, "name=Hawks&"+form).body; !strings.Contains(page, `name="bowler9" value="Zoe"`) {
				t.Errorf("%s lost what was typed", form)
			}
		}
	}
	s.expect(422, "Owls is empty", "POST "+at+"/lineup", "bowler1=")
	s.expect(422, "needs a name", "POST /teams/new", "name=+&bowler1=Cy")
	s.expect(422, "a team called Owls already", "POST /teams/new", "name=owls&bowler1=Cy")
	s.reads("/teams", "Start a team match Owls Ann Bo Team page")
}

func TestTheCoachsFigures(t *testing.T) {
	s := newSite(t, Config{})
	m := s.start(`{` + owlsAndHawks + `,"baker":true,"date":"2026-03-14","handicaps":{"Hawks":10}}`)
	m = s.bowlFor(m, 0, strings.Repeat("X 7 2 ", 4)+"X")
	m = s.order(m, "substitute", `{"game_id":%q,"out":"Bo","in":"Ed"}`, m.Games[0].ID)
	m = s.bowlFor(s.bowlFor(m, 0, "8 / 6"), 1, strings.Repeat("9 - ", 10))
	at := "/teams/" + s.teamNamed("Owls").ID
	s.reads(at, "Baker average 148 Baker games 1",
		"Ann 100% 5/5 100% 5/5 – 10.00 50/5", "Bo 0% 0/4 0% 0/4 0% 0/4 7.00 28/4", "Ed 100% 1/1 0% 0/2 100% 1/1 7.00 14/2",
		"Lead-off 100% 5/5", "Second 20% 1/5 0% 0/6 20% 1/5 7.00 42/6", "1 won", "v Hawks", "148 v 100 Baker won 148 v 100")
	s.reads("/teams/"+s.teamNamed("Hawks").ID, "Baker average 90", "100 v 148 Baker lost")
	s.reads(at+"?from=2026-03-15", "No matches on these dates")
	s.expect(422, "run backwards", "GET "+at+"?from=2026-03-15&to=2026-03-01", "")

	s.order(m, "credit", `{"game_id":%q,"frame":1,"bowler":"Ed"}`, m.Games[0].ID)
	s.reads(at, "Ann 100% 4/4", "Ed 100% 2/2", "Lead-off 100% 5/5")
}

func TestATeamInAFileIsOffered(t *testing.T) {
	s := newSite(t, Config{})
	game := record.Game{Team: "State"}
	var throwers []record.Bowler
	for ball := range 12 {
		game.Balls, _ = game.Balls.Throw("X")
		throwers = append(throwers, record.Bowler{Name: []string{"Pia", "Odo"}[min(ball, 9)%2]})
	}
	game.Credit(throwers)
	if _, err := s.app.AddGames(t.Context(), game); err != nil {
		t.Fatal(err)
	}
	const form = "bowler1=Pia&bowler2=Odo&name=State"
	s.expect(200, html.EscapeString("/teams/new?"+form), "GET /teams", "")
	s.expect(200, `name="bowler2" value="Odo"`, "GET /teams/new?"+form, "")
	s.reads(s.submit("/teams/new", form), "Baker average 300")
	if strings.Contains(s.do("GET /teams", "").body, "In your files") {
		t.Error("the team is offered again")
	}
}

func TestAPocketsTeamHasNoLinksToShare(t *testing.T) {
	s := newSite(t, Config{})
	at := s.submit("/teams/new", "name=Owls&bowler1=Ann")
	pocket, page := &pages.Pages{App: s.app, Site: view.Site{Pocket: true}}, httptest.NewRecorder()
	pocket.Handler().ServeHTTP(page, httptest.NewRequest(http.MethodGet, at, nil))
	if body := page.Body.String(); !strings.Contains(body, "Edit lineup") || strings.Contains(body, "/follow/") {
		t.Error(body)
	}
}
