package web

import (
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"
	"time"
)

// BenchmarkTap bowls three games with a scorer's page and a spectator's open, and
// compares a tap among two teams of five with one among four friends.
func BenchmarkTap(b *testing.B) {
	s := newSite(b, Config{})
	var took [2]time.Duration
	var taps [2]int
	for b.Loop() {
		for i, setup := range []string{
			`{"bowlers":["A","B","C","D"]}`,
			`{"teams":[{"name":"Owls","bowlers":["A","B","C","D","E"]},{"name":"Larks","bowlers":["F","G","H","I","J"]}]}`,
		} {
			m := s.start(setup)
			scorer, spectator := s.listen("/matches/"+m.ID+"/events"), s.listen(watchPath(m)+"/events")
			began, version := time.Now(), m.Version
			do := func(action, fields string) {
				scorer()
				spectator()
				answer := s.open("POST /api/v1/matches/"+m.ID+"/"+action, fmt.Sprintf(`{"version":%d%s}`, version, fields))
				if _, err := io.Copy(io.Discard, answer.Body); err != nil || answer.Body.Close() != nil || answer.StatusCode != http.StatusOK {
					b.Fatal(answer.Status, err)
				}
				version++
				taps[i]++
			}
			for range 3 {
				for _, mark := range strings.Repeat("72", 10*len(m.Games)) {
					do("balls", fmt.Sprintf(`,"mark":"%c"`, mark))
				}
				do("next-game", "")
			}
			took[i] += time.Since(began)
		}
	}
	four, ten := took[0].Seconds()/float64(taps[0]), took[1].Seconds()/float64(taps[1])
	b.ReportMetric(four*1000, "ms/tap-of-four")
	b.ReportMetric(ten/four, "x-for-ten")
}
