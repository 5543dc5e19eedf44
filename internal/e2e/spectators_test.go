package e2e

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	cdppage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

const (
	alikeOwls  = `"Christopher Anderson","Christopher Andersen","Mohammed Al-Rashid","Ann","Bo"`
	alikeHawks = `"Mohammed Al-Rahman","Maria de los Angeles Fernandez Ruiz","Maria de los Angeles Hernandez Ruiz","Cy","Di"`
	fiveASide  = `{"teams":[{"name":"Owls","bowlers":[` + alikeOwls + `]},{"name":"Hawks","bowlers":[` + alikeHawks + `]}],"handicaps":{"Christopher Anderson":40}`
	twelve     = `{"bowlers":[` + alikeOwls + `,` + alikeHawks + `,"Ed","Flo"]}`
)

// namesAreWholeAndDiffer holds when no card's name is cut, runs into its frames, or reads as another's.
const namesAreWholeAndDiffer = `(names => new Set(names.map(n => n.innerText)).size === names.length && names.every(n => {
	const box = n.getBoundingClientRect(), card = n.closest(".card");
	return n.scrollWidth <= n.clientWidth && box.top >= card.getBoundingClientRect().top - 1 &&
		box.bottom <= card.querySelector(".frames").getBoundingClientRect().top + 1;
}))([...document.querySelectorAll(".card .name")]) && document.documentElement.scrollWidth <= innerWidth`

// readsAcrossARoom holds when nothing scrolls, and scores are a fortieth of the screen's height or more.
const readsAcrossARoom = `document.documentElement.scrollHeight <= innerHeight &&
	[...document.querySelectorAll(".total, .running, .turn b, .scoreboard b, .slot:not(.unabridged) .name")].every(e =>
		parseFloat(getComputedStyle(e).fontSize) >= innerHeight / 40 && e.getBoundingClientRect().right <= innerWidth)`

func TestSpectatorsTellEveryoneApart(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	teams := s.bowl(s.api("", fiveASide+`}`), "X 7 / 9")
	p := newBrowser(t).open("about:blank")
	for _, m := range []match{s.api("", twelve), teams} {
		p.do(chromedp.EmulateViewport(360, 640), chromedp.Navigate(m.WatchURL))
		p.until(fmt.Sprintf(`document.querySelectorAll(".card").length === %d && %s`, len(m.Games), namesAreWholeAndDiffer))
		p.do(chromedp.EmulateViewport(1920, 1080))
		p.until(namesAreWholeAndDiffer + " && " + readsAcrossARoom)
	}
	p.see(".turn", "Mohammed Al-Rashid")
	p.see(".turn", "Mohammed Al-Rahman")
	p.see(".scoreboard tfoot td", "69 29+40")

	s.api("/"+teams.ID+"/next-game", `{"game":1,"baker":true}`)
	p.see(".thrower", "Ann")
	p.see(".scoreboard tbody tr", "cut short")
	p.until(readsAcrossARoom)
}

func (s *server) deleteMatch(m match) {
	request, err := http.NewRequestWithContext(s.Context(), http.MethodDelete, s.url("/api/v1/matches/"+m.ID), nil)
	check(s, err)
	response, err := client.Do(request)
	check(s, err)
	check(s, response.Body.Close())
}

func TestASpectatorsPhoneKeepsItsPlaceAndSaysWhenItIsNotLive(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	m := s.api("", twelve)
	p := newBrowser(t).open(m.WatchURL + "/")
	const place = `String(Math.round(document.querySelectorAll(".card")[6].getBoundingClientRect().top))`
	p.until(`document.body.dataset.signal === "live"`)
	reading := p.eval(`document.querySelectorAll(".card")[6].scrollIntoView(); ` + place)
	m = s.bowl(m, "X X")
	p.see(".turn", "Al-Rashid")
	const title = "The county final, which has a title long enough to take a second line"
	s.api("/"+m.ID+"/details", `{"details":{"event":"`+title+`"}}`)
	p.see("h1", title)
	p.until(`document.title.startsWith("The county final")`)
	if now := p.eval(place); now != reading {
		t.Errorf("the card moved from %s to %s", reading, now)
	}

	const dimmed = `getComputedStyle(document.querySelector(".screen")).opacity < 0.5`
	s.kill()
	p.see(".signal .down", "No signal")
	p.until(dimmed + ` && document.elementFromPoint(180, 40).closest(".down")`)
	s.start()
	p.until(`!(` + dimmed + `) && !document.querySelector(".down").checkVisibility()`)

	s.deleteMatch(m)
	p.see(".signal .gone", "This match was deleted")
	p.until(`!document.querySelector(".card").checkVisibility()`)
}

func TestADeadLinkNeverAsksForTheKey(t *testing.T) {
	t.Parallel()
	s := newServer(t, "--key", "sesame")
	p := newBrowser(t).open("about:blank")
	for _, path := range []string{"/watch/none", "/watch/none/", "/follow/none/overlay/"} {
		p.do(chromedp.Navigate(s.url(path)))
		p.see("main", "leads nowhere")
		p.until(`!document.querySelector("a, form")`)
	}
}

func TestAnotherSiteCanFrameTheOverlayAndReadTheStream(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	m := s.api("", fiveASide+`,"baker":true}`)
	studio := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprintf(w, `<!doctype html><iframe src="%s/overlay"></iframe><p></p><script>
			new EventSource(%q).onmessage = e => document.querySelector("p").textContent = JSON.parse(e.data).last_ball?.mark ?? "none"
			</script>`, m.WatchURL, strings.Replace(m.WatchURL, "/watch/", "/api/v1/watch/", 1)+"/events")
	}))
	defer studio.Close()
	p := newBrowser(t).open(studio.URL)
	p.see("p", "none")
	m = s.bowl(m, "X")
	p.see("p", "X")
	tree, err := chromedp.Call(p.ctx, cdppage.GetFrameTree, cdp.Empty{})
	check(t, err)
	if frames := tree.FrameTree.ChildFrames; len(frames) != 1 || frames[0].Frame.URL != m.WatchURL+"/overlay" {
		t.Errorf("the overlay was not framed: %+v", frames)
	}

	p.do(chromedp.EmulateViewport(1280, 720), chromedp.Navigate(m.WatchURL+"/overlay"))
	s.bowl(m, "7")
	p.see(".ticker", "Christopher Andersen, frame 2: 7")
	p.until(`[document.documentElement, document.body].every(e => getComputedStyle(e).backgroundColor === "rgba(0, 0, 0, 0)") &&
		document.querySelector("main").getBoundingClientRect().top > innerHeight * 2 / 3`)
}

func TestACoachMakesATeamAndSharesIt(t *testing.T) {
	t.Parallel()
	s, b := newServer(t), newBrowser(t)
	p := b.open(s.url("/teams"))
	p.follow(`[href$="/teams/new"]`)
	p.fill("#name", "<i>Owls\tAnn\t40\tBo")
	p.follow("button.wide")
	team := p.eval("location.href")
	follow, figures := p.eval(`document.getElementById("follow").href`), p.eval(`document.getElementById("figures").href`)
	p.follow(`[href$="/lineup"]`)
	p.follow(`[name=rise]`)
	p.fill("#bowler3", "Cy\r") // Enter saves, and moves nobody
	p.see(".team-lineup", "Bo Ann +40Cy")

	parent := b.open(follow)
	parent.see(".waiting", "No match just now")
	p.follow(`[href*="?team="]`)
	p.click("[name=baker]")
	p.follow("button.wide")
	parent.see(".turn", "Bo")
	s.bowl(s.api(strings.TrimPrefix(p.eval("location.pathname"), "/matches"), ""), strings.Repeat("X ", 12))
	parent.see(".turn", "<i>Owls bowled 300")
	parent.do(chromedp.Navigate(figures))
	parent.see(".baker-average", "300")
	pdf, err := chromedp.Call(parent.ctx, cdppage.PrintToPDF, cdppage.PrintToPDFParams{})
	check(t, err)
	if pages := regexp.MustCompile(`/Type /Page\b`).FindAll(pdf.Data, -1); len(pages) != 1 {
		t.Errorf("the team's page prints on %d sheets", len(pages))
	}

	p.audit(s.url("/teams"), team, team+"/lineup", figures, follow, follow+"/overlay")
}
