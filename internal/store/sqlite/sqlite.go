// Package sqlite is the store of the server and the command line: one SQLite
// file, which several processes may have open at once.
package sqlite

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/pinfall/pinfall/internal/app"
	"github.com/pinfall/pinfall/internal/store/decoded"
)

// A Store is an open database. It is an [app.Store].
type Store struct {
	path      string
	pools     []*sql.DB
	readers   chan *conn // nil stands for one that is not open yet
	writer    *writer    // nil if the store only reads
	decoded   decoded.Matches
	temporary string // a folder to delete on closing
}

const readers = 8

// patience is how long to wait for another process's lock. It outlasts an import of half a million games.
var patience = 15 * time.Second

// Open opens a database, making or upgrading it as needed. A file that is not
// pinfall's, or is from a newer version, is refused untouched.
func Open(ctx context.Context, path string) (*Store, error) { return opening(ctx, path, open) }

// OpenReadOnly opens a database without changing it, even if it has an older format.
func OpenReadOnly(ctx context.Context, path string) (*Store, error) {
	return opening(ctx, path, openReadOnly)
}

// OpenEmpty returns a store with nothing in it, which leaves nothing behind.
func OpenEmpty(ctx context.Context) (*Store, error) {
	return openTemporary(ctx, func(string) error { return nil })
}

func opening(ctx context.Context, path string, open func(context.Context, string) (*Store, error)) (s *Store, err error) {
	whole, err := filepath.Abs(path) // or SQLite would read "file:x" as an address
	if info, _ := os.Stat(path); info != nil && info.IsDir() {
		err = errors.New("it is a folder")
	}
	if err == nil {
		s, err = open(ctx, whole)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot open the database %s: %w", path, explain(err))
	}
	return s, nil
}

func open(ctx context.Context, path string) (*Store, error) {
	if err := createPrivate(path); err != nil && !errors.Is(err, os.ErrExist) {
		return nil, errors.Unwrap(err)
	}
	s := newStore(path, url.Values{"mode": {"ro"}})
	format, err := s.format(ctx) // before anything writes, since even choosing WAL would change a stranger's file
	if err == nil {
		err = s.openWriter(ctx, format)
	}
	if err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

func (s *Store) openWriter(ctx context.Context, format int) error {
	c, err := newConn(ctx, s.connect(url.Values{"_pragma": {
		"synchronous(FULL)", "fullfsync(1)", // on macOS a plain sync stops at the disk's cache
		"foreign_keys(1)", "journal_size_limit(16777216)", "cache_size(-8192)", "temp_store(MEMORY)",
	}}, patience))
	if err != nil {
		return err
	}
	s.writer = &writer{conn: c}
	if err := c.useWAL(); err != nil || format == latestFormat() {
		return err
	}
	return s.migrate(ctx)
}

func openReadOnly(ctx context.Context, path string) (*Store, error) {
	// With mode=ro SQLite would leave its log and index beside the file for good.
	s := newStore(path, url.Values{"mode": {"rw"}, "_pragma": {"query_only(1)"}})
	if _, err := os.Stat(path + "-wal"); err != nil && !canWriteBeside(path) {
		s = newStore(path, url.Values{"immutable": {"1"}}) // with no log, nobody has it open
	}
	format, err := s.format(ctx)
	switch {
	case err != nil:
		return nil, errors.Join(err, s.Close())
	case format == latestFormat():
		return s, nil
	}
	upgraded, err := openTemporary(ctx, func(path string) error { return s.copyTo(ctx, path) })
	return upgraded, errors.Join(err, s.Close())
}

// canWriteBeside reports whether a file, and the log that SQLite would keep beside it, can be written.
func canWriteBeside(path string) bool {
	if info, err := os.Stat(path); err != nil || info.Mode()&0o200 == 0 {
		return false
	}
	probe, err := os.CreateTemp(filepath.Dir(path), ".pinfall")
	return err == nil && errors.Join(probe.Close(), os.Remove(probe.Name())) == nil
}

// openTemporary opens a database that fill makes, only to read it.
func openTemporary(ctx context.Context, fill func(path string) error) (s *Store, err error) {
	folder, err := os.MkdirTemp("", "pinfall")
	if err != nil {
		return nil, err
	}
	path := filepath.Join(folder, "copy.db")
	if err = fill(path); err == nil {
		s, err = open(ctx, path)
	}
	if err != nil {
		return nil, errors.Join(err, os.RemoveAll(folder))
	}
	s.temporary = folder
	return s, nil
}

func newStore(path string, readerOptions url.Values) *Store {
	s := &Store{path: path, readers: make(chan *conn, readers)}
	s.connect(readerOptions, patience)
	for range readers {
		s.readers <- nil
	}
	return s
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
func (s *Store) connect(options url.Values, patience time.Duration) *sql.DB {
	options.Add("_pragma", fmt.Sprintf("busy_timeout(%d)", patience.Milliseconds()))
	options.Set("_error_rc", "1")
	address := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(s.path), "/"), RawQuery: options.Encode()}
	db, _ := sql.Open("sqlite", address.String()) // fails only for an unknown driver
	s.pools = append(s.pools, db)
	return db
}

// Close waits for transactions to end. The writer goes last, to fold the log into the file.
func (s *Store) Close() (err error) {
	for range readers {
		err = errors.Join(err, (<-s.readers).close())
		defer func() { s.readers <- nil }()
	}
	err = errors.Join(err, s.pools[0].Close())
	if s.writer != nil {
		err = errors.Join(err, s.writer.close())
	}
	for _, pool := range s.pools[1:] {
		err = errors.Join(err, pool.Close())
	}
	if s.temporary != "" {
		err = errors.Join(err, os.RemoveAll(s.temporary))
	}
	return err
}

// Read runs work in a transaction of its own, beside any others.
func (s *Store) Read(ctx context.Context, work func(app.Reader) error) error {
	return explain(s.withReader(ctx, func(c *conn) error {
		if err := c.exec("BEGIN"); err != nil {
			return err
		}
		defer func() { _ = c.exec("ROLLBACK") }() // it wrote nothing
		return s.transact(ctx, c, func(t *tx) error { return work(t) })
	}))
}

func (s *Store) withReader(ctx context.Context, work func(*conn) error) (err error) {
	var c *conn
	select {
	case c = <-s.readers:
	case <-ctx.Done():
		return ctx.Err()
	}
	defer func() { s.readers <- c }()
	if c == nil {
		if c, err = newConn(ctx, s.pools[0]); err != nil {
			return err
		}
	}
	return work(c)
}

// Write runs work in a transaction, and returns once that is on the disk.
func (s *Store) Write(ctx context.Context, work func(app.Writer) error) error {
	if s.writer == nil || s.temporary != "" {
		return app.ErrReadOnly
	}
	return explain(s.writer.write(func() error {
		if err := s.transact(ctx, s.writer.conn, func(t *tx) error { return work(t) }); err != nil {
			return err
		}
		return ctx.Err()
	}))
}
