package sqlite

import "github.com/pinfall/pinfall/internal/app"

func (t *tx) Document(kind, id string) (body []byte, err error) {
	err = t.row(kind, `SELECT body FROM documents WHERE kind = ? AND id = ?`, []any{kind, id}, &body)
	return body, err
}

func (t *tx) Documents(kind string) ([]string, error) {
	return t.texts(`SELECT id FROM documents WHERE kind = ? ORDER BY id`, kind)
}

func (t *tx) DocumentsWith(kind string, mention app.Mention) ([]string, error) {
	return t.texts(`SELECT id FROM document_mentions INDEXED BY documents_by_mention WHERE kind = ? AND mention = ? ORDER BY id`, kind, mention)
}

// PutDocument replaces a row, which takes its mentions with it.
func (t *tx) PutDocument(kind, id string, body []byte, mentions ...app.Mention) error {
	err := t.exec(`REPLACE INTO documents (kind, id, body) VALUES (?, ?, coalesce(?, x''))`, kind, id, body)
	if err != nil || mentions == nil {
		return err
	}
	return t.exec(`INSERT INTO document_mentions (kind, id, mention) SELECT DISTINCT ?, ?, value FROM json_each(?)`, kind, id, asJSON(mentions))
}

func (t *tx) DeleteDocument(kind, id string) error {
	return t.exec(`DELETE FROM documents WHERE kind = ? AND id = ?`, kind, id)
}

// texts returns a query's one column.
func (t *tx) texts(query string, args ...any) (all []string, _ error) {
	var text string
	for err := range t.rows(query, args, &text) {
		if err != nil {
			return nil, err
		}
		all = append(all, text)
	}
	return all, nil
}
