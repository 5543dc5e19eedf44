package match

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/record"
)

var errNobodyUp = &pinfall.Error{Code: pinfall.GameOver, Offset: -1, Reason: "everyone has finished: start the next game"}

// Bowling reports whether the game still takes turns.
func (g *Game) Bowling() bool { return !g.Left && !g.Balls.Complete() }

func (g *Game) begun() bool { return g.Balls != g.Balls.Rules().NewGame() }

func (g *Game) turnsHad() int { return max(g.Balls.Next().Frame-1, g.Passed) }

// Up returns the game that takes the next ball, or nil if all are over. That is
// whoever has had the fewest turns, so a late bowler catches up as at the lanes.
func (m *Match) Up() *Game {
	var up *Game
	for i := range m.Games {
		switch g := &m.Games[i]; {
		case !g.Bowling():
		case g.ID == m.Chosen && g.ID != "":
			return g
		case up == nil || g.Number == up.Number && g.turnsHad() < up.turnsHad():
			up = g
		}
	}
	return up
}

// Throw gives a ball to whoever is up.
func (m *Match) Throw(mark string) error {
	up := m.Up()
	if up == nil {
		return errNobodyUp
	}
	balls, err := up.Balls.Throw(mark)
	if err != nil {
		return err
	}
	up.Balls, up.Passed, m.Chosen = balls, 0, up.ID
	m.passTurnIfDone(up)
	return nil
}

func (m *Match) passTurnIfDone(g *Game) {
	if g.ID == m.Chosen && (g.Balls.Complete() || g.Balls.Next().Ball == 1) {
		m.Chosen = ""
	}
}

// ThrowLeaving gives whoever is up the ball that leaves these pins standing.
func (m *Match) ThrowLeaving(standing []int) error {
	up := m.Up()
	if up == nil {
		return errNobodyUp
	}
	mark, err := MarkLeaving(up.Balls, standing)
	if err != nil {
		return err
	}
	return m.Throw(mark)
}

// MarkLeaving returns the mark of the next ball of a game if it leaves these pins standing.
func MarkLeaving(g pinfall.Game, standing []int) (string, error) {
	numbers := make([]string, len(standing))
	for i, pin := range standing {
		numbers[i] = strconv.Itoa(pin)
	}
	leave, err := pinfall.ParseLeave(strings.Join(numbers, " "))
	if err != nil || slices.ContainsFunc(standing, func(pin int) bool { return !leave.Has(pin) }) {
		return "", record.Invalid("name each standing pin once, from 1 to 10")
	}
	switch turn := g.Next(); {
	case leave.Count() > turn.Standing:
		return "", &pinfall.Error{
			Code: pinfall.BadMark, Frame: turn.Frame, Ball: turn.Ball, Offset: -1,
			Reason: fmt.Sprintf("%d pins cannot be left when only %d stood", leave.Count(), turn.Standing),
		}
	case leave.Count() == 0:
		return strconv.Itoa(turn.Standing), nil
	default:
		return fmt.Sprintf("%d{%s}", turn.Standing-leave.Count(), leave), nil
	}
}

// Skip passes over whoever is up. They bowl the frames that they missed at their next turn.
func (m *Match) Skip() error {
	up := m.Up()
	if up == nil {
		return errNobodyUp
	}
	others := 0
	for _, g := range m.Lineup(up.Number) {
		if g != up && g.Bowling() {
			others++
		}
	}
	if others == 0 {
		return record.Invalidf("nobody but %s has frames left", up.Bowler.Name)
	}
	for m.Chosen = ""; m.Up() == up; {
		up.Passed++
	}
	return nil
}

// Choose lets a bowler bowl a frame out of turn, or come back after leaving.
func (m *Match) Choose(gameID string) error {
	g, err := m.Game(gameID)
	if err != nil {
		return err
	}
	if g.Balls.Complete() {
		return record.Invalidf("%s has finished game %d", g.Bowler.Name, g.Number)
	}
	if g.Left {
		if err := m.checkRoom(g.Number); err != nil {
			return err
		}
	}
	g.Left, m.Chosen = false, g.ID
	return nil
}
