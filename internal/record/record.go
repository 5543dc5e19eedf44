// Package record describes a game in a bowler's history: what files hold, the
// database keeps and statistics count.
package record

import (
	"github.com/pinfall/pinfall"
)

// MaxTotal is the score of a perfect game.
const MaxTotal = 300

// A Game is a game with who bowled it, when and where.
type Game struct {
	ID       string
	Bowler   string
	Date     string // as [time.DateOnly], or empty
	Event    string
	Location string
	Number   int // its place in that day's series, or 0

	// A totals-only game has no balls, though Balls still gives its rules.
	Balls     pinfall.Game
	TotalOnly bool
	Recorded  int // the total of a totals-only game
}

// Total returns the game's score so far.
func (g *Game) Total() int {
	if g.TotalOnly {
		return g.Recorded
	}
	return g.Balls.Total()
}

// Complete reports whether the game was finished.
func (g *Game) Complete() bool { return g.TotalOnly || g.Balls.Complete() }

// SetTotal makes the game a totals-only one.
func (g *Game) SetTotal(total int) error {
	if total < 0 || total > MaxTotal {
		return Invalidf("a game scores from 0 to %d, not %d", MaxTotal, total)
	}
	g.Balls, g.TotalOnly, g.Recorded = g.Balls.Rules().NewGame(), true, total
	return nil
}

// A Batch is the games of one file.
type Batch struct {
	Name  string // of the file
	Games []*Imported
}

// An Imported game has an ID only if it came from pinfall's own export.
type Imported struct {
	Game
	Unnamed bool // its row named no bowler, so the user did
}
