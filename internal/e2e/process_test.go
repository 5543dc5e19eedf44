//go:build unix

package e2e

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/pinfall/pinfall/internal/bowltest"
)

func (m match) rolls() (games [][]int) {
	for _, g := range m.Games {
		games = append(games, g.Rolls)
	}
	return games
}

func TestNoAcknowledgedBallIsLostToAKill(t *testing.T) {
	t.Parallel()
	s, rng := newServer(t), bowltest.Seeded(8)
	for range 12 {
		acknowledged := s.api("", `{"bowlers":["Ann","Bo","Cy","Di"]}`)
		playing, ended, base := make(chan struct{}), make(chan struct{}), s.url("/api/v1/matches/")
		go func() {
			defer close(ended)
			for ball := range 1000 {
				m, err := play(base, acknowledged, ball)
				if ball == 0 {
					close(playing)
				}
				if err != nil {
					return
				}
				acknowledged = m
			}
		}()
		<-playing
		time.Sleep(time.Duration(rng.IntN(100_000)) * time.Microsecond)
		s.kill()
		<-ended
		s.start()
		if s.checkNothingLost(acknowledged); acknowledged.Version == 1 {
			t.Fatal("nothing was bowled")
		}
	}
}

func (s *server) checkNothingLost(acknowledged match) {
	// The ball in flight may have been committed but not answered. Undo must then know of it.
	found := s.api("/"+acknowledged.ID, "")
	if found.Version == acknowledged.Version+1 {
		found = s.act(found, "undo")
	}
	if !slices.EqualFunc(found.rolls(), acknowledged.rolls(), slices.Equal) {
		s.Fatalf("found %q after %q was acknowledged", found.marks(), acknowledged.marks())
	}
}

func TestAnInterruptEndsOpenStreamsAndTidiesUp(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	stream, err := client.Get(s.api("", `{"bowlers":["Ann"]}`).WatchURL + "/events")
	check(t, err)
	defer func() { _ = stream.Body.Close() }()
	check(t, s.process.Process.Signal(os.Interrupt))
	check(t, s.process.Wait())
	_, err = io.ReadAll(stream.Body) // returns only once the stream has ended
	check(t, err)
	if _, err := os.Stat(s.db + "-wal"); err == nil {
		t.Error("the log was not folded into the database")
	}
}

func TestAPortInUseGetsOneLine(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	out, err := pinfall(t, "serve", "--db", s.db, "--addr", s.addr).CombinedOutput()
	if err == nil || strings.Count(string(out), "\n") != 1 || !strings.Contains(string(out), "already in use") {
		t.Errorf("%v: %s", err, out)
	}
}

// fillDisk restarts a server so that no file of its can grow past a few balls' worth.
func (s *server) fillDisk() {
	check(s, s.process.Process.Signal(os.Interrupt))
	check(s, s.process.Wait())
	s.adjust = func(cmd *exec.Cmd) { limitFiles(cmd, 256) }
	s.start()
	s.adjust = nil
}

// limitFiles has a command's writes fail beyond so many blocks of 512 bytes.
func limitFiles(cmd *exec.Cmd, blocks int64) {
	cmd.Path, cmd.Args = "/bin/sh", append([]string{"sh", "-c", fmt.Sprintf(`ulimit -f %d && exec "$@"`, blocks), "sh"}, cmd.Args...)
}

func TestAFullDiskFailsTheTapAndNothingElse(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	m := s.api("", `{"bowlers":["Ann","Bo"]}`)
	s.fillDisk()
	var err error
	for ball := 0; ball < 40 && err == nil; ball++ {
		var next match
		if next, err = play(s.url("/api/v1/matches/"), m, ball); err == nil {
			m = next
		}
	}
	if err == nil || !strings.Contains(err.Error(), "507") || s.api("/"+m.ID, "").marks() != m.marks() {
		t.Fatalf("%v after %q", err, m.marks())
	}
}

func TestTheCommandLineSharesTheFileWithAServer(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	m := s.bowl(s.api("", `{"bowlers":["Ann"]}`), strings.Repeat("X ", 12))
	importing := pinfall(t, "import", "--db", s.db, "-")
	importing.Stdin = strings.NewReader("name,score\nann,100\n")
	check(t, importing.Run())
	check(t, pinfall(t, "backup", "--db", s.db, s.db+".copy").Run())
	out, err := pinfall(t, "stats", "--db", s.db+".copy", "--format", "json").Output()
	if err != nil || !strings.Contains(string(out), `"games":2,"pins":400`) || s.api("/"+m.ID, "").Version != m.Version {
		t.Errorf("%v: %s", err, out)
	}
}

func TestTheKeyIsNeverLogged(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	s.kill()
	key, err := pinfall(t, "key", "--db", s.db).Output()
	check(t, err)
	serving := pinfall(t, "serve", "--db", s.db, "--addr", s.addr, "--public-url", "https://bowling.example")
	var log strings.Builder
	serving.Stdout, serving.Stderr = &log, &log
	check(t, serving.Start())
	eventually(t, "a 401", func() bool {
		m, _ := call(s.url("/api/v1/matches?key="+strings.TrimSpace(string(key))), "")
		return m.Error.Code == "unauthorized"
	})
	check(t, serving.Process.Signal(os.Interrupt))
	check(t, serving.Wait())
	if !strings.Contains(log.String(), "pinfall key") || strings.Contains(log.String(), strings.TrimSpace(string(key))) {
		t.Error(log.String())
	}
}
