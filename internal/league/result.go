package league

import "slices"

// A Result is a match, worked out.
type Result struct {
	*Match
	Cards []*Card // one for each side

	// Counts reports whether the match is in the standings. It is not while a
	// side has yet to bowl, as when the other has bowled ahead, unless points were set by hand.
	Counts bool
}

// Opponent returns the other side's card, or nil for a bye.
func (r *Result) Opponent(c *Card) *Card {
	for _, other := range r.Cards {
		if other != c {
			return other
		}
	}
	return nil
}

// OpponentName returns the other side's team, or nothing for a bye.
func (r *Result) OpponentName(c *Card) string {
	if other := r.Opponent(c); other != nil {
		return other.Team
	}
	return ""
}

// Complete reports whether all of the match's scores are in.
func (r *Result) Complete() bool {
	return !slices.ContainsFunc(r.Cards, func(c *Card) bool { return !c.Complete() })
}

// Awaits reports whether a game, counted from 0, is still to be finished by either side.
func (r *Result) Awaits(game int) bool {
	return slices.ContainsFunc(r.Cards, func(c *Card) bool { return len(c.Games) == 0 || c.Games[game].Awaited })
}

// Settled reports whether the match waits for nothing: it is complete, or has points set by hand.
func (r *Result) Settled() bool { return r.Complete() || r.byHand() }

func (m Match) byHand() bool {
	return slices.ContainsFunc(m.Sides, func(s Side) bool { return s.Points != nil })
}

// Result works out a checked match with the averages that its bowlers have now.
// It leaves the season as it is.
func (s *Season) Result(m *Match) *Result {
	r := &Result{Match: m}
	for i := range m.Sides {
		r.Cards = append(r.Cards, s.card(&m.Sides[i]))
	}
	for _, c := range r.Cards {
		for game := range c.Games {
			if own := c.game(game); own != nil {
				own.Handicap = s.Handicap.forTeam(own, r.Opponent(c).game(game))
			}
		}
	}

	var offered Points
	if r.Counts = !slices.ContainsFunc(r.Cards, func(c *Card) bool { return len(c.Games) == 0 }); r.Counts {
		offered = s.award(r)
	}
	if m.byHand() {
		r.Counts, offered = true, s.OnOffer()
	}
	for _, c := range r.Cards {
		if c.Won = c.Earned; c.Points != nil {
			c.Won = *c.Points
		}
		c.Lost = offered - c.Won
	}
	return r
}

// game returns a game that the side contests: nil if there is no such side, or it forfeits.
func (c *Card) game(n int) *TeamGame {
	if c == nil || len(c.Games) == 0 || c.Games[n].Forfeit {
		return nil
	}
	return &c.Games[n]
}

// award gives out the points for each game whose scores are all in, and then
// for the series. It returns how many were on offer.
func (r *Rules) award(result *Result) (offered Points) {
	for game := range r.Games {
		if result.Awaits(game) {
			continue
		}
		offered += r.gameOffer()
		for _, c := range result.Cards {
			games := contest{r, c, result.Opponent(c), game, game + 1}
			c.Games[game].Won = games.award(r.Points.Game, r.Points.BowlerGame)
		}
	}
	if result.Complete() {
		offered += r.seriesOffer()
		for _, c := range result.Cards {
			series := contest{r, c, result.Opponent(c), 0, r.Games}
			c.SeriesWon = series.award(r.Points.Series, r.Points.BowlerSeries)
		}
	}
	return offered
}

// A contest is one game or the whole series, as one side sees it.
type contest struct {
	rules      *Rules
	own, other *Card
	from, to   int // games
}

// award credits the side with what it wins as a team and at each position, and returns the former.
func (c contest) award(teamStake, bowlerStake Points) Points {
	won := c.share(teamStake, func(g *TeamGame) effort {
		return effort{1, g.Scratch, g.Total(), c.rules.Target(g)}
	})
	c.own.Earned += won
	for position := range c.rules.TeamSize {
		points := c.share(bowlerStake, func(g *TeamGame) effort {
			h := g.Holders[position]
			return effort{1, h.Pins, h.Pins + h.Handicap, h.Average - c.rules.EarnWithin}
		})
		c.own.Earned += points
		c.own.Games[c.to-1].Holders[position].line.Won += points // a series shows on whoever finished it
	}
	return won
}

// Target returns the scratch pins that earn an unopposed game.
func (r *Rules) Target(g *TeamGame) int { return g.Averages() - r.TeamSize*r.EarnWithin }

// An effort is what a team, or one position of it, did in the games that it did not forfeit.
type effort struct {
	games   int
	scratch int
	total   int // with handicap
	target  int // the scratch pins that earn points when unopposed
}

func (c contest) effort(card *Card, in func(*TeamGame) effort) (all effort) {
	for n := c.from; n < c.to; n++ {
		if g := card.game(n); g != nil {
			e := in(g)
			all = effort{all.games + e.games, all.scratch + e.scratch, all.total + e.total, all.target + e.target}
		}
	}
	return all
}

// share returns the side's part of a stake.
func (c contest) share(stake Points, in func(*TeamGame) effort) Points {
	if stake == 0 {
		return 0
	}
	own, other := c.effort(c.own, in), c.effort(c.other, in)
	switch {
	case own.games == 0:
		return 0
	case other.games == 0:
		return c.unopposed(stake, own)
	case own.total > other.total:
		return stake
	case own.total == other.total:
		return stake / 2
	}
	return 0
}

func (c contest) unopposed(stake Points, own effort) Points {
	earned := own.games == c.to-c.from && own.scratch >= own.target
	switch rule := c.rules.Unopposed; {
	case rule == All, rule == Earn && earned:
		return stake
	case rule == Half:
		return stake / 2
	}
	return 0
}
