package pinfall

import (
	"slices"
	"testing"
)

// waysToFinish counts the legal finishes from a state, by the points that they add.
func waysToFinish(t *table, at state, known map[state][]uint64) []uint64 {
	if ways, ok := known[at]; ok {
		return ways
	}
	ways := make([]uint64, 301)
	if at == finished {
		ways[0] = 1
	}
	for pins := range pinsPerRack + 1 {
		if m := t.move(at, pins); m.next != refused {
			for points, n := range waysToFinish(t, m.next, known)[:301-int(m.points)] {
				ways[points+int(m.points)] += n
			}
		}
	}
	known[at] = ways
	return ways
}

func sum(ways []uint64) (n uint64) {
	for _, count := range ways {
		n += count
	}
	return n
}

// The figures are those of OEIS A060853.
func TestKnownFigures(t *testing.T) {
	known := map[state][]uint64{}
	games := waysToFinish(Tenpin.table(), start, known)
	if got := sum(known[MustParse("X X X X X X X X X").at]); got != 241 {
		t.Errorf("%d tenth frames, want 241", got)
	}
	if got := sum(games); got != 5_726_805_883_325_784_576 {
		t.Errorf("%d games, want 66^9 x 241", got)
	}
	if most := slices.Max(games); most != 172_542_309_343_731_946 || slices.Index(games, most) != 77 {
		t.Errorf("the commonest total is %d, made %d ways", slices.Index(games, most), most)
	}
}

func TestSplitsAmongAllLeaves(t *testing.T) {
	splits, counts := 0, map[int]bool{}
	for pins := range uint16(1 << pinsPerRack) {
		if leave := (Leave{pins}); leave.Split() {
			splits++
			counts[pinsPerRack-leave.Count()] = true
		}
	}
	if splits != 459 {
		t.Errorf("%d leaves are splits, want 459", splits)
	}
	for pins := range pinsPerRack + 1 {
		if couldSplit(pins) != counts[pins] {
			t.Errorf("couldSplit(%d) = %v", pins, couldSplit(pins))
		}
	}
}
