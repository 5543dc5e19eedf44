package web

import (
	"fmt"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"github.com/pinfall/pinfall/internal/record"
)

// found returns the first group of each match of a pattern, joined by bars.
func found(pattern, text string) string {
	var all []string
	for _, m := range regexp.MustCompile(pattern).FindAllStringSubmatch(text, -1) {
		all = append(all, m[1])
	}
	return strings.Join(all, "|")
}

func (s *site) expectFound(path, pattern, want string) {
	s.Helper()
	if got := found(pattern, s.do("GET "+path, "").body); got != want {
		s.Errorf("%s: %s finds %q, want %q", path, pattern, got, want)
	}
}

func TestCalculatorBoxesTakeCountsAndMarks(t *testing.T) {
	s := newSite(t, Config{})
	for query, want := range map[string]string{
		"f1b1=10&f2b1=7&f2b2=3&f3b1=":                "X 7/ -- -- -- -- -- -- -- --",
		"f1b1=x&f1b2=-&f2b1=F&f2b2=/&f3b1=+(8)+":     "X F/ (8)- -- -- -- -- -- -- --",
		"f1b1=10&f1b2=0&f10b2=10&f10b3=X":            "X -- -- -- -- -- -- -- -- -/X",
		"rules=duckpin&f1b1=6&f1b2=2&f1b3=2&f10b3=1": "622 --- --- --- --- --- --- --- --- --1",
		"game=10,0|7,2":                              "X 72",
		"game=X&f1b1=7&redraw=":                      "",
	} {
		s.expectFound("/calculator?"+query, `<p class="marks">(.*?)<`, want)
	}
	s.expect(200, "300 needs 11 strikes", "GET /calculator?game=X&target=300", "")
}

func TestCalculatorNamesEachSlipOnceAtItsBox(t *testing.T) {
	s := newSite(t, Config{})
	for query, want := range map[string]string{
		"f1b1=11": "f1b1", "f1b1=9-": "f1b1", "f1b1=-1": "f1b1", "f1b1=1e1": "f1b1", "f1b1=/": "f1b1", "f1b2=X": "f1b2",
		"f1b1=11&f2b1=7&f2b2=5": "f1b1|f2b2", "f9b1=X&f9b2=1": "f9b2", "f9b1=X&f9b2=F": "f9b2", "f10b1=3&f10b3=1": "f10b3",
		"f10b1=11&f10b2=X&f10b3=5": "f10b1", "f10b1=7&f10b2=5&f10b3=X": "f10b2", "f1b1=Q&f1b2=Z": "f1b1|f1b2", "f1b1=1&f1b3=1": "f1b2",
		"game=X+56": "game", "game=": "game", "game=[]": "game", "game=X&target=x": "target",
	} {
		body := s.expect(422, "", "GET /calculator?"+query, "").body
		if got := found(`id="(\w+)-problem"`, body); got != want || strings.Contains(body, `id="result"`) {
			t.Errorf("%s: slips at %q, want %q and no result", query, got, want)
		}
	}
}

func TestAddScoresReadsEachBox(t *testing.T) {
	s := newSite(t, Config{})
	for form, want := range map[string]string{
		"bowler=Ann&score1=301": "score1", "bowler=Ann&score2=1500": "score2", "bowler=Ann&score1=-5": "score1",
		"bowler=Ann&score1=X+56": "score1", "bowler=Ann&score1=X+7/": "score1", "score3=100": "bowler", "bowler=Ann": "score1", "": "score1",
		"bowler=Ann&score1=100&bowler2=Bo&bowler2score1=":     "bowler2score1",
		"bowler=Ann&score1=100&bowler2=ann&bowler2score1=100": "bowler2",
		"bowler=Ann&score1=100&date=2999-01-01":               "date",
		"bowler=Ann&score1=100&week=x":                        "week",
	} {
		if got := found(`id="(\w+)-problem"`, s.expect(422, "", "POST /games/new", form).body); got != want {
			t.Errorf("%s: a problem at %q, want %q", form, got, want)
		}
	}
	s.expect(200, "No games yet", "GET /bowlers", "")

	s.submit("/games/new", "date=2026-03-14&ball=Comet&bowler=Ann&score1=100&score2=90909090909090909090&bowler2=Bo&bowler2score5=XXXXXXXXXXXX")
	s.submit("/games/new", "date=2026-03-14&bowler=Ann&game=&marks="+url.QueryEscape(perfect))
	s.expectFound("/api/v1/games", `"game":(\d+)`, "1|2|5|3")
	s.expectFound("/api/v1/games?ball=comet", `"total":(\d+)`, "100|90")
	s.expect(200, `"high_series":490`, "GET /api/v1/stats?bowler=Ann", "")
}

func TestADoubtIsSettledOnlyForWhatWasAsked(t *testing.T) {
	s := newSite(t, Config{})
	const form = "bowler=Ann&score1=100&date="
	sure := "&sure=" + found(`name="sure" value="(\w+)"`, s.expect(422, "1 Jan 2999 has not come yet", "POST /games/new", form+"2999-01-01").body)
	s.expect(422, "has not come yet", "POST /games/new", form+"2998-01-01"+sure)
	s.submit("/games/new", form+"2999-01-01"+sure)
}

func TestANightThatIsAddedAgainIsQuestioned(t *testing.T) {
	s := newSite(t, Config{})
	const night = "date=2026-03-14&bowler=Ann&score1=142&score2=300&once="
	s.submit("/games/new", night+"first")
	s.expect(422, "already has Ann’s 142 in game 1", "POST /games/new", night+"second&event=Owls")
	asked := s.expect(422, "already has Ann’s 142 in game 1", "POST /games/new", night+"second")
	s.submit("/games/new", night+"third&sure="+found(`name="sure" value="(\w+)"`, asked.body))
	s.submit("/games/new", "date=2026-03-14&bowler=Ann&score1=150&event=Owls&once=fourth")
	s.expectFound("/api/v1/games", `"game":(\d+)`, "1|2|3|4|1")
}

func TestCorrectingATypedGame(t *testing.T) {
	s := newSite(t, Config{})
	api := s.addGame(`{"bowler":"Ann","total":150,"date":"2999-01-01"}`)
	page := strings.TrimPrefix(api, "/api/v1")
	s.submit(page, "score=151&marks=&rules=no-tap-9&date=2999-01-01&notes=a%0D%0Ab")
	s.expect(200, `"notes":"a\nb","rules":"no-tap-9","complete":true,"total":151`, "GET "+api, "")
	s.expect(422, "total is 151, but the balls make 300", "POST "+page, "score=151&marks=999999999999")
	s.submit(page, "score=300&marks=999999999999")
	s.expect(409, "has gone on", "POST "+page, "was=&score=100")
	s.expect(422, "already over", "POST "+page, "rules=current-frame&marks=XXXXXXXXXXXX")
	s.expect(422, "has not come yet", "POST "+page, "marks=XXXXXXXXXXXX&date=2998-01-01")
	s.submit(page, "rules=tenpin&bowler=Bo&game=2&marks=XXXXXXXXXXXX")
	s.expect(200, `"bowler":"Bo","bowler_id":2,"game":2,"date":"2999-01-01","notes":"a\nb","rules":"tenpin","marks":"`+perfect, "GET "+api, "")
	s.expect(200, "The game is deleted", "GET "+s.submit(page+"/delete", ""), "")
}

func TestTheTableOfBowlers(t *testing.T) {
	s := newSite(t, Config{})
	s.addGame(`{"bowler":"Ann Lee","total":100,"date":"2026-03-14","event":"Cup"}`)
	s.addGame(`{"bowler":"Bo","total":300,"date":"2026-03-21"}`)
	s.addGame(`{"bowler":"Cy","total":0,"rules":"duckpin"}`)
	for query, want := range map[string]string{
		"": "Ann Lee|Bo", "sort=average": "Bo|Ann Lee", "sort=average&reverse=1": "Ann Lee|Bo", "from=2026-03-15": "Bo", "event=CUP": "Ann Lee",
		"rules=duckpin": "Cy", "q=lee+AN": "Ann Lee", "page=99": "Ann Lee|Bo", "handicap=90": "", "from=x": "",
	} {
		s.expectFound("/bowlers?"+query, `<th scope="row"><a [^>]*>(.*?)<`, want)
	}
	s.expect(422, "not a handicap", "GET /bowlers?handicap=90", "")
	for _, chart := range []string{"/bowlers/2/charts/trend/dark", "/bowlers/3/charts/trend/light", "/bowlers/3/charts/spread/light"} {
		s.expect(200, "<svg", "GET "+chart, "")
	}
	s.expect(422, "No bowler is named", "POST /bowlers/2", "into_name=Anne")
	s.expect(200, `id="average">200<`, "GET "+s.submit("/bowlers/2", "into_name=ann+lee"), "")
	s.expect(200, "are deleted", "GET "+s.submit("/bowlers/1/delete", ""), "")
	s.expectFound("/bowlers", `<th scope="row"><a [^>]*>(.*?)<`, "Cy")
}

func TestABowlersComparisonsAndNights(t *testing.T) {
	s := newSite(t, Config{})
	s.submit("/games/new", "bowler=Ann&date=2026-03-14&ball=Comet&score1=100&score2=110&score3=120")
	s.submit("/games/new", "bowler=Ann&date=&week=4&location=Elm&score1=200")
	s.expectFound("/bowlers/1", `<h2>(By .*?)<`, "By ball|By place|By game of the night")
	s.expectFound("/bowlers/1", `<td class="big">(\d+)`, "110|200|200|110|150|110|120")
	s.expectFound("/bowlers/1", `<li><div><b>(\d+)`, "330|200")
	s.expectFound("/bowlers/1?ball=comet", `id="average">(\d+)`, "110")
}

func TestNoPageGrowsWithTheBowlers(t *testing.T) {
	s := newSite(t, Config{})
	games := make([]record.Game, 1500)
	for i := range games {
		name := fmt.Sprint("Bowler ", i/2*(i%2)) // half are one bowler's
		games[i] = record.Game{Bowler: record.Bowler{Name: name}, Number: 1 + i, TotalOnly: true, Recorded: i % 300}
		games[i].Ball, games[i].Week = fmt.Sprint("Ball ", i), 1+i
	}
	games, err := s.app.AddGames(t.Context(), games...)
	if err != nil {
		t.Fatal(err)
	}
	for _, path := range []string{"/bowlers", "/bowlers?from=2026-01-01", "/bowlers/1", "/games/new", "/games/" + games[0].ID} {
		if size := len(s.expect(200, "", "GET "+path, "").body); size > 70_000 {
			t.Errorf("%s is %d bytes", path, size)
		}
	}
	s.expect(200, "701–750 of 750", "GET /bowlers?page=15", "")
}
