package memory

import (
	"bytes"
	"maps"
	"slices"

	"github.com/pinfall/pinfall/internal/app"
)

func documentsOf(kind string) table[[]byte] { return table[[]byte]("documents/" + kind) }

func (t *tx) Document(kind, id string) ([]byte, error) {
	body, err := documentsOf(kind).need(t, kind, id)
	return bytes.Clone(body), err
}

func (t *tx) Documents(kind string) ([]string, error) {
	all, err := documentsOf(kind).all(t)
	return slices.Sorted(maps.Keys(all)), err
}

// DocumentsWith leaves none out, since a kind is loaded whole anyway.
func (t *tx) DocumentsWith(kind string, _ app.Mention) ([]string, error) { return t.Documents(kind) }

func (t *tx) PutDocument(kind, id string, body []byte, _ ...app.Mention) error {
	return documentsOf(kind).put(t, id, bytes.Clone(body))
}

func (t *tx) DeleteDocument(kind, id string) error { return documentsOf(kind).remove(t, id) }
