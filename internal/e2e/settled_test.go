package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

func TestAHandicapIsAskedAboutAndALinkIsCopied(t *testing.T) {
	s := newServer(t)
	m := s.api("", `{"bowlers":["Ann","Bo"]}`)
	for i, g := range m.Games {
		m = s.api("/"+m.ID+"/rewrite", fmt.Sprintf(`{"game_id":%q,"score":%d}`, g.ID, 150+i))
	}
	p := newBrowser(t).open(s.url("/matches/" + s.act(m, "next-game").ID + "/options"))
	p.eval(`navigator.clipboard.writeText = async (text) => window.copied = text; ""`)
	p.click(".copy")
	p.see(".copy", "Copied")
	p.until(fmt.Sprintf("window.copied === %q", m.WatchURL))

	p.click(".seat summary")
	p.fill(".seat[open] [name=handicap]", "20\r")
	p.see("#question", "“Bo wins with 151” would become “Ann wins with 170”")
	t.Run("the question is accessible", func(t *testing.T) { page{t, p.ctx}.auditPage() })
	p.follow("#question [name=from]")
	p.do(chromedp.Navigate(s.url("/matches/" + m.ID + "/sheet")))
	p.see("h2", "Bo wins with 151")
	p.see(".scratch", "0+20")
}

func TestADoubleTapOnUndoTakesBackOneBall(t *testing.T) {
	s := newServer(t)
	l := newLink(t).leadTo(s)
	l.withholdModule()
	m := s.bowl(s.api("", `{"bowlers":["Ann"]}`), "X 7 2")
	p := newBrowser(t).open(l.URL + "/matches/" + m.ID)
	p.pressAtOnce("undo undo")
	p.see("#waiting", "Undo counted once")
	s.awaitMarks(m, "X 7")
}

func TestAddScoresOutlastsALostSignal(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	l := newLink(t).leadTo(s)
	p := newBrowser(t).open(l.URL + "/games/new")
	p.fill("#bowler", "Ann\t150")
	l.cut()
	p.click("#save")
	p.see(".problem", "No signal")
	p.until(`score1.value === "150"`)

	l.mend()
	p.do(chromedp.Navigate(l.URL + "/games/new"))
	p.follow("#draft a")
	p.follow("#save")
	p.see("#average", "150")
	p.do(chromedp.Navigate(l.URL + "/games/new"))
	p.until(`!document.getElementById("draft")`)
}

func TestADeletedMatchIsNotOfferedWithNoSignal(t *testing.T) {
	t.Parallel()
	s, b := newServer(t), newBrowser(t)
	kept, deleted := s.api("", `{"bowlers":["Ann","Bo"]}`), s.api("", `{"bowlers":["Cy"]}`)
	p := b.openLane(s.url("/matches/" + kept.ID))
	p.do(chromedp.Navigate(s.url("/matches/" + deleted.ID)))
	p.until(`document.body.matches(".on-phone")`)
	p.follow("#options")
	p.click("details.panel summary")
	p.follow(".danger")
	p.until(`import(document.querySelector("[src$='site.js']").src.replace("site.js", "rows.js")).then(r => r.list()).then(rows => window.held = rows.length) && window.held === 1`)
	s.kill()
	p.follow(`nav a[href$="/bowlers"]`)
	p.see("#kept a", "Ann and Bo")
	p.until(`!kept.textContent.includes("Cy")`)
}

func TestADoubtIsSettledFromTheLane(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	_, err := call(s.url("/api/v1/games"), `{"bowler":"Ann","date":"2026-03-14","game":1,"score":290}`)
	check(t, err)
	m := s.bowl(s.api("", `{"bowlers":["Ann"],"date":"2026-03-14"}`), strings.Repeat("X ", 11))
	p := newBrowser(t).openLane(s.url("/matches/" + m.ID))
	p.press("X")
	p.see("#doubt", "Ann’s 300 may be counted twice")
	t.Run("the board is accessible", func(t *testing.T) { page{t, p.ctx}.auditPage() })
	p.follow("#doubt")
	p.follow(`.doubt [value="both"]`)
	p.see(".note", "They stay two games")
	p.follow(".title a")
	p.until(`document.body.matches(".on-phone") && !document.getElementById("doubt")`)
}
