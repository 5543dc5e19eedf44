package store

import (
	"context"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"time"

	sqlite3 "modernc.org/sqlite/lib"
)

// migrations are applied in the order of their names, and user_version counts
// those that a file has had. A released one is never edited.
//
//go:embed migrations/*.sql
var migrations embed.FS

const applicationID = 0x50494e46 // "PINF"

var errForeign = errors.New("it is not a pinfall database")

func (s *Store) migrate(ctx context.Context) error {
	names, err := fs.Glob(migrations, "migrations/*.sql")
	if err != nil {
		return err
	}
	// A read-only look first, since even choosing WAL would change a stranger's file.
	var version int
	err = s.read(ctx, func(tx session) (err error) {
		version, err = tx.version(len(names))
		return err
	})
	if hasCode(err, sqlite3.SQLITE_NOTADB) {
		return errForeign
	} else if err != nil {
		return err
	}
	if err := s.useWAL(ctx); err != nil || version == len(names) {
		return err
	}
	return s.write(ctx, func(tx session) error {
		version, err := tx.version(len(names)) // another process may have got here first
		if err != nil {
			return err
		}
		for _, name := range names[version:] {
			script, err := migrations.ReadFile(name)
			if err != nil {
				return err
			}
			if err := tx.exec(string(script)); err != nil {
				return fmt.Errorf("%s: %w", name, err)
			}
		}
		return tx.exec(fmt.Sprintf("PRAGMA application_id = %d; PRAGMA user_version = %d", applicationID, len(names)))
	})
}

func (s session) version(newest int) (int, error) {
	var application, version, tables int
	err := s.row(`SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
		FROM pragma_application_id, pragma_user_version`).Scan(&application, &version, &tables)
	switch blank := application == 0 && version == 0 && tables == 0; {
	case err != nil:
		return 0, err
	case !blank && (application != applicationID || version < 0):
		return 0, errForeign
	case version > newest:
		return 0, fmt.Errorf("it has format %d, from a newer pinfall; this one reads up to format %d", version, newest)
	}
	return version, nil
}

// useWAL tries again by itself, because SQLite does not wait for the lock that
// the change needs when two processes make a database at once.
func (s *Store) useWAL(ctx context.Context) error {
	for try := 0; ; try++ {
		var mode string
		err := s.writer.QueryRowContext(ctx, "PRAGMA journal_mode = WAL").Scan(&mode)
		if err == nil && mode != "wal" {
			return errors.New("its file system cannot hold a write-ahead log; use a local disk")
		}
		if !hasCode(err, sqlite3.SQLITE_BUSY) || try == 100 {
			return err
		}
		time.Sleep(20 * time.Millisecond)
	}
}
