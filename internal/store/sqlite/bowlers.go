package sqlite

import (
	"github.com/pinfall/pinfall/internal/app"
	"github.com/pinfall/pinfall/internal/record"
)

const selectBowlers = `SELECT id, name, coalesce(member, '') FROM bowlers WHERE `

func (t *tx) bowlers(where string, args ...any) (bowlers []record.Bowler, _ error) {
	var b record.Bowler
	for err := range t.rows(selectBowlers+where, args, &b.ID, &b.Name, &b.Member) {
		if err != nil {
			return nil, err
		}
		bowlers = append(bowlers, b)
	}
	return bowlers, nil
}

func (t *tx) bowler(where string, arg any) (b record.Bowler, err error) {
	err = t.row("bowler", selectBowlers+where, []any{arg}, &b.ID, &b.Name, &b.Member)
	return b, err
}

func (t *tx) Bowlers() ([]record.Bowler, error) {
	return t.bowlers(`EXISTS (SELECT 1 FROM games WHERE bowler_id = bowlers.id AND deleted IS NULL)
		OR id IN (SELECT value FROM games, json_each(credits) WHERE credits IS NOT NULL AND deleted IS NULL)
		ORDER BY key, id`)
}

func (t *tx) Bowler(id int64) (b record.Bowler, err error) {
	b, known := t.people[id]
	if !known {
		if b, err = t.bowler(`id = ?`, id); err == nil {
			t.people[id] = b
		}
	}
	return b, err
}

func (t *tx) BowlerKeyed(key string) (record.Bowler, error) {
	return t.bowler(`key = ?1 OR id = (SELECT bowler_id FROM former_names WHERE key = ?1) ORDER BY key = ?1 DESC, id`, key)
}

func (t *tx) Namesakes(key string) ([]record.Bowler, error) {
	return t.bowlers(`key = ? ORDER BY id`, key)
}

func (t *tx) Member(number string) (record.Bowler, error) { return t.bowler(`member = ?`, number) }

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
	delete(t.people, b.ID)
	return t.row("bowler", `INSERT INTO bowlers (id, name, key, member) VALUES (nullif(?1, 0), ?2, ?3, ?4)
		ON CONFLICT (id) DO UPDATE SET (name, key, member) = (?2, ?3, ?4) RETURNING id`,
		[]any{b.ID, b.Name, record.Key(b.Name), orNull(b.Member)}, &b.ID)
}

func (t *tx) DeleteBowler(id int64) error {
	delete(t.people, id)
	if err := t.exec(`DELETE FROM former_names WHERE bowler_id = ?`, id); err != nil {
		return err
	}
	return t.exec(`DELETE FROM bowlers WHERE id = ?`, id)
}

func (t *tx) PutFormerName(key string, bowlerID int64) error {
	return t.exec(`REPLACE INTO former_names (key, bowler_id) VALUES (?, ?)`, key, bowlerID)
}

// upgradeHistory finishes format 3: it gives names their new keys, and games their sources.
func (t *tx) upgradeHistory() error {
	everyone, err := t.bowlers(`true`)
	for i := 0; err == nil && i < len(everyone); i++ {
		err = t.PutBowler(&everyone[i])
	}
	if err != nil {
		return err
	}
	return app.Upgrade(t, everyone)
}
