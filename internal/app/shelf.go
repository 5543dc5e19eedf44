package app

import (
	"encoding/json"
	"fmt"
)

// A shelf is a kind of document, kept as JSON. What a release has put on one is a stored format.
type shelf[T any] string

func (s shelf[T]) get(r Reader, id string) (value T, err error) {
	body, err := r.Document(string(s), id)
	if err != nil {
		return value, err
	}
	if err := json.Unmarshal(body, &value); err != nil {
		return value, fmt.Errorf("the stored %s %q is damaged: %s", s, id, err.Error())
	}
	return value, nil
}

// all returns everything on the shelf, in order of id.
func (s shelf[T]) all(r Reader) ([]T, error) {
	ids, err := r.Documents(string(s))
	return s.getEach(r, ids, err)
}

// with returns whatever was put with a mention, and perhaps more.
func (s shelf[T]) with(r Reader, mention Mention) ([]T, error) {
	ids, err := r.DocumentsWith(string(s), mention)
	return s.getEach(r, ids, err)
}

func (s shelf[T]) getEach(r Reader, ids []string, err error) ([]T, error) {
	values := make([]T, len(ids))
	for i := 0; i < len(ids) && err == nil; i++ {
		values[i], err = s.get(r, ids[i])
	}
	return values, err
}

func (s shelf[T]) put(w Writer, id string, value T, mentions ...Mention) error {
	body, err := json.Marshal(value)
	if err != nil {
		return err
	}
	return w.PutDocument(string(s), id, body, mentions...)
}

func (s shelf[T]) delete(w Writer, id string) error { return w.DeleteDocument(string(s), id) }
