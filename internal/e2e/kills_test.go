//go:build unix && kills

package e2e

import (
	"database/sql"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/pinfall/pinfall/internal/bowltest"
)

// These kill pinfall at random moments, and fill its disk at random points, for some minutes:
//
//	go test -tags kills -run Kills -v -timeout 30m ./internal/e2e
const (
	kills     = 60 // of each kind
	fullDisks = 20
)

func output(t *testing.T, args ...string) string {
	t.Helper()
	out, err := pinfall(t, args...).CombinedOutput()
	if err != nil {
		t.Fatalf("pinfall %v: %v: %s", args, err, out)
	}
	return string(out)
}

func writeTemporary(t *testing.T, name string, data []byte) string {
	path := filepath.Join(t.TempDir(), name)
	check(t, os.WriteFile(path, data, 0o600))
	return path
}

func inDatabase(t *testing.T, path, query string) (answer string) {
	db, err := sql.Open("sqlite", path)
	check(t, err)
	defer func() { check(t, db.Close()) }()
	check(t, db.QueryRow(query).Scan(&answer))
	return answer
}

func checkSound(t *testing.T, db string) {
	t.Helper()
	const query = `SELECT (SELECT group_concat(integrity_check) FROM pragma_integrity_check) || (SELECT count(*) FROM pragma_foreign_key_check)`
	if answer := inDatabase(t, db, query); answer != "ok0" {
		t.Fatalf("the database is damaged: %s", answer)
	}
}

// killDuring runs a command on copies of a database, killing it at any moment up to its end or
// leaving it too little room. What state then reads must be as before it or as after it: as after
// it if the command had ended well, and as before it if the command had said that it failed.
func killDuring(t *testing.T, rng *rand.Rand, original string, state func(db string) string, command ...string) {
	data, err := os.ReadFile(original)
	check(t, err)
	db := writeTemporary(t, "a.db", data)
	before, began := state(db), time.Now()
	output(t, append(command, "--db", db)...)
	took, after, done := time.Since(began), state(db), map[bool]int{}
	grown, err := os.Stat(db)
	check(t, err)
	for try := range kills + fullDisks {
		db, killed := writeTemporary(t, "a.db", data), try < kills
		cmd := pinfall(t, append(command, "--db", db)...)
		if !killed { // small limits are the likelier, since a small change writes little
			limitFiles(cmd, 1+rng.Int64N(1+rng.Int64N(2*grown.Size()/512)))
		}
		check(t, cmd.Start())
		if killed {
			time.Sleep(time.Duration(rng.Int64N(int64(took * 11 / 10))))
			_ = cmd.Process.Kill() // it may have ended
		}
		acknowledged := cmd.Wait() == nil
		switch found := state(db); {
		case found == after && (acknowledged || killed):
			done[killed]++
		case found != before || acknowledged:
			t.Fatalf("killed: %v, acknowledged: %v, but found\n%.2000s", killed, acknowledged, found)
		}
		checkSound(t, db)
		check(t, os.RemoveAll(filepath.Dir(db)))
	}
	if t.Logf("%d of %d kills and %d of %d full disks left it done, and the rest not begun", done[true], kills, done[false], fullDisks); before == after {
		t.Error("the command changes nothing")
	}
}

func TestKillsDuringAnImport(t *testing.T) {
	db := filepath.Join(t.TempDir(), "a.db")
	output(t, "import", "--db", db, writeTemporary(t, "a.csv", bowltest.History(2000)))
	edited := strings.Replace(string(bowltest.History(6000)), "Bowler 7,", "Bowler Seven,", 3)
	state := func(db string) string {
		return output(t, "stats", "--db", db, "--format", "csv") + inDatabase(t, db, "SELECT count(*) FROM imports")
	}
	killDuring(t, bowltest.Seeded(1), db, state, "import", writeTemporary(t, "a.csv", []byte(edited)))
}

// cup returns a database with a league that has no scores yet, and a file of them all.
func cup(t *testing.T, rng *rand.Rand) (db, file string) {
	const teams, weeks = 12, 20
	var names, nights []string
	scores := []byte("Week,Date,Team,Bowler,Game 1,Game 2,Game 3\n")
	for team := range teams {
		names = append(names, fmt.Sprintf(`{"name":"Team %d"}`, team))
	}
	for week := 1; week <= weeks; week++ {
		var pairs []string
		for team := range teams {
			if team%2 == 0 {
				pairs = append(pairs, fmt.Sprintf(`{"lane":%d,"sides":[{"team":"Team %d"},{"team":"Team %d"}]}`, team+1, team, team+1))
			}
			for seat := range 4 {
				scores = fmt.Appendf(scores, "%d,2026-03-%02[1]d,Team %d,Bowler %d,%d,%d,%d\n", week, team, 4*team+seat, 99+rng.IntN(200), 99+rng.IntN(200), 99+rng.IntN(200))
			}
		}
		nights = append(nights, fmt.Sprintf(`{"week":%d,"date":"2026-03-%02[1]d","matches":[%s]}`, week, strings.Join(pairs, ",")))
	}
	db = filepath.Join(t.TempDir(), "a.db")
	output(t, "league", "import", "--db", db, writeTemporary(t, "a.json", fmt.Appendf(nil,
		`{"pinfall_league":1,"name":"Cup","team_size":4,"teams":[%s],"weeks":[%s]}`, strings.Join(names, ","), strings.Join(nights, ","))))
	return db, writeTemporary(t, "a.csv", scores)
}

// cupState reads the league, the history, and how many sources its games have.
func cupState(t *testing.T) func(string) string {
	return func(db string) string {
		return output(t, "league", "export", "--db", db, "Cup") + output(t, "stats", "--db", db, "--format", "csv") +
			inDatabase(t, db, `SELECT total(json_array_length(sources, '$.tellings')) FROM games`)
	}
}

func TestKillsDuringALeagueSave(t *testing.T) {
	rng := bowltest.Seeded(2)
	db, scores := cup(t, rng)
	killDuring(t, rng, db, cupState(t), "league", "scores", "Cup", scores)
}

func TestKillsWhileGamesAreJoinedAndWithdrawn(t *testing.T) {
	rng := bowltest.Seeded(5)
	db, scores := cup(t, rng)
	output(t, "league", "scores", "--db", db, "Cup", scores)
	killDuring(t, rng, db, cupState(t), "import", scores)
	output(t, "import", "--db", db, scores)
	killDuring(t, rng, db, cupState(t), "import", "--undo", "1")
}

func TestKillsDuringAPayment(t *testing.T) {
	db := filepath.Join(t.TempDir(), "a.db")
	const name = "Tuesday Mixed, spring"
	output(t, "league", "import", "--db", db, "../../docs/tuesday-mixed-spring.json")
	state := func(db string) string {
		return output(t, "league", "export", "--db", db, name) + inDatabase(t, db, "SELECT count(*) FROM league_log")
	}
	killDuring(t, bowltest.Seeded(6), db, state, "league", "pay", name, "Nora Quill", "18.50", "--week", "5", "--id", "a1")
}

func TestKillsDuringTheUpgrade(t *testing.T) {
	for _, was := range []string{"1", "2"} {
		t.Run("from format "+was, func(t *testing.T) { killDuringUpgrade(t, was) })
	}
}

func killDuringUpgrade(t *testing.T, was string) {
	data, err := os.ReadFile("../promises/testdata/format-" + was + "/pinfall.db")
	check(t, err)
	db := writeTemporary(t, "a.db", data)
	inDatabase(t, db, `WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 10000)
		INSERT INTO games (id, bowler_id, rules, date, event, location, number, total)
		SELECT 'more' || i, (SELECT min(id) FROM bowlers), 'tenpin', '', '', '', 0, i % 301 FROM n RETURNING 1`)
	state := func(db string) string {
		backups, _ := filepath.Glob(db + ".*.bak")
		format := inDatabase(t, db, "PRAGMA user_version")
		if format != was && len(backups) != 1 {
			t.Fatalf("format %s, with the backups %v", format, backups)
		}
		return format + output(t, "export", "--db", db)
	}
	killDuring(t, bowltest.Seeded(3), db, state, "key", "--replace")
}

// Several matches are bowled at once, so that kills fall among taps that share a commit.
func TestKillsDuringTaps(t *testing.T) {
	s, rng := newServer(t), bowltest.Seeded(4)
	for range kills {
		acknowledged, base := make([]match, 4), s.url("/api/v1/matches/")
		var players sync.WaitGroup
		for i := range acknowledged {
			acknowledged[i] = s.api("", `{"teams":[{"name":"Owls","bowlers":["Ann","Bo"]},{"name":"Larks","bowlers":["Cy","Di"]}]}`)
		}
		for i := range acknowledged {
			players.Go(func() {
				for ball := range 1000 {
					m, err := play(base, acknowledged[i], ball)
					if err != nil {
						return
					}
					acknowledged[i] = m
				}
			})
		}
		time.Sleep(time.Duration(rng.IntN(150_000)) * time.Microsecond)
		s.kill()
		players.Wait()
		s.start()
		for _, m := range acknowledged {
			s.checkNothingLost(m)
		}
	}
	s.kill()
	checkSound(t, s.db)
	const astray = `SELECT count(*) FROM matches, json_each(body, '$.games') AS seat LEFT JOIN games ON games.id = seat.value ->> 'id'
		WHERE games.marks IS NOT seat.value ->> '$.balls.marks'`
	if games := inDatabase(t, s.db, astray); games != "0" {
		t.Errorf("%s games differ between their match and the history", games)
	}
}
