package sqlite

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"iter"
	"sync"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"

	"github.com/pinfall/pinfall/internal/app"
)

// A conn is one connection, which keeps its statements prepared: for a tap,
// compiling them would cost more than running them.
//
// Statements get no context, which would cost the driver a goroutine each.
type conn struct {
	sql      *sql.Conn
	mu       sync.Mutex // a loop over games reads ahead on another goroutine
	prepared map[string]*sql.Stmt
	trip     func() error // lets a test fail a statement
}

func newConn(ctx context.Context, pool *sql.DB) (*conn, error) {
	c, err := pool.Conn(ctx)
	if err != nil {
		return nil, err
	}
	return &conn{sql: c, prepared: map[string]*sql.Stmt{}}, nil
}

func (c *conn) close() (err error) {
	if c == nil {
		return nil
	}
	for query, statement := range c.prepared {
		err = errors.Join(err, statement.Close())
		delete(c.prepared, query)
	}
	if closed := c.sql.Close(); !errors.Is(closed, sql.ErrConnDone) {
		err = errors.Join(err, closed)
	}
	return err
}

// borrow takes a statement out until it is given back, so that a loop over its rows may run it again.
func (c *conn) borrow(query string) (*sql.Stmt, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.trip != nil {
		if err := c.trip(); err != nil {
			return nil, err
		}
	}
	if statement := c.prepared[query]; statement != nil {
		c.prepared[query] = nil
		return statement, nil
	}
	return c.sql.PrepareContext(context.Background(), query)
}

func (c *conn) giveBack(query string, statement *sql.Stmt) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if spare := c.prepared[query]; spare != nil {
		_ = spare.Close() // it is not running, so this cannot fail
	}
	c.prepared[query] = statement
}

func (c *conn) exec(query string, args ...any) error {
	_, err := c.changes(query, args...)
	return err
}

// changes runs a statement, and returns how many rows it changed.
func (c *conn) changes(query string, args ...any) (int64, error) {
	statement, err := c.borrow(query)
	if err != nil {
		return 0, err
	}
	defer c.giveBack(query, statement)
	result, err := statement.Exec(args...)
	if err != nil {
		return 0, err
	}
	return result.RowsAffected()
}

// rows yields once for each row of a query, having scanned it into some places.
func (c *conn) rows(query string, args []any, into ...any) iter.Seq[error] {
	return func(yield func(error) bool) {
		statement, err := c.borrow(query)
		if err != nil {
			yield(err)
			return
		}
		defer c.giveBack(query, statement)
		rows, err := statement.Query(args...)
		if err != nil {
			yield(err)
			return
		}
		defer func() { _ = rows.Close() }()
		for rows.Next() {
			if err := rows.Scan(into...); !yield(err) || err != nil {
				return
			}
		}
		if err := rows.Err(); err != nil {
			yield(err)
		}
	}
}

// row scans the first row of a query. If there is none, the error says what was looked for.
func (c *conn) row(what, query string, args []any, into ...any) error {
	return first(what, c.rows(query, args, into...))
}

func first(what string, rows iter.Seq[error]) error {
	for err := range rows {
		return err
	}
	return notFound(what)
}

type notFound string

func (what notFound) Error() string { return string(what) + " not found" }
func (notFound) Unwrap() error      { return app.ErrNotFound }

func hasCode(err error, primary int) bool {
	e, ok := errors.AsType[*sqlite.Error](err)
	return ok && e.Code()&0xff == primary
}

// explain puts what SQLite says of its file in the application's words.
func explain(err error) error {
	switch {
	case hasCode(err, sqlite3.SQLITE_BUSY):
		return app.ErrBusy
	case hasCode(err, sqlite3.SQLITE_READONLY):
		return app.ErrReadOnly
	case hasCode(err, sqlite3.SQLITE_FULL), hasCode(err, sqlite3.SQLITE_IOERR):
		return app.ErrFull
	case hasCode(err, sqlite3.SQLITE_CANTOPEN):
		return fmt.Errorf("%w, or its folder is", app.ErrReadOnly)
	case hasCode(err, sqlite3.SQLITE_NOTADB):
		return errForeign
	}
	return err
}
