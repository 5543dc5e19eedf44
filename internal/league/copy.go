package league

import (
	"reflect"
	"slices"
)

// Clone returns a copy that can be edited apart. Optional numbers are shared,
// since they are replaced and never written through.
func (l *League) Clone() *League {
	c := l.clone(func(*Week) bool { return true })
	c.Money, c.Payments, c.PaidOut = l.Money.clone(), slices.Clone(l.Payments), l.PaidOut.clone()
	return c
}

// CloneWeek is a quicker Clone, which shares the money, and the matches of all weeks but one. Check it with [League.CheckWeek].
func (l *League) CloneWeek(number int) *League {
	return l.clone(func(w *Week) bool { return w.Number == number })
}

// Public returns a copy that has no money and no member numbers.
func (l *League) Public() *League {
	c := l.CloneWeek(0)
	c.Money, c.Payments, c.PaidOut = Money{}, nil, nil
	for i := range c.Bowlers {
		c.Bowlers[i].Member = ""
	}
	return c
}

func (l *League) clone(wanted func(*Week) bool) *League {
	c := *l
	c.Splits, c.Teams = slices.Clone(l.Splits), slices.Clone(l.Teams)
	c.Bowlers = cloneEach(l.Bowlers, func(b *Bowler) { b.Earlier = slices.Clone(b.Earlier) })
	c.Weeks = cloneEach(l.Weeks, func(w *Week) {
		if !wanted(w) {
			return
		}
		w.Matches = cloneEach(w.Matches, func(m *Match) {
			m.Sides = cloneEach(m.Sides, func(s *Side) {
				s.Lineup = cloneEach(s.Lineup, func(e *Entry) { e.Games = slices.Clone(e.Games) })
			})
		})
	})
	return &c
}

func cloneEach[T any](list []T, deepen func(*T)) []T {
	list = slices.Clone(list)
	for i := range list {
		deepen(&list[i])
	}
	return list
}

// ChangedWeeks returns a test of whether a week, by its number, may differ from that of an
// earlier state of the league. All may, once a name stands for another team or bowler.
func (l *League) ChangedWeeks(was *League) func(number int) bool {
	if reassigned(was.TeamIDs(), l.TeamIDs()) || reassigned(was.BowlerIDs(), l.BowlerIDs()) {
		return func(int) bool { return true }
	}
	earlier, same := map[int]*Week{}, map[int]bool{}
	for i := range was.Weeks {
		earlier[was.Weeks[i].Number] = &was.Weeks[i]
	}
	for i := range l.Weeks {
		w := &l.Weeks[i]
		same[w.Number] = reflect.DeepEqual(w, earlier[w.Number])
	}
	return func(number int) bool { return !same[number] }
}

func reassigned(was, now map[string]int64) bool {
	for name, id := range was {
		if other, found := now[name]; found && other != id {
			return true
		}
	}
	return false
}

// TeamIDs returns the teams' ids by their names.
func (l *League) TeamIDs() map[string]int64 {
	ids := make(map[string]int64, len(l.Teams))
	for i := range l.Teams {
		ids[l.Teams[i].Name] = l.Teams[i].ID
	}
	return ids
}

// BowlerIDs returns the bowlers' ids by their names.
func (l *League) BowlerIDs() map[string]int64 {
	ids := make(map[string]int64, len(l.Bowlers))
	for i := range l.Bowlers {
		ids[l.Bowlers[i].Name] = l.Bowlers[i].ID
	}
	return ids
}
