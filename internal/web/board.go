package web

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/match"
)

// A board is the part of a match's page that follows the play. A spectator's
// holds nothing that leads to the match's own address.
type board struct {
	Scoring bool
	Version int
	Number  int // of the game shown
	Cards   []card
	Up      string // empty when the game is over
	Turn    pinfall.Turn
	Needs   []match.Need
	Result  string
	CanSkip bool
	Keypad  keypad
}

func newBoard(m *match.Match, scoring bool) board {
	b := board{Scoring: scoring, Version: m.Version, Number: m.Latest(), Needs: m.Needs(), Keypad: keypad{CanUndo: m.CanUndo}}
	up := m.Up()
	if up != nil {
		b.Number, b.Up, b.Turn = up.Number, up.Bowler.Name, up.Balls.Next()
		b.Keypad, b.CanSkip = newKeypad(up.Balls, m.CanUndo), m.Clone().Skip() == nil
	}
	for _, g := range m.Lineup(b.Number) {
		c := matchCard(m, g, scoring)
		if c.Up = g == up; c.Up {
			c.Frames[b.Turn.Frame-1].Current, c.Badge = true, ""
		}
		b.Cards = append(b.Cards, c)
	}
	if up == nil {
		b.declareResult()
	}
	return b
}

func (b *board) declareResult() {
	best := slices.MaxFunc(b.Cards, func(a, b card) int { return a.Total - b.Total })
	if len(b.Cards) == 1 {
		b.Result = fmt.Sprintf("%s bowled %d", best.Name, best.Total)
		return
	}
	var winners []string
	for i, c := range b.Cards {
		if c.Total == best.Total {
			winners, b.Cards[i].Badge = append(winners, c.Name), "winner"
		}
	}
	if b.Result = fmt.Sprintf("%s wins with %d", best.Name, best.Total); len(winners) > 1 {
		b.Result = fmt.Sprintf("%s tie on %d", strings.Join(winners, " and "), best.Total)
	}
}
