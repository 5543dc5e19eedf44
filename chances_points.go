package pinfall

import "slices"

// pointsToCome has the chance of each number of further points, from each
// position at a fresh rack. Those within a rack are five in six of all, and are
// quickly had from these.
type pointsToCome struct {
	table *table
	order []*falls    // of those who take the frames in turn
	from  [][]float64 // by position, then by points
}

// newPointsToCome works out all that can follow a position. After that nothing is written.
func newPointsToCome(t *table, at state, order []*falls) *pointsToCome {
	c := &pointsToCome{t, order, make([][]float64, len(t.positions))}
	c.from[finished] = []float64{1}
	c.fill(at)
	return c
}

func (c *pointsToCome) fill(at state) {
	if c.from[at] != nil {
		return
	}
	ways := c.waysToNextRack(make([]way, 0, 48), at, way{chance: 1})
	for _, w := range ways {
		c.fill(w.next)
	}
	c.from[at] = make([]float64, c.table.best[at]+1)
	c.addWays(c.from[at], ways)
}

// addTo adds the chances from a position, times a weight.
func (c *pointsToCome) addTo(chances []float64, at state, weight float64) {
	if c.from[at] != nil {
		addScaled(chances, c.from[at], weight)
		return
	}
	c.addWays(chances, c.waysToNextRack(make([]way, 0, counts), at, way{chance: weight}))
}

func (c *pointsToCome) addWays(chances []float64, ways []way) {
	for _, w := range ways {
		addScaled(chances[w.points:], c.from[w.next], w.chance)
	}
}

// A way stands for all the balls that lead to one position with the same points.
type way struct {
	next   state
	points int
	chance float64
}

func (c *pointsToCome) waysToNextRack(ways []way, at state, before way) []way {
	thrower := c.order[c.table.position(at).box()%len(c.order)]
	c.table.balls(at, thrower, func(m *move, chance float64) {
		w := way{m.next, before.points + int(m.points), before.chance * chance}
		if !c.table.position(w.next).fresh() {
			ways = c.waysToNextRack(ways, w.next, w)
		} else if i := slices.IndexFunc(ways, func(same way) bool { return same.next == w.next && same.points == w.points }); i >= 0 {
			ways[i].chance += w.chance
		} else {
			ways = append(ways, w)
		}
	})
	return ways
}

func addScaled(to, from []float64, scale float64) {
	to = to[:len(from)]
	for i, chance := range from {
		to[i] += chance * scale
	}
}
