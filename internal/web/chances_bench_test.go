package web

import (
	"fmt"
	"io"
	"net/http"
	"testing"
	"time"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/bowltest"
)

// BenchmarkTapWithChances bowls the same game of twelve in two matches, ball
// about, with a scorer's page and a spectator's open. One has its chances off.
func BenchmarkTapWithChances(b *testing.B) {
	const six, others = `"A","B","C","D","E","F"`, `"G","H","I","J","K","L"`
	for name, setup := range map[string]string{
		"friends": `{"bowlers":[` + six + `,` + others + `]}`,
		"teams":   `{"teams":[{"name":"Owls","bowlers":[` + six + `]},{"name":"Larks","bowlers":[` + others + `]}]}`,
		"baker":   `{"baker":true,"teams":[{"name":"Owls","bowlers":["A","B","C","D"]},{"name":"Larks","bowlers":["E","F","G","H"]},{"name":"Jays","bowlers":["I","J","K","L"]}]}`,
	} {
		b.Run(name, func(b *testing.B) {
			s, rng := newSite(b, Config{}), bowltest.Seeded(1)
			var took [2]time.Duration
			taps := 0
			for b.Loop() {
				var tap [2]func(card, ball int, mark string)
				var frames [][]pinfall.Frame
				for i := range tap {
					m := s.start(setup)
					s.expect(http.StatusOK, "", "POST /api/v1/matches/"+m.ID+"/chances", fmt.Sprintf(`{"on":%t}`, i == 1))
					scorer, spectator := s.listen("/matches/"+m.ID+"/events"), s.listen(watchPath(m)+"/events")
					scorer()
					spectator()
					tap[i] = func(card, ball int, mark string) {
						began := time.Now()
						answer := s.open("POST /api/v1/matches/"+m.ID+"/balls", fmt.Sprintf(`{"game_id":%q,"ball":%d,"mark":%q}`, m.Games[card].ID, ball, mark))
						if _, err := io.Copy(io.Discard, answer.Body); err != nil || answer.Body.Close() != nil || answer.StatusCode != http.StatusOK {
							b.Fatal(answer.Status, err)
						}
						scorer()
						spectator()
						took[i] += time.Since(began)
					}
					for len(frames) < len(m.Games) {
						frames = append(frames, bowltest.Game(rng, pinfall.Tenpin).Frames())
					}
				}
				thrown := make([]int, len(frames))
				for frame := range 10 {
					for card := range frames {
						for _, ball := range frames[card][frame].Balls {
							thrown[card]++
							tap[taps%2](card, thrown[card], ball.String())
							tap[1-taps%2](card, thrown[card], ball.String())
							taps++
						}
					}
				}
			}
			b.ReportMetric(took[0].Seconds()*1000/float64(taps), "ms/tap-without")
			b.ReportMetric(took[1].Seconds()/took[0].Seconds(), "x-with")
		})
	}
}
