package sheet

import (
	"slices"
	"strings"
)

// sampleLines is how much of a table is looked at before its columns are settled: a season of most sheets.
const sampleLines = 100

// A sample is the first lines of a table.
type sample []Line

// takeSample stops at the next header. It also stops at a game in marks, which
// leaves nothing in doubt, so that a program that sends them one by one gets its answers.
func (r *tabReader) takeSample(h *header) (lines sample) {
	marks := h.with(Marks)
	for i := range sampleLines {
		line, ok := r.lines.peek(i)
		if !ok || !h.holdsGame(line) && slices.ContainsFunc(line.Cells, IsWord) && r.newHeader(line, [2]Line{}).strength() > 1 {
			break
		}
		if lines = append(lines, line); len(marks) > 0 && r.isGame(marks[0].in(line.Cells)) {
			break
		}
	}
	return lines
}

// isGame reports whether a cell is balls, and not a count of them.
func (s *Scanner) isGame(cell string) bool {
	_, err := s.Parser.Parse(cell)
	return err == nil && cell != "" && (!isNumber(cell) || len(cell) > longestNumber)
}

// cells are the filled ones of a column.
type cells []string

func (s sample) in(c column) (filled cells) {
	for _, line := range s {
		if cell := c.in(line.Cells); isFilled(cell) {
			filled = append(filled, cell)
		}
	}
	return filled
}

func (c cells) any(test func(string) bool) bool  { return slices.ContainsFunc(c, test) }
func (c cells) most(test func(string) bool) bool { return isMost(count(c, test), len(c)) }

// never reports whether there is something, and nothing that passes a test.
func (c cells) never(test func(string) bool) bool { return len(c) > 0 && !c.any(test) }

// run returns how far the cells count 1, 2, 3 and so on, at the most.
func (c cells) run() (longest int) {
	run := 0
	for _, cell := range c {
		if n, _, _ := readCount(cell); n == 1 || n == run+1 {
			run, longest = n, max(longest, n)
		} else {
			run = 0
		}
	}
	return longest
}

// addends returns some columns that add up to a total in most rows: neighbours, or any two.
func (s sample) addends(candidates headings, total column) headings {
	const mostTried = 32                                   // since the search takes the cube of that
	candidates = candidates.where(func(hd *heading) bool { // an average and the difference from it also add up to a game
		return s.in(hd.column).most(isNumber) && !figureWords.hasAny(wordsOf(hd.text)) && !strings.ContainsAny(hd.text, "+±")
	})
	candidates = candidates[:min(len(candidates), mostTried)]
	for i, first := range candidates {
		for j := i + 1; j < len(candidates); j++ {
			for _, parts := range []headings{candidates[i:min(j+1, i+frames-1)], {first, candidates[j]}} { // ten would be frames
				if s.addUp(parts, total) {
					return parts
				}
			}
		}
	}
	return nil
}

func (s sample) addUp(parts headings, total column) bool {
	right, wrong := 0, 0
	for _, line := range s {
		want, ok := wholeNumber(total.in(line.Cells))
		sum, filled := 0, 0
		for _, hd := range parts {
			if n, _ := wholeNumber(hd.in(line.Cells)); n > 0 {
				sum, filled = sum+n, filled+1
			}
		}
		if ok && sum != want {
			wrong++
		} else if ok && filled > 1 {
			right++
		}
	}
	return right > wrong
}
