package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	cdppage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

func TestCalculatorWithoutJavaScript(t *testing.T) {
	p := newBrowser(t).open("about:blank")
	_, err := chromedp.Call(p.ctx, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
	check(t, err)
	p.do(chromedp.Navigate(newServer(t).url("/calculator")))
	for frame := 1; frame <= 10; frame++ {
		p.fill(fmt.Sprintf("[name=f%db1]", frame), "10")
	}
	p.fill("[name=f10b2]", "10")
	p.fill("[name=f10b3]", "10")
	p.follow("#frames button")
	p.see("#result .total", "300")
	p.see("#result .running", "270")

	p.fill("[name=f3b2]", "11")
	p.follow("#frames button")
	p.see("#f3b2-problem", "already cleared")
	p.until(`document.querySelector("[name=f3b2][aria-invalid]").value === "11" && !document.querySelector("#result")`)
}

func TestAMatchForTwo(t *testing.T) {
	s, b := newServer(t), newBrowser(t)
	p := b.open(s.url("/"))
	p.fill("[name=bowler]", "Ann\t<b>Bo")
	p.follow("button.wide")
	second := b.open(p.eval("location.href"))
	spectator := b.open(s.api(strings.TrimPrefix(p.eval("location.pathname"), "/matches"), "").WatchURL)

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
	p.press(strings.Repeat("X ", 14))
	p.do(chromedp.KeyEvent("72x6"))
	p.see(".need", "can")
	if p.eval(keys) != places {
		t.Error("the keys moved")
	}
	p.press("-")
	p.see(".turn", "<b>Bo wins")

	// Ann's tenth was a spare after all, so she is owed a ball.
	p.follow(`.card:first-child li:last-child a`)
	p.eval(`for (const key of "7/") document.querySelector('[data-key="' + key + '"]').click(); ""`)
	p.see(".now .boxes", "7/")
	p.follow(`[value=save]`)
	p.see(".turn", "ball 3")
	p.press("5")
	for _, tab := range []page{p, second, spectator} {
		tab.seeCards("7/ 81 X X X X X X X 7/5|81 X X X X X X X X X6-")
		tab.see(".name", "<b>Bo")
	}
	p.until(`document.documentElement.scrollHeight <= innerHeight && document.documentElement.scrollWidth <= innerWidth`)
	p.click("[value=next-game]")
	spectator.see(".turn", "game 2")
}

func TestADuckpinFrameAndANeed(t *testing.T) {
	s := newServer(t)
	m := s.bowl(s.api("", `{"bowlers":["Ann","Bo"],"rules":"duckpin"}`), strings.Repeat("X ", 12))
	p := newBrowser(t).open(s.url("/matches/" + m.ID))
	p.press("6 2")
	p.until(`document.querySelector('[data-key="/"]').disabled`)
	p.press("X")
	p.seeCards("X X X X X X 622|X X X X X X")
	p.see(".need", "to take the lead")
}

func TestSigningInByLink(t *testing.T) {
	s := newServer(t, "--key", "open sesame")
	p := newBrowser(t).open(s.url("/signin#open%20sesame"))
	p.see("h2", "New match")
	p.follow("footer button")
	p.do(chromedp.Navigate(s.url("/bowlers")))
	p.see("h1", "Sign in")
}

func (p page) upload(s *server, content string) {
	path := filepath.Join(p.TempDir(), "league.csv")
	check(p, os.WriteFile(path, []byte(content), 0o600))
	p.do(chromedp.Navigate(s.url("/files")), chromedp.SetUploadFiles(chromedp.CSS("#file"), []string{path}))
	p.follow("form[enctype] button")
}

const league = "Spring league\ndate;marks;score\n14.03.2026;X 8{3-10}/ X 7/ X 7/ X 7/ X 7/X;200\n14.03.2026;X 56;\n21.03.2026;;100\n"

func TestUploadingAHistory(t *testing.T) {
	s := newServer(t)
	p := newBrowser(t).open("about:blank")
	p.upload(s, league)
	p.do(chromedp.Navigate(p.eval("location.href") + "?bowler=Zoe"))
	p.see("#bad", "Line 4")
	p.see("#new", "2")
	p.follow("#confirm button")
	p.follow(".note a")
	p.follow("tbody a")
	p.see("#average", "150")
	p.see(".leaves", "baby split")
	p.until(`[...document.querySelectorAll("img.chart")].filter(image => image.naturalWidth).length === 2`)

	p.follow(".games a")
	p.eval(`score.value = "200"`)
	p.follow("#game-form button")
	p.see("#average", "200")
}

func TestEveryPageIsAccessibleAndFitsAPhone(t *testing.T) {
	axe, err := os.ReadFile(os.Getenv("PINFALL_AXE"))
	if err != nil {
		skipUnlessCI(t, "no axe-core: set PINFALL_AXE to the path of axe.min.js")
	}
	s := newServer(t)
	p := newBrowser(t).open("about:blank")
	audit := func(url string) {
		t.Helper()
		p.do(chromedp.Navigate(url))
		p.eval(string(axe) + `; document.querySelectorAll("details").forEach(d => d.open = true); ""`)
		for _, look := range []struct {
			theme         string
			width, height int64
		}{{"light", 360, 640}, {"dark", 1280, 800}} {
			_, err := chromedp.Call(p.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
				Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: look.theme}},
			})
			check(t, err)
			p.do(chromedp.EmulateViewport(look.width, look.height))
			faults := p.eval(`axe.run().then(result => result.violations.map(v => v.id + ": " + v.nodes[0].html + v.nodes[0].failureSummary).join("\n") +
				(document.documentElement.scrollWidth > innerWidth ? "the page scrolls sideways" : ""))`)
			if faults != "" {
				t.Errorf("%s, %s: %s", url, look.theme, faults)
			}
		}
	}
	audit(s.url("/"))
	audit(newServer(t, "--key", "sesame").url("/signin"))
	m := s.bowl(s.api("", `{"bowlers":["Ann","Bo"]}`), "8{7-10} F 7 / "+strings.Repeat("X ", 22))
	at := "/matches/" + m.ID
	m = s.bowl(s.api("/"+m.ID+"/next-game", fmt.Sprintf(`{"version":%d}`, m.Version)), "8{7-10} F "+strings.Repeat("X ", 12))
	p.upload(s, league)
	audit(p.eval("location.href") + "?bowler=Zoe")
	audit(m.WatchURL)
	for _, path := range []string{
		"/", "/matches", at, at + "/options", at + "/sheet", at + "/correct?frame=1&game_id=" + m.Games[0].ID,
		"/calculator?f1b1=11", "/calculator?game=X+(8)/&target=200", "/bowlers", "/bowlers/1?handicap=90/220",
		"/games/new", "/games/" + m.Games[0].ID, "/files", "/nothing",
	} {
		audit(s.url(path))
	}
}

func TestAFullMatchPrintsOnOnePage(t *testing.T) {
	s := newServer(t)
	m := s.api("", `{"bowlers":["A","B","C","D","E","F","G","H","I","J","K","Christopher Longname"]}`)
	for range 2 {
		m = s.bowl(m, strings.Repeat("X ", 12))
		m = s.api("/"+m.ID+"/next-game", fmt.Sprintf(`{"version":%d}`, m.Version))
	}
	p := newBrowser(t).open(s.url("/matches/" + m.ID + "/sheet"))
	pdf, err := chromedp.Call(p.ctx, cdppage.PrintToPDF, cdppage.PrintToPDFParams{})
	check(t, err)
	if pages := regexp.MustCompile(`/Type /Page\b`).FindAll(pdf.Data, -1); len(pages) != 1 {
		t.Errorf("%d pages", len(pages))
	}
}
