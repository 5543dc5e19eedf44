package league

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

func (h *Honours) enter(name string, best Highs) {
	h.Game, h.HandicapGame = append(h.Game, Leader{name, best.HighGame}), append(h.HandicapGame, Leader{name, best.HighHandicapGame})
	h.Series, h.HandicapSeries = append(h.Series, Leader{name, best.HighSeries}), append(h.HandicapSeries, Leader{name, best.HighHandicapSeries})
}

func honours(highs map[string]Highs) (h Honours) {
	for name, best := range highs {
		h.enter(name, best)
	}
	rank(false, &h.Game, &h.Series, &h.HandicapGame, &h.HandicapSeries)
	return h
}

// shown returns a bowler's highs without those that have a handicap which nobody gets.
func (r *Rules) shown(h Highs) Highs {
	if !r.OwnHandicaps() {
		h.HighHandicapGame, h.HighHandicapSeries = 0, 0
	}
	return h
}

// NightHonours returns the best of the season's last night.
func (s *Season) NightHonours() (teams, bowlers Honours) {
	ofTeams, ofBowlers := map[string]Highs{}, map[string]Highs{}
	for _, result := range s.Night().Results {
		for _, card := range result.Cards {
			if result.Counts && !s.Night().RollOff {
				ofTeams[card.Team] = card.highs()
			}
			for _, line := range card.Lines {
				h := ofBowlers[line.Bowler]
				h.raise(s.shown(line.highs()))
				ofBowlers[line.Bowler] = h
			}
		}
	}
	return honours(ofTeams), honours(ofBowlers)
}

// TeamHonours returns the best of the teams' season.
func (s *Season) TeamHonours() Honours {
	highs := map[string]Highs{}
	for name, t := range s.teams {
		highs[name] = t.Highs
	}
	return honours(highs)
}
