package view

import (
	"cmp"
	"slices"
	"unicode/utf8"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/match"
)

// A Screen is a match as spectators see it. It holds no id, and nothing that
// leads into the site. One with no sides waits for a match.
type Screen struct {
	Title    string
	Totals   *TeamTotals
	Sides    []ScreenSide
	LastBall match.Deed // of a game that is shown
	Result   string     // once nobody is up
	Match    string     // who has won it, after several games
}

// A ScreenSide is a team, or else everyone, in the game that it is bowling.
type ScreenSide struct {
	Team   string
	Number int
	Baker  bool
	Total  int    // of a team, with handicap
	SoFar  string // a team's total pins and games won, after the first game
	Cards  []Card
	Up     string // empty when it has finished
	Turn   pinfall.Turn
	Needs  []Standing

	Prospect Prospect // of a team
}

// NewScreen lays out every side of a match. Points are a league's, if it has one.
func NewScreen(m *match.Match, points []string) Screen {
	s := Screen{Title: Title(m), Totals: Scoreboard(m, points)}
	for side := range m.Sides {
		shown := newScreenSide(m, side)
		if last := m.LastBall(); last == m.Sides[side].LastBall && last.Number == shown.Number {
			s.LastBall = last
		}
		if s.Totals != nil && m.Latest() > 1 {
			shown.SoFar = s.Totals.soFar(side)
		}
		s.Sides = append(s.Sides, shown)
	}
	if m.Up() == nil {
		s.Result, s.Match = Result(m, m.Latest()), MatchResult(m, points)
	}
	return s
}

func newScreenSide(m *match.Match, side int) ScreenSide {
	up := m.UpFor(side)
	s := ScreenSide{Team: m.Sides[side].Team, Number: m.Current(side)}
	if up != nil {
		s.Number, s.Up, s.Turn, s.Needs = up.Number, up.Thrower().Name, up.Balls.Next(), boardStandings(m, up)
	}
	s.Cards = sideCards(m, side, s.Number, false)
	for i, g := range m.Lineup(side, s.Number) {
		s.Baker, s.Cards[i].Earlier = g.Baker, earlier(m, g)
	}
	score := m.TeamScore(side, s.Number)
	s.Total, s.Prospect = score.Total(), prospectsIn(m, s.Number).ofTeam(score)
	return s
}

// An EarlierGame is a bowler's total in a game before the one on their card, with handicap.
type EarlierGame struct{ Number, Total int }

func earlier(m *match.Match, g *match.Game) (games []EarlierGame) {
	for i := 0; !g.Baker && !g.Vacant() && m.Games[i].Number < g.Number; i++ {
		if before := &m.Games[i]; !before.Baker && before.Bowler() == g.Bowler() {
			games = append(games, EarlierGame{before.Number, before.Total()})
		}
	}
	return games
}

// Columns returns how many columns the cards have on a TV. With two, teams stand side by side.
func (s Screen) Columns() int {
	const mostInOne = 4
	cards := 0
	for _, side := range s.Sides {
		cards += len(side.Cards)
	}
	if cards > mostInOne || cards > len(s.Sides) && len(s.Sides) > 1 {
		return 2
	}
	return 1
}

// Unabridged reports whether a name could not be shortened, and needs two lines on a TV.
func (c Card) Unabridged() bool { return utf8.RuneCountInString(c.Name) > nameOnCard }

// Featured returns the cards that an overlay has room for: those of two friends,
// or else that of whoever is up, or in the end the highest.
func (s ScreenSide) Featured() []Card {
	if len(s.Cards) == 2 && s.Team == "" {
		return s.Cards
	}
	if i := slices.IndexFunc(s.Cards, func(c Card) bool { return c.Up }); i >= 0 {
		return s.Cards[i : i+1]
	}
	return []Card{slices.MaxFunc(s.Cards, func(a, b Card) int { return cmp.Compare(a.Total, b.Total) })}
}
