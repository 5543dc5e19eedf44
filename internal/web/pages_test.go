package web

import (
	"bytes"
	"cmp"
	"fmt"
	"mime/multipart"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/pinfall/pinfall/internal/view"
)

func (s *site) upload(name, content string) answer {
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	file, _ := form.CreateFormFile("file", name)
	_, _ = file.Write([]byte(content))
	_ = form.Close()
	return s.do("POST /uploads", body.String(), "Content-Type", form.FormDataContentType())
}

func TestAMatchWithoutJavaScript(t *testing.T) {
	s := newSite(t, Config{})
	s.expect(422, `value="ann"`, "POST /matches", "bowler=Ann&bowler=&bowler=ann")
	path := s.submit("/matches", "bowler=Ann&bowler=&bowler=Bo")
	id := strings.TrimPrefix(path, "/matches/")
	s.submit(path, "version=1&mark=8&split=on")
	s.submit(path, "version=2&do=pins&standing=10")
	s.expect(409, "has changed", "POST "+path, "version=2&mark=X")
	s.expect(200, `data-key="/" aria-label="Spare" disabled`, "GET "+path, "")

	ann := s.get(id).Games[0].ID
	correcting := s.submit(path+"/correct?frame=1&game_id="+ann, "mark=7")
	s.expect(422, "only 3 were standing", "POST "+correcting, "mark=4")
	s.submit(s.submit(s.submit(s.submit(correcting, "do=undo"), "do=pins&standing=5"), "do=down"), "do=save")
	s.expect(409, "changed this frame", "POST "+correcting, "do=save")
	s.submit(path+"/options", "do=details&date=2026-03-14&event=Cup")
	s.submit(path+"/options", "do=target&target=150&game_id="+ann)
	s.expect(422, "already", "POST "+path+"/options", "do=rename&bowler=Bo&game_id="+ann)
	if m := s.get(id); *m.Games[0].Marks != "9{5}/" || m.Event != "Cup" || m.Games[0].Target.Score != 150 {
		t.Errorf("%+v", m)
	}
}

func TestAListedMatchKeepsEachTotalUnderItsGame(t *testing.T) {
	s := newSite(t, Config{})
	m := s.start(`{"bowlers":["Ann","Bo"]}`)
	s.bowl(m.ID, "X 7 2")
	s.submit("/matches/"+m.ID+"/options", "do=leave&game_id="+m.Games[1].ID)
	s.bowl(m.ID, strings.Repeat("X ", 11))
	s.submit("/matches/"+m.ID, fmt.Sprint("do=next-game&version=", s.get(m.ID).Version))
	s.expectFound("/matches", `(?:<b>|<small class="muted">)(\w*)<`, "300|0|left|9|")
}

func TestCorrectingAnOldFrameCorrectsEveryFigure(t *testing.T) {
	s := newSite(t, Config{})
	m := s.start(`{"bowlers":["Ann"]}`)
	s.bowl(m.ID, strings.Repeat("X ", 12))
	page := s.submit("/games/new", "bowler=ann&score1=100&score3=200")
	s.expect(200, `id="average">200<`, "GET "+page, "")

	game := "/games/" + m.Games[0].ID
	s.expect(422, "Frame 2, ball 2", "POST "+game, "marks=X+56")
	s.expect(409, "has gone on", "POST "+game, "marks=--&was=X")
	s.submit(game, "marks=--+X+X+X+X+X+X+X+X+XXX&was=X+X+X+X+X+X+X+X+X+XXX")
	s.expect(200, `id="average">190<`, "GET "+page, "")
	s.expect(200, "<small>11/12</small>", "GET /bowlers", "")
	s.submit(game+"/delete", "")
	s.expect(200, `id="average">150<`, "GET "+page, "")
	s.expect(404, "", "GET /matches/"+m.ID, "")
}

func TestUploads(t *testing.T) {
	s := newSite(t, Config{})
	preview := s.upload("a.csv", "date,score\n03/04/2026,150\n03/04/2026,301\n").header.Get("Location")
	s.expect(200, "Whose games are they?", "GET "+preview+"?dates=dmy", "")
	s.expect(422, "choose which comes first", "GET "+preview+"?bowler=Ann", "")
	s.expect(200, "3 Apr 2026", "GET "+preview+"?bowler=Ann&dates=dmy", "")
	s.expect(422, "Line 3", "POST "+preview, "bowler=Ann&dates=dmy")
	s.expect(200, "No games yet", "GET /bowlers", "")
	s.expect(200, "1 game added", "GET "+s.submit(preview, "bowler=Ann&dates=dmy&skip_bad=1"), "")
	s.expect(200, "Ann,2026-04-03,,,,tenpin,,150,", "GET /export", "")
	s.expect(200, "Took back 1 game", "GET "+s.submit("/imports/1/undo", ""), "")
	s.expect(404, "no longer kept", "GET "+preview, "")
	if a := s.upload("big.csv", strings.Repeat("#", 32<<20+1)); a.status != 413 {
		t.Errorf("a file past the limit got %d", a.status)
	}
}

func TestNamesStayText(t *testing.T) {
	const name, escaped = `<b>&"`, "&lt;b&gt;&amp;&#34;"
	s := newSite(t, Config{})
	m := s.start(fmt.Sprintf(`{"bowlers":[%q],"event":%[1]q,"location":%[1]q}`, name))
	s.bowl(m.ID, strings.Repeat("X ", 12))
	at, game := "/matches/"+m.ID, m.Games[0].ID
	texts := []string{s.listen(at + "/events")(), s.listen(watchPath(m) + "/events")()}
	for _, path := range []string{
		"/", "/matches", at, at + "/options", at + "/sheet", at + "/correct?frame=1&game_id=" + game, watchPath(m),
		"/bowlers", "/bowlers/1", "/games/" + game, "/games/new", "/calculator?game=" + url.QueryEscape(name),
		s.upload(name, name+": X\n"+name).header.Get("Location"),
	} {
		texts = append(texts, s.do("GET "+path, "").body)
	}
	for _, text := range texts {
		if strings.Contains(text, name) || !strings.Contains(text, escaped) {
			t.Errorf("not escaped in %s", text)
		}
	}
}

func TestAMatchPageIsLight(t *testing.T) {
	s := newSite(t, Config{})
	m := s.start(`{"bowlers":["a","b","c","d","e","f","g","h","i","j","k","l"]}`)
	s.bowl(m.ID, strings.Repeat("X ", 12*9))
	loads := regexp.MustCompile(`(?:src|link rel="\w+" href)="([^"]+)"|(?:from|import) "\./([^"]+)"`)
	size, paths := 0, []string{"/matches/" + m.ID}
	for i := 0; i < len(paths); i++ {
		size += len(s.expect(200, "", "GET "+paths[i], "", "Accept-Encoding", "gzip").body)
		for _, found := range loads.FindAllStringSubmatch(s.do("GET "+paths[i], "").body, -1) {
			if path := cmp.Or(found[1], view.StaticPath(found[2])); !slices.Contains(paths, path) {
				paths = append(paths, path)
			}
		}
	}
	if t.Logf("%d bytes", size); size > 60_000 || len(paths) < 10 {
		t.Error("the page and what it loads before the module weigh more than 60 KB")
	}
}
