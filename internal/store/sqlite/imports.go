package sqlite

import (
	"time"

	"github.com/pinfall/pinfall/internal/app"
)

func (t *tx) Imports() (imports []app.Import, _ error) {
	var im app.Import
	var when string
	for err := range t.rows(`SELECT id, files, time, (SELECT count(*) FROM games WHERE import_id = imports.id AND deleted IS NULL)
		FROM imports ORDER BY id DESC`, nil, &im.ID, &im.Files, &when, &im.Games) {
		if err == nil {
			im.Time, err = time.Parse(time.RFC3339, when)
		}
		if err != nil {
			return nil, err
		}
		imports = append(imports, im)
	}
	return imports, nil
}

func (t *tx) AddImport(im *app.Import) error {
	return t.row("import", `INSERT INTO imports (files, time) VALUES (?, ?) RETURNING id`,
		[]any{im.Files, im.Time.UTC().Format(time.RFC3339)}, &im.ID)
}

func (t *tx) DeleteImport(id int64) error { return t.exec(`DELETE FROM imports WHERE id = ?`, id) }
