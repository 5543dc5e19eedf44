package league

import (
	"cmp"
	"slices"
	"time"

	"github.com/pinfall/pinfall/internal/record"
)

// Calendar returns the weeks in the order that they are bowled. That is by
// number, except that a postponed week follows the weeks that are dated before
// it. Making it up then changes no result that has been published.
func (l *League) Calendar() []*Week {
	var calendar, waiting []*Week
	for i := range l.Weeks {
		w := &l.Weeks[i]
		if w.Status == Postponed && w.Date != "" {
			waiting = append(waiting, w)
			slices.SortStableFunc(waiting, func(a, b *Week) int { return cmp.Compare(a.Date, b.Date) })
			continue
		}
		for len(waiting) > 0 && (w.Date == "" || waiting[0].Date < w.Date) {
			calendar, waiting = append(calendar, waiting[0]), waiting[1:]
		}
		calendar = append(calendar, w)
	}
	return append(calendar, waiting...)
}

// LatestWeek returns the number of the last week with scores, or 0. A team
// that bowls ahead does not move the league on to its week.
func (l *League) LatestWeek() (number int) {
	for _, w := range slices.Backward(l.Calendar()) {
		if slices.ContainsFunc(w.Matches, w.met) {
			return w.Number
		}
		if w.Scored() {
			number = w.Number
		}
	}
	return number
}

// ComingWeek returns the number after the highest that has a result. A change to the rosters starts then.
func (l *League) ComingWeek() int {
	for _, w := range slices.Backward(l.Weeks) {
		if slices.ContainsFunc(w.Matches, w.met) {
			return w.Number + 1
		}
	}
	return max(l.FirstWeek(), 1)
}

// PushedBack returns the date that [League.PushBack] would give the week.
func (w *Week) PushedBack() string { return weeksOn(w.Date, 1) }

// met reports whether a match has a result, with a side that did not bowl ahead.
func (w *Week) met(m Match) bool {
	onTheNight, scored := false, 0
	for _, side := range m.Sides {
		if side.Points != nil {
			return true
		}
		if side.In() {
			scored++
			onTheNight = onTheNight || side.Date == "" || side.Date >= w.Date
		}
	}
	return onTheNight && scored == len(m.Sides)
}

func (e Entry) bowled() bool {
	return slices.ContainsFunc(e.Games, func(s Score) bool { return s.Kind == Bowled })
}

func (e Entry) awaited() bool { return slices.Contains(e.Games, Score{Kind: Awaited}) }

// NextWeek returns the week to be bowled after the season's last night, or nil.
func (s *Season) NextWeek() *Week {
	for _, w := range s.Calendar()[len(s.Nights):] {
		if w.Status != Cancelled && (w.Status != Postponed || w.Date != "") {
			return w
		}
	}
	return nil
}

// DueWeek returns the week whose scores are wanted: the season's last night if some are still to come, or else the next.
func (s *Season) DueWeek() *Week {
	if night := s.Night(); !night.Settled() {
		return night.Week
	}
	return s.NextWeek()
}

// FirstLane returns the lowest lane in the schedule, or 1 if there is none.
func (l *League) FirstLane() (lane int) {
	for _, w := range l.Weeks {
		if len(w.Matches) > 0 && (lane == 0 || w.Matches[0].Lane < lane) {
			lane = w.Matches[0].Lane
		}
	}
	return max(lane, 1)
}

// Postpone puts a week off to a later date, or until one is known.
func (w *Week) Postpone(date string) error {
	if w.Status != Postponed && date != "" && date <= w.Date {
		return record.InField("date", record.Invalid("a postponed week needs a later date than its own: give the day on which it is made up, or none"))
	}
	w.Status, w.Date = Postponed, date
	return nil
}

// PushBack moves a week and all later ones on by seven days, as when the lanes are shut for a night.
func (l *League) PushBack(week int) error {
	for i := range l.Weeks {
		if w := &l.Weeks[i]; w.Number >= week {
			if slices.ContainsFunc(w.Matches, w.met) {
				return record.Invalidf("week %d has been bowled, so it cannot be pushed back", w.Number)
			}
			w.Date = w.PushedBack()
		}
	}
	return nil
}

// weeksOn returns the date some weeks after another, or none after none.
func weeksOn(date string, weeks int) string {
	day, err := time.Parse(time.DateOnly, date)
	if err != nil {
		return ""
	}
	return day.AddDate(0, 0, 7*weeks).Format(time.DateOnly)
}
