package e2e

import (
	"os"
	"os/exec"
	"slices"
	"testing"
)

// A build is the path of a pinfall to measure.
type build string

// builds returns this one, and then any that PINFALL_BASELINE names to compare it with.
func builds() []build {
	if baseline := os.Getenv("PINFALL_BASELINE"); baseline != "" {
		return []build{build(os.Args[0]), build(baseline)}
	}
	return []build{build(os.Args[0])}
}

func (b build) runs(cmd *exec.Cmd) { cmd.Path = string(b) }

func (b build) serve(t testing.TB) *server {
	s := &server{TB: t, db: t.TempDir() + "/a.db", addr: "127.0.0.1:0", adjust: b.runs}
	t.Cleanup(s.kill)
	s.start()
	return s
}

// timings are milliseconds, by what was timed and then by the index of the build.
type timings map[string][2][]float64

func (t timings) add(name string, build int, ms float64) {
	both := t[name]
	both[build] = append(both[build], ms)
	t[name] = both
}

// report gives each median, and its ratio to the baseline's.
func (t timings) report(b *testing.B) {
	median := func(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }
	for name, both := range t {
		b.ReportMetric(median(both[0]), name+"-ms")
		if both[1] != nil {
			b.ReportMetric(median(both[0])/median(both[1]), name+"-x")
		}
	}
	b.ReportMetric(0, "ns/op")
}
