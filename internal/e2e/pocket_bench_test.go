//go:build unix

package e2e

import (
	"compress/gzip"
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/systeminfo"
	"github.com/chromedp/chromedp"

	rules "github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/app"
	"github.com/pinfall/pinfall/internal/bowltest"
	matches "github.com/pinfall/pinfall/internal/match"
	"github.com/pinfall/pinfall/internal/phone/module"
	"github.com/pinfall/pinfall/internal/store/memory"
)

// savedRows is an empty disk that keeps what is written to it.
type savedRows map[[2]string]memory.Row

func (savedRows) Load([]string) (map[string][]string, error) { return nil, nil }

func (s savedRows) Save(changes []memory.Row) error {
	for _, row := range changes {
		s[[2]string{row.Shelf, row.Key}] = row
	}
	return nil
}

// storedHistory returns a pocket's rows after so many games, in matches of four bowlers.
func storedHistory(b *testing.B, games int) []byte {
	rows, random := savedRows{}, bowltest.Seeded(1)
	a := app.New(app.Pocket{Store: memory.On(rows)})
	for day := range games / 4 {
		setup := matches.Setup{Teams: []matches.Team{{Bowlers: matches.Lineup("Ann", "Bo", "Cy", "Di")}}}
		setup.Date, setup.Event = time.Date(2020, 1, day, 0, 0, 0, 0, time.UTC).Format(time.DateOnly), "Tuesday Mixed"
		m, err := a.StartMatch(b.Context(), setup)
		check(b, err)
		for _, g := range m.Games {
			_, err := a.Do(b.Context(), m.ID, matches.Command{Kind: matches.Rewrite, GameID: g.ID, Marks: new(bowltest.Game(random, rules.Tenpin).String())})
			check(b, err)
		}
	}
	text, err := json.Marshal(slices.Collect(maps.Values(rows)))
	check(b, err)
	return text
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

// timeTap presses a key, and waits for the board to show it.
const timeTap = `new Promise(resolve => {
	const marks = () => [...document.querySelectorAll(".boxes")].map(box => box.textContent).join(), before = marks(), start = performance.now();
	const watch = new MutationObserver(() => marks() !== before && (watch.disconnect(), resolve(performance.now() - start)));
	watch.observe(document.body, {childList: true, subtree: true});
	document.querySelector("[data-key='%s']").click();
})`

// BenchmarkPocket reports medians, with 5,000 games stored.
func BenchmarkPocket(b *testing.B) {
	host := newStaticHost(b)
	check(b, os.WriteFile(filepath.Join(host.dir, "..", "rows.json"), storedHistory(b, 5000), 0o600))
	p := newBrowser(b).installPocket(host.app)
	p.eval(`fetch("../rows.json").then(answer => answer.json()).then(rows => new Promise(done => {
		indexedDB.open("pinfall /club/app/").onsuccess = ({target}) => {
			const write = target.result.transaction("rows", "readwrite");
			for (const row of rows) write.objectStore("rows").put(row.text, [row.shelf, row.key]);
			write.oncomplete = () => done("");
		};
	}))`)
	p.stopWorkers()
	p.do(chromedp.Reload())
	p.see("main", "Tuesday Mixed")
	lane := p.startPocketMatch("Ann", "Bo", "Cy", "Di")
	host.Close()
	packed, err := module.Build(b.Context(), gzip.BestCompression)
	check(b, err)

	for _, slowed := range []int{1, 4} {
		b.Run(fmt.Sprintf("slowed=%d", slowed), func(b *testing.B) {
			p := page{b, p.ctx}
			defer p.slowDown(slowed)()
			figures := map[string][]float64{"module-MB": {float64(len(packed)) / 1e6}}
			note := func(name, script string) { figures[name] = append(figures[name], p.number(script)) }
			for b.Loop() {
				p.stopWorkers()
				p.do(chromedp.Navigate(host.app))
				note("cold-start-ms", `performance.getEntriesByType("navigation")[0].domContentLoadedEventEnd`)
				p.do(chromedp.Navigate(lane))
				p.stopWorkers()
				note("cold-tap-ms", fmt.Sprintf(timeTap, "7"))
				for _, key := range []string{"2", "X", "undo", "undo", "undo"} {
					time.Sleep(300 * time.Millisecond)
					note("tap-ms", fmt.Sprintf(timeTap, key))
				}
			}
			for name, values := range figures {
				slices.Sort(values)
				b.ReportMetric(values[len(values)/2], name)
			}
			b.ReportMetric(0, "ns/op")
		})
	}
}
