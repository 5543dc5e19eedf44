package sqlite

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"regexp"

	sqlite3 "modernc.org/sqlite/lib"

	"github.com/pinfall/pinfall/internal/record"
)

// Backup writes a consistent copy to a file that must not exist yet. Others may
// go on writing meanwhile.
func (s *Store) Backup(ctx context.Context, path string) error {
	if _, err := os.Lstat(path); err == nil {
		return fmt.Errorf("%s exists already: choose another name", path)
	}
	path, err := filepath.Abs(path) // or SQLite would read "file:x" as an address
	if err != nil {
		return err
	}
	sweepPartials(ctx, path)
	// The copy takes its name only when it is whole.
	partial := path + ".pinfall-" + record.NewID()[:8] + ".partial"
	if err := createPrivate(partial); err != nil {
		return fmt.Errorf("cannot write %s: %w", path, errors.Unwrap(err))
	}
	if err = s.copyTo(ctx, partial); err == nil {
		err = os.Rename(partial, path)
	}
	if err != nil {
		return errors.Join(fmt.Errorf("cannot write %s: %w", path, explain(err)), os.Remove(partial))
	}
	return nil
}

func (s *Store) copyTo(ctx context.Context, path string) error {
	return s.withReader(ctx, func(c *conn) error {
		// query_only forbids even this. The file itself is still only read.
		var was bool
		if err := c.row("setting", "PRAGMA query_only", nil, &was); err != nil {
			return err
		}
		err := c.script("PRAGMA query_only = OFF; VACUUM INTO ?", path)
		return errors.Join(err, c.script(fmt.Sprint("PRAGMA query_only = ", was)))
	})
}

var partialName = regexp.MustCompile(`\.pinfall-[a-z2-7]{8}\.partial$`)

// sweepPartials deletes what killed backups left in the folder of a new one. A
// backup that is still running holds a lock on its file, and so is left alone.
func sweepPartials(ctx context.Context, path string) {
	entries, _ := os.ReadDir(filepath.Dir(path)) // the backup itself will say what is wrong with the folder
	for _, entry := range entries {
		partial := filepath.Join(filepath.Dir(path), entry.Name())
		if !partialName.MatchString(entry.Name()) {
			continue
		}
		probe := (&Store{path: partial}).connect(url.Values{"mode": {"rw"}}, 0)
		_, err := probe.ExecContext(ctx, "BEGIN EXCLUSIVE; ROLLBACK")
		if probe.Close() == nil && !hasCode(err, sqlite3.SQLITE_BUSY) {
			_, _ = os.Remove(partial), os.Remove(partial+"-journal")
		}
	}
}
