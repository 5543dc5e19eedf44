package e2e

import (
	"fmt"
	"testing"
)

func (p page) choose(selector, value string) {
	p.Helper()
	p.eval(fmt.Sprintf(`{ const menu = document.querySelector(%q); menu.value = %q; menu.dispatchEvent(new Event("change", {bubbles: true})); "" }`, selector, value))
}

func TestThePreviewFollowsEveryChoice(t *testing.T) {
	t.Parallel()
	const sheet = "Liga\nJugador,Date,G1,G2,Shoes\nAnn,2026-03-07,101,102,9\nAnn,2026-03-14,103,a140,9\nBo,2026-03-14,105,106,8\nBo,Playoff,107,108,8\n"
	s := newServer(t)
	p := newBrowser(t).open("about:blank")
	p.upload(s, sheet)
	p.see(".problem", "Whose games are they?")
	p.choose(`[name="column:Jugador"]`, "bowler")
	p.see("#new", "5")
	p.see("#options", "Not read: Shoes")
	p.click(`#page [value="5:"][type=checkbox]`)
	p.see("#new", "3")
	p.click(`#notes [value="5:"][type=checkbox]`)
	p.see("#new", "5")
	p.choose("#rules", "duckpin")
	p.see("#page", "duckpin")
	p.choose("#rules", "tenpin")
	p.until(`!document.querySelector("#page").textContent.includes("duckpin")`)
	p.follow("#confirm button")
	p.see(".note", "5 games added")

	p.upload(s, sheet+"Ann.,2026-03-21,301,110,9\n")
	p.see("#options", "Bowler, as before")
	p.see("#there", "5")
	p.see("#bad", "Line 7")
	p.see(".note", "nearly “Ann”")
	preview := p.eval("location.href")
	p.audit(preview, s.url("/files"))
}
