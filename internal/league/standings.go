package league

import (
	"cmp"
	"slices"
	"strconv"
)

// A Standing is a team's row in a table of standings.
type Standing struct {
	Place  int
	Number int
	Team   string
	Level  bool // on points, with another team
	TeamTotals
}

func (t TeamTotals) contested() bool { return t.Won+t.Lost > 0 }

// Standings returns the table for the whole season.
func (s *Season) Standings() []Standing {
	return s.table(func(t *TeamRecord) TeamTotals { return t.TeamTotals })
}

// table ranks the teams by points won, then pins with handicap, then their order in the league.
func (s *Season) table(totals func(*TeamRecord) TeamTotals) []Standing {
	table := make([]Standing, len(s.Teams))
	for i, team := range s.Teams {
		table[i] = Standing{Number: i + 1, Team: team.Name, TeamTotals: totals(s.teams[team.Name])}
	}
	slices.SortStableFunc(table, func(a, b Standing) int {
		return cmp.Or(cmp.Compare(b.Won, a.Won), cmp.Compare(b.Pins, a.Pins))
	})
	for i := range table {
		if table[i].Place = i + 1; i > 0 && table[i].Won == table[i-1].Won && (table[i].contested() || table[i-1].contested()) {
			table[i].Level, table[i-1].Level = true, true
		}
	}
	return table
}

// A Part is a stretch of a split season, in which every team starts from nothing.
type Part struct {
	Name     string
	From, To int // weeks
}

// Holds reports whether a week is in the part.
func (p Part) Holds(week int) bool { return p.From <= week && week <= p.To }

// Parts returns the parts of the season, or none if it is not split.
func (l *League) Parts() []Part {
	if len(l.Splits) == 0 {
		return nil
	}
	starts := slices.Concat([]int{1}, l.Splits, []int{max(l.LastRegularWeek(), slices.Max(l.Splits)) + 1})
	parts := make([]Part, len(starts)-1)
	for i := range parts {
		parts[i] = Part{partName(i, len(parts)), starts[i], starts[i+1] - 1}
	}
	return parts
}

func partName(i, of int) string {
	if of > 4 {
		return "Part " + strconv.Itoa(i+1)
	}
	return [...]string{"First", "Second", "Third", "Fourth"}[i] + [...]string{2: " half", 3: " third", 4: " quarter"}[of]
}

// StandingsIn returns the table for one part. Opening figures belong to the
// part that holds the week before the league's first.
func (s *Season) StandingsIn(p Part) []Standing {
	return s.table(func(t *TeamRecord) (totals TeamTotals) {
		if p.Holds(max(s.Weeks[0].Number-1, 1)) {
			totals = t.Opening
		}
		for _, o := range t.Outings {
			if p.Holds(o.Week.Number) {
				totals.add(o.Card)
			}
		}
		return totals
	})
}

// Fixtures returns who meets whom in a week. Until a position round is begun,
// that follows from the standings: first meets second, third meets fourth, and an odd team out has the bye.
// A step of a stepladder follows from the steps before.
func (s *Season) Fixtures(w *Week) []Match {
	switch {
	case len(w.Matches) == 0 && w.RollOff:
		return s.nextStep()
	case len(w.Matches) > 0 || !w.PositionRound:
		return w.Matches
	}
	table := s.Standings()
	for _, part := range s.Parts() {
		if part.Holds(w.Number) && w.Number > part.From {
			table = s.StandingsIn(part)
		}
	}
	table = slices.DeleteFunc(table, func(row Standing) bool { return s.teams[row.Team].Withdrawn })
	var matches []Match
	lane := s.FirstLane()
	for pair := range slices.Chunk(table, 2) {
		m := Match{Lane: lane + 2*len(matches)}
		for _, row := range pair {
			m.Sides = append(m.Sides, Side{Team: row.Team})
		}
		matches = append(matches, m)
	}
	return matches
}
