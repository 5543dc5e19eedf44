package league

import "reflect"

// Changes are what a correction or a new setting does to a season.
type Changes struct {
	Results   []ResultChange
	Standings []StandingChange
	Ratings   []RatingChange
	Champions [2]string // before and after, if a title that had been won is no longer that team's

	// Routine is set if scores came in and none was altered, so that the standings moved as they do every week.
	Routine bool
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
func (c Changes) None() bool {
	return len(c.Results)+len(c.Standings)+len(c.Ratings)+len(c.Champions[0]) == 0
}

// Compare returns how two workings of one league differ.
func Compare(was, now *Season) (c Changes) {
	c.Results, c.Routine = compareResults(was, now)
	if before, after := was.Title().Champion, now.Title().Champion; before != "" && before != after && now.teams[before] != nil {
		c.Champions = [2]string{before, after}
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
		if old := was.bowlers[b.Name]; old != nil {
			if before, after := was.counted(old.Rating), now.counted(b.Rating); before.Average != after.Average || before.Handicap != after.Handicap {
				c.Ratings = append(c.Ratings, RatingChange{b.Name, before, after})
			}
		}
	}
	return c
}

func (r *Rules) counted(rating Rating) Rating {
	if !r.OwnHandicaps() {
		rating.Handicap = 0
	}
	return rating
}

func compareResults(was, now *Season) (changes []ResultChange, routine bool) {
	type key struct {
		week int
		team string
	}
	earlier := map[key]Outing{}
	for o := range was.outings {
		earlier[key{o.Week.Number, o.Card.Team}] = o
	}
	var added, altered bool
	for o := range now.outings {
		old, found := earlier[key{o.Week.Number, o.Card.Team}]
		if !found {
			added = added || o.Result.Scored()
			continue
		}
		if old.Result.Settled() && old.Card.Won != o.Card.Won {
			changes = append(changes, ResultChange{o.Week.Number, o.Card.Team, o.Result.OpponentName(o.Card), old.Card.Won, o.Card.Won})
		}
		if !reflect.DeepEqual(old.Card.Side, o.Card.Side) {
			added, altered = true, altered || old.Card.In() && !o.Card.extends(old.Card)
		}
	}
	return changes, added && !altered && changes == nil
}

// outings yields every side of every night.
func (s *Season) outings(yield func(Outing) bool) {
	for _, night := range s.Nights {
		for _, result := range night.Results {
			for _, card := range result.Cards {
				if !yield(Outing{Week: night.Week, Result: result, Card: card}) {
					return
				}
			}
		}
	}
}

// extends reports whether a card still has every score of an earlier one.
func (c *Card) extends(old *Card) bool {
	for game, g := range old.Games {
		for i := range g.Holders {
			if seat := old.seat(i+1, game); len(c.Games) == 0 || seat.Score.Kind != Awaited && seat != c.seat(i+1, game) {
				return false
			}
		}
	}
	return true
}
