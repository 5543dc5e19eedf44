package memory

import (
	"cmp"
	"maps"
	"slices"

	"github.com/pinfall/pinfall/internal/record"
)

const (
	bowlers     table[bowler] = "bowlers"      // by id
	formerNames table[int64]  = "former names" // bowlers' ids, by key
)

// A bowler is a [record.Bowler] whose member number is stored.
type bowler struct {
	ID     int64  `json:"id"`
	Name   string `json:"name"`
	Member string `json:"member,omitzero"`
}

// bowlersWhere returns those who pass a test, in order of their name's key and then of id.
func (t *tx) bowlersWhere(wanted func(bowler) bool) (listed []record.Bowler, _ error) {
	everyone, err := bowlers.all(t)
	for _, b := range everyone {
		if wanted(b) {
			listed = append(listed, record.Bowler(b))
		}
	}
	slices.SortFunc(listed, func(a, b record.Bowler) int {
		return cmp.Or(record.CompareNames(a.Name, b.Name), cmp.Compare(a.ID, b.ID))
	})
	return listed, err
}

func (t *tx) Bowlers() ([]record.Bowler, error) {
	all, err := t.allGames()
	if err != nil {
		return nil, err
	}
	bowled := map[int64]bool{}
	for _, g := range all {
		if g.deleted {
			continue
		}
		bowled[g.Bowler.ID] = true
		for _, b := range g.Credits {
			bowled[b.ID] = true
		}
	}
	return t.bowlersWhere(func(b bowler) bool { return bowled[b.ID] })
}

func (t *tx) Bowler(id int64) (record.Bowler, error) {
	b, err := bowlers.need(t, "bowler", decimal(id))
	return record.Bowler(b), err
}

func (t *tx) Namesakes(key string) ([]record.Bowler, error) {
	return t.bowlersWhere(func(b bowler) bool { return record.Key(b.Name) == key })
}

func (t *tx) BowlerKeyed(key string) (record.Bowler, error) {
	if found, _ := t.Namesakes(key); found != nil { // a failure comes up again below
		return found[0], nil
	}
	id, err := formerNames.need(t, "bowler", key)
	if err != nil {
		return record.Bowler{}, err
	}
	return t.Bowler(id)
}

func (t *tx) Member(number string) (record.Bowler, error) {
	found, err := t.bowlersWhere(func(b bowler) bool { return b.Member == number })
	if found == nil {
		return record.Bowler{}, cmp.Or(err, notFound("member", number))
	}
	return found[0], nil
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
	return bowlers.put(t, decimal(b.ID), bowler(*b))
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
