package e2e

import (
	"bufio"
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/pinfall/pinfall/internal/cli"
)

// TestMain lets the test binary stand in for pinfall, race detector and all.
func TestMain(m *testing.M) {
	if os.Getenv("RUN_AS_PINFALL") != "" {
		os.Exit(cli.Run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
	}
	os.Exit(m.Run())
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func pinfall(t testing.TB, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(t.Context(), os.Args[0], args...)
	cmd.Env = append(os.Environ(), "RUN_AS_PINFALL=1", "GORACE=atexit_sleep_ms=0 halt_on_error=1")
	return cmd
}

// A server is a pinfall process that keeps its port and database across restarts.
type server struct {
	testing.TB
	db, addr string
	flags    []string
	process  *exec.Cmd
	adjust   func(*exec.Cmd)
}

func newServer(t testing.TB, flags ...string) *server {
	s := &server{TB: t, db: filepath.Join(t.TempDir(), "a.db"), addr: "127.0.0.1:0", flags: flags}
	t.Cleanup(s.kill)
	s.start()
	return s
}

func (s *server) start() {
	s.process = pinfall(s, append([]string{"serve", "--db", s.db, "--addr", s.addr}, s.flags...)...)
	if s.adjust != nil {
		s.adjust(s.process)
	}
	s.process.Stderr = s.Output()
	out, err := s.process.StdoutPipe()
	check(s, err)
	check(s, s.process.Start())
	line, err := bufio.NewReader(out).ReadString('\n')
	check(s, err)
	s.addr = strings.TrimSpace(strings.TrimPrefix(line, "Open http://"))
}

func (s *server) kill() {
	_ = s.process.Process.Kill() // it may have ended
	_ = s.process.Wait()
}

func (s *server) url(path string) string { return "http://" + s.addr + path }

type match struct {
	ID       string
	Version  int
	Up       string
	Allowed  []string
	WatchURL string `json:"watch_url"`
	Games    []struct {
		ID, Marks string
		Rolls     []int
	}
	Error struct{ Code string }
}

func (m match) marks() string {
	var games []string
	for _, g := range m.Games {
		games = append(games, g.Marks)
	}
	return strings.Join(games, "|")
}

var client = &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 200}}

// call posts a body to the API, or gets if there is none.
func call(url, body string) (m match, err error) {
	var response *http.Response
	if body == "" {
		response, err = client.Get(url)
	} else {
		response, err = client.Post(url, "application/json", strings.NewReader(body))
	}
	if err != nil {
		return m, err
	}
	defer func() { _ = response.Body.Close() }()
	if err = json.NewDecoder(response.Body).Decode(&m); err == nil && m.Error.Code != "" {
		err = fmt.Errorf("%s: %s", response.Status, m.Error.Code)
	}
	return m, err
}

func (s *server) api(path, body string) match {
	s.Helper()
	m, err := call(s.url("/api/v1/matches"+path), body)
	check(s, err)
	return m
}

// play takes a match's next step, whatever that is.
func play(base string, m match, choice int) (match, error) {
	if m.Up == "" {
		return call(base+m.ID+"/next-game", fmt.Sprintf(`{"version":%d}`, m.Version))
	}
	return call(base+m.ID+"/balls", fmt.Sprintf(`{"version":%d,"mark":%q}`, m.Version, m.Allowed[choice%len(m.Allowed)]))
}

func (s *server) bowl(m match, marks string) match {
	s.Helper()
	for mark := range strings.FieldsSeq(marks) {
		m = s.api("/"+m.ID+"/balls", fmt.Sprintf(`{"version":%d,"mark":%q}`, m.Version, mark))
	}
	return m
}
