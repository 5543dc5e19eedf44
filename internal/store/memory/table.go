package memory

import (
	"fmt"
	"maps"

	"github.com/pinfall/pinfall/internal/app"
)

// A table is the name of some records of one type. Neither a record nor
// anything that it points to may be altered once it has been put.
type table[T any] string

// all returns the records by key, for reading only.
func (s table[T]) all(t *tx) (map[string]T, error) {
	if t.failure != nil {
		return nil, t.failure
	}
	for _, tables := range []map[string]any{t.own, t.before} {
		if records, found := tables[string(s)]; found {
			return records.(map[string]T), nil
		}
	}
	t.store.mu.Lock()
	defer t.store.mu.Unlock()
	err := t.note(load(t.store, s))
	records, _ := t.store.loaded[string(s)].(map[string]T)
	return records, err
}

// preload fetches tables in one trip to the disk, which in a browser costs more than a table's rows do.
func preload[T any](t *tx, tables []table[T]) error {
	t.store.mu.Lock()
	defer t.store.mu.Unlock()
	return t.note(load(t.store, tables...))
}

// load reads a table from the disk only once, and that is before any writer has
// changed it. So a reader that began earlier than a change does not see it.
func load[T any](store *Store, tables ...table[T]) error {
	var missing []string
	for _, s := range tables {
		if _, found := store.loaded[string(s)]; !found {
			missing = append(missing, string(s))
		}
	}
	if missing == nil {
		return nil
	}
	texts, err := store.disk.Load(missing)
	if err != nil {
		return err
	}
	for _, name := range missing {
		records := make(map[string]T, len(texts[name]))
		for _, text := range texts[name] {
			var value T
			key, err := decode(text, &value)
			if err != nil {
				return fmt.Errorf("a record of %s is damaged: %w", name, err)
			}
			records[key] = value
		}
		store.loaded[name] = records
	}
	return nil
}

func (s table[T]) get(t *tx, key string) (value T, found bool, err error) {
	records, err := s.all(t)
	value, found = records[key]
	return value, found, err
}

// need is get for a record whose absence is an error.
func (s table[T]) need(t *tx, what, key string) (T, error) {
	value, found, err := s.get(t, key)
	if err == nil && !found {
		err = notFound(what, key)
	}
	return value, err
}

func notFound(what, key string) error {
	return fmt.Errorf("%s %.40q: %w", what, key, app.ErrNotFound)
}

// own returns the transaction's copy of the records, which it may change.
func (s table[T]) own(t *tx) (map[string]T, error) {
	records, err := s.all(t)
	if _, copied := t.own[string(s)]; !copied && err == nil {
		records = maps.Clone(records)
		t.own[string(s)] = records
	}
	return records, err
}

func (s table[T]) put(t *tx, key string, value T) error {
	records, err := s.own(t)
	if err != nil {
		return err
	}
	text, err := encode(key, &value)
	if err != nil {
		return t.note(err)
	}
	records[key] = value
	t.rows = append(t.rows, Row{string(s), key, text})
	return nil
}

func (s table[T]) remove(t *tx, key string) error {
	records, err := s.own(t)
	if _, found := records[key]; found {
		delete(records, key)
		t.rows = append(t.rows, Row{Table: string(s), Key: key})
	}
	return err
}

func (s table[T]) removeFunc(t *tx, unwanted func(T) bool) error {
	records, err := s.own(t)
	for key, value := range records {
		if err == nil && unwanted(value) {
			err = s.remove(t, key)
		}
	}
	return err
}

func (s table[T]) clear(t *tx) error { return s.removeFunc(t, func(T) bool { return true }) }
