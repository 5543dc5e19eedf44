package sqlite

import (
	"cmp"
	"errors"
	"sync"
	"sync/atomic"
	"time"
)

// A writer is the one connection that writes. SQLite takes one writer at a time,
// so writes queue here and not in its sleep-and-retry loop.
//
// Writes that arrive together share a commit, and so a sync of the disk: each
// runs in a savepoint, and the last in the queue commits for all.
type writer struct {
	conn    *conn
	waiting atomic.Int32

	mu        sync.Mutex
	group     *group // the transaction that is open, if one is
	refusal   error  // why one last could not be opened
	refusedAt time.Time
}

type group struct {
	writes int
	ended  chan struct{}
	err    error // set before ended is closed
}

// largestGroup keeps the first write of a group from waiting for ever behind a steady stream.
const largestGroup = 64

func (w *writer) write(work func() error) error {
	g, err := w.takeTurn(work)
	if g == nil {
		return err
	}
	<-g.ended // even a refusal rests on what the writes before it did
	return cmp.Or(g.err, err)
}

// errPanicked stands in for the result of work that does not return.
var errPanicked = errors.New("a write was abandoned")

func (w *writer) takeTurn(work func() error) (g *group, err error) {
	arrived := time.Now()
	w.waiting.Add(1)
	w.mu.Lock()
	defer w.mu.Unlock()
	w.waiting.Add(-1)

	first := w.group == nil
	if first {
		if w.refusedAt.After(arrived) { // it has waited as long as the write before it did
			return nil, w.refusal
		}
		// IMMEDIATE, since a read that became a write would fail at once instead of waiting.
		if err := w.conn.exec("BEGIN IMMEDIATE"); err != nil {
			w.refusal, w.refusedAt = err, time.Now()
			return nil, err
		}
		w.group = &group{ended: make(chan struct{})}
	}
	g = w.group
	if !first { // the first needs no savepoint, which would slow a long import
		if err := w.conn.exec("SAVEPOINT write"); err != nil {
			w.end(err)
			return g, err
		}
	}
	defer func() { w.settle(first, err) }()
	err = errPanicked
	return g, work()
}

// settle keeps or drops one write, and commits unless another is waiting to join.
func (w *writer) settle(first bool, failure error) {
	var err error
	switch {
	case first && failure != nil:
		w.end(failure)
		return
	case failure != nil:
		// After a full disk SQLite may have dropped the whole transaction.
		if w.conn.exec("ROLLBACK TO write") != nil {
			w.end(failure)
			return
		}
		fallthrough
	case !first:
		err = w.conn.exec("RELEASE write")
	}
	if w.group.writes++; err != nil {
		w.end(err)
	} else if w.waiting.Load() == 0 || w.group.writes == largestGroup {
		w.end(w.conn.exec("COMMIT"))
	}
}

func (w *writer) end(err error) {
	if err != nil {
		_ = w.conn.exec("ROLLBACK") // fails only if SQLite has rolled back already
	}
	w.group.err = err
	close(w.group.ended)
	w.group = nil
}

func (w *writer) close() error {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.group != nil {
		w.end(w.conn.exec("COMMIT"))
	}
	return w.conn.close()
}
