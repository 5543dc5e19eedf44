package cli_test

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/pinfall/pinfall/internal/cli"
	"github.com/pinfall/pinfall/internal/league"
	"github.com/pinfall/pinfall/internal/league/leaguetest"
)

// BenchmarkLeagueStandings shows the sheet of 48 teams of five, beside the
// statistics of the same games, for half a season, a whole one and two.
func BenchmarkLeagueStandings(b *testing.B) {
	for _, weeks := range []int{17, 34, 68} {
		b.Run(fmt.Sprint(weeks, "-weeks"), func(b *testing.B) {
			db := filepath.Join(b.TempDir(), "a.db")
			run := func(stdin io.Reader, args ...string) time.Duration {
				began := time.Now()
				if cli.Run(append(args, "--db", db), stdin, io.Discard, os.Stderr) != 0 {
					b.Fatal(args, "failed")
				}
				return time.Since(began)
			}
			rules := league.DefaultRules(5)
			rules.Handicap = league.Handicap{Percent: 90, Base: 220}
			l := leaguetest.Season(rules, 48, weeks, 1)
			var file bytes.Buffer
			if err := l.Write(&file); err != nil {
				b.Fatal(err)
			}
			run(&file, "league", "import", "-")

			var standings, stats time.Duration
			for b.Loop() {
				standings += run(nil, "league", "standings", l.Name)
				stats += run(nil, "stats")
			}
			b.ReportMetric(standings.Seconds()*1000/float64(b.N*weeks), "ms/week")
			b.ReportMetric(float64(standings)/float64(stats), "x-stats")
		})
	}
}
