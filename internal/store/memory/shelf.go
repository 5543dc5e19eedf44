package memory

import (
	"fmt"
	"maps"

	"github.com/pinfall/pinfall/internal/app"
)

// A shelf is the name of some records of one type. Neither a record nor
// anything that it points to may be altered once it has been put.
type shelf[T any] string

// all returns the records by key, for reading only.
func (s shelf[T]) all(t *tx) (map[string]T, error) {
	for _, shelves := range []map[string]any{t.own, t.before} {
		if records, found := shelves[string(s)]; found {
			return records.(map[string]T), nil
		}
	}
	return s.load(t.store)
}

// load reads the disk only once, and that is before any writer has changed the
// shelf. So a reader that began earlier than a change does not see it.
func (s shelf[T]) load(store *Store) (map[string]T, error) {
	store.mu.Lock()
	defer store.mu.Unlock()
	if records, found := store.loaded[string(s)]; found {
		return records.(map[string]T), nil
	}
	texts, err := store.disk.Load(string(s))
	if err != nil {
		return nil, err
	}
	records := make(map[string]T, len(texts))
	for _, text := range texts {
		var value T
		key, err := decode(text, &value)
		if err != nil {
			return nil, fmt.Errorf("a record of %s is damaged: %w", s, err)
		}
		records[key] = value
	}
	store.loaded[string(s)] = records
	return records, nil
}

func (s shelf[T]) get(t *tx, key string) (value T, found bool, err error) {
	records, err := s.all(t)
	value, found = records[key]
	return value, found, err
}

// need is get for a record whose absence is an error.
func (s shelf[T]) need(t *tx, what, key string) (T, error) {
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
func (s shelf[T]) own(t *tx) (map[string]T, error) {
	records, err := s.all(t)
	if _, copied := t.own[string(s)]; !copied && err == nil {
		records = maps.Clone(records)
		t.own[string(s)] = records
	}
	return records, err
}

func (s shelf[T]) put(t *tx, key string, value T) error {
	records, err := s.own(t)
	if err != nil {
		return err
	}
	text, err := encode(key, &value)
	if err != nil {
		return err
	}
	records[key] = value
	t.rows = append(t.rows, Row{string(s), key, text})
	return nil
}

func (s shelf[T]) remove(t *tx, key string) error {
	records, err := s.own(t)
	if _, found := records[key]; found {
		delete(records, key)
		t.rows = append(t.rows, Row{Shelf: string(s), Key: key})
	}
	return err
}

func (s shelf[T]) removeFunc(t *tx, unwanted func(T) bool) error {
	records, err := s.own(t)
	for key, value := range records {
		if err == nil && unwanted(value) {
			err = s.remove(t, key)
		}
	}
	return err
}

func (s shelf[T]) clear(t *tx) error { return s.removeFunc(t, func(T) bool { return true }) }
