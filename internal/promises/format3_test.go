package promises

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"os"
	"testing"
	"testing/synctest"
)

const formatThree = "testdata/format-3/"

func TestFormatThreeKeepsLeaguesWithTheirMoneyAndLog(t *testing.T) {
	db := copyOf(t, formatThree)
	expect(t, pinfall(t, "league", "export", "--db", db, "Ducks"), formatThree+"ducks.json")
	expect(t, pinfall(t, "league", "export", "--db", db, "Doubles again"), formatThree+"next.json")
	s := serve(t, db, "the key of the fixture")
	expect(t, s.ask("GET", "/leagues", ""), formatThree+"leagues.json")
	expect(t, s.ask("GET", "/leagues/Doubles%20again/log", ""), formatThree+"log.json")
	s.says(s.page("/standings", "").Body.String(), "Doubles", 1)
}

func TestFormatThreeKeepsKeysAndSignIns(t *testing.T) {
	var keys map[string]string
	must(0, json.Unmarshal(must(os.ReadFile(formatThree+"keys.json")), &keys))
	s := serve(t, copyOf(t, formatThree), keys["secretary"])
	s.says(s.ask("GET", "/leagues", ""), `"name":"D`, 2) // Doubles and its next season, but not Ducks
	s.key = keys["captain"]
	s.says(s.ask("GET", "/leagues", ""), `"name":"D`, 1)
	for cookie, want := range map[string]int{"cookie": http.StatusOK, "signed_out": http.StatusUnauthorized} {
		if got := s.page("/api/v1/leagues", keys[cookie]).Code; got != want {
			t.Errorf("%s gets %d", cookie, got)
		}
	}
}

func TestFormatThreeKeepsEachSourceOfAGame(t *testing.T) {
	db := copyOf(t, formatThree)
	pinfall(t, "import", "--db", db, "--undo", "4")
	s := serve(t, db, "the key of the fixture")
	pia := s.ask("GET", "/games?bowler=Pia&to=2026-02-03", "")
	s.says(pia, `"total":190`, 1) // which the league still tells
	s.says(pia, `"marks"`, 0)

	const overtaken = `{"pocket":"pocketofthefixture","games":[{"id":"gameofthepocket1","revision":1,"game":{"bowler":"Gus","rules":"tenpin","marks":"1"}}]}`
	s.says(s.ask("POST", "/pocket/games", overtaken), `"revision":1`, 1)
	game := s.ask("GET", "/games/gameofthepocket1", "")
	s.says(game, `"notes":"corrected here"`, 1)
	s.says(game, `"max":167`, 1)
	s.says(s.ask("GET", "/doubts?bowler=Gus", ""), `"doubts":[]`, 1)
}

func TestFormatThreeKeepsWhatWasDeleted(t *testing.T) {
	synctest.Test(t, func(t *testing.T) { // whose clock is never past the days for putting back
		s := serve(t, copyOf(t, formatThree), "the key of the fixture")
		s.says(s.ask("GET", "/deleted", ""), `"total":99`, 1)
		s.ask("POST", "/bowlers/15/restore", "{}")
		s.says(s.ask("GET", "/games?bowler=Hal", ""), `"total":77`, 1)
	})
}

func (s server) page(path, cookie string) *httptest.ResponseRecorder {
	r, w := httptest.NewRequest(http.MethodGet, "http://localhost"+path, nil), httptest.NewRecorder()
	r.Header.Set("Cookie", cookie)
	s.handler.ServeHTTP(w, r)
	return w
}
