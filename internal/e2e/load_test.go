package e2e

import (
	"bufio"
	"bytes"
	"database/sql"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/pinfall/pinfall/internal/bowltest"
)

func milliseconds(times []time.Duration, percentile int) float64 {
	slices.Sort(times)
	return times[(len(times)-1)*percentile/100].Seconds() * 1000
}

// peakMB reads a live process's peak resident memory. It is 0 where there is no /proc.
func peakMB(process *os.Process) float64 {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", process.Pid))
	m := regexp.MustCompile(`VmHWM:\s*(\d+)`).FindSubmatch(status)
	if m == nil {
		return 0
	}
	kilobytes, _ := strconv.ParseFloat(string(m[1]), 64)
	return kilobytes / 1024
}

// BenchmarkLoad plays matches of four for 30 seconds, each with a ball a second and five spectators.
func BenchmarkLoad(b *testing.B) {
	for _, matches := range []int{100, 1000} {
		for _, sync := range []time.Duration{0, 10 * time.Millisecond} {
			b.Run(fmt.Sprintf("matches=%d/sync+%v", matches, sync), func(b *testing.B) {
				for b.Loop() {
					load(b, matches, sync)
				}
			})
		}
	}
}

// BenchmarkServerCPU reports the processor time that a server spends on a tap with five spectators.
func BenchmarkServerCPU(b *testing.B) {
	const matches, taps, spectators = 25, 60, 5
	took := timings{}
	for b.Loop() {
		for i, build := range builds() {
			s, rng := build.serve(b), bowltest.Seeded(9)
			for range matches {
				m := s.api("", `{"bowlers":["Ann","Bo","Cy","Di"]}`)
				var events []func() bool
				for range spectators {
					events = append(events, watch(b, m.WatchURL+"/events"))
				}
				for _, tap := range planTaps(m, taps, rng) {
					check(b, post(s.url("/api/v1/matches/"+m.ID+"/balls"), tap))
					for _, next := range events {
						next()
					}
				}
			}
			s.kill()
			used := s.process.ProcessState.UserTime() + s.process.ProcessState.SystemTime()
			took.add("tap", i, used.Seconds()*1000/(matches*taps))
		}
	}
	took.report(b)
}

// slowDisk restarts a server under strace, which holds up each of its syncs and nothing else.
func (s *server) slowDisk(delay time.Duration) {
	strace, err := exec.LookPath("strace")
	if err != nil {
		s.Skip("a slow disk needs strace")
	}
	s.kill()
	s.adjust = func(cmd *exec.Cmd) {
		cmd.Path, cmd.Args = strace, append([]string{"strace", "-D", "-f", "--seccomp-bpf", "-o", os.DevNull, "-e", "signal=none",
			"-e", "trace=fsync,fdatasync", "-e", fmt.Sprint("inject=fsync,fdatasync:delay_exit=", delay.Microseconds())}, cmd.Args...)
	}
	s.start()
}

func load(b *testing.B, count int, slowSync time.Duration) {
	const spectators, seconds = 5, 30
	s, rng := newServer(b), bowltest.Seeded(9)
	matches := make([]match, count)
	for i := range matches {
		// From the fifth frame, so that the run takes in the searches for what a bowler needs.
		matches[i] = s.bowl(s.api("", `{"bowlers":["Ann","Bo","Cy","Di"]}`), "X X X X X X 9 - X X X X X 7 / X X")
	}
	if slowSync > 0 {
		s.slowDisk(slowSync)
	}
	delays := make(chan time.Duration, count*spectators*seconds)
	var players, watchers sync.WaitGroup
	begin := make(chan struct{})
	for _, m := range matches {
		var tapped atomic.Pointer[time.Time]
		for range spectators {
			events := watch(b, m.WatchURL+"/events")
			watchers.Go(func() {
				for events() {
					delays <- time.Since(*tapped.Load())
				}
			})
		}
		offset := time.Duration(rng.Int64N(int64(time.Second)))
		taps := planTaps(m, seconds, rng)
		players.Go(func() {
			<-begin
			time.Sleep(offset)
			tick := time.Tick(time.Second)
			for _, tap := range taps {
				tapped.Store(new(time.Now()))
				if err := post(s.url("/api/v1/matches/"+m.ID+"/balls"), tap); err != nil {
					b.Error(err)
					return
				}
				<-tick
			}
		})
	}
	close(begin)
	players.Wait()
	b.ReportMetric(peakMB(s.process.Process), "server-MB")
	s.kill()
	watchers.Wait()
	close(delays)
	var all []time.Duration
	for delay := range delays {
		all = append(all, delay)
	}
	b.ReportMetric(100-100*float64(len(all))/float64(cap(delays)), "%-skipped") // a spectator who is behind gets only the newest board
	b.ReportMetric(milliseconds(all, 50), "p50-ms")
	b.ReportMetric(milliseconds(all, 99), "p99-ms")
	b.ReportMetric(milliseconds(bareCommits(b), 50), "commit-p50-ms")
}

// The load shares its cores with the server, so it decodes nothing: taps are
// planned beforehand, and events are only counted.

// planTaps returns the bodies of a match's next balls. Low counts are always legal, and fill no game too soon.
func planTaps(m match, count int, rng *rand.Rand) (bodies []string) {
	for ball := range count {
		bodies = append(bodies, fmt.Sprintf(`{"version":%d,"mark":"%d"}`, m.Version+ball, 2+rng.IntN(4)))
	}
	return bodies
}

func post(url, body string) error {
	response, err := client.Post(url, "application/json", strings.NewReader(body))
	if err != nil {
		return err
	}
	defer func() { _ = response.Body.Close() }()
	if _, err = io.Copy(io.Discard, response.Body); response.StatusCode != http.StatusOK {
		return errors.New(response.Status)
	}
	return err
}

// watch opens a stream, and returns a function that waits for its next change and reports false at its end.
func watch(b *testing.B, url string) func() bool {
	stream, err := client.Get(url)
	check(b, err)
	b.Cleanup(func() { _ = stream.Body.Close() })
	lines := bufio.NewReaderSize(stream.Body, 32<<10)
	next := func() bool {
		for {
			if line, err := lines.ReadSlice('\n'); err != nil || bytes.HasPrefix(line, []byte("data: ")) {
				return err == nil
			}
		}
	}
	next() // the board as it stands
	return next
}

func bareCommits(b *testing.B) (times []time.Duration) {
	db, err := sql.Open("sqlite", filepath.Join(b.TempDir(), "bare.db")+"?_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)")
	check(b, err)
	defer func() { check(b, db.Close()) }()
	_, err = db.Exec("CREATE TABLE balls (mark TEXT)")
	check(b, err)
	for range 500 {
		began := time.Now()
		_, err := db.Exec("INSERT INTO balls VALUES ('X')")
		check(b, err)
		times = append(times, time.Since(began))
	}
	return times
}
