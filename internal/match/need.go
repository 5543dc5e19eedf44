package match

import (
	"slices"

	"github.com/pinfall/pinfall/internal/record"
)

// needsFrom is the frame from which the race for the lead is worth telling.
const needsFrom = 7

// A Standing is how a game stands to the lead or to its own target.
type Standing int

// The first four can still be had by reaching a [Need]'s Score.
const (
	ToLead Standing = iota
	ToTie
	ToBeSure
	ForTarget
	Uncatchable
	Leads   // by Pins
	Trails  // by Pins, which teammates can still make up
	Beaten  // by Rival
	Made    // the target, Score
	TooHigh // the target, Score
	Level
	ToWin // is ToLead with every rival finished, said only beside chances
)

// A Need is what whoever is up should know. It counts handicap, and in a team match is the team's.
type Need struct {
	Standing Standing
	Score    int // that the game must end on, scratch
	Pins     int
	Rival    string
	Paced    bool // Pins count only as much of an absentee's score as their team has bowled of the game
}

// setTarget gives a bowler a score of their own to aim for, or none.
func (c *change) setTarget() error {
	switch {
	case c.Target == nil:
		c.game.Target = 0
	case *c.Target < 1:
		return Malformed("a target is a positive whole number")
	case *c.Target > record.Perfect(c.Rules):
		return record.InField("target", record.Invalidf("a target is a score from 1 to %d", record.Perfect(c.Rules)))
	default:
		c.game.Target = *c.Target
	}
	return nil
}

// Needs returns what a game that is up needs: for the lead late in the game, and
// for its own target at any time.
func (m *Match) Needs(up *Game) (needs []Need) {
	if up == nil {
		return nil
	}
	race := m.Race(up.Number)
	i := slices.IndexFunc(race, func(s Score) bool { return s.Game == up || s.Game == nil && s.Side == up.Side })
	everyone := !m.HasTeams() || len(race) == len(m.Sides)
	if everyone && len(race) > 1 && up.Balls.Next().Frame >= needsFrom && m.Contested(up.Number) {
		own := race[i]
		needs = append(needs, m.forTheLead(up, own, slices.Delete(race, i, i+1)))
	}
	switch {
	case up.Target == 0:
		return needs
	case up.Target <= up.Scratch():
		return append(needs, Need{Standing: Made, Score: up.Target})
	case up.Target > up.Balls.Max():
		return append(needs, Need{Standing: TooHigh, Score: up.Target})
	}
	return append(needs, Need{Standing: ForTarget, Score: up.Target})
}

// IsLast reports whether every ball that a side has left in a game is for whoever throws g's next.
func (m *Match) IsLast(g *Game) bool {
	for frame := g.Balls.Next().Frame; frame <= len(m.Rules.Boxes()); frame++ {
		if g.ThrowerIn(frame) != g.Thrower() {
			return false
		}
	}
	return !m.HasTeams() || !slices.ContainsFunc(m.Lineup(g.Side, g.Number), func(other *Game) bool { return other != g && other.Bowling() })
}

// forTheLead asks something of a bowler only when no teammate can do it for them.
func (m *Match) forTheLead(g *Game, own Score, rivals []Score) Need {
	leader, most := rivals[0], rivals[0].Total() // that any rival can still make
	for _, rival := range rivals {
		if most = max(most, rival.Total()+rival.ToCome); rival.Total() > leader.Total() {
			leader = rival
		}
	}
	ahead := own.Total() - leader.Total()
	switch toBeSure := most + 1 - own.Total(); {
	case toBeSure <= 0:
		return Need{Standing: Uncatchable}
	case -ahead > own.ToCome:
		return Need{Standing: Beaten, Rival: leader.Name}
	case !m.IsLast(g), ahead > 0 && toBeSure > own.ToCome:
		return m.gap(own, rivals)
	case ahead > 0:
		return Need{Standing: ToBeSure, Score: g.Scratch() + toBeSure}
	case -ahead == own.ToCome:
		return Need{Standing: ToTie, Score: g.Scratch() - ahead}
	}
	return Need{Standing: ToLead, Score: g.Scratch() + 1 - ahead}
}

// gap says how far ahead of the best of some rivals a score is, or behind.
func (m *Match) gap(own Score, rivals []Score) Need {
	early := m.early(own)
	best, paced := 0, early > 0
	for _, rival := range rivals {
		early := m.early(rival)
		best, paced = max(best, rival.Total()-early), paced || early > 0
	}
	switch ahead := own.Total() - early - best; {
	case ahead > 0:
		return Need{Standing: Leads, Pins: ahead, Paced: paced}
	case ahead < 0:
		return Need{Standing: Trails, Pins: -ahead, Paced: paced}
	}
	return Need{Standing: Level, Paced: paced}
}

// early returns the part of absentees' scores that stands for frames which their team has yet to bowl.
func (m *Match) early(s Score) int {
	pins, frames, toCome := 0, 0, 0
	for _, g := range m.Lineup(s.Side, s.Number) {
		if g.Absent != nil {
			pins += *g.Absent
			continue
		}
		all := len(m.Rules.Boxes())
		if frames += all; g.Bowling() {
			toCome += all + 1 - g.Balls.Next().Frame
		}
	}
	return pins * toCome / max(frames, 1)
}
