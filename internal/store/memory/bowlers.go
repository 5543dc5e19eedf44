package memory

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/pinfall/pinfall/internal/record"
)

const (
	bowlers     shelf[bowler] = "bowlers"      // by id
	formerNames shelf[int64]  = "former names" // bowlers' ids, by key
)

type bowler struct {
	record.Bowler
	Key string `json:"key"`
}

func (t *tx) Bowlers() ([]record.Bowler, error) {
	everyone, err := bowlers.all(t)
	if err != nil {
		return nil, err
	}
	all, err := t.allGames()
	if err != nil {
		return nil, err
	}
	bowled := map[int64]bool{}
	for _, g := range all {
		bowled[g.Bowler.ID] = true
		for _, b := range g.Credits {
			bowled[b.ID] = true
		}
	}
	var listed []record.Bowler
	for _, b := range slices.SortedFunc(maps.Values(everyone), func(a, b bowler) int { return strings.Compare(a.Key, b.Key) }) {
		if bowled[b.ID] {
			listed = append(listed, b.Bowler)
		}
	}
	return listed, nil
}

func (t *tx) Bowler(id int64) (record.Bowler, error) {
	b, err := bowlers.need(t, "bowler", decimal(id))
	return b.Bowler, err
}

func (t *tx) BowlerKeyed(key string) (record.Bowler, error) {
	everyone, err := bowlers.all(t)
	if err != nil {
		return record.Bowler{}, err
	}
	for _, b := range everyone {
		if b.Key == key {
			return b.Bowler, nil
		}
	}
	id, err := formerNames.need(t, "bowler", key)
	if err != nil {
		return record.Bowler{}, err
	}
	return t.Bowler(id)
}

func (t *tx) FormerNames() (map[string]int64, error) {
	names, err := formerNames.all(t)
	return maps.Clone(names), err
}

func (t *tx) PutBowler(b *record.Bowler) error {
	last, _, err := counters.get(t, "bowler")
	if err != nil {
		return err
	}
	// One who comes from another store has an id already, which must not be given again.
	b.ID = cmp.Or(b.ID, last+1)
	if err := counters.put(t, "bowler", max(last, b.ID)); err != nil {
		return err
	}
	return bowlers.put(t, decimal(b.ID), bowler{*b, record.Key(b.Name)})
}

func (t *tx) DeleteBowler(id int64) error {
	if err := formerNames.removeFunc(t, func(owner int64) bool { return owner == id }); err != nil {
		return err
	}
	return bowlers.remove(t, decimal(id))
}

func (t *tx) PutFormerName(key string, bowlerID int64) error {
	return formerNames.put(t, key, bowlerID)
}
