//go:build unix

package e2e

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/systeminfo"
	"github.com/chromedp/chromedp"

	rules "github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/bowltest"
	"github.com/pinfall/pinfall/internal/phone/site"
)

// A filledPocket is an installed app with a history, and a match under way.
type filledPocket struct{ home, lane string }

// fillPocket goes by the app's pages, which every release has, whatever it stores.
func (p page) fillPocket(of build, games int) filledPocket {
	dir := p.TempDir()
	writing := pinfall(p, "pocket", dir)
	of.runs(writing)
	check(p, writing.Run())
	host := httptest.NewServer(http.FileServer(http.Dir(dir)))
	defer host.Close()

	var file strings.Builder
	file.WriteString("bowler,date,event,marks\n")
	random := bowltest.Seeded(1)
	for game := range games {
		day := time.Date(2020, 1, game/4, 0, 0, 0, 0, time.UTC).Format(time.DateOnly)
		fmt.Fprintf(&file, "%s,%s,Tuesday Mixed,%s\n", []string{"Ann", "Bo", "Cy", "Di"}[game%4], day, bowltest.Game(random, rules.Tenpin))
	}
	path := filepath.Join(dir, "history.csv")
	check(p, os.WriteFile(path, []byte(file.String()), 0o600))

	p.do(chromedp.Navigate(host.URL))
	p.see("h1, h2", "New match")
	p.do(chromedp.Navigate(host.URL+"/files"), chromedp.SetUploadFiles(chromedp.CSS("#file"), []string{path}))
	p.follow("form[enctype] button")
	p.follow("#confirm button")
	p.see("main", fmt.Sprint(games, " games added"))
	filled := filledPocket{home: host.URL + "/"}
	for range 4 { // as many as the home page lists
		p.do(chromedp.Navigate(filled.home))
		filled.lane = p.startPocketMatch("Ann", "Bo", "Cy", "Di")
	}
	return filled
}

// slowDown lets a browser's processes run for one part of the time in so many.
// DevTools' own throttle would slow only the page, and the work is in the worker.
func (p page) slowDown(times int) (stop func()) {
	info, err := chromedp.CallBrowser(p.ctx, systeminfo.GetProcessInfo, cdp.Empty{})
	check(p, err)
	signal := func(signal syscall.Signal, then time.Duration) {
		for _, process := range info.ProcessInfo {
			_ = syscall.Kill(int(process.ID), signal) // it may have ended
		}
		time.Sleep(then)
	}
	ctx, cancel := context.WithCancel(p.ctx)
	var brake sync.WaitGroup
	brake.Go(func() {
		for times > 1 && ctx.Err() == nil {
			signal(syscall.SIGSTOP, time.Duration(times-1)*2*time.Millisecond)
			signal(syscall.SIGCONT, 2*time.Millisecond)
		}
	})
	return func() { cancel(); brake.Wait() }
}

// timeTap presses a key, and waits until the board that shows it is laid out.
const timeTap = `new Promise(resolve => {
	const marks = () => [...document.querySelectorAll(".boxes")].map(box => box.textContent).join(), before = marks(), start = performance.now();
	const watch = new MutationObserver(() => marks() !== before && (watch.disconnect(), board.offsetHeight, resolve(performance.now() - start)));
	watch.observe(document.body, {childList: true, subtree: true});
	document.querySelector("[data-key='%s']").click();
})`

// BenchmarkPocket reports medians, with 5,000 games stored.
func BenchmarkPocket(b *testing.B) {
	useFreshModule(b)
	p := newBrowser(b).open("about:blank")
	var pockets []filledPocket
	for _, build := range builds() {
		pockets = append(pockets, p.fillPocket(build, 5000))
	}
	for _, slowed := range []int{1, 4} {
		b.Run(fmt.Sprintf("slowed=%d", slowed), func(b *testing.B) {
			p := page{b, p.ctx}
			defer p.slowDown(slowed)()
			took := timings{}
			for b.Loop() {
				for i, pocket := range pockets {
					for name, url := range map[string]string{"open-home": pocket.home, "open-board": pocket.lane} {
						p.do(chromedp.Navigate("about:blank"))
						p.stopWorkers()
						p.do(chromedp.Navigate(url))
						took.add(name, i, p.number(`performance.getEntriesByType("navigation")[0].domContentLoadedEventEnd`))
						p.eval(settle)
					}
					p.do(chromedp.Navigate(pocket.lane))
					p.eval(settle)
					p.stopWorkers()
					took.add("cold-tap", i, p.number(fmt.Sprintf(timeTap, "7")))
					for _, key := range []string{"2", "X", "undo", "undo", "undo"} {
						time.Sleep(time.Duration(slowed) * bounce)
						took.add("tap", i, p.number(fmt.Sprintf(timeTap, key)))
					}
				}
			}
			took.report(b)
			b.ReportMetric(float64(len(site.Module))/1e6, "module-MB")
		})
	}
}

// settle waits until the module has answered all that the page asked of it.
const settle = `fetch("/phone/note").then(answer => answer.text())`
