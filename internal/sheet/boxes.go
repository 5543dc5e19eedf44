package sheet

import "slices"

// A block is neighbouring columns with an empty one on either side.
type block []*heading

func (h *header) blocks(s sample) (blocks []block) {
	var current block
	for _, hd := range h.headings {
		if hd.text != "" || hd.known() || s.any(hd.column, isFilled) {
			current = append(current, hd)
		} else if current != nil {
			blocks, current = append(blocks, current), nil
		}
	}
	if current != nil {
		blocks = append(blocks, current)
	}
	return blocks
}

// weight says how much a block looks like the heart of a table of games.
func (b block) weight(s sample) (weight int) {
	for _, hd := range b {
		if hd.holdsGames() {
			_, filled := s.count(hd.column, isFilled)
			weight += (1 + filled) * max(hd.rank, 1)
		}
	}
	return weight
}

func (b block) has(test func(*heading) bool) bool { return slices.ContainsFunc(b, test) }

func (hd *heading) saysWhoOrWhen() bool {
	return hd.role == Bowler || hd.role == FirstName || hd.role == Date || hd.role == Week
}

// setAsideBoxes takes the roles from what stands beside a table, past an empty
// column. An empty column may also be a mere spacer within the table.
func (h *header) setAsideBoxes(s sample) *ColumnsError {
	blocks := h.blocks(s)
	if len(blocks) < 2 {
		return nil
	}
	heart := slices.MaxFunc(blocks, func(a, b block) int { return a.weight(s) - b.weight(s) })
	games := 0
	for _, line := range s {
		if heart.has(func(hd *heading) bool { return hd.holdsGames() && isFilled(hd.in(line.Cells)) }) {
			games++
		}
	}
	for _, b := range blocks {
		repeats := func(hd *heading) bool {
			return hd.known() && heart.has(func(own *heading) bool { return own.meaning == hd.meaning })
		}
		hasGames := b.has(func(hd *heading) bool { return hd.role == seriesGame || hd.frame > 0 })
		repeatsGames := b.has(func(hd *heading) bool { return hd.holdsGames() && repeats(hd) && s.most(hd.column, isScore) })
		switch {
		case b[0] == heart[0] || b.has(func(hd *heading) bool { return hd.rank == byHand && hd.known() }):
			continue
		case repeatsGames && b.has(func(hd *heading) bool { return hd.saysWhoOrWhen() && repeats(hd) }) && 2*b.weight(s) > heart.weight(s):
			return &ColumnsError{reason: "two tables of games stand side by side: put one under the other, or ignore the columns of one"}
		case hasGames && (!repeatsGames || h.hasNightsAbove()):
			continue
		case b.has(repeats) || b.isBox(s, games, b[0].column > heart[0].column):
			for _, hd := range b {
				hd.meaning, hd.beside = meaning{}, true
			}
		}
	}
	return nil
}

// isBox reports whether a block holds labels and figures, or has rows of its own.
func (b block) isBox(s sample, games int, onTheRight bool) bool {
	return b.has(func(hd *heading) bool {
		labels, filled := s.count(hd.column, isLabel)
		decides := hd.saysWhoOrWhen() || hd.holdsGames()
		return 2*labels > filled || onTheRight && (hd.text == "" || decides && (5*filled < 4*games || labels > 0 && 3*labels >= filled))
	})
}
