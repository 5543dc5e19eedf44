package view

import (
	"fmt"
	"slices"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/history"
	"github.com/pinfall/pinfall/internal/match"
)

// A Board is the part of a scorer's page that follows the play, for one side of a match.
type Board struct {
	Version int
	Side    int
	Sides   []SideTab // of a match between teams
	Number  int       // of the game shown
	Cards   []Card
	Totals  *TeamTotals

	Up     string // empty when the game is over
	Turn   pinfall.Turn
	Needs  []Standing
	Result string
	Match  string // who has won it, after several games
	Doubt  string // see [DoubtLine]; it shows between games
	Sheet  string // the address at which that is settled
	Undid  string // what was just undone

	Keypad  Keypad
	CanSkip bool
	Next    []Choice // ways to go on when the game is over
	League  string   // the address of the week, once its night is over
	Aim     Aim
}

// A SideTab leads to a team's turn, and says how it stands.
type SideTab struct {
	match.Score
	Link     string
	Current  bool
	Prospect Prospect
}

// A Choice is a button of the keypad's form.
type Choice struct{ Do, Label string }

// Aim is what a tap on this board is meant for, so that it can land nowhere else.
type Aim struct {
	GameID     string
	Ball       int // of that game
	Number     int // of the side's current game
	Undo, Redo string
}

// NewBoard draws one side of a match for its scorer. Points are a league's, if it has one.
func NewBoard(m *match.Match, side int, points []string) Board {
	own, up := m.Sides[side], m.UpFor(side)
	b := Board{
		Version: m.Version, Side: side, Number: m.Current(side), Totals: Scoreboard(m, points), Needs: boardStandings(m, up),
		Aim: Aim{Number: m.Current(side), Undo: own.Last.ID(), Redo: own.Undone.ID()},
	}
	if own.Undone.Version > 0 {
		b.Undid = Deed(own.Undone.Deed)
	}
	if up != nil {
		b.Number, b.Up, b.Turn, b.CanSkip = up.Number, up.Thrower().Name, up.Balls.Next(), m.CanSkip(up)
		b.Keypad, b.Aim.GameID, b.Aim.Ball = NewKeypad(up.Balls, false), up.ID, len(up.Balls.Rolls())+1
	} else {
		b.Result, b.Match, b.Next = sideResult(m, side), MatchResult(m, points), nextChoices(m, side)
	}
	b.Sheet = SheetPath(m.ID, side)
	b.Keypad.CanUndo = own.Last.Version > 0
	if m.League != "" && m.Up() == nil && b.Next == nil {
		b.League = fmt.Sprintf("/leagues/%s/weeks/%d", m.League, m.Week)
	}
	b.Cards = sideCards(m, side, b.Number, true)
	for other := 0; len(m.Sides) > 1 && other < len(m.Sides); other++ {
		score := m.TeamScore(other, m.Current(other))
		b.Sides = append(b.Sides, SideTab{score, LanePath(m.ID, other), other == side, prospectsIn(m, score.Number).ofTeam(score)})
	}
	return b
}

// DoubtLine sums up the doubts over a match's games in the room that a board has.
func DoubtLine(doubts []history.Doubt) string {
	doubts = slices.CompactFunc(slices.Clone(doubts), func(a, b history.Doubt) bool { return a[0] == b[0] })
	switch len(doubts) {
	case 0:
		return ""
	case 1:
		return fmt.Sprintf("%s’s %d may be counted twice", doubts[0][0].Bowler.Name, doubts[0][0].Total())
	}
	return Count(len(doubts), "game") + " may be counted twice"
}

// sideResult says how a side's game ended: for everyone, or so far only for that team.
func sideResult(m *match.Match, side int) string {
	own := m.TeamScore(side, m.Current(side))
	switch {
	case m.Over(own.Number):
		return Result(m, own.Number)
	case own.Forfeit:
		return own.Name + " forfeit"
	}
	return fmt.Sprintf("%s finish on %d", own.Name, own.Total())
}

// sideCards returns a side's cards in a game, with the frame being bowled marked.
func sideCards(m *match.Match, side, number int, scoring bool) (cards []Card) {
	up, ahead := m.UpFor(side), prospectsIn(m, number)
	for _, g := range m.Lineup(side, number) {
		c := MatchCard(m, g, scoring)
		c.Prospect = ahead.ofCard(g)
		if c.Up = g == up; c.Up {
			c.Frames[up.Balls.Next().Frame-1].Current, c.Badge = true, ""
		}
		cards = append(cards, c)
	}
	return cards
}

// LanePath returns the address at which a side is scored.
func LanePath(matchID string, side int) string { return sidePath("/matches/"+matchID, side) }

func sidePath(path string, side int) string {
	if side == 0 {
		return path
	}
	return fmt.Sprint(path, "?side=", side)
}

// nextChoices never offers to cut short another team's game.
func nextChoices(m *match.Match, side int) []Choice {
	number, canShare := m.Current(side), m.HasTeams() && m.League == ""
	if number == m.Length {
		return nil
	}
	alone := false
	for other := range m.Sides {
		now, size := m.Current(other), 0
		if now > number {
			return []Choice{{"next-side", "Next game"}}
		}
		for _, g := range m.Lineup(other, now) {
			size += Either(g.Left, 0, len(g.Order))
		}
		alone, canShare = alone || now < number || m.UpFor(other) != nil, canShare && size > 1 && size <= match.MaxBaker
	}
	next, baker, regular := Choice{"next-game", "Next game"}, Choice{"next-baker", "Baker"}, Choice{"next-regular", "Regular"}
	if alone {
		next, baker, regular = Choice{"next-side", "Go on alone"}, Choice{"side-baker", "Baker alone"}, Choice{"side-regular", "Regular alone"}
	}
	if m.Lineup(side, number)[0].Baker {
		return []Choice{next, regular}
	} else if canShare {
		return []Choice{next, baker}
	}
	return []Choice{next}
}
