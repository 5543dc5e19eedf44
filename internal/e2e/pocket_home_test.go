package e2e

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"
)

func freePort(t testing.TB) int {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	check(t, err)
	check(t, listener.Close())
	return listener.Addr().(*net.TCPAddr).Port
}

// A carelessPost stands before a server. It loses the answer to every second
// message, and follows each with all the earlier ones again.
type carelessPost struct {
	addr string // the server's
	mu   sync.Mutex
	sent [][]byte
}

func (c *carelessPost) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	proxy := httputil.NewSingleHostReverseProxy(&url.URL{Scheme: "http", Host: c.addr})
	proxy.ErrorHandler = func(w http.ResponseWriter, _ *http.Request, _ error) { w.WriteHeader(http.StatusBadGateway) }
	if !strings.HasSuffix(r.URL.Path, "/pocket/games") {
		proxy.ServeHTTP(w, r)
		return
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	message, _ := io.ReadAll(r.Body)
	c.sent = append(c.sent, message)
	for i, message := range slices.Backward(c.sent) {
		again := r.Clone(r.Context())
		again.Body, again.ContentLength = io.NopCloser(bytes.NewReader(message)), int64(len(message))
		if i == len(c.sent)-1 && i%2 == 0 {
			proxy.ServeHTTP(w, again)
		} else {
			proxy.ServeHTTP(httptest.NewRecorder(), again)
		}
	}
}

// holds waits until the server's games are these, as "bowler marks", while a page is told that the signal is back.
func (s *server) holds(p page, want ...string) {
	s.Helper()
	var got []string
	defer func() {
		if !slices.Equal(got, want) {
			s.Logf("the server has %q", got)
		}
	}()
	eventually(s, "the server to have "+strings.Join(want, ", "), func() bool {
		p.eval(`String(dispatchEvent(new Event("online")))`)
		out, err := pinfall(s, "export", "--db", s.db, "--format", "json").Output()
		var export struct {
			Games []struct{ Bowler, Marks string }
		}
		check(s, errors.Join(err, json.Unmarshal(out, &export)))
		got = nil
		for _, g := range export.Games {
			got = append(got, g.Bowler+" "+g.Marks)
		}
		slices.Sort(got)
		return slices.Equal(got, want)
	})
}

func TestAServersPocketSendsItsGamesHome(t *testing.T) {
	t.Parallel()
	useFreshModule(t)
	post := &carelessPost{addr: fmt.Sprint("127.0.0.1:", freePort(t))}
	front := httptest.NewServer(post)
	t.Cleanup(front.Close)
	site := front.URL + "/bowling"
	s := newServer(t, "--addr", post.addr, "--public-url", site, "--key", "sesame")

	p := newBrowser(t).installPocket(site + "/pocket/bowlers/7")
	s.kill()
	lane := p.startPocketMatch("Ann", "Bo")
	p.press("X 7 2")
	p.seeCards("X|72")
	p.do(chromedp.Navigate(site + "/pocket/phone"))
	p.see("#waiting", "2 games not sent yet. The server cannot be reached")

	s.start()
	// The link goes again whenever the post loses an answer, so a click could miss it.
	p.until(`(dispatchEvent(new Event("online")), window.link = document.querySelector("#waiting [href*=signin]"))`)
	p.do(chromedp.Navigate(p.eval("link.href")))
	p.fill("#key", "sesame\r")
	p.until(`location.pathname.endsWith("/pocket/phone")`)
	s.holds(p, "Ann X", "Bo 72")

	p.do(chromedp.Navigate(lane))
	p.press("undo /")
	p.seeCards("X|7/")
	s.holds(p, "Ann X", "Bo 7/")
	p.press("undo undo")
	p.seeCards("X|")
	s.holds(p, "Ann X")
	p.do(chromedp.Navigate(site + "/pocket/"))
	p.until(`(dispatchEvent(new Event("online")), document.querySelector("#pocket-note").textContent === "No game waits to be sent")`)
}
