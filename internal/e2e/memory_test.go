//go:build linux

package e2e

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/pinfall/pinfall/internal/bowltest"
)

// BenchmarkMemory reports the peak resident memory of whole commands on files of two sizes.
func BenchmarkMemory(b *testing.B) {
	line := []byte("X 7/ 9- X -8 8/ -6 X X X81\n")
	for _, c := range []struct {
		command string
		games   int
		file    func(int) []byte
	}{
		{"score --format total --file", 200_000, func(n int) []byte { return bytes.Repeat(line, n) }},
		{"score --format total --file", 2_000_000, func(n int) []byte { return bytes.Repeat(line, n) }},
		{"import", 10_000, bowltest.History},
		{"import", 100_000, bowltest.History},
		{"league import", 5_000_000, func(n int) []byte { return append([]byte(`{"bowlers":[`), bytes.Repeat([]byte("{},"), n)...) }},
	} {
		args, path := strings.Fields(c.command), filepath.Join(b.TempDir(), "games")
		check(b, os.WriteFile(path, c.file(c.games), 0o600))
		b.Run(fmt.Sprint(args[0], "/", c.games), func(b *testing.B) {
			peak := 0.0
			for b.Loop() {
				cmd := pinfall(b, append(args, path)...)
				cmd.Env = append(cmd.Env, "PINFALL_DB="+filepath.Join(b.TempDir(), "a.db"))
				check(b, cmd.Start())
				// Its rusage would not do: that starts from this process's peak.
				for seen := 1.0; seen > 0; time.Sleep(2 * time.Millisecond) {
					seen = peakMB(cmd.Process)
					peak = max(peak, seen)
				}
				if err := cmd.Wait(); (err != nil) != (args[0] == "league") { // whose file is refused
					b.Fatal(args, err)
				}
			}
			b.ReportMetric(peak, "peak-MB")
		})
	}
}
