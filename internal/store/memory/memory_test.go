package memory_test

import (
	"errors"
	"slices"
	"testing"

	"github.com/pinfall/pinfall/internal/app"
	"github.com/pinfall/pinfall/internal/history"
	"github.com/pinfall/pinfall/internal/record"
	"github.com/pinfall/pinfall/internal/store/memory"
	"github.com/pinfall/pinfall/internal/store/storetest"
)

// A disk does with a map what a browser does with IndexedDB.
type disk struct {
	rows   map[[2]string]string
	loaded []string
	fault  error
}

func newDisk() *disk { return &disk{rows: map[[2]string]string{}} }

func (d *disk) Load(tables []string) (map[string][]string, error) {
	d.loaded = append(d.loaded, tables...)
	texts := map[string][]string{}
	for key, text := range d.rows {
		if slices.Contains(tables, key[0]) {
			texts[key[0]] = append(texts[key[0]], text)
		}
	}
	return texts, d.fault
}

func (d *disk) Save(changes []memory.Row) error {
	if d.fault != nil {
		return d.fault
	}
	for _, row := range changes {
		if key := [2]string{row.Table, row.Key}; row.Text == "" {
			delete(d.rows, key)
		} else {
			d.rows[key] = row.Text
		}
	}
	return nil
}

func TestContract(t *testing.T) {
	storetest.Run(t, func(*testing.T) func() app.Store {
		d := newDisk()
		return func() app.Store { return memory.On(d) }
	})
}

func putNote(t *testing.T, s app.Store, text string) error {
	return s.Write(t.Context(), func(w app.Writer) error { return w.PutDocument("note", "a", []byte(text)) })
}

func note(t *testing.T, s app.Store) (text []byte, err error) {
	err = s.Read(t.Context(), func(r app.Reader) error {
		text, err = r.Document("note", "a")
		return err
	})
	return text, err
}

func TestWhatTheDiskRefusesIsNeverSeen(t *testing.T) {
	d := newDisk()
	s := memory.On(d)
	if err := putNote(t, s, "kept"); err != nil {
		t.Fatal(err)
	}
	d.fault = app.ErrFull
	if err := putNote(t, s, "lost"); !errors.Is(err, app.ErrFull) {
		t.Errorf("writing to a full disk: %v", err)
	}
	if text, err := note(t, s); string(text) != "kept" {
		t.Errorf("the note is %q, %v", text, err)
	}
}

func TestADiskThatFailedIsNotTakenForEmpty(t *testing.T) {
	d := newDisk()
	if err := putNote(t, memory.On(d), "kept"); err != nil {
		t.Fatal(err)
	}
	s := memory.On(d)
	d.fault = errors.New("refused")
	if _, err := note(t, s); !errors.Is(err, d.fault) {
		t.Errorf("reading a disk that refuses: %v", err)
	}
	d.fault = nil
	if text, err := note(t, s); string(text) != "kept" {
		t.Errorf("the note is %q, %v", text, err)
	}
}

func TestANewerFormatIsLeftUntouched(t *testing.T) {
	d := newDisk()
	d.rows[[2]string{"counters", "format"}] = "format\t999"
	s := memory.On(d)
	_, reading := note(t, s)
	if writing := putNote(t, s, "a"); !errors.Is(reading, memory.ErrNewer) || !errors.Is(writing, memory.ErrNewer) || len(d.rows) != 1 {
		t.Errorf("reading: %v; writing: %v; rows: %v", reading, writing, d.rows)
	}
}

func TestOneGameIsStoredWithoutLoadingTheRest(t *testing.T) {
	d := newDisk()
	err := memory.On(d).Write(t.Context(), func(w app.Writer) error { return w.PutGame(new(history.Alone(record.Game{ID: "a"}))) })
	if want := []string{"counters", "games/3"}; err != nil || !slices.Equal(d.loaded, want) {
		t.Errorf("loaded %v, want %v; %v", d.loaded, want, err)
	}
}

func TestABowlersOwnIDIsNotGivenToAnother(t *testing.T) {
	ann, bo := record.Bowler{ID: 7, Name: "Ann"}, record.Bowler{Name: "Bo"}
	err := memory.New().Write(t.Context(), func(w app.Writer) error { return errors.Join(w.PutBowler(&ann), w.PutBowler(&bo)) })
	if ann.ID != 7 || bo.ID != 8 {
		t.Errorf("the ids are %d and %d; %v", ann.ID, bo.ID, err)
	}
}

func TestADamagedRowIsAnErrorAndNotALostGame(t *testing.T) {
	for _, text := range []string{"a", "a\ta\t1", "a\ta\t1\t1\t0\t85\t\t\t\t\t\t0", "a\ta\t1\t1\t0\tX\t\t\t\t\t\t0\tmood=good"} {
		d := newDisk()
		d.rows[[2]string{"games/3", "a"}] = text
		err := memory.On(d).Read(t.Context(), func(r app.Reader) error { _, err := app.FindGame(r, "a"); return err })
		if err == nil || errors.Is(err, app.ErrNotFound) {
			t.Errorf("%q: %v", text, err)
		}
	}
}

func TestATransactionStopsAtItsFirstFailure(t *testing.T) {
	d, fault := newDisk(), errors.New("no disk")
	err := memory.On(d).Write(t.Context(), func(w app.Writer) error {
		before := w.PutDocument("note", "a", nil)
		d.fault = fault
		during := w.PutDocument("list", "a", nil)
		d.fault = nil
		if after := w.PutDocument("note", "b", nil); before != nil || during == nil || after == nil {
			t.Error(before, during, after)
		}
		return nil
	})
	if !errors.Is(err, fault) || len(d.rows) > 0 {
		t.Error(err, d.rows)
	}
}
