package stats

import (
	"cmp"
	"iter"
	"maps"
	"slices"

	"github.com/pinfall/pinfall/internal/record"
)

// A Query says how to count games.
type Query struct {
	BowlerID int64     // leaves out the others who threw a ball in this bowler's shared games
	By       Grouping  // may be the zero value
	Handicap *Handicap // may be nil

	noMisses bool // for a table, which has no room for what misses cost
}

// Count returns the figures of each bowler with a ball in a finished game, in
// order of name, and within that of each group. The games must share a rule set
// and come in the order they were stored.
func (q Query) Count(games iter.Seq2[*record.Game, error]) ([]Figures, error) {
	c := newCounter(q)
	for game, err := range games {
		if err != nil {
			return nil, err
		}
		c.add(game)
	}
	return c.figures(), nil
}

// A counter keeps a tally for each row of a query's answer.
type counter struct {
	Query
	tallies map[row]*Tally
	keys    record.Keys
}

type row struct {
	bowler record.Bowler
	group  string // its key
}

func newCounter(q Query) *counter { return &counter{q, map[row]*Tally{}, record.Keys{}} }

func (c *counter) add(game *record.Game) {
	group := c.By.of(game)
	for bowler := range bowlersOf(game) {
		if !game.Complete() || c.BowlerID != 0 && bowler.ID != c.BowlerID {
			continue
		}
		at := row{bowler, c.keys.Of(group)}
		tally := c.tallies[at]
		if tally == nil {
			tally = &Tally{Bowler: bowler, group: group, keys: c.keys, noMisses: c.noMisses}
			c.tallies[at] = tally
		}
		tally.Add(game)
	}
}

func (c *counter) figures() []Figures {
	rows := slices.SortedFunc(maps.Keys(c.tallies), func(a, b row) int {
		return cmp.Or(cmp.Compare(c.keys.Of(a.bowler.Name), c.keys.Of(b.bowler.Name)),
			cmp.Compare(a.bowler.ID, b.bowler.ID), c.By.compare(a.group, b.group))
	})
	all := make([]Figures, len(rows))
	for i, at := range rows {
		all[i] = c.tallies[at].Figures(c.Handicap)
	}
	for first := 0; c.By != "" && first < len(rows); {
		var groups []*Tally // of one bowler
		for i := first; i < len(rows) && rows[i].bowler == rows[first].bowler; i++ {
			groups = append(groups, c.tallies[rows[i]])
		}
		for i, differs := range differing(groups, c.keys) {
			all[first+i].Group, all[first+i].Differs = new(groups[i].group), new(differs)
		}
		first += len(groups)
	}
	return all
}

// bowlersOf yields everyone who threw a ball in a game, once each.
func bowlersOf(game *record.Game) iter.Seq[record.Bowler] {
	return func(yield func(record.Bowler) bool) {
		if !game.Shared() {
			yield(game.Bowler)
		}
		for i, bowler := range game.Credits {
			if slices.Index(game.Credits, bowler) == i && !yield(bowler) {
				return
			}
		}
	}
}
