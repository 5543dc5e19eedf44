package sqlite

import (
	"encoding/json"
	"fmt"
	"iter"
	"strings"

	"github.com/pinfall/pinfall/internal/app"
	"github.com/pinfall/pinfall/internal/match"
)

// decode does not wrap its error, since here a slip in a game is not the user's.
func decode[T any](what string, body []byte, err error) (*T, error) {
	if err != nil {
		return nil, err
	}
	value := new(T)
	if err := json.Unmarshal(body, value); err != nil {
		return nil, fmt.Errorf("the database holds a damaged %s: %s", what, err.Error())
	}
	return value, nil
}

func (t *tx) Match(id string) (*match.Match, error) {
	return t.match(`SELECT id, body FROM matches WHERE id = ?`, id)
}

func (t *tx) WatchedMatch(watch string) (*match.Match, error) {
	return t.match(`SELECT id, body FROM matches WHERE watch = ?`, watch)
}

func (t *tx) match(query, key string) (*match.Match, error) {
	var id, body string
	err := t.row("match", query, []any{key}, &id, &body)
	if m := t.decoded.Get(id, body); m != nil {
		return m, err
	}
	return decode[match.Match]("match", []byte(body), err)
}

func (t *tx) Matches(skip int) iter.Seq2[*match.Match, error] {
	return t.matches(`SELECT body FROM matches ORDER BY date DESC, position DESC LIMIT -1 OFFSET ?`, skip)
}

func (t *tx) MatchesWith(mention app.Mention) iter.Seq2[*match.Match, error] {
	return t.matches(`SELECT body FROM match_mentions CROSS JOIN matches ON id = match_id WHERE mention = ? ORDER BY date DESC, position DESC`, mention)
}

func (t *tx) matches(query string, arg any) iter.Seq2[*match.Match, error] {
	return func(yield func(*match.Match, error) bool) {
		var body []byte
		for err := range t.rows(query, []any{arg}, &body) {
			if m, err := decode[match.Match]("match", body, err); !yield(m, err) || err != nil {
				return
			}
		}
	}
}

func (t *tx) PutMatch(m *match.Match) error {
	data, err := json.Marshal(m)
	if err != nil {
		return err
	}
	body := string(data)
	t.decoded.Put(body, m)
	// As with a game, a tap leaves the indexes alone.
	mentions := app.Mentions(m)
	updated, err := t.changes(`UPDATE matches SET body = ?5 WHERE (id, watch, date, mentions) = (?1, ?2, ?3, ?4)`,
		m.ID, m.Watch, m.Date, strings.Join(mentions, "\n"), body)
	if updated > 0 || err != nil {
		return err
	}
	err = t.exec(`INSERT INTO matches (id, watch, date, body) VALUES (?, ?, ?, ?)
		ON CONFLICT (id) DO UPDATE SET (watch, date, body) = (?2, ?3, ?4)`, m.ID, m.Watch, m.Date, body)
	if err != nil {
		return err
	}
	return t.putMentions(m.ID, mentions)
}

func (t *tx) putMentions(matchID string, mentions []app.Mention) error {
	if err := t.exec(`UPDATE matches SET mentions = ? WHERE id = ?`, strings.Join(mentions, "\n"), matchID); err != nil {
		return err
	}
	if err := t.exec(`DELETE FROM match_mentions WHERE match_id = ?`, matchID); err != nil || mentions == nil {
		return err
	}
	return t.exec(`INSERT INTO match_mentions (mention, match_id) SELECT value, ? FROM json_each(?)`, matchID, asJSON(mentions))
}

// refreshMentions passes over a match that cannot be read, which must not keep the rest from opening.
func (t *tx) refreshMentions() error {
	ids, err := t.texts(`SELECT id FROM matches`)
	for i := 0; err == nil && i < len(ids); i++ {
		if m, damaged := t.Match(ids[i]); damaged == nil {
			err = t.putMentions(m.ID, app.Mentions(m))
		}
	}
	return err
}

func (t *tx) DeleteMatch(id string) error { return t.exec(`DELETE FROM matches WHERE id = ?`, id) }

func (t *tx) Step(matchID string, version int) (match.Step, error) {
	var body []byte
	err := t.row("step", `SELECT body FROM steps WHERE match_id = ? AND version = ?`, []any{matchID, version}, &body)
	step, err := decode[match.Step]("step", body, err)
	if err != nil {
		return match.Step{}, err
	}
	return *step, nil
}

func (t *tx) Tapped(matchID, tap string) (tapped bool, err error) {
	err = t.row("step", `SELECT EXISTS (SELECT 1 FROM steps WHERE match_id = ? AND tap = ?)`, []any{matchID, tap}, &tapped)
	return tapped, err
}

func (t *tx) AddStep(matchID string, step match.Step) error {
	body, err := json.Marshal(step)
	if err != nil {
		return err
	}
	return t.exec(`INSERT INTO steps (match_id, version, tap, body) VALUES (?, ?, nullif(?, ''), ?)`, matchID, step.Version, step.Tap, string(body))
}
