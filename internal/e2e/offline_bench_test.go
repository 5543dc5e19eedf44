package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	cdppage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// timeKey presses a key, or else starts the next game, and waits until the board that follows is laid out.
const timeKey = `new Promise(resolve => {
	const before = board.dataset.version, start = performance.now();
	const watch = new MutationObserver(() => board.dataset.version !== before && (watch.disconnect(), board.offsetHeight, resolve(String(performance.now() - start))));
	watch.observe(document.body, {childList: true, subtree: true});
	(document.querySelector("[value=next-game]") ?? document.querySelector("[data-key='%s']")).click();
})`

// BenchmarkTapWithNoSignal reports the median time from a tap to its board, for
// four bowlers, in each of three games whose taps all wait.
func BenchmarkTapWithNoSignal(b *testing.B) {
	useFreshModule(b)
	for _, slowed := range []float64{1, 4} {
		b.Run(fmt.Sprint("slowed=", slowed), func(b *testing.B) {
			browser, took := newBrowser(b), timings{}
			for b.Loop() {
				var pages []page
				for _, build := range builds() {
					pages = append(pages, browser.loseSignal(build.serve(b), slowed))
				}
				for game := 1; game <= 3; game++ {
					for frame := range strings.SplitSeq(strings.Repeat("7 2 7 2 7 2 7 2,", 10)+"next", ",") {
						for i, p := range pages {
							p.toFront()
							for key := range strings.FieldsSeq(frame) {
								took.add(fmt.Sprint("game-", game), i, p.number(fmt.Sprintf(timeKey, key)))
							}
						}
					}
				}
				for _, p := range pages {
					check(b, chromedp.Cancel(p.ctx))
				}
			}
			took.report(b)
		})
	}
}

// loseSignal opens a match of four, stops its server, and slows the page down.
func (b browser) loseSignal(s *server, slowed float64) page {
	p := b.openLane(s.url("/matches/" + s.api("", `{"bowlers":["Ann","Bo","Cy","Di"]}`).ID))
	p.until(pocketInstalled)
	s.kill()
	_, err := chromedp.Call(p.ctx, emulation.SetCPUThrottlingRate, emulation.SetCPUThrottlingRateParams{Rate: slowed})
	check(b, err)
	return p
}

func (p page) toFront() {
	_, err := chromedp.Call(p.ctx, cdppage.BringToFront, struct{}{})
	check(p, err)
}
