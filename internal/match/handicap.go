package match

import (
	"slices"

	"github.com/pinfall/pinfall/internal/record"
)

// checkHandicap lets a league have whatever its own rules have worked out.
func (m *Match) checkHandicap(name string, pins int) error {
	if m.League == "" && (pins < 0 || pins > record.Perfect(m.Rules)) {
		return record.InField("handicap", record.Invalidf("a handicap is from 0 to %d pins a game, and %s has %d", record.Perfect(m.Rules), name, pins))
	}
	return nil
}

// handicapOf returns what a bowler had when they were last in a side's lineup.
func (m *Match) handicapOf(side int, b record.Bowler) int {
	if pins, benched := m.Sides[side].Bench[b.ID]; benched {
		return pins
	}
	if g := m.lastGameOf(b); g != nil {
		return g.Order[g.place(b.ID)].Handicap
	}
	return 0
}

// bench keeps the handicap of a bowler who is out of the lineup, for when they come in.
func (s *Side) bench(member Member) {
	if s.Bench == nil {
		s.Bench = map[int64]int{}
	}
	s.Bench[member.ID] = member.Handicap
}

// HasHandicap reports whether any bowler or team in the match has a handicap.
func (m *Match) HasHandicap() bool {
	handicapped := func(member Member) bool { return member.Handicap != 0 }
	return slices.ContainsFunc(m.Games, func(g Game) bool { return g.Handicap != 0 || slices.ContainsFunc(g.Order, handicapped) }) ||
		slices.ContainsFunc(m.Sides, func(s Side) bool { return s.Handicaps != nil })
}

// HandicapIn returns the team's own handicap for the game with a number.
func (s Side) HandicapIn(number int) int {
	if len(s.Handicaps) == 0 {
		return 0
	}
	return s.Handicaps[min(number, len(s.Handicaps))-1]
}

// setHandicap sets a bowler's handicap, or a team's own, from a game on or else in every game.
func (c *change) setHandicap() error {
	switch {
	case c.Handicap == nil || c.Bowler == "" && c.Team == "":
		return Malformed(`this needs a "handicap", and a "bowler" or a "team"`)
	case c.From < 0 || c.From > c.Latest()+1:
		return Malformed(`"from" is the number of a game of the match, or of the next`)
	case c.Bowler == "":
		return c.setTeamHandicap(*c.Handicap)
	}
	pins := *c.Handicap
	bowler, err := identify(c.people, c.Bowler)
	if err != nil {
		return err
	}
	if !slices.Contains(c.Bowlers(), bowler) {
		return record.Invalidf("%s is not in the match", bowler.Name)
	}
	for i := range c.Games {
		g := &c.Games[i]
		if place := g.place(bowler.ID); place >= 0 {
			g.Order[place].Handicap = pins
		}
		if !g.Baker && g.Bowler() == bowler && g.Number >= c.From {
			g.Handicap = pins
		}
	}
	for _, side := range c.Sides {
		if _, benched := side.Bench[bowler.ID]; benched {
			side.Bench[bowler.ID] = pins
		}
	}
	c.deed.Name = bowler.Name
	return c.checkHandicap(bowler.Name, pins)
}

func (c *change) setTeamHandicap(pins int) error {
	side := &c.Sides[c.side]
	var handicaps []int
	for number := 1; number < c.From; number++ {
		handicaps = append(handicaps, side.HandicapIn(number))
	}
	handicaps = append(handicaps, pins)
	if side.Handicaps = handicaps; pins == 0 && slices.Max(handicaps) == 0 {
		side.Handicaps = nil
	}
	c.deed.Name = side.Team
	return c.checkHandicap(side.Team, pins)
}
