package e2e

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/serviceworker"
	"github.com/chromedp/chromedp"
)

// openLane opens a scorer's page, and waits until it can do without the server.
func (b browser) openLane(url string) page {
	b.Helper()
	p := b.open(url)
	p.until(`document.body.matches(".on-phone") && (!isSecureContext || navigator.serviceWorker.controller)`)
	return p
}

func (p page) stopWorkers() {
	p.Helper()
	_, err := chromedp.Call(p.ctx, serviceworker.Enable, struct{}{})
	check(p, err)
	_, err = chromedp.Call(p.ctx, serviceworker.StopAllWorkers, struct{}{})
	check(p, err)
}

// pressAtOnce presses keys faster than any board is drawn.
func (p page) pressAtOnce(keys string) {
	p.Helper()
	p.eval(fmt.Sprintf(`for (const key of %q.split(" ")) document.querySelector('[data-key="' + key + '"]').click(); ""`, keys))
}

func (s *server) awaitMarks(m match, want string) match {
	s.Helper()
	defer func() {
		if m.marks() != want {
			s.Logf("the server has %q", m.marks())
		}
	}()
	eventually(s, want, func() bool {
		m = s.api("/"+m.ID, "")
		return m.marks() == want
	})
	return m
}

// bounce is long enough for a second tap to count, even of Undo.
const bounce = 410 * time.Millisecond

const pocketInstalled = `navigator.serviceWorker.getRegistration("/pocket/").then(r => window.pocket = r.scope.includes("pocket") && r.active) && window.pocket`

const noLinesToRead = `notice.hidden && !waiting.textContent && !conflict.textContent`

func TestAWholeEveningWithTheServerStopped(t *testing.T) {
	t.Parallel()
	useFreshModule(t)
	s, b := newServer(t), newBrowser(t)
	m := s.bowl(s.api("", `{"bowlers":["Ann","Bo"]}`), strings.Repeat("X ", 16)+"7")
	const eight = "X X X X X X X X"
	p := b.openLane(s.url("/matches/" + m.ID))
	p.until(pocketInstalled)
	s.kill()

	p.see("#waiting", "No signal")
	p.press("undo")
	p.pressAtOnce("8 5")
	p.see("#refused", "pins")
	p.press("1")
	p.see(".turn", "Bo")
	p.click("[value=skip]")
	p.press("9 -")
	p.seeCards(eight + " 81 9-|" + eight)
	p.see("#waiting", "6 taps waiting")

	// Another tab, with a worker that has lost its memory, shares the queue.
	p.stopWorkers()
	second := b.openLane(s.url("/matches/" + m.ID))
	second.press("7 / 3 4")
	p.seeCards(eight + " 81 9-|" + eight + " 7/ 34")
	check(t, chromedp.Cancel(second.ctx))

	p.do(chromedp.Navigate(s.url("/matches/" + m.ID + "/correct?frame=1&game_id=" + m.Games[0].ID)))
	p.follow("nav a") // Cancel
	p.do(chromedp.Navigate(s.url("/matches/" + m.ID + "/correct?frame=1&game_id=" + m.Games[0].ID)))
	p.pressAtOnce("6 2")
	p.follow("[value=save]")
	p.click("[value=next-game]")
	p.see(".turn", "game 2")
	p.follow("#options")
	p.eval(`{ const form = document.querySelector("[value=join]").form; form.closest("details")?.setAttribute("open", ""); form.bowler.value = "Cy" } ""`)
	p.follow("[value=join]")
	p.press("X 5 4 3")
	p.seeCards("X|54|3")

	// The icon opens the match, and other pages lead to it.
	p.do(chromedp.Navigate(s.url("/?resume")))
	p.seeCards("X|54|3")
	p.follow(".brand")
	p.follow("#kept a")
	p.seeCards("X|54|3")

	s.start()
	s.awaitMarks(m, "62 X X X X X X X 81 9-|"+eight+" 7/ 34|X|54|3")
	p.until(noLinesToRead)
	s.kill()
	p.follow(".brand")
	p.until(`location.pathname === "/pocket/" && document.querySelector(".pocket-note")`)
	p.see("#ways-back a", "Ann, Bo and Cy")
	p.follow("#ways-back a")
	p.seeCards("X|54|3")
}

func TestTapsAreSentFromOtherPages(t *testing.T) {
	t.Parallel()
	useFreshModule(t)
	s, b := newServer(t), newBrowser(t)
	m := s.api("", `{"bowlers":["Ann"]}`)
	p := b.openLane(s.url("/matches/" + m.ID))
	p.until(pocketInstalled)
	bowlAndLeave := func(keys string) {
		s.kill()
		p.see("#waiting", "No signal")
		p.press(keys)
		p.see("#waiting", "2 taps waiting")
		p.follow(".brand")
		p.see("#kept", "2 taps waiting")
	}

	bowlAndLeave("7 2")
	s.start()
	p.see(".matches .line", "9")

	p = b.openLane(s.url("/matches/" + m.ID))
	bowlAndLeave("3 4")
	p.follow("#kept a[href$='/pocket/']")
	p.see(".problem", "2 taps on this phone have not reached the server")
	s.start()
	p.eval(`dispatchEvent(new Event("online")), ""`)
	s.awaitMarks(m, "72 34")
	p.until(`!document.querySelector(".problem")`)
}

func TestPlainHTTPUnderAPath(t *testing.T) {
	t.Parallel()
	useFreshModule(t)
	l := newLink(t)
	site := strings.Replace(l.URL, "127.0.0.1", "lanes.test", 1) + "/bowling"
	s := newServer(t)
	m := s.api("", `{"teams":[{"name":"Owls","bowlers":["Ann","Bo"]},{"name":"Larks","bowlers":["Cy"]}]}`)
	s.kill()
	addr := s.addr
	s.flags = []string{"--public-url", site, "--key", "sesame"}
	s.start()
	s.addr = addr
	l.leadTo(s)
	b := newBrowser(t, chromedp.Flag("host-resolver-rules", "MAP lanes.test 127.0.0.1"), chromedp.Flag("no-proxy-server", true))
	home := b.open(site + "/signin#sesame")
	home.see("footer", "Sign out")
	p := b.openLane(site + "/matches/" + m.ID)

	l.cut()
	p.press("7 2 X")
	p.see("#notice", "Do not reload")
	p.until(`!dispatchEvent(new Event("beforeunload", {cancelable: true})) && getComputedStyle(document.documentElement).overscrollBehaviorY === "none"`)
	p.click(".side:not([aria-current])")
	p.seeCards("")
	p.press("9")
	p.seeCards("9")
	p.click("#options")
	p.see("#refused", "needs a signal")
	p.click(".side:not([aria-current])")
	p.seeCards("72|X")
	p.click(".fix-card")
	p.see("h1", "Correct frame 1")
	p.click("nav a") // Cancel
	p.see("#waiting", "4 taps waiting")
	p.click(".fix-card")
	p.see("h1", "Correct frame 1")
	p.pressAtOnce("6 /")
	p.click("[value=save]")
	p.see("#waiting", "5 taps waiting")
	p.seeCards("6/|X")
	check(t, chromedp.Cancel(p.ctx))

	// Signing out forgets the match but not its taps.
	l.mend()
	home.see(".problem", "5 taps on this phone")
	home.follow("footer button")
	if rows := home.eval(`import(document.querySelector("[src$='site.js']").src.replace("site.js", "rows.js")).then(r => r.list()).then(JSON.stringify)`); strings.Contains(rows, "Owls") {
		t.Errorf("the phone still holds %s", rows)
	}
	home.do(chromedp.Navigate(site + "/signin#sesame"))
	home.see("footer", "Sign out")
	home.follow(".problem a")
	home.seeCards("6/|X")
	home.until(noLinesToRead)

	// Another key signs the phone out in mid-match.
	s.kill()
	s.flags[3] = "other"
	s.start()
	s.addr = addr
	home.press("4")
	home.see("#notice", "signed out. 1 tap will wait")
	home.follow("#sign-in")
	home.see(".problem", "1 tap on this phone")
	home.fill("#key", "other\r")
	home.until(`document.body.matches(".on-phone")`)
	home.seeCards("6/ 4|X")
	home.follow("nav a")
	home.seeCards("6/ 4|X|9")
}

func TestTwoPhonesDisagree(t *testing.T) {
	t.Parallel()
	useFreshModule(t)
	s := newServer(t)
	l := newLink(t).leadTo(s)
	m := s.api("", `{"bowlers":["Ann","Bo"]}`)
	p := newBrowser(t).openLane(l.URL + "/matches/" + m.ID)
	l.cut()
	p.press("7 2 X 9 / 6 1 X")
	p.seeCards("72 9/ X|X 61")
	s.bowl(m, "8 1 X 5")
	l.mend()
	p.see(".conflict", "Ann’s frame 1")
	p.see("[value=mine] .boxes", "72")
	p.see("[value=theirs] .boxes", "81")
	p.until(`document.querySelector('[data-key="1"]').disabled`)
	p.click("[value=mine]")
	p.see(".conflict", "Ann’s frame 2")
	time.Sleep(bounce)
	p.click("[value=theirs]")
	p.see(".conflict", "lacks a ball")
	p.press("3")
	s.awaitMarks(m, "72 53 X|X 61")
	p.until(noLinesToRead)

	l.cut()
	p.press("4")
	p.seeCards("72 53 X|X 61 4")
	response, err := client.PostForm(s.url("/matches/"+m.ID+"/delete"), nil)
	check(t, err)
	check(t, response.Body.Close())
	l.mend()
	p.see("#notice", "This match was deleted. 1 tap never reached it.")
	p.follow("#discard")
}

func TestTwoPhonesOnBadLinks(t *testing.T) {
	t.Parallel()
	useFreshModule(t)
	s, b := newServer(t), newBrowser(t)
	m := s.api("", `{"teams":[{"name":"Owls","bowlers":["Ann"]},{"name":"Larks","bowlers":["Bo"]}]}`)
	var links []*link
	var phones []page
	for side := range 2 { // a port is an origin, with storage of its own
		l := newLink(t).leadTo(s)
		links, phones = append(links, l), append(phones, b.openLane(fmt.Sprintf("%s/matches/%s?side=%d", l.URL, m.ID, side)))
		l.worsen(uint64(side))
	}
	for i, keys := range []string{"7 2 X", "1 2", "9 undo 8 /", "X 3", "5 4", "4 undo / 6"} {
		if l := links[i%2]; i%3 == 1 {
			l.cut()
		} else {
			l.mend()
		}
		phones[i%2].press(keys)
	}
	for side, want := range []string{"72 X 8/ 54", "12 X 3/ 6"} {
		links[side].mend()
		phones[side].seeCards(want)
	}
	if m = s.awaitMarks(m, "72 X 8/ 54|12 X 3/ 6"); m.Version != 18 {
		t.Errorf("17 taps made version %d", m.Version)
	}
	for _, p := range phones {
		p.until(noLinesToRead + ` && board.dataset.version === "18"`)
	}
}

func TestQuickTapsCountButABounceDoesNot(t *testing.T) {
	t.Parallel()
	useFreshModule(t)
	s, b := newServer(t), newBrowser(t)
	l := newLink(t).leadTo(s)
	l.withholdModule()
	for _, open := range []func(path string) page{
		func(path string) page { return b.open(l.URL + path) },
		func(path string) page { return b.openLane(s.url(path)) },
	} {
		m := s.api("", `{"bowlers":["Ann"]}`)
		p := open("/matches/" + m.ID)
		p.pressAtOnce("7 / X X 9 - 8 / 3 3")
		p.seeCards("7/ X X 9- 8/ 33")
		p.see("#waiting", "3 counted twice")
		if m = s.awaitMarks(m, "7/ X X 9- 8/ 33"); m.Version != 11 {
			t.Errorf("ten taps made version %d", m.Version)
		}

		m = s.api("", `{"bowlers":["Ann","Bo"]}`)
		p = open("/matches/" + m.ID)
		p.pressAtOnce("X X")
		p.see("#waiting", "counted once")
		time.Sleep(bounce)
		p.press("X 4")
		s.awaitMarks(m, "X 4|X")
	}
}

func TestTapsWaitWithNoModule(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	l := newLink(t).leadTo(s)
	l.withholdModule()
	m := s.api("", `{"bowlers":["Ann","Bo"]}`)
	p := newBrowser(t).open(l.URL + "/matches/" + m.ID)
	l.cut()
	p.press("7 2 X")
	p.see("#notice", "Not on the card yet: 7 2 X")
	l.worsen(3)
	l.mend()
	p.seeCards("72|X")
	s.bowl(s.api("/"+m.ID, ""), "5")
	p.seeCards("72 5|X")
}

func TestFullStorageIsSaid(t *testing.T) {
	t.Parallel()
	useFreshModule(t)
	s := newServer(t)
	m := s.api("", `{"bowlers":["Ann"]}`)
	p := newBrowser(t).openLane(s.url("/matches/" + m.ID))
	s.kill()
	p.eval(`IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError") }; ""`)
	p.press("7 2")
	p.see("#notice", "storage is full. Keep this page open")
	p.seeCards("72")
	s.start()
	s.awaitMarks(m, "72")
}
