package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

func TestACaptainGoesFromALinkToAConfirmedWeek(t *testing.T) {
	t.Parallel()
	useFreshModule(t)
	l := newLink(t)
	addr := fmt.Sprint("127.0.0.1:", freePort(t))
	s := newServer(t, "--addr", addr, "--public-url", l.URL, "--key", "sesame")
	s.addr = addr
	l.leadTo(s)
	check(t, pinfall(t, "league", "import", "--db", s.db, "../../docs/tuesday-mixed.json").Run())
	key, err := pinfall(t, "key", "--db", s.db, "--league", "Tuesday Mixed").Output()
	check(t, err)

	secretary := newBrowser(t).open(l.URL + "/signin#" + strings.TrimSpace(string(key)))
	secretary.see("h2", "Week 5")
	league := secretary.eval("location.href")
	secretary.follow("a[href$='/weeks/5/paper']")
	secretary.follow(".title form button")
	secretary.until(`document.querySelectorAll(".paper .code").length === 6`)
	secretary.auditPage()
	secretary.audit(league + "/keys")

	captain := newBrowser(t).open(secretary.eval(`document.querySelector(".holder .address").textContent`))
	captain.see(".desk", "Captain of Alley Cats")
	captain.until(`location.pathname.endsWith("/weeks/5") && document.querySelectorAll(".pair").length === 1`)
	captain.auditPage()
	captain.do(chromedp.EmulateViewport(360, 640))
	captain.follow("[formaction$='/live/13']")
	captain.until(`document.body.matches(".on-phone") && navigator.serviceWorker.controller`)
	l.cut()
	captain.pressAtOnce(strings.Repeat("7 2 ", 39) + "7 2")
	captain.see("#waiting", "80 taps waiting")
	l.mend()
	captain.until(`(dispatchEvent(new Event("online")), ` + noLinesToRead + `)`)
	board := captain.eval("location.href")

	secretary.audit(league)
	secretary.see(".review", "unfinished")
	secretary.follow(".review .button")
	secretary.seeTyped("l13s0r0g1", "90")
	secretary.follow("[formaction$='/confirm']")
	secretary.see("#saved", "confirmed")
	secretary.auditPage()
	secretary.audit(league+"/bowlers/1", league+"/log")
	secretary.see("main", "Captain of Alley Cats")

	captain.do(chromedp.Navigate(board))
	captain.until(`document.body.matches(".on-phone")`)
	captain.press("undo")
	captain.see("main", "the secretary has closed lanes 13 and 14")
	captain.audit(league + "/weeks/5")
	captain.see(".pair", "The secretary has closed this match")

	owner := newBrowser(t).open(l.URL + "/signin#sesame")
	owner.see("footer", "Sign out")
	owner.audit(l.URL+"/keys", league+"/keys")
	owner.follow("[name=listed]")
	owner.audit(l.URL + "/standings")
	owner.see("main", "Tuesday Mixed")
}
