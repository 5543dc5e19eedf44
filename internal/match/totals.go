package match

import "slices"

// A Score is where a bowler or a team stands in one game.
type Score struct {
	Name     string
	Side     int
	Number   int
	Game     *Game // nil for a team
	Scratch  int
	Handicap int
	ToCome   int  // the most that can still be added
	Bowling  bool // there are balls to come
	Forfeit  bool // too few of a league's team are bowling
}

// Total returns the score with handicap.
func (s Score) Total() int { return s.Scratch + s.Handicap }

// TeamScore adds up a side's games with a number. The team's own handicap counts
// where its bowlers have none.
func (m *Match) TeamScore(side, number int) Score {
	s, own := Score{Name: m.Sides[side].Team, Side: side, Number: number}, true
	present := 0
	for _, g := range m.Lineup(side, number) {
		s.Scratch, s.Handicap, s.ToCome = s.Scratch+g.Scratch(), s.Handicap+g.Handicap, s.ToCome+g.toCome()
		s.Bowling, own = s.Bowling || g.Bowling(), own && g.Handicap == 0
		if g.Absent == nil {
			present++
		}
	}
	if s.Forfeit = present < m.Legal; own {
		s.Handicap = m.Sides[side].HandicapIn(number)
	}
	return s
}

// TeamScores returns a side's score in each game that it has, and the sum of those that it does not forfeit.
func (m *Match) TeamScores(side int) (games []Score, sum Score) {
	sum = Score{Name: m.Sides[side].Team, Side: side}
	for number := 1; number <= m.Current(side); number++ {
		if m.Lineup(side, number) == nil {
			continue
		}
		s := m.TeamScore(side, number)
		if games = append(games, s); !s.Forfeit {
			sum.Scratch, sum.Handicap = sum.Scratch+s.Scratch, sum.Handicap+s.Handicap
		}
	}
	return games, sum
}

// Race returns those who compete in a game: the teams that have started it, or
// else the bowlers. One who left a game unfinished can neither lead nor win it.
func (m *Match) Race(number int) (race []Score) {
	for side := range m.Sides {
		lineup := m.Lineup(side, number)
		if m.HasTeams() && lineup != nil {
			race = append(race, m.TeamScore(side, number))
			continue
		}
		race = slices.Grow(race, len(lineup))
		for _, g := range lineup {
			if g.Finished() || g.Bowling() && (number == m.Current(side) || g.ID == m.Sides[side].Chosen) {
				race = append(race, Score{
					Name: m.NameOf(g), Side: side, Number: number, Game: g,
					Scratch: g.Scratch(), Handicap: g.Handicap, ToCome: g.toCome(), Bowling: g.Bowling(),
				})
			}
		}
	}
	return race
}

// Series returns the scratch pins and the handicap of a bowler's own games up to
// and including g. A game that is only its team's, being absent or shared, is in
// nobody's series.
func (m *Match) Series(g *Game) (scratch, handicap int) {
	for i := range m.Games {
		other := &m.Games[i]
		if other.Absent == nil && !other.Shared() && other.Bowler() == g.Bowler() && other.Number <= g.Number {
			scratch, handicap = scratch+other.Scratch(), handicap+other.Handicap
		}
	}
	return scratch, handicap
}
