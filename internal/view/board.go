package view

import (
	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/match"
)

// A Board is the part of a match's page that follows the play. A spectator's
// holds nothing that leads to the match's own address.
type Board struct {
	Scoring bool
	Version int
	Number  int // of the game shown
	Cards   []Card
	Up      string // empty when the game is over
	Turn    pinfall.Turn
	Needs   []Standing
	Result  string
	CanSkip bool
	Keypad  Keypad
}

// NewBoard draws one side of a match.
func NewBoard(m *match.Match, side int, scoring bool) Board {
	up := m.UpFor(side)
	b := Board{Scoring: scoring, Version: m.Version, Number: m.Current(side), Needs: Standings(m, up), Keypad: Keypad{CanUndo: m.CanUndo()}}
	if up != nil {
		b.Number, b.Up, b.Turn = up.Number, up.Thrower().Name, up.Balls.Next()
		b.Keypad, b.CanSkip = NewKeypad(up.Balls, m.CanUndo()), m.CanSkip(up)
	}
	for _, g := range m.Lineup(side, b.Number) {
		c := MatchCard(m, g, scoring)
		if c.Up = g == up; c.Up {
			c.Frames[b.Turn.Frame-1].Current, c.Badge = true, ""
		}
		b.Cards = append(b.Cards, c)
	}
	if up == nil {
		b.Result = Result(m, b.Number)
	}
	return b
}
