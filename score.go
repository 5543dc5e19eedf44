package pinfall

import "sync"

// Score returns the total of a finished tenpin game, given the pins that each
// ball knocked down. For a legal game it does not allocate.
func Score(rolls []int) (int, error) {
	tenpinOnce.Do(copyTenpin)
	at, total, allBits := uint8(start), 0, 0
	for _, pins := range rolls {
		m := &tenpinMoves[pins&countMask][at]
		at, total, allBits = m.next, total+int(m.points), allBits|pins
	}
	if state(at) != finished || allBits&^countMask != 0 {
		_, err := Parser{RequireComplete: true}.FromRolls(rolls)
		return 0, err
	}
	return total, nil
}

const countMask = 15

// tenpinMoves is the part of tenpin's table that Score needs. Its states fit a
// byte, so Score's loop has no bounds to check and no branch but its own.
var (
	tenpinMoves [countMask + 1][256]struct{ next, points uint8 }
	tenpinOnce  sync.Once
)

func copyTenpin() {
	t := Rules{}.table()
	for pins := range tenpinMoves {
		for at := range t.positions {
			m := t.move(state(at), pins)
			tenpinMoves[pins][at].next, tenpinMoves[pins][at].points = uint8(m.next), m.points
		}
	}
}
