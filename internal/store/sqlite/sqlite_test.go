package sqlite

import (
	"bytes"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/fstest"
	"time"

	"github.com/pinfall/pinfall/internal/app"
	"github.com/pinfall/pinfall/internal/record"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func newPath(t testing.TB) string { return filepath.Join(t.TempDir(), "new folder", "a?b#c%20.db") }

func openAt(t testing.TB, path string) *Store {
	t.Helper()
	s, err := Open(t.Context(), path)
	check(t, err)
	t.Cleanup(func() { check(t, s.Close()) })
	return s
}

// formatOne returns a copy of the first release's fixture, alone in a folder.
func formatOne(t *testing.T) string {
	path := filepath.Join(t.TempDir(), "old.db")
	check(t, os.WriteFile(path, must(os.ReadFile("../../promises/testdata/format-1/pinfall.db")), 0o600))
	return path
}

func put(t testing.TB, s *Store) error {
	return s.Write(t.Context(), func(w app.Writer) error { return w.PutDocument("test", "a", []byte("a")) })
}

func documents(t testing.TB, s *Store) (ids []string) {
	check(t, s.Read(t.Context(), func(r app.Reader) (err error) {
		ids, err = r.Documents("test")
		return err
	}))
	return ids
}

func countGames(t testing.TB, s *Store) (games int) {
	for _, err := range app.New(s).Games(t.Context(), record.Filter{}) {
		check(t, err)
		games++
	}
	return games
}

// untouched returns a check that a file, and the folder around it, are as they are now.
func untouched(t *testing.T, path string) func() {
	data, files := must(os.ReadFile(path)), len(must(os.ReadDir(filepath.Dir(path))))
	return func() {
		t.Helper()
		if now := must(os.ReadDir(filepath.Dir(path))); !bytes.Equal(must(os.ReadFile(path)), data) || len(now) != files {
			t.Errorf("%s was touched, among %v", path, now)
		}
	}
}

func TestOtherFilesAreRefusedUntouched(t *testing.T) {
	for script, want := range map[string]string{
		"":                   "not a pinfall database",
		"CREATE TABLE t (x)": "not a pinfall database",
		"PRAGMA application_id = 0x50494e46; PRAGMA user_version = 99": "newer pinfall",
	} {
		path := filepath.Join(t.TempDir(), "other.db")
		if script == "" {
			check(t, os.WriteFile(path, []byte("bowler,score\nAnn,150\n"), 0o600))
		} else {
			db := must(sql.Open("sqlite", path))
			must(db.Exec(script))
			check(t, db.Close())
		}
		same := untouched(t, path)
		_, err := Open(t.Context(), path)
		_, unread := OpenReadOnly(t.Context(), path)
		if !strings.Contains(fmt.Sprint(err), want) || !strings.Contains(fmt.Sprint(unread), want) {
			t.Errorf("%q: got %v and %v, want %q", script, err, unread, want)
		}
		same()
	}
}

func TestManyCanMakeOrUpgradeADatabaseAtOnce(t *testing.T) {
	for _, path := range []string{newPath(t), formatOne(t)} {
		var group sync.WaitGroup
		for range 6 {
			group.Go(func() {
				s, err := Open(t.Context(), path)
				if err == nil {
					err = s.Close()
				}
				if err != nil {
					t.Error(err)
				}
			})
		}
		group.Wait()
	}
}

func TestACommitReachesTheDisk(t *testing.T) {
	c := openAt(t, formatOne(t)).writer.conn
	for pragma, want := range map[string]string{"synchronous": "2", "fullfsync": "1", "journal_mode": "wal", "foreign_keys": "1"} {
		var got string
		if check(t, c.row(pragma, "PRAGMA "+pragma, nil, &got)); got != want {
			t.Errorf("%s is %s, want %s", pragma, got, want)
		}
	}
}

func TestAnUpgradeLeavesABackup(t *testing.T) {
	path := formatOne(t)
	games := countGames(t, openAt(t, path))
	backup := path + ".format-1.bak"
	var format int
	db := must(sql.Open("sqlite", backup))
	check(t, errors.Join(db.QueryRow("PRAGMA user_version").Scan(&format), db.Close()))
	if format != 1 || games == 0 || countGames(t, openAt(t, backup)) != games {
		t.Errorf("the backup has format %d, and not the %d games", format, games)
	}
}

// withMigration pretends that a later release has one more.
func withMigration(t *testing.T, script string) {
	files := fstest.MapFS{"999_later.sql": {Data: []byte(script)}}
	wasFiles, wasNames := migrationFiles, migrations
	migrationFiles, migrations = files, append(slices.Clone(migrations), "999_later.sql")
	t.Cleanup(func() { migrationFiles, migrations = wasFiles, wasNames })
}

func TestAMigrationMayRebuildATableButNotBreakAReference(t *testing.T) {
	path := formatOne(t)
	s := openAt(t, path)
	games := countGames(t, s)
	check(t, s.Close())
	t.Run("broken", func(t *testing.T) {
		withMigration(t, "DELETE FROM bowlers")
		if _, err := Open(t.Context(), path); !strings.Contains(fmt.Sprint(err), "refer to nothing") {
			t.Error(err)
		}
	})
	withMigration(t, `CREATE TABLE new (id INTEGER PRIMARY KEY, files TEXT, time TEXT);
		INSERT INTO new (id, files, time) SELECT id, files, time FROM imports; DROP TABLE imports; ALTER TABLE new RENAME TO imports`)
	if now := countGames(t, openAt(t, path)); now != games {
		t.Errorf("%d games of %d are left", now, games)
	}
}

func TestReadingChangesNothing(t *testing.T) {
	current, backup := formatOne(t), newPath(t)
	s := openAt(t, current)
	games := countGames(t, s)
	check(t, errors.Join(s.Backup(t.Context(), backup), s.Close()))
	for _, path := range []string{formatOne(t), current, backup} {
		for _, mode := range []os.FileMode{0o600, 0o400} {
			check(t, os.Chmod(path, mode))
			same := untouched(t, path)
			s := must(OpenReadOnly(t.Context(), path))
			if got, err := countGames(t, s), put(t, s); got != games || !errors.Is(err, app.ErrReadOnly) {
				t.Errorf("%s: %d games of %d, and a write gave %v", path, got, games, err)
			}
			check(t, errors.Join(s.Backup(t.Context(), newPath(t)), s.Close()))
			same()
		}
	}
}

func TestABusyDatabaseSaysSo(t *testing.T) {
	defer func(was time.Duration) { patience = was }(patience)
	patience = 10 * time.Millisecond
	path := newPath(t)
	s, other := openAt(t, path), openAt(t, path)
	check(t, other.Write(t.Context(), func(app.Writer) error {
		if err := put(t, s); !errors.Is(err, app.ErrBusy) || documents(t, s) != nil {
			t.Errorf("got %v", err)
		}
		return nil
	}))
	check(t, put(t, s))
}

func TestWritesThatArriveTogetherShareACommitAndFailAlone(t *testing.T) {
	s := openAt(t, newPath(t))
	refused := errors.New("refused")
	var writers sync.WaitGroup
	groups := map[*group]bool{}
	check(t, s.Write(t.Context(), func(app.Writer) error {
		for i := range 9 {
			writers.Go(func() {
				defer func() { _ = recover() }()
				err := s.Write(t.Context(), func(w app.Writer) error {
					groups[s.writer.group] = true
					if check(t, w.PutDocument("test", fmt.Sprint(i), nil)); i%3 == 1 {
						panic("a fault")
					}
					return []error{refused, nil, nil}[i%3]
				})
				if errors.Is(err, refused) != (i%3 == 0) {
					t.Errorf("write %d: %v", i, err)
				}
			})
		}
		for s.writer.waiting.Load() < 9 {
			time.Sleep(time.Millisecond)
		}
		return nil
	}))
	if writers.Wait(); len(groups) != 1 || fmt.Sprint(documents(t, s)) != "[2 5 8]" {
		t.Errorf("%d commits kept %v", len(groups), documents(t, s))
	}
}

func TestBackup(t *testing.T) {
	s, folder := openAt(t, newPath(t)), t.TempDir()
	check(t, put(t, s))
	killed, running := filepath.Join(folder, "old.db.pinfall-abcdefgh.partial"), filepath.Join(folder, "other.db.pinfall-abcdefgh.partial")
	check(t, os.WriteFile(killed, []byte("SQLite format 3\x00, cut short"), 0o600))
	mine := filepath.Join(folder, "film.download.partial")
	check(t, os.WriteFile(mine, nil, 0o600))
	lock := must(must(sql.Open("sqlite", running+"?_txlock=exclusive")).Begin())

	path := filepath.Join(folder, "copy.db")
	check(t, s.Backup(t.Context(), path))
	if left := must(filepath.Glob(filepath.Join(folder, "*.partial"))); !slices.Equal(left, []string{mine, running}) {
		t.Errorf("%v are left", left)
	}
	check(t, lock.Rollback())
	if got := documents(t, openAt(t, path)); len(got) != 1 {
		t.Errorf("the copy holds %v", got)
	}
	if s.Backup(t.Context(), path) == nil {
		t.Error("a backup replaced a file")
	}
}

func TestATransactionStopsAtItsFirstFailure(t *testing.T) {
	s := openAt(t, newPath(t))
	err := s.Write(t.Context(), func(w app.Writer) error {
		check(t, w.PutDocument("note", "before", nil))
		// As on a full disk, the statement fails and takes the transaction with it.
		if w.(*tx).exec(`INSERT OR ROLLBACK INTO documents VALUES ('note', 'before', x'')`) == nil || w.PutDocument("note", "after", nil) == nil {
			t.Error("a statement ran")
		}
		return nil
	})
	if err == nil {
		t.Error("the failure was forgotten")
	}
	check(t, s.Read(t.Context(), func(r app.Reader) error {
		notes, err := r.Documents("note")
		if notes != nil {
			t.Error("stored", notes)
		}
		return err
	}))
}
