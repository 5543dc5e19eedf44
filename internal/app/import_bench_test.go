package app_test

import (
	"bytes"
	"crypto/rand"
	"database/sql"
	"fmt"
	"path/filepath"
	"testing"
	"time"

	"github.com/pinfall/pinfall/internal/app"
	"github.com/pinfall/pinfall/internal/bowltest"
	"github.com/pinfall/pinfall/internal/sheet"
	"github.com/pinfall/pinfall/internal/store/sqlite"
)

// BenchmarkImport times reading and storing a CSV file, and doing so again,
// beside bare inserts of as many rows.
func BenchmarkImport(b *testing.B) {
	for _, games := range []int{10_000, 100_000} {
		csv := bowltest.History(games)
		b.Run(fmt.Sprint(games), func(b *testing.B) {
			var took [2]time.Duration
			var bare time.Duration
			for b.Loop() {
				s := open(b)
				var file *sheet.Reading
				for i := range took {
					began := time.Now()
					file = must(s.ReadFile(b.Context(), "history.csv", bytes.NewReader(csv), sheet.Options{}))
					must(s.Import(b.Context(), []*sheet.Reading{file}, app.ImportOptions{}))
					took[i] += time.Since(began)
				}
				bare += bareInserts(b, file.Games)
			}
			b.ReportMetric(float64(took[0].Microseconds())/float64(b.N*games), "µs/game")
			b.ReportMetric(float64(took[1].Microseconds())/float64(b.N*games), "µs/game-again")
			b.ReportMetric(float64(took[0])/float64(bare), "x-bare")
		})
	}
}

// bareInserts times one prepared statement in one transaction, with the values made beforehand.
func bareInserts(b *testing.B, games []*sheet.Entry) time.Duration {
	path := filepath.Join(b.TempDir(), "bare.db")
	check(b, must(sqlite.Open(b.Context(), path)).Close())
	db := must(sql.Open("sqlite", path+"?_pragma=synchronous(FULL)&_pragma=cache_size(-8192)"))
	defer func() { check(b, db.Close()) }()
	var rows [][]any
	for i, g := range games {
		rows = append(rows, []any{rand.Text(), i / 3 % bowltest.Bowlers, g.Date, g.Event, g.Number, g.Balls.String()})
	}
	began := time.Now()
	tx := must(db.Begin())
	insert := must(tx.Prepare(`INSERT INTO games (id, bowler_id, import_id, rules, date, event, location, number, marks)
		VALUES (?, ?, 1, 'tenpin', ?, ?, '', ?, ?)`))
	for _, row := range rows {
		must(insert.Exec(row...))
	}
	check(b, tx.Commit())
	return time.Since(began)
}
