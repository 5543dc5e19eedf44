//go:build linux

package e2e

import (
	"fmt"
	"os"
	"strings"
	"testing"
)

// These are slow, and need programs that few machines have.
func needOtherBrowsers(t *testing.T) {
	if os.Getenv("PINFALL_OTHER_BROWSERS") == "" {
		t.Skip("set PINFALL_OTHER_BROWSERS=1 to run Firefox, WebKitGTK and Caddy")
	}
}

var otherBrowsers = map[string]func(testing.TB) driven{"Firefox": newFirefox, "WebKitGTK": newWebKit}

// bowlInPocket scores with no host, from the app's first page.
func (d driven) bowlInPocket(app string) {
	d.visit(app)
	d.until(`document.querySelector("[name=bowler]").value = "Ann"`)
	d.click("form[action$='/matches'] button.wide")
	for frame := 1; frame <= 12; frame++ {
		d.click(`[data-key=X]`)
		d.until(fmt.Sprintf(`[...document.querySelectorAll(".boxes")].map(b => b.textContent).join("").split("X").length > %d`, frame))
	}
	d.visit(app + "bowlers/1")
	d.see("300")
	d.until(`[...document.images].every(image => (image.loading = "eager", image.naturalWidth > 0))`)
}

func TestPocketInOtherBrowsers(t *testing.T) {
	needOtherBrowsers(t)
	for name, start := range otherBrowsers {
		t.Run(name, func(t *testing.T) {
			host, d := newStaticHost(t), start(t)
			d.visit(host.app)
			d.see("New match")
			host.Close()
			d.bowlInPocket(host.app)
			d.see("No backup yet")
			d.visit(host.app + "files")
			d.until(chooseFile)
			d.click("form[enctype] button")
			d.click("#confirm button")
			d.see("1 game added")
		})
	}
}

func TestPocketBehindCaddy(t *testing.T) {
	needOtherBrowsers(t)
	for name, start := range otherBrowsers {
		t.Run(name, func(t *testing.T) {
			useFreshModule(t)
			s, site := behindCaddy(t)
			d := start(t)
			d.visit(site + "/signin#sesame")
			d.see("New match")
			d.visit(site + "/pocket")
			d.see("No game waits to be sent")
			s.kill()
			d.bowlInPocket(site + "/pocket/")
			d.see("1 game not sent yet")
			s.start()
			d.visit(site + "/pocket/")
			d.see("No game waits to be sent")
			if out, err := pinfall(t, "export", "--db", s.db).Output(); strings.Count(string(out), "X X X X X X X X X XXX") != 1 {
				t.Errorf("the server has %s %v", out, err)
			}
		})
	}
}
