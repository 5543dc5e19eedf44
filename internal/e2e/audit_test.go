package e2e

import (
	"os"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
)

// audit is [page.auditPage] for each of some addresses.
func (p page) audit(urls ...string) {
	p.Helper()
	for _, url := range urls {
		p.do(chromedp.Navigate(url))
		p.auditPage()
	}
}

// auditPage checks the page with axe-core, light on a phone and dark on a desktop, and that it does not scroll sideways.
func (p page) auditPage() {
	p.Helper()
	axe, err := os.ReadFile(os.Getenv("PINFALL_AXE"))
	if err != nil {
		skipUnlessCI(p, "no axe-core: set PINFALL_AXE to the path of axe.min.js")
	}
	url := p.eval("location.href")
	p.eval(string(axe) + `; document.querySelectorAll("details").forEach(d => d.open = true); ""`)
	for _, look := range []struct {
		theme         string
		width, height int64
	}{{"light", 360, 640}, {"dark", 1280, 800}} {
		_, err := chromedp.Call(p.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
			Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: look.theme}},
		})
		check(p, err)
		p.do(chromedp.EmulateViewport(look.width, look.height))
		faults := p.eval(`axe.run({resultTypes: ["violations"]}).then(result => result.violations.map(v => v.id + ": " + v.nodes[0].html + v.nodes[0].failureSummary).join("\n") +
				(document.documentElement.scrollWidth > innerWidth ? "the page scrolls sideways" : ""))`)
		if faults != "" {
			p.Errorf("%s, %s: %s", url, look.theme, faults)
		}
	}
}
