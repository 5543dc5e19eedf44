// Package store keeps matches, games and bowlers in one SQLite file. Several
// processes may have the file open at once.
package store

import (
	"context"
	"crypto/rand"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

// ErrNotFound is wrapped by the error for a match, game, bowler or import that is not there.
var ErrNotFound = errors.New("not found")

// A Store is an open database. It is safe for concurrent use.
type Store struct {
	// SQLite takes one writer at a time. With one connection, writes queue
	// here and not in its sleep-and-retry loop.
	writer  *sql.DB
	readers *sql.DB
}

// waitForWriter outlasts the largest import by another process.
const waitForWriter = "busy_timeout(120000)"

// Open opens a database, making or upgrading it as needed. A file that is not
// pinfall's, or is from a newer version, is refused untouched.
func Open(ctx context.Context, path string) (*Store, error) {
	s, err := open(ctx, path)
	if err != nil {
		return nil, fmt.Errorf("cannot open the database %s: %w", path, err)
	}
	return s, nil
}

func open(ctx context.Context, path string) (*Store, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	if err := createPrivate(path); err != nil && !errors.Is(err, os.ErrExist) {
		return nil, errors.Unwrap(err)
	}
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return nil, errors.New("it is a folder")
	}
	s := &Store{
		writer: connect(path, 1, url.Values{
			"_pragma": {waitForWriter, "synchronous(FULL)", "foreign_keys(1)", "journal_size_limit(16777216)", "cache_size(-8192)"},
			"_txlock": {"immediate"}, // a read that became a write would fail at once instead of waiting
		}),
		readers: connect(path, 8, url.Values{"_pragma": {waitForWriter}, "mode": {"ro"}}),
	}
	if err := s.migrate(ctx); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

// createPrivate makes an empty file that only its owner can read, since a database holds the key.
func createPrivate(path string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL|os.O_WRONLY, 0o600)
	if err != nil {
		return err
	}
	return file.Close()
}

// connect puts the pragmas in the address, so that every connection has them.
func connect(path string, connections int, options url.Values) *sql.DB {
	options.Set("_error_rc", "1")
	address := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), RawQuery: options.Encode()}
	db, _ := sql.Open("sqlite", address.String()) // fails only for an unknown driver
	db.SetMaxOpenConns(connections)
	db.SetMaxIdleConns(connections)
	return db
}

// Close closes the database. The writer goes last, to fold the log into the file.
func (s *Store) Close() error { return errors.Join(s.readers.Close(), s.writer.Close()) }

// IsFull reports whether err comes from a disk that takes no more.
func IsFull(err error) bool {
	return hasCode(err, sqlite3.SQLITE_FULL) || hasCode(err, sqlite3.SQLITE_IOERR)
}

func hasCode(err error, primary int) bool {
	e, ok := errors.AsType[*sqlite.Error](err)
	return ok && e.Code()&0xff == primary
}

// A session is one transaction.
type session struct {
	ctx context.Context
	tx  *sql.Tx
}

func (s *Store) write(ctx context.Context, work func(session) error) error {
	return transact(ctx, s.writer, work)
}

func (s *Store) read(ctx context.Context, work func(session) error) error {
	return transact(ctx, s.readers, work)
}

func transact(ctx context.Context, db *sql.DB, work func(session) error) error {
	tx, err := db.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }() // does nothing after a commit
	// The transaction already ends with ctx. Giving it to each statement too
	// would cost the driver a goroutine a statement.
	if err := work(session{context.WithoutCancel(ctx), tx}); err != nil {
		return err
	}
	return tx.Commit()
}

func (s session) exec(query string, args ...any) error {
	_, err := s.tx.ExecContext(s.ctx, query, args...)
	return err
}

func (s session) row(query string, args ...any) *sql.Row {
	return s.tx.QueryRowContext(s.ctx, query, args...)
}

// each calls scan for every row of a query.
func (s session) each(scan func(*sql.Rows) error, query string, args ...any) error {
	rows, err := s.tx.QueryContext(s.ctx, query, args...)
	if err != nil {
		return err
	}
	defer func() { _ = rows.Close() }()
	for rows.Next() {
		if err := scan(rows); err != nil {
			return err
		}
	}
	return rows.Err()
}

// column returns the only column of a query.
func column[T any](s session, query string, args ...any) (values []T, err error) {
	err = s.each(func(rows *sql.Rows) error {
		var value T
		err := rows.Scan(&value)
		values = append(values, value)
		return err
	}, query, args...)
	return values, err
}

// found names what a query was looking for when it found no row.
func found(what string, err error) error {
	if errors.Is(err, sql.ErrNoRows) {
		return fmt.Errorf("%s %w", what, ErrNotFound)
	}
	return err
}

// newID returns 26 characters that cannot be guessed.
func newID() string { return strings.ToLower(rand.Text()) }
