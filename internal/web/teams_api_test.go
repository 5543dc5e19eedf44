package web

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/pinfall/pinfall/internal/wire"
)

const owlsAndHawks = `"teams":[{"name":"Owls","bowlers":["Ann","Bo"]},{"name":"Hawks","bowlers":["Cy","Di"]}]`

// order sends a command that must be taken.
func (s *site) order(m wire.Match, kind, body string, args ...any) wire.Match {
	s.Helper()
	return s.decode(s.expect(http.StatusOK, "", "POST /api/v1/matches/"+m.ID+"/"+kind, fmt.Sprintf(body, args...)))
}

// bowlFor throws a team's next balls, with no version.
func (s *site) bowlFor(m wire.Match, team int, marks string) wire.Match {
	s.Helper()
	for mark := range strings.FieldsSeq(marks) {
		up := gameWithID(m, *m.Teams[team].UpGameID)
		m = s.order(m, "balls", `{"game_id":%q,"ball":%d,"mark":%q}`, up.ID, len(up.Rolls)+1, mark)
	}
	return m
}

func gameWithID(m wire.Match, id string) wire.MatchGame {
	return m.Games[slices.IndexFunc(m.Games, func(g wire.MatchGame) bool { return g.ID == id })]
}

func TestEachTeamHasATurnAndATotal(t *testing.T) {
	s := newSite(t, Config{})
	m := s.start(`{` + owlsAndHawks + `,"handicaps":{"Ann":40}}`)
	m = s.bowlFor(s.bowlFor(m, 1, "7"), 0, "X")
	if owls, hawks := *m.Teams[0].Up, *m.Teams[1].Up; owls != "Bo" || hawks != "Cy" {
		t.Errorf("%s and %s are up", owls, hawks)
	}
	m = s.bowlFor(m, 0, strings.Repeat("1 - X ", 9)+"X X 1 -")
	at := "GET /api/v1/matches/" + m.ID
	s.expect(200, `{"name":"Owls","up":null,"up_game_id":null,`, at, "")
	s.expect(200, `"games":[{"game":1,"scratch":310,"handicap":40,"total":350,"odds":{"win":`, at, "")
	s.expect(200, `{"name":"Hawks","up":"Cy","up_game_id":"`+m.Games[2].ID, at, "")
}

func TestABallIsTakenByItsPlaceInItsGame(t *testing.T) {
	s := newSite(t, Config{})
	m := s.start(`{` + owlsAndHawks + `}`)
	s.bowlFor(m, 1, "X 7 2")
	for _, try := range []struct{ ball, status int }{{2, 409}, {1, 200}, {1, 409}, {3, 409}, {2, 200}} {
		s.expect(try.status, "", "POST /api/v1/matches/"+m.ID+"/balls", fmt.Sprintf(`{"game_id":%q,"ball":%d,"mark":"4"}`, m.Games[0].ID, try.ball))
	}
	if marks := *s.get(m.ID).Games[0].Marks; marks != "44" {
		t.Errorf("Ann has %s", marks)
	}
}

func TestBakerAndRegularGamesMix(t *testing.T) {
	s := newSite(t, Config{})
	m := s.bowlFor(s.start(`{`+owlsAndHawks+`,"baker":true,"handicaps":{"Ann":40,"Hawks":15}}`), 0, "X 7 / 8")
	m = s.order(m, "substitute", `{"game_id":%q,"out":"Ann","in":"Ed"}`, m.Games[0].ID)
	m = s.bowlFor(m, 0, "1 X X")
	if g := m.Games[0]; g.Team != "Owls" || strings.Join(g.Credits, " ") != "Ann Bo Bo Ann Ed Bo Ed" {
		t.Errorf("the game is credited to %v of %s", g.Credits, g.Team)
	}
	if owls, hawks := m.Teams[0].Games[0].Handicap, m.Teams[1].Games[0].Handicap; owls != 0 || hawks != 15 {
		t.Errorf("the Baker handicaps are %d and %d", owls, hawks)
	}
	for i, next := range []struct {
		asks  string
		cards int
	}{{``, 2}, {`,"baker":false`, 4}, {``, 4}, {`,"baker":true`, 2}} {
		m = s.bowlFor(s.order(m, "next-game", `{"version":%d%s}`, m.Version, next.asks), 0, "X")
		if cards := slices.DeleteFunc(slices.Clone(m.Games), func(g wire.MatchGame) bool { return g.Number != i+2 }); len(cards) != next.cards {
			t.Errorf("game %d has %d cards", i+2, len(cards))
		}
	}
}

func TestALineupThatCannotWorkChangesNothing(t *testing.T) {
	s := newSite(t, Config{})
	for setup, cause := range map[string]string{
		`{"teams":[{"name":"Owls","bowlers":["Ann"]},{"name":"Hawks","bowlers":["ann"]}]}`: "cannot bowl for both teams",
		`{"teams":[{"name":"Owls","bowlers":["Ann"]},{"name":"Hawks","bowlers":[]}]}`:      "Hawks is empty",
		`{"teams":[{"name":"Owls","bowlers":["Ann"]},{"name":"owls","bowlers":["Bo"]}]}`:   "two teams are called",
		`{"teams":[{"name":"Owls","bowlers":["Ann"]}],"baker":true}`:                       "a team of 2 to 5",
		`{"teams":[{"name":"Owls","bowlers":["A","B","C","D","E","F"]}],"baker":true}`:     "a team of 2 to 5",
		`{` + owlsAndHawks + `,"handicaps":{"Ann":301}}`:                                   "from 0 to 300",
		`{` + owlsAndHawks + `,"handicaps":{"Owls":-1}}`:                                   "from 0 to 300",
		`{` + owlsAndHawks + `,"handicaps":{"Zoe":10}}`:                                    "not in the match",
	} {
		s.expect(422, cause, "POST /api/v1/matches", setup)
	}
	s.expect(200, `"matches":[]`, "GET /api/v1/matches", "")
	s.expect(200, "No teams yet", "GET /teams", "")

	m := s.bowlFor(s.start(`{`+owlsAndHawks+`}`), 0, "7")
	before := s.do("GET /api/v1/matches/"+m.ID, "").body
	for change, cause := range map[string]string{
		`"out":"Ann","in":"Bo"`:                "Bo is already bowling",
		`"out":"Ann","in":"Cy"`:                "Cy is already bowling",
		`"out":"Di","in":"Ed"`:                 "Di is not bowling in that game",
		`"out":"Ann","in":"Ed","handicap":999`: "from 0 to 300",
	} {
		s.expect(422, cause, "POST /api/v1/matches/"+m.ID+"/substitute", fmt.Sprintf(`{"game_id":%q,%s}`, m.Games[0].ID, change))
	}
	s.expect(200, before, "GET /api/v1/matches/"+m.ID, "")
}
