package e2e

import (
	"bufio"
	"bytes"
	"database/sql"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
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

// BenchmarkLoad plays 100 matches of four for 30 seconds, each with a ball a second and five spectators.
func BenchmarkLoad(b *testing.B) {
	const matches, spectators, seconds = 100, 5, 30
	for b.Loop() {
		s, rng := newServer(b), bowltest.Seeded(9)
		delays := make(chan time.Duration, matches*spectators*seconds)
		var players, watchers sync.WaitGroup
		begin := make(chan struct{})
		for range matches {
			// From the fifth frame, so that the run takes in the searches for what a bowler needs.
			m := s.bowl(s.api("", `{"bowlers":["Ann","Bo","Cy","Di"]}`), "X X X X X X 9 - X X X X X 7 / X X")
			var tapped atomic.Pointer[time.Time]
			for range spectators {
				stream, err := client.Get(m.WatchURL + "/events")
				check(b, err)
				lines := bufio.NewScanner(stream.Body)
				lines.Scan() // the board as it stands
				watchers.Go(func() {
					defer func() { _ = stream.Body.Close() }()
					for lines.Scan() {
						if bytes.HasPrefix(lines.Bytes(), []byte("data: ")) {
							delays <- time.Since(*tapped.Load())
						}
					}
				})
			}
			offset, choice := time.Duration(rng.Int64N(int64(time.Second))), rng.IntN(100)
			players.Go(func() {
				<-begin
				time.Sleep(offset)
				for ball, tick := 0, time.Tick(time.Second); ball < seconds; ball++ {
					tapped.Store(new(time.Now()))
					var err error
					if m, err = play(s.url("/api/v1/matches/"), m, choice+ball); err != nil {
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
		if len(all) != cap(delays) {
			b.Fatalf("spectators saw %d balls of %d", len(all), cap(delays))
		}
		commits := bareCommits(b)
		b.ReportMetric(milliseconds(all, 50), "p50-ms")
		b.ReportMetric(milliseconds(all, 99), "p99-ms")
		b.ReportMetric(milliseconds(commits, 50), "commit-p50-ms")
		b.ReportMetric(milliseconds(commits, 99), "commit-p99-ms")
	}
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
