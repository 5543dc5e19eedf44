package e2e

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	cdppage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// openSampleLeague imports the manual's league, and returns a tab on its first page with that page's address.
func openSampleLeague(t *testing.T) (browser, page, string) {
	s, b := newServer(t), newBrowser(t)
	check(t, pinfall(t, "league", "import", "--db", s.db, "../../docs/tuesday-mixed.json").Run())
	p := b.open(s.url("/leagues"))
	p.follow(".matches a")
	return b, p, p.eval("location.href")
}

// keys types wherever the cursor is. Enter and v are each one event that the page can cancel, as from a real keyboard.
func (p page) keys(text string) {
	p.Helper()
	whole := map[rune]input.DispatchKeyEventParams{
		'\r': {Type: "keyDown", Key: "Enter", Text: "\r", WindowsVirtualKeyCode: 13},
		'v':  {Type: "keyDown", Key: "v", Text: "v"},
	}
	for _, key := range text {
		if event, found := whole[key]; found {
			_, err := chromedp.Call(p.ctx, input.DispatchKeyEvent, event)
			check(p, err)
		} else {
			p.do(chromedp.KeyEvent(string(key)))
		}
	}
}

func (p page) seeFigure(name, text string) {
	p.Helper()
	p.until(fmt.Sprintf(`document.querySelector("[data-figure=%s]").textContent === %q`, name, text))
}

func (p page) seeTyped(name, text string) {
	p.Helper()
	p.until(fmt.Sprintf(`document.getElementsByName(%q)[0].value === %q`, name, text))
}

func TestALeagueIsSetUpAndItsWeekTypedByKeyboard(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	p := newBrowser(t).open(s.url("/leagues/new?preset=3"))
	p.fill("#name", "Doubles")
	p.fill("#teams", "Owls: Ann 160, Bo 110\rLarks: Cy 210\rWrens: Di 150, Ed")
	p.follow("button.wide")
	p.see(".blocks", "Larks")
	p.follow("button.wide")
	p.follow("a[href$='/weeks/1']")

	// Numbers alone, or each with an Enter out of habit. The vacancy is passed over.
	p.keys("160170180" + "a95\r120\r")
	p.seeFigure("l1s0g1total", "380")
	p.do(chromedp.Reload())
	p.see("#state", "Not saved")
	p.keys("200" + "21" + kb.Backspace + "05" + "290" + kb.Backspace + "190")
	p.seeFigure("l1s1result", "Won 2")

	// Left of a first game is the name, to be typed over.
	p.keys(kb.ArrowLeft + "Zed\r" + "150150150" + "100100")
	p.seeFigure("l3s0r0rating", "new to the league")
	p.keys("1x\r\r")
	p.see(".problem", "Week 1: Wrens: Ed, game 3")
	p.until(`document.activeElement.name === "l3s0r1g3"`)
	p.keys(kb.End + kb.Backspace + "00\r")
	p.see("#saved", "Week 1 is complete")
	p.see("#saved", "New to the league: Zed")
	p.until(`localStorage.length === 0`)

	p.follow("a[href*='/standings/']")
	p.see(".places tbody tr:first-child", "Wrens")
}

func TestAVacancyThatIsTypedShiftsNoScore(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	p := newBrowser(t).open(s.url("/leagues/new?preset=3"))
	p.fill("#name", "Doubles")
	p.fill("#teams", "Owls: Ann\rLarks: Christopher Lee, Christopher Lind")
	p.follow("button.wide")
	p.follow("button.wide")
	p.follow("a[href$='/weeks/1']")
	p.until(`document.getElementsByName("l1s1r0name")[0].clientWidth > 250`)

	p.keys("160170180" + "v\rvv" + "101102103" + "v105106")
	p.seeTyped("l1s1r0g1", "101")
	p.seeTyped("l1s1r1g1", "v")
	p.keys("107")
	p.until(`!document.getElementById("surplus").hidden`)
}

func TestAForfeitIsOneKeyOrOneButton(t *testing.T) {
	t.Parallel()
	_, p, league := openSampleLeague(t)
	p.do(chromedp.Navigate(league + "/weeks/5"))
	p.keys("150f")
	p.seeFigure("l9s0g1total", "F")
	p.seeTyped("l9s0r0g1", "150")
	p.until(`document.activeElement.name === "l9s1r0g1"`)
	p.eval(`document.querySelectorAll("[data-forfeit]")[2].click() ?? ""`)
	p.seeFigure("l11s0g3total", "F")
}

func TestTwoSecretariesSeeEachOthersScores(t *testing.T) {
	t.Parallel()
	b, mine, league := openSampleLeague(t)
	mine.do(chromedp.Navigate(league + "/weeks/4"))
	theirs := b.open(league + "/weeks/4")
	theirs.fill("[name=l9s0r0g1]", "299")
	theirs.follow("#save")
	theirs.see(".block", "Results that change")

	mine.fill("[name=l9s0r0g1]", "101")
	mine.follow("#save")
	mine.see(".problem", "Hana Sato, game 1: they have 299, and you have 101.")
	mine.follow("#save")
	mine.see("#saved", "Saved")
	mine.seeTyped("l9s0r0g1", "101")
}

func TestALeagueMatchIsScoredLiveFromTheSchedule(t *testing.T) {
	t.Parallel()
	_, p, league := openSampleLeague(t)
	p.follow(".fixtures button")
	p.see("body", "Bea Novak")
	p.press("X")
	p.see(".card", "X")
	p.do(chromedp.Navigate(league))
	p.see(".fixtures a", "Open the board")
}

func TestALeaguesPagesAreAccessibleFitAPhoneAndPrint(t *testing.T) {
	t.Parallel()
	_, p, league := openSampleLeague(t)
	sheet, leagues := p.eval(`document.getElementById("link").value`), league[:strings.LastIndex(league, "/")]
	p.audit(leagues, leagues+"/new", league, league+"/schedule", league+"/weeks/5/plan", league+"/teams/1",
		league+"/settings", league+"/weeks/4", league+"/weeks/5/paper", league+"/teams", sheet, sheet+"/teams/1",
		sheet+"/bowlers/1", sheet+"/weeks/4/9")
	p.do(chromedp.Navigate(leagues + "/new"))
	p.fill("#name", "Doubles")
	p.fill("#teams", "Owls: Nora Quill 160 24 3890, Bo #123-4567\rLarks: Cy")
	for range 2 { // the teams as they were read, and then whom Nora was taken for
		p.follow("button.wide")
		p.auditPage()
	}
	for address, want := range map[string]int{league + "/weeks/5/paper": 3, sheet: 2} {
		p.do(chromedp.Navigate(address))
		pdf, err := chromedp.Call(p.ctx, cdppage.PrintToPDF, cdppage.PrintToPDFParams{})
		check(t, err)
		if pages := len(regexp.MustCompile(`/Type /Page\b`).FindAll(pdf.Data, -1)); pages != want {
			t.Errorf("%s prints on %d pages, want %d", address, pages, want)
		}
		_, err = chromedp.Call(p.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Media: "print"})
		check(t, err)
		if shown := p.eval(`[...document.querySelectorAll("button, .button")].filter(e => e.checkVisibility()).map(e => e.textContent).join()`); shown != "" {
			t.Errorf("%s prints its buttons: %s", address, shown)
		}
	}
}
