package e2e

import (
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// storeGame adds a game through the API, and returns the path of its page.
func (s *server) storeGame(t testing.TB, body string) string {
	t.Helper()
	answer, err := http.Post(s.url("/api/v1/games"), "application/json", strings.NewReader(body))
	check(t, err)
	check(t, answer.Body.Close())
	if answer.StatusCode != http.StatusCreated {
		t.Fatalf("%s: %s", body, answer.Status)
	}
	return strings.TrimPrefix(answer.Header.Get("Location"), "/api/v1")
}

func (p page) seeValue(selector, want string) {
	p.Helper()
	p.until(fmt.Sprintf(`document.querySelector(%q).value === %q`, selector, want))
}

// setValue stands in for a browser's own pickers, which cannot be clicked.
func (p page) setValue(selector, value string) {
	p.Helper()
	p.eval(fmt.Sprintf(`{ const e = document.querySelector(%q); e.value = %q; e.dispatchEvent(new Event("change", {bubbles: true})); "" }`, selector, value))
}

func (p page) seeWhole(selector string) {
	p.Helper()
	p.until(fmt.Sprintf(`(e => e.scrollWidth <= e.clientWidth && e.scrollHeight <= e.clientHeight + 1)(document.querySelector(%q))`, selector))
}

func TestTheCalculatorInABrowser(t *testing.T) {
	t.Parallel()
	s, b := newServer(t), newBrowser(t)

	t.Run("marks without JavaScript", func(t *testing.T) {
		p := browser{t, b.ctx}.open("about:blank")
		_, err := chromedp.Call(p.ctx, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
		check(t, err)
		p.do(chromedp.Navigate(s.url("/calculator")))
		p.fill("[name=f1b1]", "X\t\t7\t/\t9\t-\tx\t\t-\t8\t8\t/\t\t6\t10\t\tX\t\tX\t8\t1")
		p.follow("#frames button")
		p.see("#result .total", "167")
		p.fill("[name=f3b1]", kb.End+"-")
		p.follow("#frames button")
		p.see("#f3b1-problem", `"9-" is not one ball`)
		p.until(`document.querySelectorAll(".problem").length === 1 && !document.querySelector("#result")`)
		p.seeValue("[name=f3b1]", "9-")
	})

	t.Run("arrows step, and other rules keep both forms", func(t *testing.T) {
		p := browser{t, b.ctx}.open(s.url("/calculator"))
		p.fill("[name=f1b1]", "9"+kb.ArrowUp+kb.ArrowUp+"\t"+kb.ArrowDown+"\tX"+kb.ArrowDown)
		p.fill("#game", "622 X")
		p.setValue("#rules", "duckpin")
		p.seeValue("[name=f1b3]", "")
		for box, want := range map[string]string{"[name=f1b1]": "10", "[name=f1b2]": "0", "[name=f2b1]": "9", "#game": "622 X"} {
			p.seeValue(box, want)
		}
		p.fill("#game", kb.Enter)
		p.see("#result .total", "20")
		p.follow("#frames a")
		p.follow("#notation button")
		p.see("#game-problem", "no game here yet")
	})

	t.Run("a phone's pad", func(t *testing.T) {
		p := browser{t, b.ctx}.open("about:blank")
		p.do(chromedp.EmulateViewport(360, 640, chromedp.EmulateTouch), chromedp.Navigate(s.url("/calculator")))
		p.click("[name=f1b1]")
		p.press("X 7 / 9 4 ⌫ - 10 F 8 8 / - 6 X X X 8 1")
		p.follow("#frames button")
		p.see("#result .marks", "X 7/ 9- X F8 8/ -6 X X X81")

		p.follow("#save")
		p.fill("#bowler", "Ann")
		p.follow("#save")
		p.see(".games a", "game 1")
	})
}

func TestAddingAndCorrectingGames(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	s.storeGame(t, `{"bowler":"Zoe","total":100,"ball":"Comet"}`)
	p := newBrowser(t).open(s.url("/games/new"))
	p.until(`document.querySelector("#ball").list.options[0].value === "Comet"`)
	p.fill("#bowler", "Ann\t150\tX 7/ 9- X -8 8/ -6 X X X81\t183")
	p.seeWhole("#score2")
	p.follow("[name=more][value=bowlers]")
	p.until(`document.activeElement.id === "bowler2"`)
	p.do(chromedp.KeyEvent("Bo\t\t90"))
	p.setValue("#date", "2999-03-14")
	p.fill("#bowler", kb.Enter)
	p.see("#date-problem", "has not come yet")
	p.follow("#save")
	p.see(".note", "4 games saved")
	p.see("tbody tr", "500")

	p.do(chromedp.Navigate(s.url("/bowlers/3")))
	p.see(".games a", "game 2")
	p.follow(".games a")
	p.fill("#marks", strings.Repeat("9{10}-- ", 10))
	p.seeWhole("#marks")
	p.setValue("#rules", "duckpin")
	p.follow("#save")
	p.seeCards(strings.TrimSpace(strings.Repeat("9-- ", 10)))
	p.see(".facts", "duckpin")
	p.seeWhole("#marks")

	p.do(chromedp.Navigate(s.url(s.storeGame(t, `{"marks":"X 7/","credits":["Ann","Bo","Bo"]}`))))
	p.click("#credits summary")
	p.setValue("#credit3", "Cy")
	p.follow("#credits button")
	p.see(".turns li", "Frame 2 BoCy")
}

func TestFindingBowlersAndGames(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	for i := range 22 {
		s.storeGame(t, fmt.Sprintf(`{"bowler":"Ann","total":%d,"date":"2026-03-%02d","event":"Cup"}`, 100+i, 1+i))
	}
	s.storeGame(t, `{"bowler":"Bo","total":200,"event":"Open"}`)
	s.storeGame(t, `{"bowler":"Cy","total":90,"rules":"duckpin"}`)
	p := newBrowser(t).open(s.url("/bowlers"))
	p.see(".chips a", "Cy · duckpin")
	p.until(`!document.body.innerText.includes("No finished game")`)
	p.click("main summary")
	p.until(`[...document.querySelector("#event").options].map(o => o.text).join() === "Any,Cup,Open"`)
	p.setValue("#event", "Cup")
	p.follow("#filter button")
	p.see("h2", "No finished game under these filters")

	p.follow("tbody a")
	p.follow(`a[href*="page=2"][href$="#games"]`)
	p.see(".games a", "1 Mar 2026")
	p.until(`(box => box.top >= 0 && box.bottom < innerHeight)(document.querySelector(".games a").getBoundingClientRect())`)
	if address, _ := url.Parse(p.eval("location.href")); address.Query().Get("event") != "Cup" {
		t.Errorf("the filter was lost on the way to %s", address)
	}
}
