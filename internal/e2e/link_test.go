package e2e

import (
	"bytes"
	"context"
	"io"
	"log"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/pinfall/pinfall/internal/bowltest"
)

// A link is a proxy that stands for one phone's signal.
type link struct {
	*httptest.Server
	proxy *httputil.ReverseProxy

	mu       sync.Mutex
	down     bool
	noModule bool
	rng      *rand.Rand // if set, it drops, delays and repeats what is posted
}

// newLink listens at once, so that a server can be told its address before the link is led there.
func newLink(t testing.TB) *link {
	l := &link{}
	l.Server = httptest.NewServer(l)
	t.Cleanup(func() {
		l.cut()
		l.Close()
	})
	return l
}

func (l *link) leadTo(s *server) *link {
	l.proxy = &httputil.ReverseProxy{
		ErrorLog: log.New(io.Discard, "", 0),
		Rewrite: func(r *httputil.ProxyRequest) {
			r.SetURL(&url.URL{Scheme: "http", Host: s.addr})
			r.Out.Host = r.In.Host
		},
	}
	return l
}

func (l *link) cut() {
	l.mu.Lock()
	l.down = true
	l.mu.Unlock()
	l.CloseClientConnections()
}

func (l *link) mend() {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.down = false
}

func (l *link) withholdModule() {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.noModule = true
}

func (l *link) worsen(seed uint64) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.rng = bowltest.Seeded(seed)
}

type fate int

const (
	delivered fate = iota
	requestLost
	answerLost
	delayed
	repeatedLater
	fates
)

func (l *link) fateOf(r *http.Request) fate {
	l.mu.Lock()
	defer l.mu.Unlock()
	switch {
	case l.down, l.noModule && strings.HasSuffix(r.URL.Path, "/pinfall.bin"):
		return requestLost
	case l.rng == nil || r.Method != http.MethodPost:
		return delivered
	}
	return fate(l.rng.IntN(int(fates)))
}

func (l *link) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	body, _ := io.ReadAll(r.Body) // the phone may have given up
	copyOf := func(ctx context.Context) *http.Request {
		clone := r.Clone(ctx)
		clone.Body = io.NopCloser(bytes.NewReader(body))
		return clone
	}
	const delay = 150 * time.Millisecond
	switch l.fateOf(r) {
	case answerLost:
		l.proxy.ServeHTTP(httptest.NewRecorder(), copyOf(r.Context()))
		panic(http.ErrAbortHandler)
	case requestLost:
		panic(http.ErrAbortHandler)
	case delayed:
		time.Sleep(delay)
	case repeatedLater:
		again := copyOf(context.Background())
		time.AfterFunc(delay, func() { l.proxy.ServeHTTP(httptest.NewRecorder(), again) })
	}
	l.proxy.ServeHTTP(w, copyOf(r.Context()))
}
