package view

import (
	"slices"

	"github.com/pinfall/pinfall/internal/match"
)

// A Correction is the page on which a frame is entered again.
type Correction struct {
	Match      *match.Match
	Game       *match.Game
	Frame      int
	Path, Back string
	Card       Card
	Was, Now   Frame
	Advice     string
	Upsets     string // what saving would do to a finished game
	CanSave    bool
	Keypad     Keypad
	Throws     []Throw // to credit to someone else, in a team's game
}

// A Throw is a ball of a game, counted from 1, and who is said to have thrown it.
type Throw struct {
	Ball         int
	Mark, Bowler string
}

// NewCorrection draws a frame that has been entered again as far as draft.
func NewCorrection(m *match.Match, g *match.Game, d *match.Draft) Correction {
	c := Correction{
		Match: m, Game: g, Frame: d.Frame, Card: MatchCard(m, g, true), Now: NewCard("", d.Balls).Frames[d.Frame-1],
		Path: CorrectionPath(m.ID, g.ID, d.Frame, d.Was, d.Marks()), Back: LanePath(m.ID, g.Side),
		CanSave: d.Ready() == nil, Keypad: NewKeypad(d.Balls, len(d.Marks()) > 0),
	}
	c.Card.Roomy, c.Card.Link, c.Card.Frames[d.Frame-1].Current = true, "", true
	c.Was = c.Card.Frames[d.Frame-1]
	if c.CanSave {
		c.foresee(d)
	}
	switch {
	case d.Whole():
		c.Advice, c.Keypad = "Save it, or undo a ball.", Keypad{Rules: m.Rules, CanUndo: true}
	case c.CanSave:
		c.Advice = "Enter the next ball, or save as it is."
	case len(d.Marks()) > 0:
		c.Advice = "Enter the frame’s next ball."
	default:
		c.Advice = "Enter the frame again. Later frames stay."
	}
	throwers := g.Throwers()
	for i, ball := range slices.Collect(g.Balls.Balls()) {
		if ball.Frame() == d.Frame && (m.HasTeams() || g.Shared()) {
			c.Throws = append(c.Throws, Throw{i + 1, ball.Mark(), throwers[i].Name})
		}
	}
	return c
}

// foresee tries the draft on a copy of the match.
func (c *Correction) foresee(d *match.Draft) {
	trial := match.Standalone{Match: c.Match.Clone()}
	if saved, err := d.Saved(); err == nil && trial.Do(d.Command()) == nil {
		c.Now, c.Upsets = NewCard("", saved).Frames[d.Frame-1], Upsets(c.Match, trial.Match)
	}
}
