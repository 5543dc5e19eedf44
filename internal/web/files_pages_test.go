package web

import (
	"fmt"
	"net/http/httptest"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"github.com/pinfall/pinfall/internal/bowltest"
	"github.com/pinfall/pinfall/internal/view"
	"github.com/pinfall/pinfall/internal/web/pages"
)

var shownDigest = regexp.MustCompile(`name="shown" value="(\w+)"`)

func TestAnImportDoesOnlyWhatItsPreviewShowed(t *testing.T) {
	s := newSite(t, Config{})
	preview := s.upload("a.csv", "name,marks\nAnn,X X\n").header.Get("Location")
	shown := "once=a&shown=" + shownDigest.FindStringSubmatch(s.expect(200, "Import 1 game", "GET "+preview, "").body)[1]
	again := s.expect(409, "duckpin", "POST "+preview, shown+"&rules=duckpin").body
	s.expect(200, "No games yet", "GET /bowlers", "")
	form := "once=a&rules=duckpin&shown=" + shownDigest.FindStringSubmatch(again)[1]
	if first, second := s.submit(preview, form), s.submit(preview, form); first != second {
		t.Errorf("a double tap led to %s and %s", first, second)
	}
	s.expect(200, "Ann,,,,,duckpin,X X,", "GET /export", "")
}

func TestThePreviewWithoutJavaScript(t *testing.T) {
	s := newSite(t, Config{})
	preview := s.upload("a.csv", "Sem,Quien,Puntos\n1,Ann,150\n2,Ann,160\nFinal,Ann,170\n").header.Get("Location")
	s.expect(422, `name="column:Puntos"`, "GET "+preview, "")
	form := url.Values{"column:Quien": {"bowler"}, "column:Puntos": {"score"}, "ticked": {"2:", "3:"}, "unticked": {"4:"}, "row": {"3:", "4:"}}.Encode()
	s.expect(200, "you left it out", "GET "+s.submit(preview, form+"&show="), "")
	s.expect(200, "2 games added", "GET "+s.submit(preview, form), "")
	s.expect(200, ",170,", "GET /export", "")

	preview = s.upload("b.csv", "Sem,Quien,Puntos\n2,Ann,160\n3,Ann,170\n4,Ann,180\n").header.Get("Location")
	s.expect(200, "Import 1 game<", "GET "+preview, "")
}

func TestThePreviewAsksWhatAFileLeavesOpen(t *testing.T) {
	s := newSite(t, Config{})
	preview := s.upload("a.csv", "Date,Ann,Bo\n12/16,150,160\n1/13,170,180\n").header.Get("Location")
	s.expect(422, `name="columns"`, "GET "+preview, "")
	s.expect(422, `name="year"`, "GET "+s.submit(preview, "show=&columns=bowler"), "")
	s.expect(200, "13 Jan 2026", "GET "+s.submit(preview, "show=&columns=bowler&year=2025"), "")
}

func TestAPreviewIsLightAndListsEveryGame(t *testing.T) {
	s := newSite(t, Config{})
	var wide []string
	for week := range 150 {
		wide = append(wide, fmt.Sprintf("Wk%d G1,Wk%[1]d G2,Wk%[1]d G3", week+1))
	}
	long := strings.Repeat("Ä", 190)
	for _, file := range []string{
		string(bowltest.History(2000)),
		"Name," + strings.Join(wide, ",") + strings.Repeat("\n"+long+strings.Repeat(",150,a150,301", 150), 40),
	} {
		if size := len(s.expect(200, "Page 1 of", "GET "+s.upload("a.csv", file).header.Get("Location"), "").body); size > 200_000 {
			t.Errorf("the page is %d bytes", size)
		}
	}
	preview := s.upload("a.csv", string(bowltest.History(120))).header.Get("Location")
	s.expect(200, "Line 121 ", "GET "+strings.TrimSuffix(s.submit(preview, "show=page%3D3"), "#page"), "")
}

func TestAnUploadOutlivesThePocketApp(t *testing.T) {
	s := newSite(t, Config{})
	afresh := func(method, path, contentType, body string) *httptest.ResponseRecorder {
		w, r := httptest.NewRecorder(), httptest.NewRequest(method, path, strings.NewReader(body))
		r.Header.Set("Content-Type", contentType)
		(&pages.Pages{App: s.app, Site: view.Site{Pocket: true}}).Handler().ServeHTTP(w, r)
		return w
	}
	preview := afresh("POST", "/uploads", "multipart/form-data; boundary=b",
		"--b\r\nContent-Disposition: form-data; name=file; filename=a.csv\r\n\r\nname,score\nAnn,150\r\n--b--").Header().Get("Location")
	shown := shownDigest.FindStringSubmatch(afresh("GET", preview, "", "").Body.String())[1]
	afresh("POST", preview, "application/x-www-form-urlencoded", "shown="+shown)
	s.expect(200, "Ann,,,,,tenpin,,150,", "GET /export", "")
	if status := afresh("GET", preview, "", "").Code; status != 404 {
		t.Errorf("after its import the upload answers %d", status)
	}
}
