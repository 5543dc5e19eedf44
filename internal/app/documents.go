package app

import (
	"encoding/json"
	"fmt"
)

// Documents are those of one kind, kept as JSON. What a release has put in one is a stored format.
type Documents[T any] string

// Get finds one by id.
func (s Documents[T]) Get(r Reader, id string) (value T, err error) {
	body, err := r.Document(string(s), id)
	if err != nil {
		return value, err
	}
	if err := json.Unmarshal(body, &value); err != nil {
		return value, fmt.Errorf("the stored %s %q is damaged: %s", s, id, err.Error())
	}
	return value, nil
}

// GetOrNone takes one that is not there for the zero value.
func (s Documents[T]) GetOrNone(r Reader, id string) (T, error) { return OrNone(s.Get(r, id)) }

// IDs returns their ids, in order.
func (s Documents[T]) IDs(r Reader) ([]string, error) { return r.Documents(string(s)) }

// All returns them in order of id.
func (s Documents[T]) All(r Reader) ([]T, error) {
	ids, err := s.IDs(r)
	return s.getEach(r, ids, err)
}

// With returns whatever was put with a mention, and perhaps more.
func (s Documents[T]) With(r Reader, mention Mention) ([]T, error) {
	ids, err := r.DocumentsWith(string(s), mention)
	return s.getEach(r, ids, err)
}

func (s Documents[T]) getEach(r Reader, ids []string, err error) ([]T, error) {
	values := make([]T, len(ids))
	for i := 0; i < len(ids) && err == nil; i++ {
		values[i], err = s.Get(r, ids[i])
	}
	return values, err
}

// Put adds or replaces one.
func (s Documents[T]) Put(w Writer, id string, value T, mentions ...Mention) error {
	body, err := json.Marshal(value)
	if err != nil {
		return err
	}
	return w.PutDocument(string(s), id, body, mentions...)
}

// Delete deletes one, if it is there.
func (s Documents[T]) Delete(w Writer, id string) error { return w.DeleteDocument(string(s), id) }
