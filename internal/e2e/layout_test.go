package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

// layoutFaults lists the words that are broken over two lines, and whatever runs out of its place.
const layoutFaults = `{
	const faults = [], texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), word = new Range();
	for (let text; text = texts.nextNode();) {
		if (text.parentElement.closest(".unseen") || text.data.includes("://")) continue;
		for (const {0: letters, index} of text.data.matchAll(/\p{L}+/gu)) {
			word.setStart(text, index);
			word.setEnd(text, index + letters.length);
			if (new Set([...word.getClientRects()].map(box => box.top)).size > 1) faults.push(letters);
		}
	}
	for (const box of document.querySelectorAll("html, .comparison .scroll, .boxes-table .name span")) if (box.scrollWidth > box.clientWidth) faults.push("cut off");
	for (const name of document.querySelectorAll(".thrower")) if (name.textContent.includes("…")) faults.push(name.textContent);
	for (const result of document.querySelectorAll(".status .over")) if (result.clientWidth < 200) faults.push("the result is squeezed");
	for (const tiles of document.querySelectorAll(".tiles")) if (tiles.lastElementChild.getBoundingClientRect().right < document.querySelector(".title").getBoundingClientRect().right - 1) faults.push("the tiles leave a hole");
	faults.join(", ")
}`

func TestLongNamesStayWhole(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	const baker = `{"baker":true,"teams":[{"name":"Northwestern Owls","bowlers":["Alexandra Montgomery","Bartholomew Cunningham"]},
		{"name":"Southampton Sparrowhawks","bowlers":["Christopher Wojciechowski","Jo Li"]}]}`
	m, underWay := s.bowl(s.api("", baker), strings.Repeat("X ", 24)), s.bowl(s.api("", baker), strings.Repeat("X ", 14))
	check(t, pinfall(t, "league", "import", "--db", s.db, "../../docs/tuesday-mixed.json").Run())
	for _, place := range []string{"Northwestern Family Lanes", "Southampton Superbowling"} {
		_, err := call(s.url("/api/v1/games"), fmt.Sprintf(`{"bowler":"Alexandra Montgomery","marks":"XXXXXXXXXXXX","location":%q,"pattern":%[1]q}`, place))
		check(t, err)
	}
	p := newBrowser(t).open(s.url("/teams"))
	team := p.eval(`document.querySelector(".team-list a").href`)
	p.do(chromedp.Navigate(s.url("/leagues")))
	grid := p.eval(`document.querySelector(".matches a").href`) + "/weeks/4"
	for _, url := range []string{
		s.url("/matches/" + m.ID), s.url("/matches/" + m.ID + "/sheet"), m.WatchURL,
		s.url("/matches/" + underWay.ID + "?side=1"), underWay.WatchURL,
		team, s.url("/bowlers"), s.url("/bowlers/1"), grid,
	} {
		p.do(chromedp.Navigate(url))
		for _, width := range []int64{360, 1200, 1920} {
			p.do(chromedp.EmulateViewport(width, max(640, width*9/16)))
			if faults := p.eval(layoutFaults); faults != "" {
				t.Errorf("%s at %d px: %s", url, width, faults)
			}
		}
	}
}
