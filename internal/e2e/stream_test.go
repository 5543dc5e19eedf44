package e2e

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/pinfall/pinfall/internal/view"
)

// waits follows a stream with a clock that runs each wait at once, and gives the first seven in seconds.
// A wait of 35 s is the watch for silence, and one that another replaces does not count.
const waits = `import("/stream.js").then(({follow}) => new Promise(resolve => {
	const waited = [], later = setTimeout, ask = fetch;
	let asked;
	Math.random = () => 0.5;
	window.fetch = (...request) => asked = ask(...request);
	window.clearTimeout = timer => timer && (timer.cleared = true);
	window.setTimeout = (work, ms) => {
		const timer = {};
		if (ms !== 35000) later(() => asked.then(() => later(() => timer.cleared || (waited.push(ms / 1000) < 7 ? work() : resolve(waited.join(" "))))));
		return timer;
	};
	follow(%q, () => {}, () => {});
}))`

func TestAStreamThatFailsIsTriedLessAndLessOften(t *testing.T) {
	t.Parallel()
	mux := http.NewServeMux()
	mux.Handle("/", http.FileServerFS(view.Static))
	mux.HandleFunc("/broken", func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusBadGateway) })
	mux.HandleFunc("/crowded", func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusTooManyRequests) })
	host := httptest.NewServer(mux)
	t.Cleanup(host.Close)
	b := newBrowser(t)
	for stream, want := range map[string]string{"/broken": "0.5 1 2 4 8 15 15", "/crowded": "45 45 45 45 45 45 45"} {
		if got := b.open(host.URL).eval(fmt.Sprintf(waits, stream)); got != want {
			t.Errorf("%s is tried after %s seconds, want %s", stream, got, want)
		}
	}
}
