package web

import (
	"html"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"github.com/pinfall/pinfall/internal/wire"
)

// score gives the cards of the newest game their totals, in order.
func (s *site) score(m wire.Match, totals ...int) wire.Match {
	s.Helper()
	for i, g := range m.Games[len(m.Games)-len(totals):] {
		if totals[i] >= 0 {
			m = s.order(m, "rewrite", `{"game_id":%q,"score":%d}`, g.ID, totals[i])
		}
	}
	return m
}

func (s *site) nextGame(m wire.Match) wire.Match {
	s.Helper()
	return s.order(m, "next-game", `{"version":%d}`, m.Version)
}

// valueIn returns the value of a page's first field or button with a name, ready to send.
func (s *site) valueIn(page answer, name string) string {
	s.Helper()
	found := regexp.MustCompile(`name="` + name + `" value="([^"]*)"`).FindStringSubmatch(page.body)
	if found == nil {
		s.Fatalf("no field %s in %s", name, page.body)
	}
	return name + "=" + url.QueryEscape(html.UnescapeString(found[1]))
}

func TestAHandicapAsksWhetherItIsFromNowOn(t *testing.T) {
	s := newSite(t, Config{})
	m := s.nextGame(s.score(s.start(`{`+owlsAndHawks+`}`), 150, 140, 140, 140))
	at, form := "/matches/"+m.ID, "once=1&do=handicap&bowler=Cy&handicap=20"
	asked := s.expect(409, "“Owls win with 290” would become “Hawks win with 300”", "POST "+at+"/options", form)
	s.reads(at, "Game 1 won 290 280 Game 2 0 0 ")
	s.submit(at+"/options", form+"&"+s.valueIn(asked, "from"))
	s.reads(at, "Game 1 won 290 280 Game 2 0 20 ")
	s.submit(at+"/options", form+"&"+s.valueIn(asked, "sure"))
	s.reads(at, "Game 1 290 won 300 ")
}

func TestOnlyWhatChangesAResultIsQuestioned(t *testing.T) {
	s := newSite(t, Config{})
	m := s.start(`{` + owlsAndHawks + `}`)
	options, bo := "/matches/"+m.ID+"/options", "once=1&out=Bo&game_id="+m.Games[1].ID
	s.submit(options, bo+"&do=absent&score=140")
	s.score(m, 150, -1, 140, 140)
	s.expect(409, "Owls would have 250, not 290", "POST "+options, bo+"&do=absent&score=100")
	s.expect(409, "Owls would have balls to bowl again", "POST "+options, bo+"&do=absent")
	s.reads(s.submit(options, bo+"&do=substitute&in=Ed"), "Owls win with 290")
	s.reads(options, "Bo absent, 140 then Ed")
	s.reads(s.submit(options, "do=next-game&game=1"), "Ed max 300", "Game 1 won 290 280")
}

func TestACorrectionSaysWhatItWouldChangeBeforeItIsSaved(t *testing.T) {
	s := newSite(t, Config{})
	m := s.start(`{"bowlers":["Ann","Bo"]}`)
	s.bowl(m.ID, "8{7-10} 1 8 - "+strings.Repeat("- ", 36))
	correcting := "/matches/" + m.ID + "/correct?frame=1&game_id=" + m.Games[0].ID + "&ball=8&ball=-"
	s.reads(correcting, "Now Frame 1: 8 split, miss", "“Ann wins with 9” would become “Ann and Bo tie on 8”")
}

func TestATeamGoesOnToBakerAlone(t *testing.T) {
	s := newSite(t, Config{})
	m := s.bowlFor(s.score(s.start(`{`+owlsAndHawks+`}`), 150, 140, -1, -1), 1, "X")
	at := "/matches/" + m.ID
	s.reads(at, "Owls finish on 290 Go on alone Baker alone")
	s.reads(at+"/options", "Owls go on, and the game that is being bowled is left to finish")
	s.submit(at, "do=side-baker&game=1&side=0")
	if m = s.get(m.ID); !m.Games[len(m.Games)-1].Baker || *m.Teams[1].Up != "Di" || len(m.Results) != 0 {
		t.Fatalf("%+v", m)
	}

	stop := "once=1&do=next-baker&game=1"
	asked := s.expect(409, "Hawks have not finished game 1", "POST "+at+"/options?side=1", stop)
	s.reads(s.submit(at+"/options?side=1", stop+"&"+s.valueIn(asked, "sure")), "Game 1 cut short 290 10 ")
	s.reads(at+"/sheet", "Cut short, with no winner")
	s.reads("/teams/"+s.teamNamed("Owls").ID, "290 v 10 cut short")
}

func TestABowlerIsAskedForPinsOnlyWhenLast(t *testing.T) {
	s := newSite(t, Config{})
	m := s.bowlFor(s.score(s.start(`{`+owlsAndHawks+`}`), -1, -1, 90, 90), 0, strings.Repeat("9 - ", 18))
	s.expect(200, "Owls trail by 18", "GET /api/v1/matches/"+m.ID, "")
	if page := s.expect(200, "win <b>", "GET /matches/"+m.ID, ""); strings.Contains(page.body, `class="need"`) {
		t.Error("the board says more than the chance while a teammate is still to bowl")
	}
	s.bowlFor(m, 0, "9 -")
	s.reads("/matches/"+m.ID, "for Owls to win")
}

func TestEveryPageSaysWhoWonTheMatch(t *testing.T) {
	s := newSite(t, Config{})
	m := s.score(s.start(`{`+owlsAndHawks+`}`), 100, 100, 150, 150)
	m = s.score(s.nextGame(m), 110, 100, 100, 100)
	s.reads("/matches/"+m.ID, "After 2 games, Hawks win on total pins, 500 to 410")
	m = s.score(s.nextGame(m), 110, 100, 100, 100)
	team := "/teams/" + s.teamNamed("Hawks").ID
	for _, path := range []string{"/matches/" + m.ID, "/matches/" + m.ID + "/sheet", "/matches", team, watchPath(m), watchPath(m) + "/overlay"} {
		s.reads(path, "After 3 games, Owls win 2–1, with 620 pins to 700")
	}
	s.reads(watchPath(m), "Games won 2 1")
	s.reads(watchPath(m)+"/overlay", "620 pins in all · 2 games won", "700 pins in all · 1 game won")
	s.reads(team, "300 v 200 won 200 v 210 lost", "700 v 620")
	if m.Teams[0].Won != 2 || len(m.Results) != 3 || m.Results[0].Winners[0] != "Hawks" {
		t.Errorf("%+v", m)
	}
}

func TestSpectatorsKeepEarlierGamesButNotTheirLastBall(t *testing.T) {
	s := newSite(t, Config{})
	m := s.start(`{"bowlers":["Ann"]}`)
	s.bowl(m.ID, strings.Repeat("X ", 12))
	s.nextGame(s.get(m.ID))
	s.reads(watchPath(m), "Ann game 1 300")
	if overlay := s.do("GET "+watchPath(m)+"/overlay", "").body; strings.Contains(overlay, "last-ball") {
		t.Error(overlay)
	}
}

func TestAFinishedBoardTellsOfADoubt(t *testing.T) {
	s := newSite(t, Config{})
	s.expect(201, "", "POST /api/v1/games", `{"bowler":"Ann","date":"2026-03-14","game":1,"score":167}`)
	m := s.score(s.start(`{"bowlers":["Ann","Bo"],"date":"2026-03-14"}`), 171, -1)
	at := "/matches/" + m.ID
	if page := s.do("GET "+at, "").body; strings.Contains(page, "counted twice") {
		t.Error("the doubt takes room while Bo bowls")
	}
	s.score(m, -1, 150)
	s.reads(at, "Ann’s 171 may be counted twice")
	s.expect(200, "Ann’s 171 may be counted twice", "POST "+at+"/taps", `{}`)
	if page := s.do("GET "+watchPath(m), "").body; strings.Contains(page, "counted twice") {
		t.Error("spectators are told of Ann's own record")
	}

	sheet := s.expect(200, "Same game: 167 stands", "GET "+at+"/sheet", "")
	answer := "once=1&" + s.valueIn(sheet, "games") + "&" + s.valueIn(sheet, "match") + "&stands="
	_, typed, _ := strings.Cut(s.valueIn(sheet, "games"), "+")
	s.expect(409, "Ann would have 167, not 171", "POST /bowlers/1/doubts", answer+typed)
	s.reads(s.submit("/bowlers/1/doubts", answer+m.Games[0].ID), "They are now one game", "Ann wins with 171")
	if page := s.do("GET "+at, "").body; strings.Contains(page, "counted twice") {
		t.Error("the doubt outlasts its settling")
	}
}
