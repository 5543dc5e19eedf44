package pocket

import (
	"html"
	"net/http"
	"net/http/httptest"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/pinfall/pinfall/internal/store/memory"
)

// rows are a disk in a map.
type rows map[[2]string]string

func (d rows) Load(tables []string) (map[string][]string, error) {
	texts := map[string][]string{}
	for key, text := range d {
		if slices.Contains(tables, key[0]) && text != "" {
			texts[key[0]] = append(texts[key[0]], text)
		}
	}
	return texts, nil
}

func (d rows) Save(changes []memory.Row) error {
	for _, row := range changes {
		d[[2]string{row.Table, row.Key}] = row.Text
	}
	return nil
}

const root = "/club/pocket"

// A phone starts the app afresh for each request, as if its worker were always being stopped.
type phone struct {
	*testing.T
	disk rows
}

func (p phone) ask(method, path, body string) *httptest.ResponseRecorder {
	return ask(newHandler(settings{Root: root, SendsHome: true}, p.disk), method, "http://pocket"+path, body)
}

func ask(handler http.Handler, method, address, body string) *httptest.ResponseRecorder {
	w, r := httptest.NewRecorder(), httptest.NewRequest(method, address, strings.NewReader(body))
	r.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	handler.ServeHTTP(w, r)
	return w
}

// post sends a form that must be taken, and returns where it leads.
func (p phone) post(path, form string) string {
	p.Helper()
	w := p.ask("POST", path, form)
	next, inside := strings.CutPrefix(w.Header().Get("Location"), root)
	if !inside {
		p.Fatalf("%s answers %d: %s", path, w.Code, w.Body)
	}
	return next
}

func (p phone) bowl() {
	lane := p.post("/matches", "bowler=Ann")
	for version := 1; version <= 12; version++ {
		p.post(lane, "mark=X&version="+strconv.Itoa(version))
	}
}

func TestEveryLinkLeadsToAPageOfThePocket(t *testing.T) {
	p := phone{t, rows{}}
	p.bowl()
	links := regexp.MustCompile(`(?:href|src|srcset)="([^"#]+)[^>]*>`)
	lacking := regexp.MustCompile(`(?i)/leagues|/watch/|/follow/|spectator|xlsx|excel|workbook|sign out`)
	elsewhere := map[string]bool{root + "/manifest.json": true, root + "/icon-192.png": true, "/club/": true}
	handler := newHandler(settings{Root: root, SendsHome: true}, p.disk)
	seen := map[string]bool{}
	for queue := []string{"/"}; len(queue) > 0; queue = queue[1:] {
		path := queue[0]
		w := ask(handler, "GET", "http://pocket"+path, "")
		if w.Code >= http.StatusBadRequest {
			t.Errorf("%s answers %d", path, w.Code)
		}
		if !strings.HasPrefix(w.Header().Get("Content-Type"), "text/html") {
			continue
		}
		if word := lacking.FindString(w.Body.String()); word != "" {
			t.Errorf("%s speaks of %q, which the pocket lacks", path, word)
		}
		for _, link := range links.FindAllStringSubmatch(w.Body.String(), -1) {
			to, err := (&url.URL{Path: root + strings.Split(path, "?")[0]}).Parse(html.UnescapeString(link[1]))
			if err != nil || elsewhere[to.Path] || seen[to.Path] || strings.HasSuffix(link[0], " hidden>") {
				continue
			}
			seen[to.Path] = true
			if next, inside := strings.CutPrefix(to.RequestURI(), root); inside {
				queue = append(queue, next)
			} else {
				t.Errorf("%s leads out of the app, to %s", path, to)
			}
		}
	}
	if !seen[root+"/bowlers/1"] || !seen[root+"/phone"] {
		t.Errorf("only these were reached: %v", seen)
	}
}

func TestOnlyTheServersAnswerCountsAsSent(t *testing.T) {
	p := phone{t, rows{}}
	p.bowl()
	handler := newHandler(settings{Root: root, SendsHome: true}, p.disk)
	for _, c := range []struct{ status, answer, want string }{
		{"0", "", "The server cannot be reached"},
		{"200", "<h1>Welcome to the alley's Wi-Fi</h1>", "The server cannot be reached"},
		{"200", "{}", "The server cannot be reached"},
		{"401", `{"error":{"message":"this needs the key"}}`, `href="/club/signin`},
		{"507", `{"error":{"message":"the disk is full"}}`, "The server said: the disk is full"},
	} {
		goOn := ask(handler, "POST", "http://worker/answer?status="+c.status, c.answer).Code == http.StatusOK
		page := ask(handler, "GET", "http://pocket/phone", "").Body.String()
		if goOn || !strings.Contains(page, "1 game not sent yet") || !strings.Contains(page, c.want) {
			t.Errorf("after %s %s the worker goes on: %t; the page is %s", c.status, c.answer, goOn, page)
		}
	}
	if w := p.ask("GET", "/message", ""); w.Code != http.StatusNotFound {
		t.Errorf("a page that asks for a message gets %d", w.Code)
	}
}

func TestACaptainsOwnGamesAreNotSaidToBeWaiting(t *testing.T) {
	p := phone{t, rows{}}
	p.bowl()
	handler := newHandler(settings{Root: root, SendsHome: true}, p.disk)
	ask(handler, "POST", "http://worker/answer?status=403", `{"error":{"message":"your key is not for this"}}`)
	page, note := ask(handler, "GET", "http://pocket/phone", "").Body.String(), ask(handler, "GET", "http://pocket/phone/note", "").Body.String()
	if !strings.Contains(page, "yours stay on this device") || strings.Contains(page, "not sent") || note != "No backup yet" {
		t.Errorf("the note is %q, and the page is %s", note, page)
	}
}
