package league

import (
	"cmp"
	"slices"

	"github.com/pinfall/pinfall/internal/record"
)

// A Title says how the championship stands.
type Title struct {
	Over       bool     // every match outside roll-offs is in
	Contenders []string // once it is over, in the teams' order
	Champion   string
}

// RollOff returns the contenders that are still to be separated.
func (t Title) RollOff() []string {
	if t.Champion != "" {
		return nil
	}
	return t.Contenders
}

// Title returns how the championship stands after the season's last night.
func (s *Season) Title() (t Title) {
	if t.Over = s.Over(); t.Over {
		t.Contenders = s.contenders()
	}
	switch latest := s.LatestWeek(); {
	case s.Champion != "" && slices.ContainsFunc(s.Nights, func(n *Night) bool { return n.Number == latest }):
		t.Champion = s.Champion
	case len(t.Contenders) == 1:
		t.Champion = t.Contenders[0]
	case len(t.Contenders) > 1:
		t.Champion = s.lastRollOff().winner()
	}
	return t
}

// Over reports whether every match outside roll-offs and cancelled weeks is in.
func (s *Season) Over() bool {
	return len(s.Outstanding()) == 0 && slices.ContainsFunc(s.Nights, func(n *Night) bool { return n.Scored() })
}

// Outstanding returns the weeks, other than roll-offs, that have a match to come.
func (s *Season) Outstanding() (weeks []*Week) {
	for i, w := range s.Calendar() {
		waits := w.PositionRound || len(w.Matches) > 0
		if i < len(s.Nights) && len(w.Matches) > 0 {
			waits = !s.Nights[i].Settled()
		}
		if waits && !w.RollOff && w.Status != Cancelled {
			weeks = append(weeks, w)
		}
	}
	return weeks
}

// contenders returns the teams that are first on points in any part of the season.
func (s *Season) contenders() (teams []string) {
	tables := [][]Standing{s.Standings()}
	if parts := s.Parts(); parts != nil {
		tables = each(parts, s.StandingsIn)
	}
	first := map[string]bool{}
	for _, table := range tables {
		for _, row := range table {
			if row.Won == table[0].Won && row.contested() { // a part may have been cancelled whole
				first[row.Team] = true
			}
		}
	}
	for _, team := range s.Teams {
		if first[team.Name] {
			teams = append(teams, team.Name)
		}
	}
	return teams
}

// lastRollOff returns the first match of the league's last week, if that is a roll-off that the season has reached.
func (s *Season) lastRollOff() *Result {
	for _, w := range slices.Backward(s.Weeks) {
		if w.Status == Cancelled {
			continue
		}
		i := slices.IndexFunc(s.Nights, func(n *Night) bool { return n.Number == w.Number })
		if i < 0 || !w.RollOff || len(w.Matches) == 0 {
			break
		}
		return s.Nights[i].Results[0]
	}
	return nil
}

// winner goes by points, and then by pins with handicap. A bye has none.
func (r *Result) winner() string {
	if r == nil || len(r.Cards) < 2 || !r.Settled() {
		return ""
	}
	switch a, b := r.Cards[0], r.Cards[1]; cmp.Or(cmp.Compare(a.Won, b.Won), cmp.Compare(a.Total(), b.Total())) {
	case 1:
		return a.Team
	case -1:
		return b.Team
	}
	return ""
}

// unbeaten returns the contenders that have lost no roll-off, by their places in the whole season.
func (s *Season) unbeaten() (teams []string) {
	in := map[string]bool{}
	for _, team := range s.Title().Contenders {
		in[team] = true
	}
	for _, night := range s.Nights {
		for _, result := range night.Results {
			if winner := result.winner(); night.RollOff && winner != "" {
				for _, card := range result.Cards {
					in[card.Team] = in[card.Team] && card.Team == winner
				}
			}
		}
	}
	for _, row := range s.Standings() {
		if in[row.Team] {
			teams = append(teams, row.Team)
		}
	}
	return teams
}

// nextStep returns the match of a roll-off that follows the season's last night: the two lowest who are still in.
func (s *Season) nextStep() []Match {
	teams := s.unbeaten()
	if len(teams) < 2 || !s.Night().Settled() || s.Night().RollOff && !s.Night().Scored() {
		return nil
	}
	return []Match{{Lane: s.FirstLane(), Sides: []Side{{Team: teams[len(teams)-2]}, {Team: teams[len(teams)-1]}}}}
}

// ScheduleRollOff adds the roll-off that the season calls for, on a date or else a week after the last.
// More than two contenders bowl a stepladder on that day, each step a week of the schedule.
func (l *League) ScheduleRollOff(date string) error {
	s := l.Season()
	switch title := s.Title(); {
	case !title.Over:
		return record.Invalid("a roll-off must wait until every other match is in")
	case title.RollOff() == nil:
		return record.Invalid("there are no contenders to separate")
	case l.RollOffAhead():
		return record.Invalid("a roll-off is in the schedule already")
	case len(s.unbeaten()) < 2:
		return record.Invalid("the roll-offs have left no two contenders unbeaten: name the champion")
	}
	date, matches := cmp.Or(date, l.RollOffDate()), s.nextStep()
	for range len(s.unbeaten()) - 1 {
		l.Weeks = append(l.Weeks, Week{Number: l.LastWeek() + 1, Date: date, RollOff: true, Matches: matches})
		matches = nil
	}
	return nil
}

// RollOffDate returns the day a week after the last in the schedule, if that is known.
func (l *League) RollOffDate() (last string) {
	for _, w := range l.Weeks {
		last = max(last, w.Date)
	}
	return weeksOn(last, 1)
}

// RollOffAhead reports whether the schedule has a roll-off that is still to be settled.
func (l *League) RollOffAhead() bool {
	return slices.ContainsFunc(l.Season().Nights, func(n *Night) bool {
		return n.RollOff && n.Status != Cancelled && (!n.Scored() || !n.Settled())
	})
}
