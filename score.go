package pinfall

// Score returns the total of a finished tenpin game, given the pins that each
// ball knocked down. For a legal game it does not allocate.
func Score(rolls []int) (int, error) {
	t := Rules{}.table()
	at, total := start, 0
	for _, pins := range rolls {
		m := t.move(at, pins)
		at, total = m.next, total+int(m.points)
	}
	if at != finished {
		_, err := Parser{RequireComplete: true}.FromRolls(rolls)
		return 0, err
	}
	return total, nil
}
