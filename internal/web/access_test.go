package web

import (
	"regexp"
	"strings"
	"testing"

	"github.com/pinfall/pinfall/internal/match"
)

func TestLoopbackNeedsNoKeyButOnlyAnswersToItsOwnName(t *testing.T) {
	s := newSite(t, Config{})
	for _, host := range []string{"localhost:7410", "LOCALHOST", "127.0.0.1", "[::1]:7410"} {
		s.expect(200, "New match", "GET /", "", "Host", host)
	}
	for _, host := range []string{"bowling.example", "localhost.example", "127.0.0.1.example"} {
		s.expect(403, "--public-url", "GET /calculator", "", "Host", host)
	}
	s.expect(403, "--public-url", "GET /", "", "X-Forwarded-For", "192.0.2.1")
}

func TestWithAKeyOnlyTheseRoutesAreOpen(t *testing.T) {
	s := newSite(t, Config{NeedsKey: true, Key: "sesame"})
	open := regexp.MustCompile(`^GET /(healthz|static/|calculator|watch/|standings/|follow/|pocket|worker.js|manifest.json|api/v1/(openapi.yaml|watch/))|/sign(in|out)$`)
	for _, r := range s.Routes() {
		request := strings.NewReplacer("{$}", "", "{", "", "}", "").Replace(r.Pattern)
		if r.Pattern == "/" {
			request = "GET /nothing"
		}
		if a := s.do(request, "key=sesame", "Authorization", "Bearer wrong", "Cookie", "pinfall=sesame"); (a.status == 401) == open.MatchString(request) {
			t.Errorf("%s answers %d", request, a.status)
		}
	}
	s.expect(401, `"code":"unauthorized"`, "GET /api/v1/matches", "")
	s.expect(200, "", "GET /api/v1/matches", "", "Authorization", "Bearer sesame", "Host", "bowling.example")
}

func TestSigningIn(t *testing.T) {
	s := newSite(t, Config{NeedsKey: true, Address: "https://bowling.example"})
	key, err := s.app.Key(t.Context())
	if err != nil || len(key) < 26 {
		t.Fatal(key, err)
	}
	s.expect(401, `name="next" value="/bowlers"`, "GET /bowlers", "")
	s.expect(401, "not the key", "POST /signin", "key=")
	for next, want := range map[string]string{"/bowlers": "/bowlers", "//evil.example": "/", `/\evil.example`: "/", "https://evil.example": "/"} {
		if got := s.submit("/signin", "key="+key+"&next="+next); got != want {
			t.Errorf("after signing in for %s: %s", next, got)
		}
	}
	set := s.expect(303, "", "POST /signin", "key="+key).header.Get("Set-Cookie")
	if !strings.HasSuffix(set, "HttpOnly; Secure; SameSite=Lax") || strings.Contains(set, key) {
		t.Errorf("the cookie is %s", set)
	}
	cookie, _, _ := strings.Cut(set, ";")
	m := s.start(`{"bowlers":["Ann"]}`, "Cookie", cookie)
	next := s.listen("/matches/"+m.ID+"/events", "Cookie", cookie)
	next()

	if err := s.app.ReplaceKey(t.Context()); err != nil {
		t.Fatal(err)
	}
	s.expect(401, "", "GET /", "", "Cookie", cookie)
	if _, err := s.app.Do(t.Context(), m.ID, match.Command{Kind: match.Join, Bowler: "Bo"}); err != nil || next() != "" {
		t.Error("a stream outlived its key")
	}
}

func TestASpectatorLinkOnlyWatches(t *testing.T) {
	s := newSite(t, Config{NeedsKey: true, Key: "sesame"})
	m := s.start(`{"bowlers":["Ann"]}`, "Authorization", "Bearer sesame")
	page := s.expect(200, "Ann", "GET "+watchPath(m), "").body
	for _, secret := range []string{m.ID, m.Games[0].ID, "<form", "<button", "<a "} {
		if strings.Contains(page, secret) {
			t.Errorf("the page holds %s", secret)
		}
	}
	s.expect(200, "<svg", "GET "+watchPath(m)+"/qr.svg", "")
	s.expect(401, "", "POST "+watchPath(m), "mark=X&version=1")
	s.expect(404, "", "GET /watch/"+m.ID, "")
}

func TestOtherSitesCannotWrite(t *testing.T) {
	s := newSite(t, Config{})
	s.expect(403, "another site", "POST /api/v1/matches", `{"bowlers":["Ann"]}`, "Sec-Fetch-Site", "cross-site")
	s.expect(403, "nother site", "POST /matches", "bowler=Ann", "Origin", "http://evil.example")
	a := s.expect(200, `"matches":[]`, "GET /api/v1/matches", "")
	if policy := a.header.Get("Content-Security-Policy"); !strings.HasPrefix(policy, "default-src 'self';") || strings.Contains(policy, "'unsafe") {
		t.Error(policy)
	}

	proxied := newSite(t, Config{NeedsKey: true, Key: "sesame", Address: "http://bowling.example"})
	proxied.expect(303, "", "POST /signin", "key=sesame", "Origin", "http://bowling.example")
}

func TestParsePublicURL(t *testing.T) {
	for text, want := range map[string]string{
		"https://Bowling.example/": "https://bowling.example", "http://lane:8080": "http://lane:8080",
		"bowling.example": "", "https://example.com/bowling/": "https://example.com/bowling",
		"http://lane:80": "http://lane", "https://lane:443": "https://lane", "http://lane/a b": "", "http://lane/..": "", "https://me@example.com": "", "ftp://example.com": "",
	} {
		if got, err := ParsePublicURL(text); got != want || (err == nil) == (want == "") {
			t.Errorf("%s: got %q, %v", text, got, err)
		}
	}
}
