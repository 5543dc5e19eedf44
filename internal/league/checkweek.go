package league

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/pinfall/pinfall/internal/record"
)

func (c checker) checkWeeks() error {
	slices.SortStableFunc(c.Weeks, func(a, b Week) int { return cmp.Compare(a.Number, b.Number) })
	for i := range c.Weeks {
		w := &c.Weeks[i]
		if err := within("week", "a week's number", w.Number, 1, MaxWeeks); err != nil {
			return err
		}
		if i > 0 && c.Weeks[i-1].Number == w.Number {
			return record.Invalidf("week %d is in the schedule twice", w.Number)
		}
		if err := c.checkWeek(w); err != nil {
			return in(fmt.Sprint("week ", w.Number), err)
		}
	}
	return nil
}

func (c checker) checkWeek(w *Week) error {
	if err := cmp.Or(record.InField("date", record.CheckDate(w.Date)), oneOf("status", w.Status, "", Postponed, Cancelled)); err != nil {
		return err
	}
	if w.Status == Cancelled && w.underWay() {
		return record.InField("status", record.Invalid("a cancelled week cannot have scores"))
	}
	slices.SortStableFunc(w.Matches, func(a, b Match) int { return cmp.Compare(a.Lane, b.Lane) })
	scheduled, bowlsFor := map[string]bool{}, map[string]string{}
	for i, m := range w.Matches {
		if err := checkLane(m.Lane); err != nil {
			return err
		}
		if i > 0 && w.Matches[i-1].Lane == m.Lane {
			return record.Invalidf("lanes %d and %d have two matches", m.Lane, m.Lane+1)
		}
		if len(m.Sides) < 1 || len(m.Sides) > 2 {
			return record.Invalidf("the match on lane %d has %d sides, and needs two, or one for a bye", m.Lane, len(m.Sides))
		}
		for j := range m.Sides {
			side := &m.Sides[j]
			if err := c.resolve("team", &side.Team, c.teams); err != nil {
				return err
			}
			if scheduled[side.Team] {
				return record.Invalidf("%s is in the schedule twice", side.Team)
			}
			scheduled[side.Team] = true
			if err := c.checkSide(side, bowlsFor); err != nil {
				return in(side.Team, err)
			}
		}
	}
	return nil
}

func checkLane(lane int) error {
	if lane < 1 || lane > MaxLane || lane%2 == 0 {
		return record.Invalidf("a pair of lanes goes by its odd one, from 1 to %d, not by %d", MaxLane, lane)
	}
	return nil
}

// checkSide adds the side's bowlers to bowlsFor, which has the team of each who is in a lineup that week.
func (c checker) checkSide(side *Side, bowlsFor map[string]string) (err error) {
	if side.Note, err = record.CleanText("note", side.Note); err != nil {
		return err
	}
	if err := record.CheckDate(side.Date); err != nil {
		return err
	}
	if side.Points != nil && *side.Points > c.OnOffer() {
		return record.Invalidf("%v points are set by hand, but a match is for %v", *side.Points, c.OnOffer())
	}
	if len(side.Lineup) == 0 {
		return nil
	}
	if len(side.Lineup) > MaxLineup {
		return record.Invalidf("the lineup has %d entries, for a team of %d", len(side.Lineup), c.TeamSize)
	}
	for i := range side.Lineup {
		e := &side.Lineup[i]
		e.Position = cmp.Or(e.Position, i+1)
		if err := c.checkEntry(e); err != nil {
			return err
		}
		if other, bowls := bowlsFor[e.Bowler]; bowls && other != side.Team && !e.Vacant {
			return record.Invalidf("%s is also in the lineup of %s that week", e.Bowler, other)
		}
		bowlsFor[e.Bowler] = side.Team
	}
	for game := range c.Games {
		if err := c.checkHolders(side.Lineup, game); err != nil {
			return err
		}
	}
	return nil
}

func (c checker) checkEntry(e *Entry) error {
	if e.Vacant && (e.Bowler != "" || len(e.Games) > 0) {
		return record.Invalidf("position %d is vacant, so it can have no bowler and no games", e.Position)
	}
	if !e.Vacant {
		if err := c.resolve("bowler", &e.Bowler, c.bowlers); err != nil {
			return err
		}
		if len(e.Games) != c.Games {
			return record.Invalidf("%s has %d games, and the league bowls %d", e.Bowler, len(e.Games), c.Games)
		}
	}
	if e.Position < 1 || e.Position > c.TeamSize {
		return record.Invalidf("%s is in position %d, on a team of %d", e.Name(), e.Position, c.TeamSize)
	}
	for game, score := range e.Games {
		switch {
		case score.Kind == unreadable:
			return record.Invalidf(`%s's game %d is not a whole number, "absent", "vacant" or null`, e.Bowler, game+1)
		case score.Pins < 0 || score.Pins > c.Perfect():
			return record.Invalidf("%s's game %d is %d, and a game scores from 0 to %d%s",
				e.Bowler, game+1, score.Pins, c.Perfect(), record.PointToFivePin(c.Scoring, score.Pins))
		}
	}
	return nil
}

// checkHolders sees that in a game each position has one holder, and nobody has two positions.
func (r *Rules) checkHolders(lineup []Entry, game int) error {
	var holders [MaxTeamSize]*Entry
	for i := range lineup {
		e := &lineup[i]
		if e.Score(game).Kind == SatOut {
			continue
		}
		if other := holders[e.Position-1]; other != nil {
			return record.Invalidf("%s and %s both hold position %d in game %d", other.Name(), e.Name(), e.Position, game+1)
		}
		if !e.Vacant && slices.ContainsFunc(holders[:], func(h *Entry) bool { return h != nil && h.Bowler == e.Bowler }) {
			return record.Invalidf("%s holds two positions in game %d", e.Bowler, game+1)
		}
		holders[e.Position-1] = e
	}
	position := slices.Index(holders[:r.TeamSize], nil) + 1
	if position == 0 {
		return nil
	}
	if i := slices.IndexFunc(lineup, func(e Entry) bool { return e.Position == position }); i >= 0 {
		return record.Invalidf("nobody holds position %d in game %d, which %s sits out", position, game+1, lineup[i].Bowler)
	}
	return record.Invalidf("nobody holds position %d in game %d", position, game+1)
}
