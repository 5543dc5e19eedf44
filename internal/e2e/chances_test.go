package e2e

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
)

func (p page) switchChances() {
	p.follow("#options")
	p.follow("[value=chances]")
}

func TestChancesAndTheirSwitchNeedNoSignal(t *testing.T) {
	t.Parallel()
	useFreshModule(t)
	s, b := newServer(t), newBrowser(t)
	for range 6 {
		s.storeGame(t, `{"bowler":"Ann","date":"2026-03-07","marks":"9{10}- X X 8{2-8}1 X X 9/ X X XX9"}`)
	}
	m := s.api("", `{"bowlers":["Ann","Bo"]}`)
	spectator := b.open(m.WatchURL)
	p := b.openLane(s.url("/matches/" + m.ID))
	p.until(pocketInstalled)
	s.kill()

	p.press("X 7")
	p.seeCards("X|7")
	p.see(".heading", "heading for 22")
	shown := p.eval(`[...document.querySelectorAll(".prospect")].map(e => e.textContent).join()`)
	s.start()
	s.awaitMarks(m, "X|7")
	spectator.until(fmt.Sprintf(`[...document.querySelectorAll(".prospect")].map(e => e.textContent).join() === %q`, shown))

	s.kill()
	p.switchChances()
	p.seeCards("X|7")
	p.until(`!document.querySelector(".prospect")`)
	s.start()
	spectator.until(`!document.querySelector(".prospect")`)
	p.until(noLinesToRead)

	// The switch leaves the version alone, and must still reach the pages that are open.
	s.api("/"+m.ID+"/chances", `{"on":true}`)
	p.see(".chance", "win")
	spectator.see(".chance", "win")
	p.audit(s.url("/bowlers/1"))
}

// timeBall presses a key, and waits for the board to show it.
const timeBall = `new Promise(resolve => {
	const before = board.dataset.version, start = performance.now();
	const watch = new MutationObserver(() => board.dataset.version !== before && (watch.disconnect(), resolve(performance.now() - start)));
	watch.observe(document.body, {childList: true, subtree: true});
	document.querySelector("[data-key='%s']").click();
})`

// compareTaps reports the median tap among twelve bowlers without chances, and the ratio with them.
// The two matches take turns, a round of frames at a time.
func compareTaps(b *testing.B, rounds int, keys string, open func(chances int) page, beforeTap func(page)) {
	var took [2][]float64
	for round := range rounds {
		for _, chances := range []int{round % 2, 1 - round%2} {
			p := open(chances)
			p.until(fmt.Sprintf(`!!document.querySelector(".prospect") === %t`, chances == 1))
			for key := range strings.FieldsSeq(keys) {
				beforeTap(p)
				took[chances] = append(took[chances], p.number(fmt.Sprintf(timeBall, key)))
			}
		}
	}
	median := func(ms []float64) float64 { return slices.Sorted(slices.Values(ms))[len(ms)/2] }
	b.ReportMetric(median(took[0]), "ms/tap-without")
	b.ReportMetric(median(took[1])/median(took[0]), "x-with")
	b.ReportMetric(0, "ns/op")
}

// BenchmarkChancesOnThePhone is run once: -benchtime 1x.
func BenchmarkChancesOnThePhone(b *testing.B) {
	useFreshModule(b)
	b.Run("no signal, two teams", func(b *testing.B) {
		s, browser := newServer(b), newBrowser(b)
		var lanes [2]page
		for chances := range lanes {
			m := s.api("", `{"teams":[{"name":"Owls","bowlers":["A","B","C","D","E","F"]},{"name":"Larks","bowlers":["G","H","I","J","K","L"]}]}`)
			s.api("/"+m.ID+"/chances", fmt.Sprintf(`{"on":%t}`, chances == 1))
			lanes[chances] = browser.openLane(s.url("/matches/" + m.ID))
			lanes[chances].until(pocketInstalled)
		}
		s.kill()
		compareTaps(b, 9, strings.Repeat("7 2 ", 6), func(chances int) page { return lanes[chances] }, func(page) {})
	})
	for name, beforeTap := range map[string]func(page){
		"pocket":                 func(page) { time.Sleep(20 * time.Millisecond) },
		"pocket, worker stopped": page.stopWorkers,
	} {
		b.Run(name, func(b *testing.B) {
			host := newStaticHost(b)
			p := newBrowser(b).installPocket(host.app)
			var lanes [2]string
			for chances := range lanes {
				p.do(chromedp.Navigate(host.app))
				p.until(`document.querySelectorAll("[name=bowler]").length >= 12`)
				if lanes[chances] = p.startPocketMatch(strings.Fields("A B C D E F G H I J K L")...); chances == 0 {
					p.switchChances()
				}
			}
			compareTaps(b, 6, strings.Repeat("7 2 ", 4), func(chances int) page { p.do(chromedp.Navigate(lanes[chances])); return p }, beforeTap)
		})
	}
}
