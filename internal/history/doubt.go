package history

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/pinfall/pinfall/internal/record"
)

// A Doubt is two games that may be one. Both count until a person says, since one may be practice.
type Doubt [2]*Game

// mostInANight is far above real use. A night with more is a file's dump of games, and is not searched.
const mostInANight = 200

// Doubts returns those among some games, in the order of their first games.
func Doubts(games []Game) []Doubt { return pairs(games, inDoubt) }

// KeepApart turns any two games that the rule would join into a doubt.
func KeepApart(games []Game) {
	alike := func(a, b *Game) bool {
		return a.Total() == b.Total() && (a.Number == b.Number || a.Number == 0 || b.Number == 0) && !areTwo(a, b)
	}
	for _, pair := range pairs(games, alike) {
		t := &pair[1].Tellings[0]
		t.Unsure = setOf(append(t.Unsure, pair[0].ids()...))
	}
}

// pairs returns each two games of one night that pass a test.
func pairs(games []Game, test func(a, b *Game) bool) (doubts []Doubt) {
	nights := map[night][]*Game{}
	for i := range games {
		g := &games[i]
		n, ok := nightOf(&g.Game)
		if !ok || !g.Deleted.IsZero() || len(nights[n]) == mostInANight {
			continue
		}
		for _, earlier := range nights[n] {
			if test(earlier, g) {
				doubts = append(doubts, Doubt{earlier, g})
			}
		}
		nights[n] = append(nights[n], g)
	}
	return doubts
}

func inDoubt(a, b *Game) bool {
	numbered, sameTotal := a.Number != 0 && b.Number != 0, a.Total() == b.Total()
	if numbered && (a.Number == b.Number) != sameTotal {
		kind := a.Tellings[0].Kind()
		ofAnother := func(t Telling) bool { return t.Kind() != kind }
		return !areTwo(a, b) && (slices.ContainsFunc(a.Tellings, ofAnother) || slices.ContainsFunc(b.Tellings, ofAnother))
	}
	return sameTotal && areUnsure(a, b) && !areTwo(a, b)
}

// String tells whoever caused a doubt about it. Their game is the first.
func (d Doubt) String() string {
	other, name := d[1], d[0].Bowler.Name
	has := fmt.Sprint(other.Total())
	if other.Number != d[0].Number && other.Number > 0 {
		has += fmt.Sprintf(" as game %d", other.Number)
	}
	if !other.TotalOnly {
		has += ", ball by ball"
	}
	return fmt.Sprintf("%s may be counted twice, since %s has %s: say on %s's page whether they are one game",
		Describe(&d[0].Game), other.Teller(), has, name)
}

// Teller names the source whose word on a game counts for most with people.
func (g *Game) Teller() string {
	switch {
	case g.Source.League != "":
		return cmp.Or(g.Event, "the league")
	case g.Source.Match != "":
		return "a match"
	}
	return g.Bowler.Name + "'s own record"
}

// Describe names a game in a sentence.
func Describe(g *record.Game) string {
	text := fmt.Sprintf("%s's %d", g.Bowler.Name, g.Total())
	if g.Number > 0 {
		text += fmt.Sprintf(" in game %d", g.Number)
	}
	switch {
	case g.Date != "":
		return text + " of " + g.Date
	case g.Week > 0:
		return text + fmt.Sprintf(" of week %d", g.Week)
	}
	return text
}
