package reconcile

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"iter"
	"slices"
	"strconv"

	"github.com/pinfall/pinfall/internal/record"
)

// A Journal is what one import leaves for later ones to know its sheet by, and for taking it
// back. It has only the rows that the import found new or changed, so all journals together are
// no longer than the history. It is a stored format: parts of CSV, each with a header.
type Journal = iter.Seq2[[]byte, error]

// The kinds of entry in a journal.
const (
	rowEntry      = "row"      // what a row says
	exportedEntry = "exported" // the same, of a row that gives its game's id
	goneEntry     = "gone"     // the row has left its sheet
	beforeEntry   = "before"   // a game that was changed
	afterEntry    = "after"    // follows each of those
)

type entry struct {
	kind, sheet, id string
	source          int64 // the import that added the game: 0 for none, or [thisImport]
	texts
}

const thisImport = -1

var entryNames = []string{"entry", "sheet", "id", "import"}

type journalWriter struct {
	keep    func(part []byte) error
	part    bytes.Buffer
	csv     *csv.Writer
	cells   []string
	started bool
}

func newJournalWriter(keep func([]byte) error) *journalWriter {
	w := &journalWriter{keep: keep}
	w.csv = csv.NewWriter(&w.part)
	return w
}

func (w *journalWriter) start() {
	if !w.started {
		_, w.started = w.csv.Write(slices.Concat(entryNames, factNames)), true // a buffer takes anything
	}
}

func (w *journalWriter) write(e *entry) error {
	const partSize = 256 << 10
	if w.part.Len() > partSize {
		if err := w.flush(); err != nil {
			return err
		}
	}
	w.start()
	source := ""
	if e.source != thisImport {
		source = strconv.FormatInt(e.source, 10)
	}
	w.cells = append(append(w.cells[:0], e.kind, e.sheet, e.id, source), e.texts[:len(factNames)]...)
	return w.csv.Write(w.cells)
}

func (w *journalWriter) flush() error {
	w.start()
	w.csv.Flush()
	defer w.part.Reset()
	w.started = false
	return w.keep(bytes.Clone(w.part.Bytes()))
}

// readJournal visits each entry, which is reused.
func readJournal(journal Journal, visit func(*entry) error) error {
	for part, err := range journal {
		if err != nil {
			return err
		}
		in := csv.NewReader(bytes.NewReader(part))
		header, err := in.Read()
		var places []int // of each fact
		for _, name := range factNames {
			places = append(places, slices.Index(header, name))
		}
		in.ReuseRecord = true
		for e := new(entry); err == nil && len(header) >= len(entryNames); {
			var cells []string
			if cells, err = in.Read(); err != nil {
				break
			}
			*e = entry{kind: cells[0], sheet: cells[1], id: cells[2], source: thisImport}
			if cells[3] != "" {
				e.source, _ = strconv.ParseInt(cells[3], 10, 64) // as it was written
			}
			for f, place := range places {
				if place >= 0 {
					e.texts[f] = cells[place]
				}
			}
			if err := visit(e); err != nil {
				return err
			}
		}
		if !errors.Is(err, io.EOF) {
			return fmt.Errorf("the record of an earlier import is damaged: %w", err)
		}
	}
	return nil
}

// RememberDeleted returns a part of a journal that keeps a game's row from being imported
// again. Only an import of format 1 needs one, since it has no journal that lists its rows.
func RememberDeleted(g *record.Game) (part []byte, err error) {
	w := newJournalWriter(func(whole []byte) error { part = whole; return nil })
	err = w.write(&entry{rowEntry, format1Sheet(g.Source.Import), g.ID, thisImport, textsOf(g)})
	return part, errors.Join(err, w.flush())
}

// Undo takes back what an import changed in games that it did not add, and returns how many those
// were. What has been changed again since is left as it is.
func Undo(journal Journal, games Writer, names Names) (restored int, err error) {
	var changes []*entry // each before and after
	err = readJournal(journal, func(e *entry) error {
		if e.kind == beforeEntry || e.kind == afterEntry {
			changes = append(changes, new(*e))
		}
		return nil
	})
	prints := fingerprinter{names, record.Keys{}}
	for i := len(changes) - 2; i >= 0 && err == nil; i -= 2 {
		var done bool
		if done, err = undoChange(changes[i], changes[i+1], games, prints); done {
			restored++
		}
	}
	return restored, err
}

func undoChange(before, after *entry, games Writer, prints fingerprinter) (done bool, _ error) {
	g, found, err := games.Find(before.id)
	if err != nil || !found || belongsElsewhere(g.Source) {
		return false, err
	}
	was, became, is := prints.of(&before.texts), prints.of(&after.texts), prints.ofGame(&g)
	back := wholeScore(was.differs(&became)) &^ wholeScore(is.differs(&became))
	earlier, err := before.game()
	if err != nil || back == 0 {
		return false, err
	}
	copyFacts(&g, &earlier, back)
	return true, games.Save(&g)
}

// wholeScore widens a set that has any part of the score to all of it.
func wholeScore(s factSet) factSet {
	if s&score != 0 {
		return s | score
	}
	return s
}
