package sheet

import (
	"slices"
	"strings"
)

// joinUpperRow reads a header of two rows as one. A title is left out of it.
func (h *header) joinUpperRow() {
	upper := h.above[0].Cells
	if !slices.ContainsFunc(upper, func(cell string) bool { return cell != "" }) {
		return
	}
	joined, whole := map[*heading]string{}, 0
	numbered, numerals := 0, map[string]int{} // the latter by what stands over them
	lower := h.headings
	spanning := "" // an upper heading goes on over the blanks after it, as a merged cell would
	for i := range min(max(len(upper), len(h.headings)), MaxColumns) {
		if i == len(h.headings) {
			h.headings = append(h.headings, &heading{column: column(i + 1)})
		}
		hd := h.headings[i]
		own := hd.in(upper)
		if own != "" || hd.text == "" {
			spanning = own
		}
		switch both := joinHeadings(spanning, hd.text); {
		case own != "" && (hd.text == "" || hd.text == own):
			if joined[hd] = own; meaningOf(own).known() {
				whole++
			}
		case spanning == "":
		case isNumbered(meaningOf(both), hd.meaning):
			// A "Game" over a 1 and a "Score" over a 150 are a header and its first row.
			if joined[hd] = both; !isNumber(hd.text) {
				numbered++
			} else if numerals[spanning]++; numerals[spanning] > 1 {
				numbered += numerals[spanning]
			}
		case hd.role == seriesGame && handicapWords.hasAny(wordsOf(spanning)) && h.repeats(hd):
			hd.text, hd.meaning = both, meaning{}
		case own != "" && slices.Contains([]Role{FirstName, LastName, ScratchSeries}, meaningOf(both).role) && len(wordsOf(both)) == 2:
			hd.text, hd.meaning = both, meaningOf(both)
		case own != "" && hd.role == Score && (handicapWords + " " + figureWords).has(headingKey(own)):
			hd.text, hd.meaning = both, meaning{}
		}
	}
	if h.twoRows = numbered > 1 || whole > 0 && h.has(seriesGame); !h.twoRows {
		h.headings = lower
		return
	}
	for hd, text := range joined {
		hd.text, hd.meaning = text, meaningOf(text)
	}
}

func joinHeadings(upper, lower string) string {
	if number, ok := wholeNumber(upper); ok && number <= frames && ballHeading().MatchString("frame 1 "+strings.Join(wordsOf(lower), " ")) {
		upper = "Frame " + itoa(number)
	}
	return upper + " " + dropPoint(lower)
}

// isNumbered reports whether two rows together number a frame, ball or game that the lower alone does not.
func isNumbered(both, lower meaning) bool {
	return (both.frame > 0 || both.game > 0) && lower.role != seriesGame
}

// repeats reports whether a game of the series has another column.
func (h *header) repeats(game *heading) bool {
	return h.any(func(hd *heading) bool { return hd != game && hd.meaning == game.meaning })
}
