package match

import (
	"cmp"
	"slices"
)

// Over reports whether nobody is left to bowl in a game.
func (m *Match) Over(number int) bool {
	for side := range m.Sides {
		if m.Current(side) < number {
			return false
		}
	}
	return !slices.ContainsFunc(m.Race(number), func(s Score) bool { return s.Bowling })
}

// Done reports whether a side has bowled its part of a game. One with only
// absentees may yet be joined, for as long as another is bowling.
func (m *Match) Done(side, number int) bool {
	lineup := m.Lineup(side, number)
	return !slices.ContainsFunc(lineup, (*Game).Bowling) && (slices.ContainsFunc(lineup, (*Game).Begun) || m.Over(number))
}

// CutShort reports whether the next game was started while someone still had balls to bowl in this one.
func (m *Match) CutShort(number int) bool {
	for side := range m.Sides {
		lineup := m.Lineup(side, number)
		if m.Current(side) <= number {
			continue
		}
		stopped := slices.ContainsFunc(lineup, func(g *Game) bool { return g.Stopped && g.Left && !g.Finished() })
		// Cards with no ball are dropped at a stop, and earlier formats did not note one.
		ended := slices.ContainsFunc(lineup, func(g *Game) bool { return g.Bowling() || g.Absent == nil && g.Finished() })
		absent := len(lineup) >= len(m.Lineup(side, number+1)) && !slices.ContainsFunc(lineup, (*Game).Begun)
		if stopped || m.HasTeams() && !ended && !absent {
			return true
		}
	}
	return false
}

// Contested reports whether a game can have a winner on its pins.
func (m *Match) Contested(number int) bool {
	return !m.CutShort(number) && !slices.ContainsFunc(m.Race(number), func(s Score) bool { return s.Forfeit })
}

// Winners returns the highest in a game that is over. One that was cut short has
// none, and what a forfeit earns the other team is for its league to say.
func (m *Match) Winners(number int) []Score {
	race := m.Race(number)
	if len(race) == 0 || !m.Over(number) || !m.Contested(number) {
		return nil
	}
	best := slices.MaxFunc(race, func(a, b Score) int { return a.Total() - b.Total() }).Total()
	return slices.DeleteFunc(race, func(s Score) bool { return s.Total() < best })
}

// A Tally is how a team or a bowler has done in the games that have winners.
type Tally struct {
	Name  string
	Side  int
	Games int
	Won   int // outright
	Pins  int // with handicap
}

// Compare puts first whoever has won more games, and then whoever has more pins.
func (t Tally) Compare(other Tally) int { return cmp.Or(other.Won-t.Won, other.Pins-t.Pins) }

// Tallies returns everyone's, the best first, and how many games they are of.
func (m *Match) Tallies() (tallies []Tally, games int) {
	for number := 1; number <= m.Latest(); number++ {
		winners, race := m.Winners(number), m.Race(number)
		if winners == nil || len(race) == 1 {
			continue
		}
		games++
		for _, s := range race {
			i := slices.IndexFunc(tallies, func(t Tally) bool { return t.Name == s.Name })
			if i < 0 {
				i, tallies = len(tallies), append(tallies, Tally{Name: s.Name, Side: s.Side})
			}
			t := &tallies[i]
			if t.Games, t.Pins = t.Games+1, t.Pins+s.Total(); len(winners) == 1 && winners[0] == s {
				t.Won++
			}
		}
	}
	slices.SortStableFunc(tallies, Tally.Compare)
	return tallies, games
}

// GamesWon returns how many games each team has won outright, by side.
func (m *Match) GamesWon() []int {
	won := make([]int, len(m.Sides))
	tallies, _ := m.Tallies()
	for _, t := range tallies {
		won[t.Side] += t.Won
	}
	return won
}

// Upsets returns the numbers of the games in which a later state of the match has
// changed something that was settled: a final score, or who won.
func (m *Match) Upsets(after *Match) (numbers []int) {
	for number := 1; number <= m.Latest(); number++ {
		now := after.Race(number)
		changed := func(was Score) bool {
			settled := !was.Bowling && (was.Game != nil || m.Done(was.Side, number))
			return settled && !slices.ContainsFunc(now, was.same)
		}
		winners := m.Winners(number)
		if slices.ContainsFunc(m.Race(number), changed) || winners != nil && !slices.EqualFunc(winners, after.Winners(number), Score.same) {
			numbers = append(numbers, number)
		}
	}
	return numbers
}

// same reports whether two scores are one team's or card's, and stand alike.
func (s Score) same(other Score) bool {
	return s.Side == other.Side && (s.Game == nil || s.Game.ID == other.Game.ID) &&
		s.Total() == other.Total() && s.Bowling == other.Bowling && s.Forfeit == other.Forfeit
}
