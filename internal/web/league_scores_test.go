package web

import (
	"net/url"
	"strings"
	"testing"
)

func TestALeaguesScoresArePreviewedWithColumnMenus(t *testing.T) {
	s := newSite(t, Config{})
	s.expect(201, "", "POST /api/v1/leagues", `{"pinfall_league":1,"name":"L","team_size":1,"games":2,"teams":[{"name":"Owls"},{"name":"Larks"}],
		"bowlers":[{"name":"Ann","member":"0012","team":"Owls","entering":150},{"name":"Bo","team":"Larks","entering":150}],
		"weeks":[{"week":1,"matches":[{"lane":1,"sides":[{"team":"Owls"},{"team":"Larks"}]}]}]}`, "Content-Type", "application/json")
	const file = "--b\r\nContent-Disposition: form-data; name=file; filename=a.csv\r\n\r\n" +
		"Week,Team,Bowler,USBC,G1,G2,Falta\n1,Owls,A. Lee,0012,150,160,\n1,Larks,Bo,,140,141,x\r\n--b--"
	preview := s.expect(303, "", "POST /leagues/L/scores?preview", file, "Content-Type", "multipart/form-data; boundary=b").header.Get("Location")
	shown := "shown=" + shownDigest.FindStringSubmatch(s.expect(200, "Not read: <bdi>Falta", "GET "+preview, "").body)[1]

	chosen := url.Values{"column:Falta": {"absent"}}.Encode()
	again := s.expect(409, "<b>absent</b>", "POST "+preview, shown+"&"+chosen).body
	s.expect(200, "No games yet", "GET /bowlers", "")
	s.expect(200, "Entered 2 lineups", "POST "+preview, chosen+"&shown="+shownDigest.FindStringSubmatch(again)[1])
	if export := s.expect(200, "Ann,", "GET /export", "").body; strings.Contains(export, "Bo,") || strings.Contains(export, "Lee") {
		t.Errorf("the history is\n%s", export)
	}
}
