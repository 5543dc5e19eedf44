package match

import (
	"slices"

	"github.com/pinfall/pinfall/internal/record"
)

// checkHandicap lets a league have whatever its own rules have worked out.
func (m *Match) checkHandicap(name string, pins int) error {
	if m.League == "" && (pins < 0 || pins > record.MaxTotal) {
		return record.InField("handicap", record.Invalidf("a handicap is from 0 to %d pins a game, and %s has %d", record.MaxTotal, name, pins))
	}
	return nil
}

// handicapOf returns what a bowler had when they were last in the lineup.
func (m *Match) handicapOf(b record.Bowler) int {
	if g := m.lastGameOf(b); g != nil {
		return g.Order[g.place(b.ID)].Handicap
	}
	return 0
}

// HasHandicap reports whether any game of the match has a handicap.
func (m *Match) HasHandicap() bool {
	return slices.ContainsFunc(m.Games, func(g Game) bool { return g.Handicap != 0 }) ||
		slices.ContainsFunc(m.Sides, func(s Side) bool { return s.Handicaps != nil })
}

// setHandicap sets a bowler's handicap, or a team's own, in every game of the match.
func (c *change) setHandicap() error {
	if c.Handicap == nil || c.Bowler == "" && c.Team == "" {
		return Malformed(`this needs a "handicap", and a "bowler" or a "team"`)
	}
	pins := *c.Handicap
	if c.Bowler == "" {
		side := &c.Sides[c.side]
		if side.Handicaps, c.deed.Name = nil, side.Team; pins != 0 {
			side.Handicaps = []int{pins}
		}
		return c.checkHandicap(side.Team, pins)
	}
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
		if !g.Baker && g.Bowler() == bowler {
			g.Handicap = pins
		}
	}
	c.deed.Name = bowler.Name
	return c.checkHandicap(bowler.Name, pins)
}
