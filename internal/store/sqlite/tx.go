package sqlite

import (
	"cmp"
	"context"
	"iter"
	"sync/atomic"

	"github.com/pinfall/pinfall/internal/record"
	"github.com/pinfall/pinfall/internal/store/decoded"
)

// A tx is a transaction on a connection. It is an [app.Writer].
//
// Once a statement has failed it runs no more. On a full disk SQLite rolls back
// by itself, and each later statement would be committed alone.
type tx struct {
	conn    *conn
	ctx     context.Context
	decoded *decoded.Matches
	people  map[int64]record.Bowler // cheaper than a join
	failure *atomic.Pointer[error]  // the first
}

// transact gives work a transaction that has begun. It fails if any statement did, whatever work made of that.
func (s *Store) transact(ctx context.Context, c *conn, work func(*tx) error) error {
	t := &tx{conn: c, ctx: ctx, decoded: &s.decoded, people: map[int64]record.Bowler{}, failure: new(atomic.Pointer[error])}
	err := work(t)
	return cmp.Or(t.refusal(), err)
}

// beside returns the same transaction, for another goroutine to read through.
func (t *tx) beside() *tx {
	other := *t
	other.people = map[int64]record.Bowler{}
	return &other
}

// refusal returns why a statement may not run, if it may not.
func (t *tx) refusal() error {
	if failure := t.failure.Load(); failure != nil {
		return *failure
	}
	return nil
}

func (t *tx) note(err error) error {
	if err != nil {
		t.failure.CompareAndSwap(nil, new(err))
	}
	return err
}

func (t *tx) exec(query string, args ...any) error {
	_, err := t.changes(query, args...)
	return err
}

func (t *tx) changes(query string, args ...any) (int64, error) {
	if err := t.refusal(); err != nil {
		return 0, err
	}
	changed, err := t.conn.changes(query, args...)
	return changed, t.note(err)
}

func (t *tx) rows(query string, args []any, into ...any) iter.Seq[error] {
	return func(yield func(error) bool) {
		if err := t.refusal(); err != nil {
			yield(err)
			return
		}
		for err := range t.conn.rows(query, args, into...) {
			if !yield(t.note(err)) {
				return
			}
		}
	}
}

func (t *tx) row(what, query string, args []any, into ...any) error {
	return first(what, t.rows(query, args, into...))
}
