package web

import (
	"strings"
	"testing"
)

func TestTheHomePageLeadsToThePocketApp(t *testing.T) {
	newSite(t, Config{}).expect(200, `href="/pocket/"`, "GET /", "")
}

func TestSearchingMatches(t *testing.T) {
	s := newSite(t, Config{})
	s.start(`{"bowlers":["Zoë O’Neil","Bo"],"date":"2026-11-05","event":"Cup"}`)
	s.start(`{"bowlers":["Ann","Bo"],"date":"2026-03-14","event":"Friendly"}`)
	for _, words := range []string{"Nov", "zoe", "o'neil", "Zoe,+Bo"} {
		if page := s.expect(200, "Cup", "GET /matches?q="+words, "").body; strings.Contains(page, "Friendly") {
			t.Errorf("%s finds both", words)
		}
	}
}
