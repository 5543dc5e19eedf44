package lane

import (
	"cmp"
	"encoding/json"
	"errors"

	"github.com/pinfall/pinfall/internal/queue"
	"github.com/pinfall/pinfall/internal/record"
	"github.com/pinfall/pinfall/internal/view"
)

// Format is the version of a [Row]. Every earlier one must still open.
const Format = 1

var errNewer = errors.New("a newer version of pinfall stored this match: load the page again")

// A Row is a match's queue as a browser stores it.
type Row struct {
	ID       string `json:"id"`
	Format   int    `json:"format"`
	Revision string `json:"revision"` // new at each write

	// These are for pages that list the rows with no module.
	Title   string `json:"title"`
	Waiting int    `json:"waiting"`

	Queue     json.RawMessage `json:"queue,omitzero"`
	Confirmed json.RawMessage `json:"confirmed,omitzero"` // signing out removes it
}

// kept is a queue in memory, which saves reading and replaying it at each tap.
type kept struct {
	queue.Queue
	row     Row              // as it was last read or written
	written *queue.Confirmed // what row.Confirmed holds
	unsaved error            // why the row is behind the queue, if it is
}

func read(row Row) (*kept, error) {
	k := &kept{row: row}
	if row.Format > Format {
		return nil, errNewer
	}
	var err error
	if row.Queue != nil {
		err = json.Unmarshal(row.Queue, &k.Queue)
	}
	if row.Confirmed != nil && err == nil {
		err = json.Unmarshal(row.Confirmed, &k.Confirmed)
	}
	k.written = k.Confirmed
	return k, err
}

func (k *kept) nextRow() (row Row, err error) {
	m := k.Replay().Match
	row = Row{ID: m.ID, Format: Format, Revision: record.NewID(), Title: view.Caption(m), Waiting: len(k.Waiting), Confirmed: k.row.Confirmed}
	if row.Queue, err = k.JSON(); err == nil && k.Confirmed != k.written {
		row.Confirmed, err = json.Marshal(k.Confirmed)
	}
	return row, err
}

// open returns a match's queue, with what other tabs have done to it. If storage
// fails, the queue lives in memory, and a row that cannot be read is left alone.
func (l *Lane) open(id string) *kept {
	k := cmp.Or(l.kept[id], &kept{})
	if l.kept[id] = k; k.unsaved != nil && len(k.Waiting) > 0 {
		return k // nothing else has these taps
	}
	row, err := l.browser.Load(id, k.row.Revision)
	if err == nil && row.Revision != k.row.Revision {
		var newer *kept
		if newer, err = read(row); err == nil {
			k, l.kept[id] = newer, newer
		}
	}
	k.unsaved = cmp.Or(err, k.unsaved)
	return k
}

// update changes a queue and stores it. If another tab has stored it meanwhile,
// the change is made again to theirs. It stores nothing if change reports none.
//
// The queue in memory is tried first, with no trip to storage, since the swap tells whether it was current.
func (l *Lane) update(id string, change func(*queue.Queue) (bool, error)) (*kept, error) {
	k := l.kept[id]
	for guess := k != nil && k.unsaved == nil; ; guess = false {
		if !guess {
			k = l.open(id)
		}
		if changed, err := change(&k.Queue); !changed || err != nil || k.Confirmed == nil {
			if guess {
				continue
			}
			return k, err
		}
		row, err := k.nextRow()
		if err != nil {
			return k, err
		}
		stored, err := l.browser.Swap(k.row.Revision, row)
		if k.unsaved = cmp.Or(err, k.unsaved); stored {
			k.row, k.written, k.unsaved = row, k.Confirmed, nil
		}
		if stored || k.unsaved != nil {
			return k, nil //nolint:nilerr // the taps go on in memory, and the page says that they are unsaved
		}
		delete(l.kept, id)
	}
}
