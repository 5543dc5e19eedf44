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
)

// A Need is what whoever is up should know. It counts handicap, and in a team match is the team's.
type Need struct {
	Standing Standing
	Score    int // that the game must end on, scratch
	Pins     int
	Rival    string
}

// setTarget gives a bowler a score of their own to aim for, or none.
func (c *change) setTarget() error {
	switch {
	case c.Target == nil:
		c.game.Target = 0
	case *c.Target < 1:
		return Malformed("a target is a positive whole number")
	case *c.Target > record.MaxTotal:
		return record.InField("target", record.Invalidf("a target is a score from 1 to %d", record.MaxTotal))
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
	if everyone := !m.HasTeams() || len(race) == len(m.Sides); everyone && len(race) > 1 && up.Balls.Next().Frame >= needsFrom {
		own := race[i]
		needs = append(needs, forTheLead(up, own, slices.Delete(race, i, i+1)))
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

func forTheLead(g *Game, own Score, rivals []Score) Need {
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
	case ahead > 0 && toBeSure <= g.toCome():
		return Need{Standing: ToBeSure, Score: g.Scratch() + toBeSure}
	case ahead > 0:
		return Need{Standing: Leads, Pins: ahead}
	case 1-ahead <= g.toCome():
		return Need{Standing: ToLead, Score: g.Scratch() + 1 - ahead}
	case -ahead == g.toCome():
		return Need{Standing: ToTie, Score: g.Scratch() - ahead}
	case -ahead <= own.ToCome:
		return Need{Standing: Trails, Pins: -ahead}
	}
	return Need{Standing: Beaten, Rival: leader.Name}
}
