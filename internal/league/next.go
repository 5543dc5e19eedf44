package league

import (
	"cmp"
	"slices"

	"github.com/pinfall/pinfall/internal/record"
)

// EstablishedGames is how many games make an average that most leagues accept.
const EstablishedGames = 21

// A Sequel is what a next season needs to be told.
type Sequel struct {
	Name  string
	Start string // the date of week 1
	Games int    // that carry an average over

	// The teams and bowlers who do not return. If that is not said, they are those who have left.
	Without *Departures
}

// Departures are teams and bowlers, by name.
type Departures struct{ Teams, Bowlers []string }

// Departures returns the teams that have dropped out and the bowlers who have left.
func (l *League) Departures() (d Departures) {
	for _, t := range l.Teams {
		if t.Withdrawn {
			d.Teams = append(d.Teams, t.Name)
		}
	}
	for _, b := range l.Bowlers {
		if b.Left {
			d.Bowlers = append(d.Bowlers, b.Name)
		}
	}
	return d
}

// FinalAverages returns the record of each bowler who has a game, by name.
func (s *Season) FinalAverages() []*BowlerRecord {
	return slices.DeleteFunc(s.BowlerRecords(), func(b *BowlerRecord) bool { return b.Games == 0 })
}

// Carried returns the average that a bowler enters the next season with, if they have one.
func (b *BowlerRecord) Carried(games int) *int {
	if b.Games >= max(games, 1) {
		return new(b.Average())
	}
	return b.Entering
}

// Next returns the season that follows, checked. It has as many weeks, and none of what was bowled or paid.
func (l *League) Next(q Sequel) (*League, error) {
	if err := cmp.Or(
		record.InField("start", record.CheckDate(q.Start)),
		within("games", "the number of games that carry an average over", q.Games, 0, mostGames),
	); err != nil {
		return nil, err
	}
	s, gone := l.Season(), cmp.Or(q.Without, new(l.Departures()))
	next := &League{Name: q.Name, Location: l.Location, Follows: l.Name, Rules: l.Rules, Money: l.Money.clone()}
	for _, t := range l.Teams {
		if !slices.Contains(gone.Teams, t.Name) {
			next.Teams = append(next.Teams, Team{ID: t.ID, Name: t.Name})
		}
	}
	for _, b := range l.Bowlers {
		if slices.Contains(gone.Teams, b.Team) {
			b.Team = ""
		}
		if !slices.Contains(gone.Bowlers, b.Name) {
			b.Entering, b.Earlier, b.Left, b.Opening = s.bowlers[b.Name].Carried(q.Games), nil, false, BowlerTotals{}
			next.Bowlers = append(next.Bowlers, b)
		}
	}
	plan := Plan{From: 1, To: l.LastRegularWeek(), Date: q.Start, Lane: l.FirstLane()}
	for _, w := range l.Weeks {
		if w.PositionRound && !w.RollOff {
			plan.PositionRounds = append(plan.PositionRounds, w.Number)
		}
	}
	if plan.To > 0 && len(next.Teams) >= 2 && len(next.Teams) <= MaxScheduled { // any other takes a schedule of its own
		next.Splits = slices.DeleteFunc(slices.Clone(l.Splits), func(week int) bool { return week > plan.To })
		if err := next.Schedule(plan); err != nil {
			return nil, err
		}
	}
	return next, next.Check()
}

// AYearOn returns the date 52 weeks after week 1, if that is known.
func (l *League) AYearOn() string {
	for _, w := range l.Weeks {
		if w.Date != "" && w.Status != Postponed {
			return weeksOn(w.Date, 52-(w.Number-1))
		}
	}
	return ""
}
