package web

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
)

const perfect = "X X X X X X X X X XXX"

// addGame returns the path of a game that it adds.
func (s *site) addGame(body string) string {
	s.Helper()
	return s.expect(201, "", "POST /api/v1/games", body).header.Get("Location")
}

func TestAGameOverTheAPI(t *testing.T) {
	s := newSite(t, Config{})
	s.expect(200, `{"bowlers":[]}`, "GET /api/v1/bowlers", "")
	s.expect(200, `{"stats":[]}`, "GET /api/v1/stats", "")
	s.addGame(`{"bowler":"Ann","score":150,"date":"2026-03-14"}`)
	game := s.addGame(`{"bowler":"ann","total":200,"date":"2026-03-14","ball":"Comet"}`)
	s.expect(200, `"bowler":"Ann","bowler_id":1,"game":2,"date":"2026-03-14","ball":"Comet","rules":"tenpin","complete":true,"total":200`, "GET "+game, "")
	for _, step := range []struct {
		status     int
		body, want string
	}{
		{200, `{"rules":"duckpin","notes":"a\nb"}`, `"ball":"Comet","notes":"a\nb","rules":"duckpin","complete":true,"total":200`},
		{422, `{"marks":"X 7/","total":200}`, "total_mismatch"},
		{200, `{"marks":"X 622","ball":""}`, `"date":"2026-03-14","notes":"a\nb","rules":"duckpin","marks":"X 622"`},
		{422, `{"total":99}`, "total_mismatch"},
		{422, `{"rules":"tenpin"}`, "bad_frame"},
		{422, `{"marks":""}`, "needs a total or at least one ball"},
		{422, `{"date":"14.03.2026"}`, "not a date"},
		{422, `{"game":-1}`, "number"},
		{422, `{"bowler":" "}`, "needs a name"},
		{422, `{"credits":["Ann","Bo"]}`, "each of its 4 balls"},
		{400, `{"colour":"red"}`, "colour"},
		{200, `{"credits":["Ann","Bo","Bo","Cy"]}`, `"credits":["Ann","Bo","Bo","Cy"]`},
		{200, `{"marks":"7/ X"}`, `"credits":["Ann","Ann","Bo"]`},
		{422, `{"marks":"","total":99}`, "a shared game needs its balls"},
		{200, `{"credits":["Bo","Bo","Bo"]}`, `"bowler":"Bo"`},
		{200, `{"marks":"","total":0}`, `"rules":"duckpin","complete":true,"total":0,"max":0,`},
	} {
		s.expect(step.status, step.want, "PATCH "+game, step.body)
	}
	s.expect(204, "", "DELETE "+game, "")
	s.expect(404, "not_found", "GET "+game, "")
	s.expect(422, "needs a name", "POST /api/v1/games", `{"total":100}`)
	s.expect(200, `{"bowlers":[{"id":1,"name":"Ann"}]}`, "GET /api/v1/bowlers", "")
}

func TestALiveGameChangesThroughItsMatch(t *testing.T) {
	s := newSite(t, Config{})
	m := s.start(`{"teams":[{"name":"Owls","bowlers":["Ann","Bo"]}],"baker":true}`)
	s.bowl(m.ID, "X 7 2")
	game := "PATCH /api/v1/games/" + m.Games[0].ID
	s.expect(422, "its match's", game, `{"date":"2020-01-01"}`)
	s.expect(200, `"credits":["Cy","Cy","Bo","Bo"]`, game, `{"marks":"7/ 72","credits":["Cy","Cy","Bo","Bo"],"ball":"Comet"}`)
	s.expect(200, `"marks":"7/ 72"`, "GET /api/v1/matches/"+m.ID, "")
	s.expect(200, `"credits":["Cy","Bo","Bo"]`, game, `{"marks":"X 72"}`)
	s.expect(200, `"bowler":"Cy"`, game, `{"credits":["Cy","Cy","Cy"]}`)
}

func TestStatsOverTheAPI(t *testing.T) {
	s := newSite(t, Config{})
	s.addGame(`{"bowler":"Ann","total":100,"ball":"Comet"}`)
	s.addGame(`{"bowler":"Ann","marks":"` + perfect + `","ball":"Moon"}`)
	s.addGame(`{"marks":"` + perfect + `","credits":["Ann"` + strings.Repeat(`,"Bo"`, 11) + `]}`)
	for query, want := range map[string]string{
		"": "Ann 400 1;Bo 0 11;", "bowler=ANN": "Ann 400 1;", "bowler_id=2": "Bo 0 11;", "ball=moon": "Ann 300 0;",
		"bowler=Ann&by=ball": "Ann 0 1;AnnComet 100 0;AnnMoon 300 0;", "rules=duckpin": "",
	} {
		var answer struct {
			Stats []struct {
				Bowler, Group string
				Pins          int
				Shared        struct{ Strikes struct{ Made int } }
			}
		}
		err, got := json.Unmarshal([]byte(s.expect(200, "", "GET /api/v1/stats?"+query, "").body), &answer), ""
		for _, f := range answer.Stats {
			got += fmt.Sprint(f.Bowler, f.Group, " ", f.Pins, f.Shared.Strikes.Made, ";")
		}
		if err != nil || got != want {
			t.Errorf("%s: %q, %v, want %q", query, got, err, want)
		}
	}
	s.expect(404, "not_found", "GET /api/v1/stats?bowler=Nobody", "")
	s.expect(422, "choose from", "GET /api/v1/stats?by=shoe", "")
}

func TestPagesOfGamesSurviveChanges(t *testing.T) {
	s := newSite(t, Config{})
	for total := range 7 {
		s.addGame(fmt.Sprintf(`{"bowler":"Ann","total":%d}`, total))
	}
	var totals []int
	for cursor := new(""); cursor != nil; {
		var page struct {
			Games []struct {
				ID    string
				Total int
			}
			Next *string
		}
		if err := json.Unmarshal([]byte(s.expect(200, `"next":`, "GET /api/v1/games?bowler=Ann&limit=3&cursor="+*cursor, "").body), &page); err != nil {
			t.Fatal(err)
		}
		for _, g := range page.Games {
			totals = append(totals, g.Total)
		}
		s.expect(204, "", "DELETE /api/v1/games/"+page.Games[0].ID, "")
		cursor = page.Next
	}
	if got := fmt.Sprint(totals); got != "[0 1 2 3 4 5 6]" {
		t.Error(got)
	}
	s.expect(200, `"next":null`, "GET /api/v1/games?limit=4", "")
	for _, bad := range []string{"limit=0", "limit=1001", "cursor=x"} {
		s.expect(400, "bad_request", "GET /api/v1/games?"+bad, "")
	}
}
