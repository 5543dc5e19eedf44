package sqlite

func (t *tx) Document(kind, id string) (body []byte, err error) {
	err = t.row(kind, `SELECT body FROM documents WHERE kind = ? AND id = ?`, []any{kind, id}, &body)
	return body, err
}

func (t *tx) Documents(kind string) (ids []string, _ error) {
	var id string
	for err := range t.rows(`SELECT id FROM documents WHERE kind = ? ORDER BY id`, []any{kind}, &id) {
		if err != nil {
			return nil, err
		}
		ids = append(ids, id)
	}
	return ids, nil
}

func (t *tx) PutDocument(kind, id string, body []byte) error {
	return t.exec(`REPLACE INTO documents (kind, id, body) VALUES (?, ?, coalesce(?, x''))`, kind, id, body)
}

func (t *tx) DeleteDocument(kind, id string) error {
	return t.exec(`DELETE FROM documents WHERE kind = ? AND id = ?`, kind, id)
}
