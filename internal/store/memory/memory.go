// Package memory is the phone's store. It works on records in memory, and
// keeps them on a [Disk], which in a browser is IndexedDB.
//
// Records lie in named tables. A table is read from the disk when it is first
// needed, because a browser stops its worker between one ball and the next, and
// a tap should not wait for a whole history. A table never changes once it is
// committed: a writer works on a copy, so readers need no lock.
package memory

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"sync"

	"github.com/pinfall/pinfall/internal/app"
	"github.com/pinfall/pinfall/internal/record"
	"github.com/pinfall/pinfall/internal/store/decoded"
)

// Format is the version of what is put on a disk. Every earlier one must still open.
const Format = 2

// ErrNewer refuses a disk that a later release has written.
const ErrNewer = record.Stale("these games were stored by a newer version of pinfall")

// A Disk keeps rows for good. The text of each is one line.
type Disk interface {
	// Load returns the texts of some tables' rows, by table and in any order.
	Load(tables []string) (map[string][]string, error)
	// Save makes all the changes, in order, or else none.
	Save(changes []Row) error
}

// A Row is a record as a disk keeps it. One with no text is deleted.
type Row struct {
	Table string `json:"table"`
	Key   string `json:"key"`
	Text  string `json:"text"`
}

// A Store is an [app.Store].
type Store struct {
	disk    Disk
	writing sync.Mutex
	decoded decoded.Matches

	mu      sync.Mutex
	loaded  map[string]any // tables as they were on the disk, before any change to them
	changed map[string]any // tables as they were last committed; replaced, never altered
}

// New returns an empty store that is kept nowhere.
func New() *Store { return On(noDisk{}) }

// On returns the store that is on a disk, which nothing else may then write.
func On(disk Disk) *Store {
	return &Store{disk: disk, loaded: map[string]any{}, changed: map[string]any{}}
}

// A tx is a transaction of either kind. After one failure it refuses everything, and is never saved.
type tx struct {
	store   *Store
	before  map[string]any // the store's changed tables when it began
	own     map[string]any // its copies of those that it has changed
	rows    []Row
	failure error
}

func (t *tx) note(err error) error {
	t.failure = cmp.Or(t.failure, err)
	return t.failure
}

// begin starts a transaction, and says what format the disk has: 0 if it is empty.
func (s *Store) begin(ctx context.Context) (_ *tx, format int64, err error) {
	s.mu.Lock()
	t := &tx{store: s, before: s.changed, own: map[string]any{}}
	s.mu.Unlock()
	format, _, err = counters.get(t, "format")
	if format > Format {
		err = fmt.Errorf("%w: their format is %d, and this one reads up to %d", ErrNewer, format, Format)
	}
	return t, format, cmp.Or(err, ctx.Err())
}

// Read implements [app.Store].
func (s *Store) Read(ctx context.Context, work func(app.Reader) error) error {
	t, format, err := s.begin(ctx)
	if format == 1 && err == nil { // a write upgrades it
		if err = s.Write(ctx, func(app.Writer) error { return nil }); err == nil {
			t, _, err = s.begin(ctx)
		}
	}
	if err != nil {
		return err
	}
	return t.note(work(t))
}

// Write implements [app.Store]. No reader sees a change until the disk has it.
func (s *Store) Write(ctx context.Context, work func(app.Writer) error) error {
	s.writing.Lock()
	defer s.writing.Unlock()
	t, format, err := s.begin(ctx)
	if format == 1 && err == nil {
		err = t.upgrade()
	}
	if err != nil {
		return err
	}
	if err := t.note(work(t)); err != nil || len(t.rows) == 0 {
		return err
	}
	if err := counters.put(t, "format", Format); err != nil {
		return err
	}
	if err := s.disk.Save(t.rows); err != nil {
		return err
	}
	changed := maps.Clone(t.before)
	maps.Copy(changed, t.own)
	s.mu.Lock()
	defer s.mu.Unlock()
	s.changed = changed
	return nil
}

// upgrade gives the games of format 1 their sources.
func (t *tx) upgrade() error {
	everyone, err := t.bowlersWhere(func(bowler) bool { return true })
	if err != nil {
		return err
	}
	if err := app.Upgrade(t, everyone); err != nil {
		return err
	}
	return counters.put(t, "format", Format)
}

// counters holds the format, and the last number given to each kind of thing.
const counters table[int64] = "counters"

// next returns a number that a counter has never given.
func (t *tx) next(counter string) (int64, error) {
	last, _, err := counters.get(t, counter)
	if err != nil {
		return 0, err
	}
	return last + 1, counters.put(t, counter, last+1)
}

type noDisk struct{}

func (noDisk) Load([]string) (map[string][]string, error) { return nil, nil }
func (noDisk) Save([]Row) error                           { return nil }
