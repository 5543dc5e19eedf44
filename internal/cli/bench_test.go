package cli_test

import (
	"bufio"
	"bytes"
	"os"
	"strconv"
	"testing"
	"time"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/bowltest"
	"github.com/pinfall/pinfall/internal/cli"
)

// BenchmarkScoreTotals scores two million lines, beside the plain loop behind a bufio.Scanner.
func BenchmarkScoreTotals(b *testing.B) {
	var games []byte
	rng := bowltest.Seeded(7)
	for range 100_000 {
		games = append(append(games, bowltest.Game(rng, pinfall.Tenpin).String()...), '\n')
	}
	file := bytes.Repeat(games, 20)
	var got, want bytes.Buffer
	var ours, plain time.Duration
	for b.Loop() {
		got.Reset()
		want.Reset()
		began := time.Now()
		cli.Run([]string{"score", "--format", "total"}, bytes.NewReader(file), &got, os.Stderr)
		between := time.Now()
		out := bufio.NewWriter(&want)
		for lines := bufio.NewScanner(bytes.NewReader(file)); lines.Scan(); {
			_, _ = out.Write(append(strconv.AppendInt(out.AvailableBuffer(), int64(bowltest.PlainScoreMarks(lines.Bytes())), 10), '\n'))
		}
		if out.Flush() != nil || !bytes.Equal(got.Bytes(), want.Bytes()) {
			b.Fatal("the totals differ")
		}
		ours, plain = ours+between.Sub(began), plain+time.Since(between)
	}
	b.ReportMetric(float64(ours)/float64(b.N)/2e6, "ns/line")
	b.ReportMetric(float64(ours)/float64(plain), "x-plain")
}
