package sheet

import (
	"slices"
	"strconv"
	"strings"

	"github.com/pinfall/pinfall/internal/record"
)

// chooseLayout keeps the columns of the fullest layout, and reports whether there is one.
func (h *header) chooseLayout() bool {
	balls, frames := 0, 0
	for frame := range h.frames {
		balls, frames = balls+min(int(h.balls[frame][0].pins), 1), frames+min(int(h.frames[frame]), 1)
	}
	switch {
	case balls >= 5:
		h.requireEvery(func(frame int) bool { return h.balls[frame][0].pins != 0 && h.balls[frame][1].pins != 0 })
		h.frames, h.marks, h.series = [10]column{}, 0, nil
		return true
	case frames == len(h.frames) || frames >= 2 && h.known > frames && h.marks == 0 && h.series == nil:
		h.requireEvery(func(frame int) bool { return h.frames[frame] != 0 })
		h.balls, h.marks, h.series = [10][3]ballColumns{}, 0, nil
		return true
	case h.marks != 0:
		h.series = nil
	case h.series != nil:
		h.otherTotal = h.total
	}
	h.frames, h.balls = [10]column{}, [10][3]ballColumns{}
	return h.marks != 0 || h.total != 0 || h.series != nil
}

var errStandings = record.Invalid(`beside a count of "Games", a total is a bowler's standing and not a game: if each is one game, head it "score"`)

// checkTotalsAreGames refuses a table in which a total may be the sum of several games.
func (h *header) checkTotalsAreGames(named map[string][]column, counting bool) {
	has := func(names ...string) bool {
		return slices.ContainsFunc(names, func(name string) bool { return named[name] != nil })
	}
	switch {
	case counting || has("score2", "2ndgame", "gametwo", "secondgame") && !has("score10"):
		h.err = record.Invalid(`the numbered columns are not ten frames: for a series, head them "Game 1", "Game 2" and so on`)
	case has("games", "gamesplayed", "gamesbowled") && !has("score", "finalscore", "date"):
		h.err = errStandings
	}
}

func (h *header) requireEvery(has func(frame int) bool) {
	for frame := range h.frames {
		if !has(frame) {
			h.err = record.Invalidf("the header lacks a column for frame %d", frame+1)
			return
		}
	}
}

// wordCells returns the filled cells of a row if most are words, as a header's are.
func wordCells(cells []string) (filled []string) {
	words := 0
	for _, cell := range cells {
		if cell = strings.TrimSpace(cell); cell != "" {
			filled = append(filled, cell)
		}
		if isWord(cell) {
			words++
		}
	}
	if 2*words <= len(filled) {
		return nil
	}
	return filled
}

func unknownLayout(found []string) error {
	quoted := []string{}
	for _, cell := range found[:min(len(found), 30)] {
		quoted = append(quoted, strconv.Quote(string([]rune(cell)[:min(len([]rune(cell)), 40)])))
	}
	if len(quoted) == 0 {
		quoted = append(quoted, "none")
	}
	return record.Invalidf("no column holds games. Headers found: %s. Headers that work: marks (or frames, rolls, balls); "+
		"Frame 1 to Frame 10; Frame1Ball1 or f1_t1 and so on; score or total; Game 1, Game 2 and so on", strings.Join(quoted, ", "))
}
