package e2e

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
)

// timeKey presses a key, or else starts the next game, and waits for the board that follows.
const timeKey = `new Promise(resolve => {
	const before = board.dataset.version, start = performance.now();
	const watch = new MutationObserver(() => board.dataset.version !== before && (watch.disconnect(), resolve(String(performance.now() - start))));
	watch.observe(document.body, {childList: true, subtree: true});
	(document.querySelector("[value=next-game]") ?? document.querySelector("[data-key='%s']")).click();
})`

// BenchmarkTapWithNoSignal reports the median time from a tap to its board, for
// four bowlers, over a first game and then with two games' taps already waiting.
func BenchmarkTapWithNoSignal(b *testing.B) {
	useFreshModule(b)
	for _, slowed := range []float64{1, 4} {
		b.Run(fmt.Sprint("slowed=", slowed), func(b *testing.B) {
			s, browser := newServer(b), newBrowser(b)
			var games [3][]float64
			for b.Loop() {
				p := browser.openLane(s.url("/matches/" + s.api("", `{"bowlers":["Ann","Bo","Cy","Di"]}`).ID))
				p.until(pocketInstalled)
				s.kill()
				_, err := chromedp.Call(p.ctx, emulation.SetCPUThrottlingRate, emulation.SetCPUThrottlingRateParams{Rate: slowed})
				check(b, err)
				for game := range games {
					for key := range strings.FieldsSeq(strings.Repeat("7 2 ", 40) + "next") {
						ms, err := strconv.ParseFloat(p.eval(fmt.Sprintf(timeKey, key)), 64)
						check(b, err)
						games[game] = append(games[game], ms)
					}
				}
				s.start()
			}
			for game, name := range map[int]string{0: "game-1-ms", 2: "game-3-ms"} {
				slices.Sort(games[game])
				b.ReportMetric(games[game][len(games[game])/2], name)
			}
			b.ReportMetric(0, "ns/op")
		})
	}
}
