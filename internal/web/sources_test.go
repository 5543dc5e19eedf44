package web

import (
	"html"
	"net/url"
	"strings"
	"testing"

	"github.com/pinfall/pinfall/internal/app"
	"github.com/pinfall/pinfall/internal/sheet"
)

const (
	ownGame    = "Bowler,Date,Game,Marks\nAnn,2026-09-01,1,X 7/ 9- X -8 8/ -6 X X X81"
	typoLeague = `{"pinfall_league": 1, "name": "Singles", "team_size": 1, "games": 1, "teams": [{"name": "Owls"}, {"name": "Larks"}],
		"bowlers": [{"name": "Ann", "team": "Owls"}, {"name": "Cy", "team": "Larks"}],
		"weeks": [{"week": 1, "date": "2026-09-01", "matches": [{"lane": 1, "sides": [
			{"team": "Owls", "lineup": [{"bowler": "Ann", "games": [176]}]}, {"team": "Larks", "lineup": [{"bowler": "Cy", "games": [170]}]}]}]}]}`
)

// inDoubt has Ann's own 167 beside her league's 176, and returns their ids.
func inDoubt(t *testing.T) (s *site, own, scored string) {
	s = newSite(t, Config{})
	file, err := s.app.ReadFile(t.Context(), "own.csv", strings.NewReader(ownGame), sheet.Options{})
	if err == nil {
		_, err = s.app.Import(t.Context(), []*sheet.Reading{file}, app.ImportOptions{})
	}
	if err != nil {
		t.Fatal(err)
	}
	s.expect(201, "", "POST /api/v1/leagues", typoLeague)
	own, scored, _ = strings.Cut(found(`"id":"(\w+)"`, s.expect(200, "176", "GET /api/v1/doubts?bowler=Ann", "").body), "|")
	return s, own, scored
}

// resend sends a refused or questioned form again, with the fields that came back hidden and the button that goes ahead.
func (s *site) resend(path, form string, a answer) string {
	s.Helper()
	sure := found(`name="sure" value="(\w+)"`, a.body)
	return s.submit(path, form+"&sure="+strings.ReplaceAll(sure, "|", "&sure="))
}

func TestABowlersPageAsksWhetherTwoGamesAreOne(t *testing.T) {
	s, own, scored := inDoubt(t)
	s.expectFound("/bowlers/1", `name="stands" value="\w+">([^<]+)`, "Same game: 167 stands|Same game: 176 stands|Two games")
	form := "once=a&games=" + own + "+" + scored + "&stands=" + own
	next := s.resend("/bowlers/1/doubts", form, s.expect(409, "standings of Singles, where 176 would become 167", "POST /bowlers/1/doubts", form))
	s.expectFound(next, `(Same game\?|They are now one game)`, "They are now one game")
	s.expect(200, `"scratch_pins":167`, "GET /api/v1/leagues/Singles/standings", "")
	s.expectFound("/games/"+scored, `(Import 1|Singles)</a>`, "Import 1|Singles")
}

func TestADoubtIsSettledThroughTheAPI(t *testing.T) {
	s, own, scored := inDoubt(t)
	s.expect(422, "consent", "POST /api/v1/doubts", `{"stands":"`+own+`","other":"`+scored+`"}`)
	s.expect(200, `"marks":"X 7/`, "POST /api/v1/doubts", `{"stands":"`+scored+`","other":"`+own+`"}`)
	s.expect(200, `"games":1,"pins":176`, "GET /api/v1/stats?bowler=Ann", "")
	s.expect(409, "no longer in doubt", "POST /api/v1/doubts", `{"stands":"`+scored+`","other":"`+own+`","two":true}`)

	s, own, scored = inDoubt(t)
	s.expect(200, "", "POST /api/v1/doubts", `{"stands":"`+scored+`","other":"`+own+`","two":true}`)
	s.expect(200, `{"doubts":[]}`, "GET /api/v1/doubts", "")
	s.expect(200, `"games":2`, "GET /api/v1/stats?bowler=Ann", "")
	s.expect(201, "Singles has 170", "POST /api/v1/games", `{"bowler":"Cy","date":"2026-09-01","game":1,"total":107}`)
}

func TestWhatIsDeletedCanBePutBack(t *testing.T) {
	s := newSite(t, Config{})
	s.submit("/games/new", "bowler=Ann&score1=150&score2=160")
	first, _, _ := strings.Cut(found(`"id":"(\w+)"`, s.do("GET /api/v1/games", "").body), "|")
	s.expectFound(s.submit("/games/"+first+"/delete", ""), `action="([^"]+/restore)"`, "/games/"+first+"/restore")
	s.expect(204, "", "DELETE /api/v1/bowlers/1", "")
	s.expect(404, "", "GET /bowlers/1", "")
	s.expect(404, "", "GET /api/v1/games/"+first, "")
	s.expectFound("/deleted", `action="([^"]+/restore)"`, "/bowlers/1/restore|/games/"+first+"/restore")
	s.expect(200, `"bowler":{"id":1,"name":"Ann"}`, "GET /api/v1/deleted", "")
	s.expect(200, `{"games":1}`, "POST /api/v1/bowlers/1/restore", "")
	s.expect(200, `"total":150`, "POST /api/v1/games/"+first+"/restore", "")
	s.expect(200, `"games":2`, "GET /api/v1/stats?bowler=Ann", "")
}

func TestAGamesPageLosesNothingUnasked(t *testing.T) {
	s := newSite(t, Config{})
	s.submit("/games/new", "bowler=Ann&score1=XXXXXXXXXXXX")
	path := "/games/" + found(`"id":"(\w+)"`, s.do("GET /api/v1/games", "").body)
	open := func(changes string) string {
		opened := html.UnescapeString(found(`name="opened" value="([^"]*)"`, s.do("GET "+path, "").body))
		return changes + "&opened=" + url.QueryEscape(opened) + "&" + strings.Join(without(strings.Split(opened, "&"), changes), "&")
	}
	total, notes := open("marks=176"), open("notes=oily")
	s.resend(path, total, s.expect(422, "takes the place of the game’s balls", "POST "+path, total))
	s.submit(path, notes)
	s.expect(200, `"notes":"oily","rules":"tenpin","complete":true,"total":176`, "GET /api/v1"+path, "")
	s.expect(422, "unfinished game, which counts in no average and takes the place of the 176", "POST "+path, open("marks=X+7"))
}

func without(fields []string, change string) (rest []string) {
	for _, field := range fields {
		if name, _, _ := strings.Cut(field, "="); !strings.HasPrefix(change, name+"=") {
			rest = append(rest, field)
		}
	}
	return rest
}

func TestANameMayBeSomeoneElse(t *testing.T) {
	s := newSite(t, Config{})
	s.submit("/games/new", "bowler=Chris&score1=150&score2=160")
	added := s.submit("/games/new", "bowler=Chris&score1=90")
	s.expectFound(added, `who had ([^.]+)\.`, "2 games, average 155")
	junior := s.submit("/bowlers/1/namesakes", "games="+found(`name="games" value="(\w+)"`, s.do("GET "+added, "").body))
	s.expectFound(junior, `<h1 dir="auto">([^<]+)`, "Chris (2)")

	s.expect(200, `"member":"007"`, "PATCH /api/v1/bowlers/1", `{"name":"Chris Lee","member":"007"}`)
	s.expect(409, "former name of Chris Lee (2 games, average 155)", "POST /games/new", "once=a&bowler=Chris&score1=99")
	s.expect(409, "former name of Chris Lee", "POST /matches", "once=b&bowler=Bo&bowler=Chris")
	s.submit("/games/new", "once=c&bowler=Chris&score1=99&someone_else=Chris")
	s.expect(201, `"name":"Chris (3)"`, "POST /api/v1/bowlers", `{"name":"Chris"}`)
	s.expectFound("/api/v1/bowlers", `"name":"([^"]+)"`, "Chris|Chris (2)|Chris Lee")
}

func TestAMergeSaysHowManyGamesItJoined(t *testing.T) {
	s, _, _ := inDoubt(t)
	s.submit("/games/new", "bowler=Annie&date=2026-09-01&score1=167&score2=99")
	s.expect(200, `{"joined":1}`, "POST /api/v1/bowlers/3/merge", `{"into":1}`)
}
