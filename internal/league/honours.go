package league

import (
	"cmp"
	"slices"
)

// Highs are a team's or a bowler's best. A series counts only if all of its games were bowled.
type Highs struct {
	HighGame           int `json:"high_game,omitzero"`
	HighSeries         int `json:"high_series,omitzero"`
	HighHandicapGame   int `json:"high_handicap_game,omitzero"`
	HighHandicapSeries int `json:"high_handicap_series,omitzero"`
}

func (h *Highs) raise(to Highs) {
	*h = Highs{
		max(h.HighGame, to.HighGame), max(h.HighSeries, to.HighSeries),
		max(h.HighHandicapGame, to.HighHandicapGame), max(h.HighHandicapSeries, to.HighHandicapSeries),
	}
}

func (c *Card) highs() (h Highs) {
	whole := true
	for _, g := range c.Games {
		if g.Forfeit || g.Awaited {
			whole = false
			continue
		}
		h.raise(Highs{HighGame: g.Scratch, HighHandicapGame: g.Total()})
	}
	if whole {
		h.HighSeries, h.HighHandicapSeries = c.Scratch(), c.Total()
	}
	return h
}

func (l *Line) highs() (h Highs) {
	whole := !l.Vacant
	for _, score := range l.Games {
		if score.Kind != Bowled {
			whole = false
			continue
		}
		h.raise(Highs{HighGame: score.Pins, HighHandicapGame: score.Pins + l.Rating.Handicap})
	}
	if whole {
		h.HighSeries, h.HighHandicapSeries = l.Series(), l.Series()+len(l.Games)*l.Rating.Handicap
	}
	return h
}

// A Leader is a team or a bowler in a list of the best.
type Leader struct {
	Name   string
	Figure int
}

// Honours are the leaders for each of the [Highs]. Nobody is in a list twice.
type Honours struct {
	Game, Series, HandicapGame, HandicapSeries []Leader
}

func honours(highs map[string]Highs) Honours {
	best := func(figure func(Highs) int) []Leader {
		var all []Leader
		for name, h := range highs {
			all = append(all, Leader{name, figure(h)})
		}
		return leaders(all)
	}
	return Honours{
		best(func(h Highs) int { return h.HighGame }),
		best(func(h Highs) int { return h.HighSeries }),
		best(func(h Highs) int { return h.HighHandicapGame }),
		best(func(h Highs) int { return h.HighHandicapSeries }),
	}
}

// leaders returns the best three with a figure above nothing, and whoever ties with the third.
func leaders(all []Leader) []Leader {
	const places = 3
	slices.SortFunc(all, func(a, b Leader) int { return cmp.Or(cmp.Compare(b.Figure, a.Figure), cmp.Compare(a.Name, b.Name)) })
	for i, leader := range all {
		if leader.Figure <= 0 || i >= places && leader.Figure < all[places-1].Figure {
			return all[:i]
		}
	}
	return all
}

// Honours returns the night's best.
func (n *Night) Honours() (teams, bowlers Honours) {
	ofTeams, ofBowlers := map[string]Highs{}, map[string]Highs{}
	for _, result := range n.Results {
		for _, card := range result.Cards {
			if result.Counts {
				ofTeams[card.Team] = card.highs()
			}
			for _, line := range card.Lines {
				h := ofBowlers[line.Bowler]
				h.raise(line.highs())
				ofBowlers[line.Bowler] = h
			}
		}
	}
	return honours(ofTeams), honours(ofBowlers)
}

// Honours returns the season's best.
func (s *Season) Honours() (teams, bowlers Honours) {
	ofTeams, ofBowlers := map[string]Highs{}, map[string]Highs{}
	for name, t := range s.teams {
		ofTeams[name] = t.Highs
	}
	for name, b := range s.bowlers {
		ofBowlers[name] = b.Highs
	}
	return honours(ofTeams), honours(ofBowlers)
}

// HighAverages returns the regulars with the most pins a game.
func (s *Season) HighAverages() []Leader {
	var all []Leader
	for _, b := range s.regulars() {
		all = append(all, Leader{b.Name, b.Pins / b.Games})
	}
	return leaders(all)
}

// MostImproved returns the regulars who are furthest above their entering averages.
func (s *Season) MostImproved() []Leader {
	var all []Leader
	for _, b := range s.regulars() {
		if b.Entering != nil {
			all = append(all, Leader{b.Name, b.Pins/b.Games - *b.Entering})
		}
	}
	return leaders(all)
}

// regulars have at least half as many games as anyone, so that one good night tops no list.
func (s *Season) regulars() (regulars []*BowlerRecord) {
	most := 1
	for _, b := range s.bowlers {
		most = max(most, b.Games)
	}
	for _, b := range s.bowlers {
		if 2*b.Games >= most {
			regulars = append(regulars, b)
		}
	}
	return regulars
}
