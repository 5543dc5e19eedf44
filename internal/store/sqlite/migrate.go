package sqlite

import (
	"context"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"strconv"
	"strings"
	"time"

	sqlite3 "modernc.org/sqlite/lib"
)

//go:embed migrations/*.sql
var embedded embed.FS

var migrationFiles fs.FS = embedded

// migrations are applied in the order of their names. Each begins with the number of the
// format that it is part of, which user_version holds. A released one is never edited.
var migrations, _ = fs.Glob(migrationFiles, "migrations/*.sql") // the pattern is well formed

// sequels finish the migrations whose work SQL cannot do alone.
var sequels = map[string]func(*conn) error{"003_leagues.sql": totalLeagueScores}

func formatOf(migration string) int {
	number, _, _ := strings.Cut(path.Base(migration), "_")
	format, _ := strconv.Atoi(number) // the names are our own
	return format
}

func latestFormat() int { return formatOf(migrations[len(migrations)-1]) }

const applicationID = 0x50494e46 // "PINF"

var errForeign = errors.New("it is not a pinfall database")

// format returns the format of the file, which is 0 for a blank one.
func (s *Store) format(ctx context.Context) (format int, err error) {
	err = s.withReader(ctx, func(c *conn) (err error) {
		format, err = c.format()
		return err
	})
	return format, err
}

func (c *conn) format() (int, error) {
	var application, format, tables int
	err := c.row("format", `SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
		FROM pragma_application_id, pragma_user_version`, nil, &application, &format, &tables)
	switch blank := application == 0 && format == 0 && tables == 0; {
	case err != nil:
		return 0, err
	case !blank && (application != applicationID || format < 0):
		return 0, errForeign
	case format > latestFormat():
		return 0, fmt.Errorf("it has format %d, from a newer pinfall; this one reads up to format %d", format, latestFormat())
	}
	return format, nil
}

// migrate follows SQLite's procedure for changing a table. Foreign keys are off,
// since with them on DROP TABLE deletes whatever refers to its rows, and that
// can be switched only outside a transaction. They are checked before the commit.
func (s *Store) migrate(ctx context.Context) error {
	c := s.writer.conn
	if err := c.script("PRAGMA foreign_keys = OFF"); err != nil {
		return err
	}
	err := s.writer.write(func() error {
		format, err := c.format() // another process may have got here first
		if err != nil || format == latestFormat() {
			return err
		}
		if format > 0 {
			if err := s.backUpFormat(ctx, format); err != nil {
				return err
			}
		}
		if err := c.upgradeFrom(format); err != nil {
			return err
		}
		return s.transact(ctx, c, func(t *tx) error { return t.refresh(format) })
	})
	return errors.Join(err, c.script("PRAGMA foreign_keys = ON"))
}

// refresh does the part of an upgrade that takes today's code, and so follows the last migration:
// it gives older games their sources, and works out again what is stored only for speed.
func (t *tx) refresh(from int) error {
	if err := t.refreshMentions(); err != nil {
		return err
	}
	if from < 3 {
		if err := t.upgradeHistory(); err != nil {
			return err
		}
	}
	return t.refreshLeagues()
}

// backUpFormat leaves a copy beside the file. One from an earlier upgrade may be
// of other data, so it stays too.
func (s *Store) backUpFormat(ctx context.Context, format int) error {
	backup := fmt.Sprintf("%s.format-%d.bak", s.path, format)
	for n := 2; ; n++ {
		if _, err := os.Lstat(backup); err != nil {
			return s.Backup(ctx, backup)
		}
		backup = fmt.Sprintf("%s.format-%d.%d.bak", s.path, format, n)
	}
}

func (c *conn) upgradeFrom(format int) error {
	for _, name := range migrations {
		if formatOf(name) <= format {
			continue
		}
		script, err := fs.ReadFile(migrationFiles, name)
		if err == nil {
			err = c.script(string(script))
		}
		if sequel := sequels[path.Base(name)]; sequel != nil && err == nil {
			err = sequel(c)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
	}
	var table string
	for err := range c.rows(`SELECT "table" FROM pragma_foreign_key_check`, nil, &table) {
		return errors.Join(err, fmt.Errorf("upgrading it would leave rows of %s that refer to nothing", table))
	}
	return c.script(fmt.Sprintf("PRAGMA application_id = %d; PRAGMA user_version = %d", applicationID, latestFormat()))
}

// script runs statements that are not worth keeping prepared.
func (c *conn) script(statements string, args ...any) error {
	_, err := c.sql.ExecContext(context.Background(), statements, args...)
	return err
}

// useWAL tries again by itself, because SQLite does not wait for the lock that
// the change needs when two processes make a database at once.
func (c *conn) useWAL() error {
	for try := 0; ; try++ {
		var mode string
		err := c.sql.QueryRowContext(context.Background(), "PRAGMA journal_mode = WAL").Scan(&mode)
		if err == nil && mode != "wal" {
			return errors.New("its file system cannot hold a write-ahead log; use a local disk")
		}
		if !hasCode(err, sqlite3.SQLITE_BUSY) || try == 100 {
			return err
		}
		time.Sleep(20 * time.Millisecond)
	}
}
