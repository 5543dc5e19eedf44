package web

import (
	"bufio"
	"bytes"
	"fmt"
	"html"
	"net"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/pinfall/pinfall/internal/record"
)

var (
	addresses  = regexp.MustCompile(`\b(?:href|src|srcset|action|formaction|data-events|data-path)="([^"]*)"`)
	postForms  = regexp.MustCompile(`(?s)<form [^>]*method="post".*?</form>`)
	repeatable = regexp.MustCompile(`id="keypad"|/signout|enctype=`) // a tap has its aim, and the others store nothing
	varying    = regexp.MustCompile(`[a-z2-7]{12,}|=[^&]*`)
)

// Every kind of page is visited, from the first, on a site that is served under a path.
func TestEveryLinkKeepsToTheRootAndEveryFormIsOnceOnly(t *testing.T) {
	const root = "/our/bowling"
	s := newSite(t, Config{Address: "http://localhost" + root})
	m := s.start(`{"teams":[{"name":"Owls","bowlers":["Ann","Bo"]},{"name":"Larks","bowlers":["Cy","Di"]}]}`)
	s.bowl(m.ID, strings.Repeat("X ", 24))
	seen, waiting := map[string]bool{}, []string{root + "/"}
	for ; len(waiting) > 0; waiting = waiting[1:] {
		page := s.do("GET "+waiting[0], "")
		if location := page.header.Get("Location"); page.status >= 400 || location != "" && !strings.HasPrefix(location, root+"/") {
			t.Errorf("%s answers %d %s", waiting[0], page.status, location)
		}
		for _, form := range postForms.FindAllString(page.body, -1) {
			if !strings.Contains(form, `name="once"`) && !repeatable.MatchString(form) {
				t.Errorf("%s has a form that would be done twice: %.100s", waiting[0], form)
			}
		}
		for _, found := range addresses.FindAllStringSubmatch(page.body, -1) {
			address, _, _ := strings.Cut(strings.TrimPrefix(html.UnescapeString(found[1]), "http://localhost"), "#")
			kind := varying.ReplaceAllString(address, "")
			switch {
			case !strings.HasPrefix(address, "/"):
			case !strings.HasPrefix(address, root+"/"):
				t.Errorf("%s leads out of the site, to %s", waiting[0], address)
			case !seen[kind] && strings.HasPrefix(found[0], "href") && !strings.Contains(address, "/pocket"):
				seen[kind], waiting = true, append(waiting, address)
			}
		}
	}
	if len(seen) < 30 {
		t.Errorf("only %d pages were reached", len(seen))
	}
}

func TestAFormThatIsSentTwiceGetsItsFirstAnswer(t *testing.T) {
	s := newSite(t, Config{})
	twice := func(path, form string) string {
		t.Helper()
		first, again := s.submit(path, form+"&once=a"), s.submit(path, form+"&once=a")
		if first != again {
			t.Errorf("%s led to %s and then to %s", path, first, again)
		}
		return first
	}
	lane := twice("/matches", "bowler=Ann")
	if other := s.submit("/matches", "bowler=Bo&once=a"); other == lane {
		t.Error("a form that was changed after going back was taken for a repeat")
	}
	id := strings.TrimPrefix(lane, "/matches/")
	s.bowl(id, "X")
	twice(lane+"/options", "do=join&bowler=Cy")
	twice(lane+"/correct?frame=1&was=X&ball=7&ball=2&game_id="+s.get(id).Games[0].ID, "do=save")
	if m := s.get(id); m.Version != 4 {
		t.Errorf("three things made version %d", m.Version)
	}
	s.expect(200, "The match is deleted", "GET "+twice(lane+"/delete", ""), "")
}

func TestTheListOfMatchesKeepsItsPlace(t *testing.T) {
	s := newSite(t, Config{})
	var ids []string
	for i := range 22 {
		ids = append(ids, s.start(fmt.Sprintf(`{"bowlers":["Ann"],"event":"Night %d"}`, i)).ID)
	}
	s.expect(200, "ends before page 99", "GET /matches?page=99", "")
	s.expect(200, "No match fits", "GET /matches?q=Bo", "")
	s.expect(422, "run backwards", "GET /matches?from=2026-02-01&to=2026-01-01", "")
	s.expect(200, "Night 1<", "GET "+s.submit("/matches/"+ids[0]+"/delete", ""), "")
	last := s.submit("/matches/"+ids[1]+"/delete", "back=%3Fpage%3D2%26q%3Dann")
	if back := s.expect(303, "", "GET "+last, "").header.Get("Location"); back != "/matches?page=1&q=ann&deleted=1" {
		t.Errorf("after the last of the last page: %s", back)
	}
}

func TestStalledDownloadsHoldNothingUp(t *testing.T) {
	s := newSite(t, Config{})
	g := record.Game{Bowler: record.Bowler{Name: "Ann"}, Details: record.Details{Notes: strings.Repeat("a long note ", 400)}, TotalOnly: true}
	if _, err := s.app.AddGames(t.Context(), slices.Repeat([]record.Game{g}, 1500)...); err != nil {
		t.Fatal(err)
	}
	for range 9 {
		conn, err := net.Dial("tcp", strings.TrimPrefix(s.url, "http://"))
		if err != nil {
			t.Fatal(err)
		}
		defer func() { _ = conn.Close() }()
		fmt.Fprint(conn, "GET /export HTTP/1.1\r\nHost: localhost\r\n\r\n")
		if status, _ := bufio.NewReader(conn).ReadBytes('\n'); !bytes.Contains(status, []byte("200")) {
			t.Fatalf("got %s", status)
		}
	}
	s.bowl(s.start(`{"bowlers":["Bo"]}`).ID, "X")
}
