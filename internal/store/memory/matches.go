package memory

import (
	"cmp"
	"encoding/json"
	"iter"
	"maps"
	"slices"
	"strings"

	"github.com/pinfall/pinfall/internal/app"
	"github.com/pinfall/pinfall/internal/match"
)

// A match is listed in one table, and has two of its own that are loaded only when it is opened.
// It and its steps are held as JSON, so that each caller gets a copy.
const listings table[listing] = "matches"

func bodyOf(matchID string) table[body]  { return table[body]("match/" + matchID) }
func stepsOf(matchID string) table[step] { return table[step]("steps/" + matchID) }

// A listing is what a match is found and ordered by.
type listing struct {
	ID       string `json:"id"`
	Position int64  `json:"position"`
	Date     string `json:"date"`
	Watch    string `json:"watch"`
	Mentions string `json:"mentions,omitzero"` // a line each; a match that was stored without them may have any
}

func (l *listing) columns() []string {
	return []string{l.ID, decimal(l.Position), l.Date, l.Watch, l.Mentions}
}

func (l *listing) setColumns(c []string) error {
	if len(c) < 4 {
		return errColumns
	}
	l.ID, l.Date, l.Watch = c[0], c[2], c[3]
	if len(c) > 4 {
		l.Mentions = c[4]
	}
	return setNumber(&l.Position, c[1])
}

type body struct {
	Listing listing         `json:"listing"` // again, so that a tap need not load them all
	Match   json.RawMessage `json:"match"`
}

type step struct {
	Tap  string          `json:"tap,omitzero"`
	Body json.RawMessage `json:"body"`
}

func (t *tx) Match(id string) (*match.Match, error) {
	stored, err := bodyOf(id).need(t, "match", id)
	if err != nil {
		return nil, err
	}
	if m := t.store.decoded.Get(id, string(stored.Match)); m != nil {
		return m, nil
	}
	m := new(match.Match)
	return m, json.Unmarshal(stored.Match, m)
}

func (t *tx) WatchedMatch(watch string) (*match.Match, error) {
	all, err := listings.all(t)
	if err != nil {
		return nil, err
	}
	for _, l := range all {
		if l.Watch == watch {
			return t.Match(l.ID)
		}
	}
	return nil, notFound("match", watch)
}

func (t *tx) Matches(skip int) iter.Seq2[*match.Match, error] {
	return func(yield func(*match.Match, error) bool) {
		all, err := t.newestFirst()
		if err != nil {
			yield(nil, err)
			return
		}
		for _, l := range all[min(skip, len(all)):] {
			if m, err := t.Match(l.ID); !yield(m, err) || err != nil {
				return
			}
		}
	}
}

func (t *tx) MatchesWith(mention app.Mention) iter.Seq2[*match.Match, error] {
	return func(yield func(*match.Match, error) bool) {
		all, err := t.newestFirst()
		if err != nil {
			yield(nil, err)
			return
		}
		for _, l := range all {
			if l.Mentions != "" && !slices.Contains(strings.Split(l.Mentions, "\n"), mention) {
				continue
			}
			m, err := t.Match(l.ID)
			if err != nil {
				yield(nil, err)
				return
			}
			if slices.Contains(app.Mentions(m), mention) && !yield(m, nil) {
				return
			}
		}
	}
}

func (t *tx) newestFirst() ([]listing, error) {
	all, err := listings.all(t)
	return slices.SortedFunc(maps.Values(all), func(a, b listing) int {
		return cmp.Or(cmp.Compare(b.Date, a.Date), cmp.Compare(b.Position, a.Position))
	}), err
}

func (t *tx) PutMatch(m *match.Match) error {
	text, err := json.Marshal(m)
	if err != nil {
		return err
	}
	t.store.decoded.Put(string(text), m)
	old, replaces, err := bodyOf(m.ID).get(t, m.ID)
	l := listing{m.ID, old.Listing.Position, m.Date, m.Watch, strings.Join(app.Mentions(m), "\n")}
	if !replaces && err == nil {
		l.Position, err = t.next("match")
	}
	if l != old.Listing && err == nil {
		err = listings.put(t, m.ID, l)
	}
	if err != nil {
		return err
	}
	return bodyOf(m.ID).put(t, m.ID, body{l, text})
}

func (t *tx) DeleteMatch(id string) error {
	if err := listings.remove(t, id); err != nil {
		return err
	}
	if err := bodyOf(id).clear(t); err != nil {
		return err
	}
	return stepsOf(id).clear(t)
}

func (t *tx) Step(matchID string, version int) (s match.Step, err error) {
	stored, err := stepsOf(matchID).need(t, "step", decimal(version))
	if err == nil {
		err = json.Unmarshal(stored.Body, &s)
	}
	return s, err
}

func (t *tx) Tapped(matchID, tap string) (bool, error) {
	steps, err := stepsOf(matchID).all(t)
	for _, s := range steps {
		if s.Tap == tap && tap != "" {
			return true, nil
		}
	}
	return false, err
}

func (t *tx) AddStep(matchID string, s match.Step) error {
	text, err := json.Marshal(s)
	if err != nil {
		return err
	}
	return stepsOf(matchID).put(t, decimal(s.Version), step{s.Tap, text})
}
