package web

import (
	"fmt"
	"strings"
	"testing"
)

func TestOutlookAndOdds(t *testing.T) {
	s := newSite(t, Config{})
	const done = `"X 7/ 9- X -8 8/ -6 X X X81"`
	sides := func(sides ...string) string { return `{"sides":[` + strings.Join(sides, ",") + `]}` }
	for _, c := range []struct {
		route      string
		status     int
		body, want string
	}{
		{"score", 200, `{"game":"","average":180}`, `"outlook":{"expected":180,"low":14`},
		{"score", 200, `{"game":` + done + `,"average":99.5,"target":168}`, `"chance":0},"outlook":{"expected":167,"low":167,"high":167}`},
		{"score", 400, `{"game":"X","average":0}`, "from 1 to 300"},
		{"score", 400, `{"game":"X","average":110,"rules":"duckpin"}`, "duckpin has no chances"},
		{"odds", 200, sides(`{"games":[{"game":`+done+`}]}`, `{"handicap":138,"games":[{"game":[10,10]}]}`),
			`{"sides":[{"win":0,"tie":0,"expected":167},{"win":1,"tie":0,"expected":3`},
		{"odds", 200, sides(`{"handicap":-5,"games":[{"game":""},{"game":"","average":200}]}`), `"expected":320}`},
		{"odds", 422, sides(`{"games":[{"game":""}]}`, `{"games":[{"game":"X"},{"game":"X 56"}]}`), `"too_many_pins","message":"side 2, game 2: frame 2`},
		{"odds", 400, sides(`{"games":[{"game":"","average":301}]}`), "side 1, game 1: an average is from 1 to 300"},
		{"odds", 400, sides(`{"games":[{"average":100}]}`), "string or a list"},
		{"odds", 400, sides(`{"handicap":9223372036854775807,"games":[{"game":"X"}]}`), "handicap"},
		{"odds", 400, sides(`{"games":[` + strings.Repeat(`{"game":""},`, 360) + `{"game":""}]}`), "at most 360"},
		{"odds", 400, sides(`{}`), "side 1 has no"},
		{"odds", 400, sides(), "from 1 to 12"},
		{"odds", 400, `{"rules":"candlepin","sides":[{"games":[{"game":""}]}]}`, "candlepin has no chances"},
	} {
		s.expect(c.status, c.want, "POST /api/v1/"+c.route, c.body)
	}
}

func TestAMatchsChancesComeFromItsBowlersLastGames(t *testing.T) {
	s := newSite(t, Config{})
	add := func(games int, fields string) {
		for range games {
			s.expect(201, "", "POST /api/v1/games", `{"bowler":"Ann",`+fields+`}`)
		}
	}
	add(30, `"date":"2026-02-01","total":200`)
	add(2, `"date":"2026-01-01","total":100`)
	add(1, `"date":"2026-03-01","total":100,"rules":"duckpin"`)
	m := s.start(`{"bowlers":["Bo"],"date":"2026-04-01"}`)
	path := "/api/v1/matches/" + m.ID
	s.expect(200, `"outlook":{"expected":200,`, "POST "+path+"/join", `{"bowler":"Ann"}`)
	if m = s.get(m.ID); m.Games[0].Odds.Expected != 125 || m.Games[1].Odds.Win < 0.85 {
		t.Errorf("a stranger has %+v, and a 200 bowler %+v", m.Games[0].Odds, m.Games[1].Odds)
	}
	s.expect(400, "true or false", "POST "+path+"/chances", `{}`)
	s.expect(200, `"chances":false`, "POST "+path+"/chances", `{"on":false}`)
	s.expect(200, `"chances":false`, "POST "+path+"/undo", `{"version":2}`)
	if m = s.get(m.ID); m.Games[0].Outlook != nil {
		t.Error("a game has an outlook with the chances off")
	}
}

func TestABowlersPageSaysWhatToPractiseAndWhatIsLuck(t *testing.T) {
	s := newSite(t, Config{})
	for night := range 12 {
		ball, strikes := "Good", "X X X X X X X X XX"
		if night%2 == 1 {
			ball, strikes = "Bad", "X 71 X 71 X 71 X 71 XX"
		}
		s.expect(201, "", "POST /api/v1/games", fmt.Sprintf(`{"bowler":"Ann","week":%d,"ball":%q,"lane":"%d","marks":"9{10}- %s%d"}`, night+1, ball, night/6+1, strikes, night%7))
		if night == 1 {
			s.expect(200, "needs 4 more games", "GET /bowlers/1", "")
		}
	}
	for _, want := range []string{"The 10 pin costs you 11.0 pins a game: you made 0 of 12.", "You strike like", ">higher<", ">lower<", "could differ by luck alone"} {
		s.expect(200, want, "GET /bowlers/1", "")
	}
}

func TestEveryBoardHasChancesUntilTheyAreSwitchedOff(t *testing.T) {
	s := newSite(t, Config{})
	m := s.start(`{"bowlers":["Ann","Bo"]}`)
	api, lane := "POST /api/v1/matches/"+m.ID, "/matches/"+m.ID
	bowl := func(game int, marks string) {
		s.expect(200, "", api+"/rewrite", fmt.Sprintf(`{"game_id":%q,"marks":%q}`, m.Games[game].ID, marks))
	}
	boards := func(has, lacks string) {
		t.Helper()
		for _, path := range []string{lane, watchPath(m), watchPath(m) + "/overlay"} {
			if page := s.expect(200, has, "GET "+path, ""); strings.Contains(page.body, lacks) {
				t.Errorf("%s says %q", path, lacks)
			}
		}
	}
	boards("heading for <b>125</b>", "needs")
	bowl(0, strings.Repeat("9- ", 6))
	bowl(1, "X X X X X 9- 9-")
	boards("win <b>under 1%</b>", "trails")
	bowl(1, strings.Repeat("8- ", 7))
	boards("win <b>", "needs")
	s.expect(200, "to take the lead", "GET /api/v1"+lane, "")

	s.expect(303, "", "POST "+lane+"/options", "do=chances&on=no")
	boards("to take the lead", "heading for")
	s.expect(200, "Turn chances on", "GET "+lane+"/options", "")
	s.expect(303, "", "POST "+lane+"/options", "do=chances&on=yes")

	bowl(0, strings.Repeat("9- ", 6)+"9/")
	bowl(1, strings.Repeat("8- ", 9)+"8/1")
	boards("needs a strike now to win", "to take the lead")
	bowl(0, "9- 9- 9- 9- 9- 9- 9- -- -- 9/")
	boards("tie <b>", "win <b>0%")
	bowl(0, "9- 9- 9- 9- 9- 9- 9- 1- 1- 9/X")
	boards("Ann wins", "win <b>")
	s.expect(200, "The ball that turned it", "GET "+lane+"/sheet", "")
}
