package sqlite

import (
	"time"

	"github.com/pinfall/pinfall/internal/app/leagues"
	"github.com/pinfall/pinfall/internal/league"
)

const selectKeys = `SELECT id, text, league_id, team_id, used FROM league_keys `

func keyFields(key *leagues.Key) []any {
	return []any{&key.ID, &key.Text, &key.League, nullable[int64]{&key.Team}, unixColumn{&key.Used}}
}

func (t *tx) LeagueKey(id string) (key leagues.Key, err error) {
	err = t.row("key", selectKeys+`WHERE id = ?`, []any{id}, keyFields(&key)...)
	return key, err
}

func (t *tx) LeagueKeys(leagueID string) (keys []leagues.Key, _ error) {
	var key leagues.Key
	for err := range t.rows(selectKeys+`WHERE league_id = ?`, []any{leagueID}, keyFields(&key)...) {
		if err != nil {
			return nil, err
		}
		keys = append(keys, key)
	}
	return keys, nil
}

func (t *tx) AddLeagueKey(key leagues.Key) error {
	return t.exec(`INSERT INTO league_keys (id, text, league_id, team_id) VALUES (?, ?, ?, ?)`, key.ID, key.Text, key.League, orNull(key.Team))
}

func (t *tx) DeleteLeagueKey(id string) error {
	return t.exec(`DELETE FROM league_keys WHERE id = ?`, id)
}

func (t *tx) PutKeyUsed(id string, at time.Time) error {
	return t.exec(`UPDATE league_keys SET used = ? WHERE id = ?`, at.Unix(), id)
}

func (t *tx) SeasonBefore(id string) (previous string, err error) {
	err = t.row("league", `SELECT previous_id FROM leagues WHERE id = ?`, []any{id}, nullable[string]{&previous})
	return previous, err
}

func (t *tx) AddLogEntry(leagueID string, e leagues.LogEntry) error {
	return t.exec(`INSERT INTO league_log (league_id, time, who, week, edits) VALUES (?, ?, ?, ?, ?)`,
		leagueID, e.Time.Unix(), e.Who, e.Week, inJSON[[]league.Edit]{&e.Edits})
}

func (t *tx) LogEntries(leagueID string, week, skip, limit int) (entries []leagues.LogEntry, _ error) {
	var e leagues.LogEntry
	for err := range t.rows(`SELECT time, who, week, edits FROM league_log WHERE league_id = ? AND ? IN (0, week) ORDER BY id DESC LIMIT ? OFFSET ?`,
		[]any{leagueID, week, limit, skip}, unixColumn{&e.Time}, &e.Who, &e.Week, inJSON[[]league.Edit]{&e.Edits}) {
		if err != nil {
			return nil, err
		}
		entries, e.Edits = append(entries, e), nil
	}
	return entries, nil
}

func (t *tx) ListedLeagues() ([]string, error) { return t.texts(`SELECT id FROM leagues WHERE listed`) }

func (t *tx) PutListed(id string, listed bool) error {
	return t.exec(`UPDATE leagues SET listed = ? WHERE id = ?`, listed, id)
}

// A unixColumn holds a time in seconds, and 0 for none.
type unixColumn struct{ field *time.Time }

func (c unixColumn) Scan(value any) error {
	*c.field = time.Time{}
	if seconds := orZero[int64](value); seconds != 0 {
		*c.field = time.Unix(seconds, 0).UTC()
	}
	return nil
}
