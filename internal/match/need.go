package match

import (
	"fmt"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/record"
	"github.com/pinfall/pinfall/internal/view"
)

// needsFrom is the frame from which the race for the lead is worth telling.
const needsFrom = 7

// A Need says in a bowler's words how a game stands, to follow their name.
type Need struct {
	Text  string `json:"text"`           // such as "needs a strike and 7 to take the lead"
	Marks string `json:"marks,omitzero"` // balls that would do it
}

// SetTarget gives a bowler a score of their own to aim for, or none with 0.
func (m *Match) SetTarget(gameID string, target int) error {
	g, err := m.Game(gameID)
	if err != nil {
		return err
	}
	if target < 0 || target > record.MaxTotal {
		return record.Invalidf("a target is a score from 1 to %d", record.MaxTotal)
	}
	g.Target = target
	return nil
}

// Needs returns what whoever is up needs: for the lead late in a game, and for
// their own target at any time.
func (m *Match) Needs() []Need {
	up, needs := m.Up(), []Need{}
	if up == nil {
		return needs
	}
	if lineup := m.Lineup(up.Number); len(lineup) > 1 && up.Balls.Next().Frame >= needsFrom {
		needs = append(needs, forTheLead(up, lineup))
	}
	if up.Target > 0 {
		needs = append(needs, forTarget(up))
	}
	return needs
}

func forTarget(g *Game) Need {
	if need, ok := needFor(g, g.Target, fmt.Sprintf("for %d", g.Target)); ok {
		return need
	}
	if g.Balls.Total() >= g.Target {
		return Need{Text: fmt.Sprintf("has made %d", g.Target)}
	}
	return Need{Text: fmt.Sprintf("can no longer make %d", g.Target)}
}

func forTheLead(g *Game, lineup []*Game) Need {
	var leader *Game
	most := 0 // that anyone else can still make
	for _, rival := range lineup {
		if rival == g {
			continue
		}
		if leader == nil || rival.Balls.Total() > leader.Balls.Total() {
			leader = rival
		}
		if most = max(most, rival.Balls.Total()); rival.Bowling() {
			most = max(most, rival.Balls.Max())
		}
	}
	total, toBeat := g.Balls.Total(), leader.Balls.Total()
	if total > most {
		return Need{Text: "cannot be caught"}
	}
	if total > toBeat {
		if need, ok := needFor(g, most+1, "to be sure of the win"); ok {
			return need
		}
		return Need{Text: fmt.Sprintf("leads by %d", total-toBeat)}
	}
	if need, ok := needFor(g, toBeat+1, "to take the lead"); ok {
		return need
	}
	if need, ok := needFor(g, toBeat, "to tie"); ok {
		return need
	}
	return Need{Text: "cannot catch " + leader.Bowler.Name}
}

func needFor(g *Game, score int, purpose string) (Need, bool) {
	target := g.Balls.Target(score)
	if target.State != pinfall.Possible {
		return Need{}, false
	}
	words, marks := view.Need(g.Balls, target)
	return Need{"needs " + words + " " + purpose, marks}, true
}

// Winners returns the highest of the finished games with a number, once nobody is left to bowl in it.
func (m *Match) Winners(number int) (winners []*Game) {
	for _, g := range m.Lineup(number) {
		switch {
		case g.Bowling():
			return nil
		case !g.Balls.Complete():
		case winners == nil || g.Balls.Total() > winners[0].Balls.Total():
			winners = []*Game{g}
		case g.Balls.Total() == winners[0].Balls.Total():
			winners = append(winners, g)
		}
	}
	return winners
}
