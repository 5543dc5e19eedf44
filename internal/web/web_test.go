package web

import (
	"bufio"
	"encoding/json"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"path"
	"path/filepath"
	"strings"
	"testing"

	"github.com/pinfall/pinfall/internal/app"
	"github.com/pinfall/pinfall/internal/app/leagues"
	"github.com/pinfall/pinfall/internal/sheet/formats"
	"github.com/pinfall/pinfall/internal/store/sqlite"
	"github.com/pinfall/pinfall/internal/wire"
)

// A site is the real server on loopback, with a real database.
type site struct {
	testing.TB
	*Server
	url string
}

func newSite(t testing.TB, config Config) *site {
	db, err := sqlite.Open(t.Context(), filepath.Join(t.TempDir(), "a.db"))
	if err != nil {
		t.Fatal(err)
	}
	listening := httptest.NewUnstartedServer(nil)
	url := "http://" + listening.Listener.Addr().String()
	if config.Address == "" {
		config.Address = url
	}
	config.Log = slog.New(slog.NewTextHandler(t.Output(), nil))
	a := leagues.Attach(app.New(db))
	a.Formats = formats.All
	server, err := New(a, config)
	if err != nil {
		t.Fatal(err)
	}
	listening.Config.Handler = server
	listening.Start()
	t.Cleanup(func() {
		server.follow.Close()
		listening.Close()
		_ = db.Close()
	})
	return &site{t, server, url}
}

type answer struct {
	status int
	header http.Header
	body   string
}

var client = &http.Client{CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}

// open sends a request such as "GET /", with headers as pairs of name and value.
func (s *site) open(request, body string, headers ...string) *http.Response {
	method, path, _ := strings.Cut(request, " ")
	r, err := http.NewRequestWithContext(s.Context(), method, s.url+path, strings.NewReader(body))
	if err != nil {
		s.Fatal(err)
	}
	r.Header.Set("Content-Type", "application/x-www-form-urlencoded") // as curl -d does
	for i := 0; i < len(headers); i += 2 {
		r.Header.Set(headers[i], headers[i+1])
	}
	r.Host = r.Header.Get("Host")
	response, err := client.Do(r)
	if err != nil {
		s.Fatal(err)
	}
	return response
}

func (s *site) do(request, body string, headers ...string) answer {
	response := s.open(request, body, headers...)
	defer func() { _ = response.Body.Close() }()
	data, _ := io.ReadAll(response.Body)
	a := answer{response.StatusCode, response.Header, string(data)}
	s.checkAnswer(response.Request, a)
	return a
}

func (s *site) expect(status int, text, request, body string, headers ...string) answer {
	s.Helper()
	a := s.do(request, body, headers...)
	if a.status != status || !strings.Contains(a.body, text) {
		s.Fatalf("%s %.200s: got %d %.3000s\nwant %d with %q", request, body, a.status, a.body, status, text)
	}
	return a
}

// submit posts a form that must succeed, and returns where it leads.
func (s *site) submit(path, form string) string {
	s.Helper()
	return s.expect(http.StatusSeeOther, "", "POST "+path, form).header.Get("Location")
}

func (s *site) decode(a answer) (m wire.Match) {
	if err := json.Unmarshal([]byte(a.body), &m); err != nil {
		s.Fatal(err)
	}
	return m
}

func (s *site) start(body string, headers ...string) wire.Match {
	s.Helper()
	return s.decode(s.expect(http.StatusCreated, "", "POST /api/v1/matches", body, headers...))
}

func (s *site) get(id string) wire.Match {
	return s.decode(s.expect(http.StatusOK, "", "GET /api/v1/matches/"+id, ""))
}

// bowl presses keys as a page without JavaScript does.
func (s *site) bowl(id, marks string) {
	s.Helper()
	for mark := range strings.FieldsSeq(marks) {
		version, _ := json.Marshal(s.get(id).Version)
		s.submit("/matches/"+id, "mark="+mark+"&version="+string(version))
	}
}

// listen opens a stream and returns a function that waits for its next event.
func (s *site) listen(path string, headers ...string) func() string {
	response := s.open("GET "+path, "", headers...)
	s.Cleanup(func() { _ = response.Body.Close() })
	lines := bufio.NewReader(response.Body)
	return func() (event string) {
		for {
			line, err := lines.ReadString('\n')
			if event += line; line == "\n" || err != nil {
				return event
			}
		}
	}
}

func watchPath(m wire.Match) string { return "/watch/" + path.Base(m.WatchURL) }
