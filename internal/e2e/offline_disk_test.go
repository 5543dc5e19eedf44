//go:build unix

package e2e

import "testing"

func TestTapsOutlastAFullDisk(t *testing.T) {
	t.Parallel()
	useFreshModule(t)
	s := newServer(t)
	m := s.api("", `{"bowlers":["Ann","Bo"]}`)
	s.fillDisk()
	for ball := 0; ; ball++ {
		next, err := play(s.url("/api/v1/matches/"), m, ball)
		if err != nil {
			break
		}
		m = next
	}
	p := newBrowser(t).openLane(s.url("/matches/" + m.ID))
	p.press("F")
	p.see("#notice", "disk is full")
	s.kill()
	s.start()
	p.until(noLinesToRead)
	if now := s.api("/"+m.ID, ""); now.Version != m.Version+1 {
		t.Errorf("a foul turned %q into %q", m.marks(), now.marks())
	}
}
