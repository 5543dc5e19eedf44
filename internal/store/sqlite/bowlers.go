package sqlite

import (
	"github.com/pinfall/pinfall/internal/record"
)

func (t *tx) Bowlers() (bowlers []record.Bowler, _ error) {
	var b record.Bowler
	for err := range t.rows(`SELECT id, name FROM bowlers
		WHERE EXISTS (SELECT 1 FROM games WHERE bowler_id = bowlers.id)
			OR id IN (SELECT value FROM games, json_each(credits) WHERE credits IS NOT NULL)
		ORDER BY key`, nil, &b.ID, &b.Name) {
		if err != nil {
			return nil, err
		}
		bowlers = append(bowlers, b)
	}
	return bowlers, nil
}

func (t *tx) Bowler(id int64) (record.Bowler, error) {
	name, known := t.names[id]
	if !known {
		var err error
		if name, err = t.nameOf(id); err != nil {
			return record.Bowler{}, err
		}
		t.names[id] = name
	}
	return record.Bowler{ID: id, Name: name}, nil
}

func (t *tx) nameOf(id int64) (name string, err error) {
	err = t.row("bowler", `SELECT name FROM bowlers WHERE id = ?`, []any{id}, &name)
	return name, err
}

func (t *tx) BowlerKeyed(key string) (b record.Bowler, err error) {
	err = t.row("bowler", `SELECT id, name FROM bowlers
		WHERE key = ?1 OR id = (SELECT bowler_id FROM former_names WHERE key = ?1)
		ORDER BY key = ?1 DESC`, []any{key}, &b.ID, &b.Name)
	return b, err
}

func (t *tx) FormerNames() (map[string]int64, error) {
	names := map[string]int64{}
	var key string
	var id int64
	for err := range t.rows(`SELECT key, bowler_id FROM former_names`, nil, &key, &id) {
		if err != nil {
			return nil, err
		}
		names[key] = id
	}
	return names, nil
}

func (t *tx) PutBowler(b *record.Bowler) error {
	delete(t.names, b.ID)
	return t.row("bowler", `INSERT INTO bowlers (id, name, key) VALUES (nullif(?, 0), ?, ?)
		ON CONFLICT (id) DO UPDATE SET name = excluded.name, key = excluded.key RETURNING id`,
		[]any{b.ID, b.Name, record.Key(b.Name)}, &b.ID)
}

func (t *tx) DeleteBowler(id int64) error {
	delete(t.names, id)
	if err := t.exec(`DELETE FROM former_names WHERE bowler_id = ?`, id); err != nil {
		return err
	}
	return t.exec(`DELETE FROM bowlers WHERE id = ?`, id)
}

func (t *tx) PutFormerName(key string, bowlerID int64) error {
	return t.exec(`REPLACE INTO former_names (key, bowler_id) VALUES (?, ?)`, key, bowlerID)
}
