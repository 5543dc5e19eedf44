package web

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/pinfall/pinfall/internal/bowltest"
	"github.com/pinfall/pinfall/internal/web/follow"
	"github.com/pinfall/pinfall/internal/web/route"
)

func TestScore(t *testing.T) {
	s := newSite(t, Config{})
	for _, c := range []struct {
		status     int
		body, want string
	}{
		{200, `{"game":"X 7/"}`, `{"rules":"tenpin","marks":"X 7/","rolls":[10,7,3],"complete":false,"total":30,"max":280,"frames":[` +
			`{"marks":"X","rolls":[10],"score":20,"running":20},{"marks":"7/","rolls":[7,3],"score":null,"running":null}]}`},
		{200, `{"game":[6,2,2],"rules":"duckpin","target":11}`, `"strikes":0,"spares":0,"finish":"622 1--`},
		{422, `{"game":"X 7/ 56"}`, `"code":"too_many_pins","message":"frame 3, ball 2: 6 pins knocked down, but only 5 were standing","frame":3,"ball":2,"offset":6`},
		{422, `{"game":"X","require_complete":true}`, `"incomplete"`},
		{400, `{"game":"X","rules":"lawn"}`, "duckpin"},
		{400, `{"game":"X","rule":"duckpin"}`, "unknown field"},
		{400, `{"game":"X","target":0}`, "positive"},
		{400, `{"game":7}`, "string or a list"},
		{400, `{"game":"X"}{}`, "more than one"},
		{400, `{"game":"X"}} junk`, "more than one"},
		{400, ``, "needs a JSON body"},
		{413, `{"game":"` + strings.Repeat(" ", route.MaxBody) + `"}`, "too_large"},
	} {
		s.expect(c.status, c.want, "POST /api/v1/score", c.body)
	}
	s.expect(405, "method_not_allowed", "GET /api/v1/score", "")
	s.expect(404, "not_found", "GET /api/v1/nothing", "")
}

func TestAMatchThroughTheAPI(t *testing.T) {
	s := newSite(t, Config{})
	m := s.start(`{"bowlers":["Ann","Bo"],"event":"Cup"}`)
	path, ann, bo := "/api/v1/matches/"+m.ID, m.Games[0].ID, m.Games[1].ID
	for _, c := range []struct {
		action, fields string
		status         int
		want           string
	}{
		{"balls", `"mark":"X"`, 200, `"up":"Bo"`},
		{"balls", `"standing":[10,7]`, 200, `"marks":"(8){7-10}"`},
		{"balls", `"mark":"3"`, 422, "too_many_pins"},
		{"balls", `"standing":[1,2,3]`, 422, "bad_mark"},
		{"balls", `"standing":[-7]`, 422, "invalid"},
		{"balls", `"mark":"1","standing":[]`, 400, "not both"},
		{"balls", `"standing":[]`, 200, `"marks":"(8){7-10}/"`},
		{"corrections", `"game_id":"` + ann + `","frame":1,"marks":"9-"`, 200, `"marks":"9-"`},
		{"corrections", `"game_id":"` + ann + `","frame":1`, 400, "marks"},
		{"undo", `"tap":"u"`, 200, `"marks":"X"`},
		{"skip", `"tap":""`, 200, `"up":"Bo"`},
		{"turn", `"game_id":"` + ann + `"`, 200, `"up":"Ann"`},
		{"target", `"game_id":"` + ann + `","target":300`, 200, "needs 11 strikes for 300"},
		{"join", `"bowler":"Cy"`, 200, `"name":"Cy"`},
		{"join", `"bowler":"` + strings.Repeat("a", 201) + `"`, 422, "longer than 200"},
		{"rename", `"game_id":"` + bo + `","bowler":"Bob"`, 200, `"bowler":"Bob"`},
		{"leave", `"game_id":"` + bo + `"`, 200, `"left":true`},
		{"next-game", `"tap":"n"`, 200, `"game":2`},
	} {
		before := s.get(m.ID).Version
		s.expect(c.status, c.want, "POST "+path+"/"+c.action, fmt.Sprintf(`{"version":%d,%s}`, before, c.fields))
		if raised := s.get(m.ID).Version - before; raised != map[bool]int{true: 1}[c.status == 200] {
			t.Errorf("%s %s raised the version by %d", c.action, c.fields, raised)
		}
	}
	s.expect(409, "stale", "POST "+path+"/balls", `{"version":1,"mark":"X"}`)
	s.expect(400, "version", "POST "+path+"/balls", `{"mark":"X"}`)
	s.expect(422, "at least one", "POST /api/v1/matches", `{"bowlers":[]}`)
	s.expect(200, m.ID, "GET /api/v1/matches", "")
	s.expect(204, "", "DELETE "+path, "")
	s.expect(404, "match not found", "GET "+path, "")
	s.expect(200, "No games yet", "GET /bowlers", "")
}

func TestABallCountsOnce(t *testing.T) {
	s := newSite(t, Config{})
	m := s.start(`{"bowlers":["Ann"]}`)
	for i, c := range []struct {
		tap      func(phone int) string
		accepted int
	}{
		{func(int) string { return "one tap, sent again" }, 8},
		{func(phone int) string { return fmt.Sprint("phone ", phone) }, 1},
		{func(int) string { return "" }, 1},
	} {
		statuses := make([]int, 8)
		var phones sync.WaitGroup
		for phone := range statuses {
			phones.Go(func() {
				body := fmt.Sprintf(`{"version":%d,"mark":"X","tap":%q}`, m.Version+i, c.tap(phone))
				statuses[phone] = s.do("POST /api/v1/matches/"+m.ID+"/balls", body).status
			})
		}
		phones.Wait()
		slices.Sort(statuses)
		want := append(slices.Repeat([]int{200}, c.accepted), slices.Repeat([]int{409}, 8-c.accepted)...)
		if rolls := s.get(m.ID).Games[0].Rolls; len(rolls) != i+1 || !slices.Equal(statuses, want) {
			t.Errorf("round %d: statuses %v, rolls %v", i, statuses, rolls)
		}
	}
}

func TestStreamsFollowAndEnd(t *testing.T) {
	s := newSite(t, Config{})
	m := s.start(`{"bowlers":["Ann","Bo"]}`)
	s.bowl(m.ID, "7")
	scorer, spectator := s.listen("/matches/"+m.ID+"/events"), s.listen(watchPath(m)+"/events")
	both := func(want string) {
		t.Helper()
		if a, b := scorer(), spectator(); !strings.Contains(a, want) || !strings.Contains(b, want) || strings.Contains(b, m.ID) {
			t.Fatalf("want %q in\n%s\n%s", want, a, b)
		}
	}
	both("Frame 1: 7<")
	s.bowl(m.ID, "/")
	both("Frame 1: 7, spare")
	s.submit(fmt.Sprint("/bowlers/", m.Bowlers[0].ID), "name=Anne")
	both("Anne")
	s.submit("/matches/"+m.ID+"/delete", "")
	both("event: gone")
}

func TestSpectatorsPastTheLimitAreRefused(t *testing.T) {
	s := newSite(t, Config{})
	m := s.start(`{"bowlers":["Ann"]}`)
	for range follow.MaxSpectators {
		s.listen(watchPath(m) + "/events") // and never reads
	}
	s.expect(http.StatusTooManyRequests, "", "GET "+watchPath(m)+"/events", "")
	s.bowl(m.ID, "X X X")
	if event := s.listen("/matches/" + m.ID + "/events")(); !strings.Contains(event, "total 30") {
		t.Errorf("the scorer got %s", event)
	}
}

func TestRoutesAreOnlyAdded(t *testing.T) {
	var patterns []string
	for _, r := range newSite(t, Config{}).Routes() {
		patterns = append(patterns, r.Pattern)
	}
	bowltest.OnlyAdditions(t, "testdata/routes.txt", patterns)
}
