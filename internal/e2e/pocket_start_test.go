package e2e

import (
	"sync"
	"testing"

	"github.com/chromedp/chromedp"
)

// inCache runs a script that has the app's cache, whose entries are named from the app's folder.
func (p page) inCache(script string) {
	p.Helper()
	p.eval(`caches.keys().then(([name]) => caches.open(name)).then(async cache => {` + script + `}).then(() => "")`)
}

func TestAReturningScorerDoesNotWaitForTheModule(t *testing.T) {
	t.Parallel()
	host := newStaticHost(t)
	p := newBrowser(t).installPocket(host.app + "matches/gone/options") // by way of 404.html
	lane := p.startPocketMatch("Ann", "Bo")
	p.press("X")
	p.seeCards("X|")
	const keptBoard = `(await cache.match("../last-board"))`
	p.inCache(`while (!(await ` + keptBoard + `.text()).includes('data-version="2"'));`)

	// comeBack opens the match with a module that cannot start until it is let.
	comeBack := func() (let func()) {
		host.stalled.Lock()
		let = sync.OnceFunc(host.stalled.Unlock)
		t.Cleanup(let)
		p.inCache(`await cache.delete("../pinfall.bin")`)
		p.do(chromedp.Navigate("about:blank"))
		p.stopWorkers()
		p.do(chromedp.Navigate(lane))
		return let
	}

	let := comeBack()
	p.seeCards("X|")
	p.inCache(`await cache.put("../earlier-board", ` + keptBoard + `)`)
	p.press("7 2")
	p.until(`document.querySelectorAll(".held").length === 2 && document.querySelector(".card.up [data-pending='7']")`)
	p.seeCards("X|")
	let()
	p.seeCards("X|72")
	p.until(`!document.querySelector(".held, [data-pending]")`)

	t.Log("a key that was meant for an old board goes to nobody else")
	p.inCache(`while (!(await ` + keptBoard + `.text()).includes('data-version="4"'));
		await cache.put("../last-board", await cache.match("../earlier-board"))`)
	let = comeBack()
	p.seeCards("X|")
	p.press("5 4")
	let()
	p.see("#refused", "Not entered: 5 4")
	p.seeCards("X|72")
}

func TestThePocketsPagesAreAccessibleAndFitAPhone(t *testing.T) {
	t.Parallel()
	host := newStaticHost(t)
	p := newBrowser(t).open("about:blank")

	// Firefox before 147 takes the worker for a classic script, and never reads its type.
	p.onEachPage(`if (location.search === "?old") navigator.serviceWorker.register = async () => { throw new TypeError() }`)
	p.do(chromedp.Navigate(host.app + "?old"))
	p.see("#old", "Firefox 147")
	p.eval(`document.querySelectorAll("section").forEach(section => section.hidden = false); ""`)
	p.auditPage()
	p.audit(host.URL + "/elsewhere")
	p.see("h1", "not on this device")

	p.do(chromedp.Navigate(host.app))
	p.see("h1, h2", "New match")
	p.audit(host.app, host.app+"files", host.app+"phone")

	s := newServer(t, "--key", "sesame")
	p.do(chromedp.Navigate(s.url("/pocket/")))
	p.see("h1, h2", "New match")
	p.startPocketMatch("Ann")
	p.press("X")
	p.seeCards("X")
	p.auditPage()
	p.do(chromedp.Navigate(s.url("/pocket/phone")))
	p.see("#waiting a", "Sign in")
	p.auditPage()
}
