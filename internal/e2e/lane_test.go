package e2e

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	cdppage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

func (s *server) act(m match, action string) match {
	s.Helper()
	return s.api("/"+m.ID+"/"+action, fmt.Sprintf(`{"version":%d}`, m.Version))
}

// correct opens a frame of a card by touching it.
func (p page) correct(card, frame int) {
	p.Helper()
	p.click(fmt.Sprintf(".card:nth-child(%d) li:nth-child(%d)", card, frame)) // while a tap waits, this loads no page
	p.see("h1", fmt.Sprint("Correct frame ", frame))
}

func TestAMatchForTwo(t *testing.T) {
	t.Parallel()
	s, b := newServer(t), newBrowser(t)
	p := b.open(s.url("/"))
	p.fill("[name=bowler]", "Ann\t<b>Bo")
	p.follow("button.wide")
	id := strings.TrimPrefix(p.eval("location.pathname"), "/matches")
	second, spectator := b.open(p.eval("location.href")), b.open(s.api(id, "").WatchURL)

	const keys = `JSON.stringify([...document.querySelectorAll(".keys button, .tools *")].map(e => e.getBoundingClientRect()))`
	places := p.eval(keys)
	p.press("7")
	p.until(`document.querySelector('[data-key="4"]').disabled && document.querySelector('[data-key="X"]').disabled`)
	p.press("/ split 8 1 9 undo")
	p.seeCards("7/|81")
	p.see(".card .split", "8")

	p.click("#use-deck")
	p.press("pin7 pin10 pins")
	p.until(`document.querySelector('[data-key="pin5"]').disabled`)
	p.press("pin10 pins pins down")
	p.click("#use-deck")
	second.seeCards("7/ 81|81 X")
	eventually(t, "the server to have them", func() bool { return strings.HasSuffix(s.api(id, "").marks(), " X") })
	s.bowl(s.api(id, ""), strings.Repeat("X ", 14))
	p.see(".turn", "frame 10")
	p.do(chromedp.KeyEvent("72x6"))
	p.see(".need", "can")
	if p.eval(keys) != places {
		t.Error("the keys moved")
	}
	p.press("-")
	p.see(".turn", "<b>Bo wins")
	p.click("[value=next-game]")
	spectator.see("main", "game 2")

	// Ann's tenth was a spare after all. Its fill ball is asked for at once, and game 2 keeps the turn.
	p.follow(`a[href$="/sheet"]`)
	p.correct(1, 10)
	p.eval(`for (const key of "7/") document.querySelector('[data-key="' + key + '"]').click(); ""`)
	p.see(".now .boxes", "7/")
	p.until(`!document.querySelector("[value=save]")`)
	p.press("5")
	p.follow(`[value=save]`)
	p.seeCards("7/ 81 X X X X X X X 7/5|81 X X X X X X X X X6-||")
	p.follow(".title a")
	p.see(".turn", "game 2 · frame 1")

	// Undo says what it undid, since nothing on this board changes.
	p.press("undo")
	second.see("#undid", "the correction of Ann’s frame 10 in game 1 to 7/5")
	p.click("[value=redo]")
	eventually(t, "the correction to be put back", func() bool { return strings.Contains(s.api(id, "").marks(), "7/5") })
	p.until(`document.documentElement.scrollHeight <= innerHeight && document.documentElement.scrollWidth <= innerWidth`)
}

func TestTeamsBowlARegularAndABakerGame(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	p := newBrowser(t).open(s.url("/?teams=1"))
	p.fill("#team-1", "Owls\tAnn\tBo")
	p.fill("#team-2", "Larks\tCy\tann")
	p.click("#handicapped")
	p.fill("[name=handicap-2]", "130")
	p.follow("button.wide")
	p.see(".problem", "Ann cannot bowl for both teams")
	p.eval(`document.querySelectorAll("[name=bowler-2]")[1].value = "Di"`)
	p.follow("button.wide")
	id := strings.TrimPrefix(p.eval("location.pathname"), "/matches")

	// bowl presses a run of keys, each once the board has taken the one before.
	bowl := func(keys string) {
		t.Helper()
		for _, key := range keys {
			aim := `document.querySelector("[name=game_id]").value + document.querySelector("[name=ball]").value`
			before := p.eval(aim)
			p.press(string(key))
			p.until(fmt.Sprintf("%s !== %q", aim, before))
		}
	}
	other := func() {
		t.Helper()
		p.until(`window.side = document.querySelector("[name=side]").value`)
		side := p.eval("window.side")
		p.click(".side:not([aria-current])")
		p.until(fmt.Sprintf(`document.querySelector("[name=side]").value !== %q`, side))
	}
	bowl(strings.Repeat("9-", 20))
	p.see(".turn", "Owls finish on 180")
	other()
	bowl(strings.Repeat("21", 20))
	p.see(".turn", "Larks win with 190")

	p.click("[value=next-baker]")
	bowl("X72")
	p.see(".turn", "Cy")
	p.follow(`a[href*="/options"]`)
	p.eval(`{ const seat = [...document.querySelectorAll("details.seat")].find(d => d.textContent.includes("Cy")); seat.open = true; seat.id = "cy" }`)
	p.fill("#cy [name=in]", "Eve")
	p.follow("#cy [value=substitute]")
	p.see(".turn", "Eve")
	bowl(strings.Repeat("72", 8))
	p.correct(1, 2)
	p.fill(".credit [name=bowler]", "Fay")
	p.follow("[value=credit]")
	p.see(".card li:nth-child(2) .thrower", "Fay")
	other()
	bowl(strings.Repeat("7/", 10) + "X")
	p.see(".turn", "Owls win with 173")
	p.see(".scoreboard tfoot", "353")
	eventually(t, "the server to agree", func() bool { return s.api(id, "").Up == "" })
	if m := s.api(id, ""); !strings.HasSuffix(m.marks(), "7/X|X 72 72 72 72 72 72 72 72 72") {
		t.Error(m.marks())
	}
}

func TestOptionsLeftOpenActOnTheGameInPlay(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	m := s.bowl(s.api("", `{"bowlers":["Ann","Bo"]}`), "X X")
	p := newBrowser(t).open(s.url("/matches/" + m.ID + "/options"))
	m = s.bowl(s.act(m, "next-game"), "X")
	p.click("details.seat:last-of-type summary, details.seat + details.seat summary")
	p.follow("[value=turn]")
	p.see(".problem", "in game 2 now")
	m = s.bowl(s.act(m, "next-game"), "X")
	p.click("details.seat + details.seat summary")
	p.follow("details[open] [value=leave]")
	p.do(chromedp.Navigate(s.url("/matches/" + m.ID + "/options")))
	p.see("form.seat", "Bo left")
	p.do(chromedp.Navigate(s.url("/matches/" + m.ID + "/sheet")))
	p.see(".card .badge", "left")
}

func TestADoubleTapOnASlowLinkStartsOneMatchOnThePhonesDay(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	p := newBrowser(t).open("about:blank")
	zone, offset := "Etc/GMT-14", 14*time.Hour // a zone whose date is not the server's
	if time.Now().UTC().Add(offset).Day() == time.Now().Day() {
		zone, offset = "Etc/GMT+12", -12*time.Hour
	}
	_, err := chromedp.Call(p.ctx, emulation.SetTimezoneOverride, emulation.SetTimezoneOverrideParams{TimezoneID: zone})
	check(t, err)
	p.do(chromedp.Navigate(s.url("/")))
	p.fill("[name=bowler]", "Ann")
	p.eval(`fetch("matches", {method: "POST", body: new URLSearchParams(new FormData(document.querySelector(".start")))}).then(() => "")`)
	p.follow("button.wide")
	p.see("h1", time.Now().UTC().Add(offset).Format("2 Jan 2006"))
	p.do(chromedp.Navigate(s.url("/matches")))
	p.until(`document.querySelectorAll(".matches li").length === 1`)
}

func TestTheLaneFitsASmallPhone(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	m := s.api("", `{"bowlers":["Christopher Johnson","Christopher Jonsson","Mohammed Abdul Rahman Hassan","Mohammed Abdul Rahman Hussein"],"rules":"duckpin"}`)
	m = s.bowl(m, strings.Repeat("X ", 24))
	p := newBrowser(t).open(s.url("/matches/" + m.ID))
	p.press("6 2")
	p.until(`document.querySelector('[data-key="/"]').disabled`)
	p.press("X")
	p.see(".need", "to take the lead")
	p.until(`new Set([...document.querySelectorAll(".name")].filter(n => n.scrollWidth <= n.clientWidth).map(n => n.textContent)).size === 4`)
	p.until(`document.querySelector(".cards").scrollHeight <= document.querySelector(".cards").clientHeight`)
	p.until(`[...document.querySelectorAll("a, button")].filter(e => e.checkVisibility()).every(e => e.offsetWidth >= 44 && e.offsetHeight >= 44)`)
	p.correct(2, 3)
	p.until(`[...document.querySelectorAll(".fix")].every(e => e.offsetWidth >= 44 && e.offsetHeight >= 44)`)

	tie := s.bowl(s.api("", `{"bowlers":["A","B","C","D","E","F","G","H","I","J","K","L"]}`), strings.Repeat("X ", 144))
	p.do(chromedp.Navigate(s.url("/matches/" + tie.ID)))
	p.see(".turn", "12 tie on 300")
	p.do(chromedp.Navigate(s.url("/matches")))
	p.eval(`document.documentElement.style.fontSize = "200%"`)
	p.until(`document.documentElement.scrollWidth <= innerWidth`)
}

func TestSigningInByLinkInATabThatIsAlreadyThere(t *testing.T) {
	t.Parallel()
	s := newServer(t, "--key", "open sesame")
	p := newBrowser(t).open(s.url("/signin"))
	p.until(`location.hash = "open%20sesame"`)
	p.see("h2", "New match")
	p.follow("footer button")
	p.do(chromedp.Navigate(s.url("/bowlers")))
	p.see("h1", "Sign in")
}

func TestAFullMatchPrintsOnOnePage(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	p := newBrowser(t).open("about:blank")
	for _, setup := range []string{
		`{"bowlers":["A","B","C","D","E","F","G","H","I","J","K","Christopher Longname"]}`,
		`{"teams":[{"name":"Owls","bowlers":["A","B","C","D","E"]},{"name":"Larks","bowlers":["F","G","H","I","J"]}],"handicaps":{"A":9,"F":8}}`,
	} {
		m := s.api("", setup)
		for range 2 {
			for m.Up != "" {
				m = s.bowl(m, "X")
			}
			m = s.act(m, "next-game")
		}
		p.do(chromedp.Navigate(s.url("/matches/" + m.ID + "/sheet")))
		pdf, err := chromedp.Call(p.ctx, cdppage.PrintToPDF, cdppage.PrintToPDFParams{})
		check(t, err)
		if pages := regexp.MustCompile(`/Type /Page\b`).FindAll(pdf.Data, -1); len(pages) != 1 {
			t.Errorf("%s: %d pages", setup, len(pages))
		}
	}
}
