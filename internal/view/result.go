package view

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/pinfall/pinfall/internal/match"
)

// Result says how a game of a match ended, or nothing while it goes on.
func Result(m *match.Match, number int) string {
	const namedInATie = 3
	winners, race := m.Winners(number), m.Race(number)
	var names, forfeiting []string
	for _, w := range winners {
		names = append(names, w.Name)
	}
	for _, s := range race {
		if s.Forfeit {
			forfeiting = append(forfeiting, s.Name)
		}
	}
	switch {
	case !m.Over(number):
		return ""
	case m.CutShort(number):
		return "Cut short, with no winner"
	case len(race) == 0:
		return "Everyone has left"
	case forfeiting != nil:
		return and(forfeiting) + " forfeit"
	case len(race) == 1 && (m.HasTeams() || len(m.Lineup(0, number)) == 1):
		return fmt.Sprintf("%s bowled %d", names[0], winners[0].Total())
	case len(winners) == 1:
		return fmt.Sprintf("%s with %d", wins(m, names[0]), winners[0].Total())
	case len(winners) > namedInATie:
		return fmt.Sprintf("%d tie on %d", len(winners), winners[0].Total())
	}
	return fmt.Sprintf("%s tie on %d", and(names), winners[0].Total())
}

func wins(m *match.Match, name string) string {
	if m.HasTeams() {
		return name + " win"
	}
	return name + " wins"
}

// MatchResult says who has won a match of several games, or nothing while a game is under way.
// Games decide it, and then pins. A league's night goes by its points, once it is over.
func MatchResult(m *match.Match, points []string) string {
	if m.League != "" {
		return nightResult(m, points)
	}
	tallies, games := m.Tallies()
	underWay := func(g match.Game) bool { return g.Begun() && !m.Over(g.Number) }
	if games < 2 || slices.ContainsFunc(m.Games, underWay) {
		return ""
	}
	first, second := tallies[0], tallies[1]
	after := "After " + Count(games, "game") + ", "
	switch {
	case first.Compare(second) == 0:
		return fmt.Sprintf("%s%s and %s are level on games and on pins", after, first.Name, second.Name)
	case first.Won == second.Won:
		return fmt.Sprintf("%s%s on total pins, %d to %d", after, wins(m, first.Name), first.Pins, second.Pins)
	}
	return fmt.Sprintf("%s%s %d–%d, with %d pins to %d", after, wins(m, first.Name), first.Won, second.Won, first.Pins, second.Pins)
}

func nightResult(m *match.Match, points []string) string {
	if len(points) != 2 || !m.Over(m.Length) {
		return ""
	}
	worth := func(side int) float64 {
		n, _ := strconv.ParseFloat(points[side], 64) // the league wrote it
		return n
	}
	for side, other := range []int{1, 0} {
		if worth(side) > worth(other) {
			return fmt.Sprintf("%s the night, %s–%s on points", wins(m, m.Sides[side].Team), points[side], points[other])
		}
	}
	return fmt.Sprintf("The night is drawn, %s–%s on points", points[0], points[1])
}

// Upsets says, in sentences, what a change to a match would do to its finished games, or nothing.
func Upsets(before, after *match.Match) string {
	var sentences []string
	for _, number := range before.Upsets(after) {
		sentences = append(sentences, upset(before, after, number))
	}
	return strings.Join(sentences, " ")
}

func upset(before, after *match.Match, number int) string {
	was, now := before.Race(number), after.Race(number)
	var changes []string
	for _, s := range was {
		switch i := slices.IndexFunc(now, func(other match.Score) bool { return other.Name == s.Name }); {
		case i < 0 || s.Bowling:
		case now[i].Bowling:
			changes = append(changes, s.Name+" would have balls to bowl again")
		case now[i].Total() != s.Total():
			changes = append(changes, fmt.Sprintf("%s would have %d, not %d", s.Name, now[i].Total(), s.Total()))
		}
	}
	sameWinner := func(a, b match.Score) bool { return a.Name == b.Name }
	if from, to := Result(before, number), Result(after, number); from != "" && !slices.EqualFunc(before.Winners(number), after.Winners(number), sameWinner) {
		if to == "" {
			changes = append(changes, fmt.Sprintf("“%s” would no longer stand", from))
		} else {
			changes = append(changes, fmt.Sprintf("“%s” would become “%s”", from, to))
		}
	}
	if changes == nil {
		return fmt.Sprintf("A final score of game %d would change.", number)
	}
	return fmt.Sprintf("In game %d, %s.", number, strings.Join(changes, "; "))
}
