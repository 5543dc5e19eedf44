package web

import (
	"fmt"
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
		b.Result = result(m.Winners(b.Number), len(b.Cards))
	}
	return b
}

func result(winners []*match.Game, bowlers int) string {
	var names []string
	for _, g := range winners {
		names = append(names, g.Bowler.Name)
	}
	switch {
	case len(winners) == 0:
		return "Everyone has left"
	case bowlers == 1:
		return fmt.Sprintf("%s bowled %d", names[0], winners[0].Balls.Total())
	case len(winners) == 1:
		return fmt.Sprintf("%s wins with %d", names[0], winners[0].Balls.Total())
	}
	return fmt.Sprintf("%s tie on %d", strings.Join(names, " and "), winners[0].Balls.Total())
}
