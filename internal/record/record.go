// Package record describes a game in a bowler's history: what files hold, a
// store keeps and statistics count.
package record

import (
	"cmp"
	"slices"

	"github.com/pinfall/pinfall"
)

// Limits of one game.
const (
	MaxTotal  = 300         // a perfect game
	MaxNumber = 999_999_999 // of a game or a week; some apps number every game ever bowled
)

// A Bowler is one person. The ID is 0 while they are known only by name, as in a file.
type Bowler struct {
	ID   int64  `json:"id"`
	Name string `json:"name"`

	// Member is their association's number for them. It is private, so it travels in no match.
	Member string `json:"-"`
}

// A Game is a game with who bowled it, when and where.
type Game struct {
	ID     string
	Bowler Bowler // of a shared game, whoever threw the first ball
	Details
	Number int // its place in that day's series, or 0

	// A totals-only game has no balls, though Balls still gives its rules.
	Balls     pinfall.Game
	TotalOnly bool
	Recorded  int // the total of a totals-only game

	Team    string   // that it was bowled for, if any
	Credits []Bowler // who threw each ball of a shared game; nil for any other

	Source   Source
	Position int64 // in the order of storing; a store sets it

	// Unsent is what a phone's backup says of a change that its server has yet to hear of. No store keeps it.
	Unsent string
}

// A Source says who told a game. One that was typed in has none, and one that several tell has each.
type Source struct {
	Match  string `json:"match,omitzero"`
	League string `json:"league,omitzero"` // beside Match, if that is a league night scored live
	Phone  string `json:"phone,omitzero"`

	Import int64  `json:"import,omitzero"`
	Sheet  string `json:"sheet,omitzero"`  // a file, through all the times that it is imported
	Export bool   `json:"export,omitzero"` // the row gave the game's id
}

// Or fills what is empty from another source.
func (s Source) Or(other Source) Source {
	if s.Import == 0 {
		s.Import, s.Sheet, s.Export = other.Import, other.Sheet, other.Export
	}
	s.Match, s.League, s.Phone = cmp.Or(s.Match, other.Match), cmp.Or(s.League, other.League), cmp.Or(s.Phone, other.Phone)
	return s
}

// Total returns the game's score so far.
func (g *Game) Total() int {
	if g.TotalOnly {
		return g.Recorded
	}
	return g.Balls.Total()
}

// Begun reports whether the game has a ball or a total.
func (g *Game) Begun() bool { return g.TotalOnly || g.Balls != g.Balls.Rules().NewGame() }

// Complete reports whether the game was finished.
func (g *Game) Complete() bool { return g.TotalOnly || g.Balls.Complete() }

// Perfect returns the highest total that a game can have.
func Perfect(rules pinfall.Rules) int { return rules.NewGame().Max() }

// CheckTotal refuses a total that no game has under the rules.
func CheckTotal(rules pinfall.Rules, total int) error {
	if total >= 0 && total <= Perfect(rules) {
		return nil
	}
	return Invalidf("a game scores from 0 to %d, not %d%s", Perfect(rules), total, PointToFivePin(rules, total))
}

// PointToFivePin returns the end of a refusal, if only five-pin has so high a total.
func PointToFivePin(rules pinfall.Rules, total int) string {
	if total > Perfect(rules) && total <= Perfect(pinfall.FivePin) {
		return "; if this is five-pin, choose the rules five-pin"
	}
	return ""
}

// SetTotal makes the game a totals-only one, under the rules that it has.
func (g *Game) SetTotal(total int) error {
	if err := CheckTotal(g.Balls.Rules(), total); err != nil {
		return err
	}
	g.Balls, g.TotalOnly, g.Recorded, g.Credits = g.Balls.Rules().NewGame(), true, total, nil
	return nil
}

// Shared reports whether several bowlers bowled the game. It then counts in nobody's average.
func (g *Game) Shared() bool { return g.Credits != nil }

// Credit says who threw each ball. One bowler throughout makes it that bowler's own game.
func (g *Game) Credit(throwers []Bowler) {
	if g.Credits = nil; len(throwers) == 0 {
		return
	}
	g.Bowler = throwers[0]
	if slices.ContainsFunc(throwers, func(b Bowler) bool { return !b.Is(g.Bowler) }) {
		g.Credits = throwers
	}
}

// BowledBy reports whether a game is a bowler's, or holds a ball of theirs.
func (g *Game) BowledBy(id int64) bool {
	return g.Bowler.ID == id || slices.ContainsFunc(g.Credits, func(b Bowler) bool { return b.ID == id })
}

// Is reports whether two are one person: by id where both have one, and otherwise by name.
func (b Bowler) Is(other Bowler) bool {
	if b.ID != 0 && other.ID != 0 {
		return b.ID == other.ID
	}
	return b.Name == other.Name || Key(b.Name) == Key(other.Name)
}

func (b Bowler) String() string { return b.Name }
