//go:build linux

package e2e

import (
	"bytes"
	"database/sql"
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
		refused bool
	}{
		{"score --format total --file", 200_000, func(n int) []byte { return bytes.Repeat(line, n) }, false},
		{"score --format total --file", 2_000_000, func(n int) []byte { return bytes.Repeat(line, n) }, false},
		{"import", 10_000, bowltest.History, false},
		{"import", 100_000, bowltest.History, false},
		{"import", 1_010_000, func(n int) []byte { return pinPalBackup(b, n) }, true},
		{"league import", 5_000_000, func(n int) []byte { return append([]byte(`{"bowlers":[`), bytes.Repeat([]byte("{},"), n)...) }, true},
	} {
		args, path := strings.Fields(c.command), filepath.Join(b.TempDir(), "games")
		b.Run(fmt.Sprint(args[0], "/", c.games), func(b *testing.B) {
			check(b, os.WriteFile(path, c.file(c.games), 0o600))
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
				if err := cmd.Wait(); (err != nil) != c.refused {
					b.Fatal(args, err)
				}
			}
			b.ReportMetric(peak, "peak-MB")
		})
	}
}

// pinPalBackup returns a backup of about 200 bytes a game.
func pinPalBackup(b *testing.B, games int) []byte {
	path := filepath.Join(b.TempDir(), "backup")
	db, err := sql.Open("sqlite", path)
	check(b, err)
	_, err = db.ExecContext(b.Context(), `CREATE TABLE frame (gamefk); CREATE TABLE game (score, notes);
		WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?) INSERT INTO game SELECT 150, printf('%.190c', 'x') FROM n`, games)
	check(b, err)
	check(b, db.Close())
	file, err := os.ReadFile(path)
	check(b, err)
	return file
}
