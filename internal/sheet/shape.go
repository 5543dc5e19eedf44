package sheet

import (
	"fmt"
	"slices"
	"strings"
)

// sampleLines is how much of a table is looked at before its columns are settled.
const sampleLines = 100

// A sample is the first lines of a table.
type sample []Line

// sample stops at the next header. It also stops at a game in marks, which
// leaves nothing in doubt, so that a program that sends them one by one gets its answers.
func (r *tabReader) sample(h *header) (lines sample) {
	marks := h.with(Marks)
	for i := range sampleLines {
		line, ok := r.lines.peek(i)
		if !ok || !h.holdsGame(line) && slices.ContainsFunc(line.Cells, IsWord) && r.newHeader(line, [2]Line{}).strength() > 1 {
			break
		}
		if lines = append(lines, line); marks != nil && r.isGame(marks[0].in(line.Cells)) {
			break
		}
	}
	return lines
}

// isGame reports whether a cell is balls, and not a count of them.
func (s *Scanner) isGame(cell string) bool {
	_, err := s.Parser.Parse(cell)
	return err == nil && cell != "" && (!isNumber(cell) || len(cell) > len("12345.00"))
}

// count returns how many cells of a column are filled, and how many of those pass a test.
func (s sample) count(c column, test func(string) bool) (passed, filled int) {
	for _, line := range s {
		if cell := c.in(line.Cells); isFilled(cell) {
			if filled++; test(cell) {
				passed++
			}
		}
	}
	return passed, filled
}

func (s sample) any(c column, test func(string) bool) bool {
	passed, _ := s.count(c, test)
	return passed > 0
}

func (s sample) most(c column, test func(string) bool) bool {
	passed, filled := s.count(c, test)
	return 2*passed > filled
}

// never reports whether a column holds something, and nothing that passes a test.
func (s sample) never(c column, test func(string) bool) bool {
	passed, filled := s.count(c, test)
	return passed == 0 && filled > 0
}

// settle decides each column's role from its heading and what stands under it.
func (r *tabReader) settle(h *header, s sample) *ColumnsError {
	if !h.has(gameID) { // pinfall's own headings mean what they say
		h.drop(credits)
		r.settleLightningBowl(h)
		if err := h.setAsideBoxes(s); err != nil {
			return err
		}
		r.bearOut(h, s)
	}
	if err := h.keepOneLayout(s); err != nil {
		return err
	}
	if err := h.keepOneOfEach(); err != nil {
		err.summary = r.sheet != "" && !h.saysWhen() && !h.has(seriesGame)
		return err
	}
	if h.has(seriesGame) {
		if _, err := r.nights(h); err != nil {
			return err
		}
	}
	if h.has(gameID) {
		return nil
	}
	return r.checkHoldsGames(h, s)
}

// bearOut changes the roles that a column's cells contradict.
func (r *tabReader) bearOut(h *header, s sample) {
	games := h.gameColumns()
	others := len(games) > 1
	for _, hd := range h.headings {
		c := hd.column
		switch {
		case hd.rank == byHand:
		case hd.role == Week && s.any(c, r.isDate):
			hd.meaning = meaning{role: Date}
		case hd.role == Date && hd.rank == likely && !s.any(c, r.looksLikeDate),
			hd.role == Bowler && s.most(c, isNumber) && len(h.with(Bowler))+len(h.with(LastName)) > 1,
			hd.role == Week && s.never(c, isCount),
			(hd.role == Bowler || hd.role == equipment) && hd.rank == likely && !s.most(c, IsWord),
			hd.role == seriesGame && hd.rank == likely && !slices.ContainsFunc(games, func(c column) bool { return s.most(c, isHighScore) }),
			hd.role == GameNumber && s.never(c, isCount) && len(s) > 1:
			hd.meaning = meaning{}
		case hd.role == lane && s.most(c, IsWord) && s.never(c, hasDigit) && !h.has(location): // as in "Elm Lanes"
			hd.meaning = meaning{role: location}
		case hd.role == GameNumber && s.most(c, isHighScore) && h.onlyTotals() && s.addends(h, append(h.unread(), c), h.with(Score)[0].column) != nil:
			hd.meaning = meaning{role: Score, rank: plain}
		case hd.role == Marks && others && hd.rank == likely && (!h.onlyScoresBeside(hd) || !s.any(c, r.isGame)):
			hd.meaning = meaning{role: equipment}
		case hd.role == Marks && hd.rank != preferred && others && s.most(c, isNumber) && !s.any(c, r.isGame):
			hd.meaning = meaning{}
		}
	}
}

func (h *header) onlyScoresBeside(marks *heading) bool {
	return !slices.ContainsFunc(h.headings, func(hd *heading) bool { return hd != marks && hd.holdsGames() && hd.role != Score })
}

// onlyTotals reports whether there are columns of games, all with a heading as vague as "Total".
func (h *header) onlyTotals() bool {
	return h.has(Score) && !slices.ContainsFunc(h.headings, func(hd *heading) bool {
		return hd.holdsGames() && (hd.role != Score || hd.rank > totalScore)
	})
}

// saysWhen reports whether rows are told apart in time, as games are and summaries are not.
func (h *header) saysWhen() bool { return h.has(Date) || h.has(Week) || h.has(GameNumber) }

// unread returns the table's columns that have no role.
func (h *header) unread() (columns []column) {
	for _, hd := range h.headings {
		if !hd.known() && !hd.beside {
			columns = append(columns, hd.column)
		}
	}
	return columns
}

// checkHoldsGames refuses a table whose scores are sums or averages of games.
func (r *tabReader) checkHoldsGames(h *header, s sample) *ColumnsError {
	games := h.gameColumns()
	if games == nil {
		return &ColumnsError{"no column holds games", true}
	}
	first := h.headings[games[0]-1]
	oneOfSeveral := r.sheet != "" && !r.choosesTab(r.Name)
	if first.rank == byHand || first.frame > 0 && (!oneOfSeveral || !s.most(first.column, isFraction)) {
		return nil
	}
	vague := first.role == Marks && s.most(first.column, isNumber) || first.role == Score && first.rank <= totalScore
	switch {
	case !h.has(Date) && h.hasHeading("games gamesplayed gamesbowled gms gp") && (vague || oneOfSeveral && first.role == Score):
		return &ColumnsError{fmt.Sprintf(`beside a count of games, %q is a bowler's standing and not a game`, first.text), true}
	case first.role != Marks && (vague || oneOfSeveral) && s.most(first.column, isFigure),
		oneOfSeveral && s.sumsUp(first.column),
		oneOfSeveral && s.most(first.column, isNumber) && (first.role == Marks && !h.saysWhen() || s.labelled(h)):
		return &ColumnsError{fmt.Sprintf("the figures under %q are not single games", first.text), true}
	case first.role != Score:
		return nil
	}
	addends := s.addends(h, h.unread(), first.column)
	if addends == nil {
		return nil
	}
	var names []string
	for _, c := range addends {
		names = append(names, Column{Heading: h.headings[c-1].text, Letter: c.letter()}.Name())
	}
	return &ColumnsError{fmt.Sprintf("%q is the sum of %s, so it is not a game", first.text, quoteAll(names)), oneOfSeveral && !h.saysWhen()}
}

// sumsUp reports whether most of a column is formulas over other rows.
func (s sample) sumsUp(c column) bool {
	figures, others := 0, 0
	for _, line := range s {
		if line.is(c, Figure) {
			figures++
		} else if c.in(line.Cells) != "" {
			others++
		}
	}
	return figures > 0 && others == 0
}

// labelled reports whether most rows are called such things as "High game" and "Average".
func (s sample) labelled(h *header) bool {
	return slices.ContainsFunc(h.headings, func(hd *heading) bool {
		labels := map[string]bool{}
		for _, line := range s {
			if cell := hd.in(line.Cells); labelOf(cell) == sureLabel {
				labels[cell] = true
			}
		}
		_, filled := s.count(hd.column, isFilled)
		return !hd.beside && len(labels) > 1 && 2*len(labels) > filled
	})
}

// addends returns some columns that add up to a total in most rows: neighbours, or any two.
func (s sample) addends(h *header, candidates []column, total column) []column {
	const most = 9 // ten would be frames
	candidates = slices.DeleteFunc(candidates, func(c column) bool {
		text := h.headings[c-1].text // an average and the difference from it also add up to a game
		return !s.most(c, isNumber) || figureWords.hasAny(wordsOf(text)) || strings.ContainsAny(text, "+±")
	})
	slices.Sort(candidates)
	candidates = candidates[:min(len(candidates), 32)]
	for i, first := range candidates {
		for j := i + 1; j < len(candidates); j++ {
			for _, columns := range [][]column{candidates[i:min(j+1, i+most)], {first, candidates[j]}} {
				if s.addUp(columns, total) {
					return columns
				}
			}
		}
	}
	return nil
}

func (s sample) addUp(columns []column, total column) bool {
	right, wrong := 0, 0
	for _, line := range s {
		want, ok := wholeNumber(total.in(line.Cells))
		sum, parts := 0, 0
		for _, c := range columns {
			if n, _ := wholeNumber(c.in(line.Cells)); n > 0 {
				sum, parts = sum+n, parts+1
			}
		}
		if ok && sum != want {
			wrong++
		} else if ok && parts > 1 {
			right++
		}
	}
	return right > wrong
}
