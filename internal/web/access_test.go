package web

import (
	"fmt"
	"strings"
	"testing"
	"time"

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

func TestAProgramSendsTheKey(t *testing.T) {
	s := newSite(t, Config{NeedsKey: true, Key: "sesame"})
	s.expect(401, `"code":"unauthorized"`, "GET /api/v1/matches", "", "Cookie", "pinfall=sesame")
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

func (s *site) signIn(key string) (cookie string) {
	cookie, _, _ = strings.Cut(s.expect(303, "", "POST /signin", "key="+key).header.Get("Set-Cookie"), ";")
	return cookie
}

func TestSigningOutEndsThatBrowsersCookieAndStreams(t *testing.T) {
	s := newSite(t, Config{NeedsKey: true, Key: "sesame"})
	one, other := s.signIn("sesame"), s.signIn("sesame")
	m := s.start(`{"bowlers":["Ann"]}`, "Cookie", one)
	leaving, staying := s.listen("/matches/"+m.ID+"/events", "Cookie", one), s.listen("/matches/"+m.ID+"/events", "Cookie", other)
	leaving()
	staying()
	s.expect(303, "", "POST /signout", "", "Cookie", one)
	if event := leaving(); event != "" {
		t.Errorf("a signed-out tab got %s", event)
	}
	s.expect(401, "", "GET /", "", "Cookie", one)
	s.expect(200, "", "POST /api/v1/matches/"+m.ID+"/balls", `{"version":1,"mark":"X"}`, "Cookie", other)
	if event := staying(); !strings.Contains(event, "strike") {
		t.Errorf("the other browser got %q", event)
	}
}

func TestTwoServersOnOneHostKeepTheirCookiesApart(t *testing.T) {
	a, b := newSite(t, Config{NeedsKey: true, Key: "one"}), newSite(t, Config{NeedsKey: true, Key: "two"})
	cookies := []string{a.signIn("one"), b.signIn("two")}
	if name, _, _ := strings.Cut(cookies[0], "="); strings.HasPrefix(cookies[1], name+"=") {
		t.Errorf("both set %s", name)
	}
	a.expect(200, "", "GET /", "", "Cookie", strings.Join(cookies, "; "))
	b.expect(200, "", "GET /", "", "Cookie", strings.Join(cookies, "; "))
}

func TestABrowserSignedInToTheFirstReleaseStaysSo(t *testing.T) {
	const first = "pinfall=87fe78ab2fe3e040d10a9de66462071ebb7c0cc3252bca8b8b47e6164fb922d3"
	s := newSite(t, Config{NeedsKey: true, Key: "sesame"})
	visit := func() string {
		own, _, _ := strings.Cut(s.expect(200, "Sign out", "GET /", "", "Cookie", first).header.Get("Set-Cookie"), ";")
		return first + "; " + own
	}
	leaving, staying := visit(), visit()
	s.expect(303, "", "POST /signout", "", "Cookie", leaving)
	s.expect(401, "", "GET /", "", "Cookie", leaving)
	s.expect(401, "", "GET /", "", "Cookie", first)
	s.expect(200, "Sign out", "GET /", "", "Cookie", staying)
}

func TestWrongKeysAreSlowedDown(t *testing.T) {
	s := newSite(t, Config{NeedsKey: true, Key: "sesame"})
	cookie := s.signIn("sesame")
	for i := range 2*maxGuesses - 1 { // the same wrong key counts once
		s.expect(401, "", "GET /api/v1/matches", "", "Authorization", fmt.Sprint("Bearer ", i/2))
	}
	s.expect(429, "too_many_guesses", "GET /api/v1/matches", "", "Authorization", "Bearer sesame")
	s.expect(429, "wait a minute", "POST /signin", "key=sesame")
	s.expect(200, "", "GET /", "", "Cookie", cookie)
	s.guesses.since = time.Now().Add(-2 * time.Minute)
	s.signIn("sesame")
}
