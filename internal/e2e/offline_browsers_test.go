//go:build linux

package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// behindCaddy starts a server with the key "sesame", under a path of a host that has TLS.
func behindCaddy(t testing.TB) (s *server, site string) {
	home, port := t.TempDir(), freePort(t)
	site = fmt.Sprintf("https://localhost:%d/bowling", port)
	addr := fmt.Sprint("127.0.0.1:", freePort(t))
	s = newServer(t, "--addr", addr, "--public-url", site, "--key", "sesame")
	config := filepath.Join(home, "Caddyfile")
	check(t, os.WriteFile(config, fmt.Appendf(nil, `{
		admin off
		skip_install_trust
		auto_https disable_redirects
		default_bind 127.0.0.1
	}
	localhost:%d {
		handle_path /bowling/* {
			reverse_proxy %s
		}
	}`, port, addr), 0o600))
	launch(t, home, port, "caddy", "run", "--config", config)
	return s, site
}

func TestNoSignalBehindCaddy(t *testing.T) {
	needOtherBrowsers(t)
	for name, start := range otherBrowsers {
		t.Run(name, func(t *testing.T) {
			useFreshModule(t)
			s, site := behindCaddy(t)
			d := start(t)
			d.visit(site + "/signin#sesame")
			d.until(`document.querySelector("[name=bowler]").value = "Ann"`)
			d.click("form[action$='/matches'] button.wide")
			d.until(`document.body.matches(".on-phone") && navigator.serviceWorker.controller`)
			s.kill() // Caddy now answers for it, with an error
			for _, key := range []string{"7", "2", "X"} {
				d.click(fmt.Sprintf("[data-key=%q]", key))
			}
			d.see("No signal · 3 taps waiting")
			d.click(".fix")
			d.see("Correct frame 1")
			d.click(`[data-key="X"]`)
			d.click("[value=save]")
			d.see("4 taps waiting")
			d.visit(site + "/?resume")
			d.see("4 taps waiting")
			s.start()
			d.until(noLinesToRead)
			if out, err := pinfall(t, "export", "--db", s.db).Output(); strings.Count(string(out), ",X X,") != 1 {
				t.Errorf("the server has %s %v", out, err)
			}
		})
	}
}
