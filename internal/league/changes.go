package league

// Changes are what a correction or a new setting does to a season.
type Changes struct {
	Results   []ResultChange
	Standings []StandingChange
	Ratings   []RatingChange
}

// A ResultChange is a side whose points differ in a match that was already settled.
type ResultChange struct {
	Week           int
	Team, Opponent string
	Was, Now       Points
}

// A StandingChange is a team whose place, points or pins differ.
type StandingChange struct{ Was, Now Standing }

// A RatingChange is a bowler who carries another average or handicap into their next night.
type RatingChange struct {
	Bowler   string
	Was, Now Rating
}

// None reports whether nothing changes.
func (c Changes) None() bool { return len(c.Results)+len(c.Standings)+len(c.Ratings) == 0 }

// Compare returns how two workings of one league differ.
func Compare(was, now *Season) (c Changes) {
	type outing struct {
		week int
		team string
	}
	won := map[outing]Points{}
	for name, team := range was.teams {
		for _, o := range team.Outings {
			if o.Result.Settled() {
				won[outing{o.Week.Number, name}] = o.Card.Won
			}
		}
	}
	for _, night := range now.Nights {
		for _, result := range night.Results {
			for _, card := range result.Cards {
				if before, counted := won[outing{night.Number, card.Team}]; counted && before != card.Won {
					c.Results = append(c.Results, ResultChange{night.Number, card.Team, result.OpponentName(card), before, card.Won})
				}
			}
		}
	}

	rows := map[string]Standing{}
	for _, row := range was.Standings() {
		rows[row.Team] = row
	}
	for _, row := range now.Standings() {
		old, found := rows[row.Team]
		if found && (old.Place != row.Place || old.Won != row.Won || old.Lost != row.Lost || old.Pins != row.Pins) {
			c.Standings = append(c.Standings, StandingChange{old, row})
		}
	}

	for _, b := range now.BowlerRecords() {
		old := was.bowlers[b.Name]
		if old != nil && (old.Rating.Average != b.Rating.Average || old.Rating.Handicap != b.Rating.Handicap) {
			c.Ratings = append(c.Ratings, RatingChange{b.Name, old.Rating, b.Rating})
		}
	}
	return c
}
