package league

import (
	"cmp"
	"iter"
	"slices"

	"github.com/pinfall/pinfall/internal/record"
)

// Week finds a week by its number.
func (l *League) Week(number int) (*Week, error) {
	for i := range l.Weeks {
		if l.Weeks[i].Number == number {
			return &l.Weeks[i], nil
		}
	}
	return nil, record.Invalidf("%s has no week %d", l.Name, number)
}

// FirstWeek returns the number of the league's first week here, or 0.
func (l *League) FirstWeek() int {
	if len(l.Weeks) == 0 {
		return 0
	}
	return l.Weeks[0].Number
}

// LastWeek returns the number of the season's last week, or 0.
func (l *League) LastWeek() int {
	if len(l.Weeks) == 0 {
		return 0
	}
	return l.Weeks[len(l.Weeks)-1].Number
}

// LastRegularWeek is [League.LastWeek] without the roll-offs.
func (l *League) LastRegularWeek() int {
	for _, w := range slices.Backward(l.Weeks) {
		if !w.RollOff {
			return w.Number
		}
	}
	return 0
}

// Team finds a team by its name, in any letter case, or returns nil.
func (l *League) Team(name string) *Team {
	return named(l.Teams, name, func(t *Team) string { return t.Name })
}

// Bowler finds a bowler by their name, in any letter case, or returns nil.
func (l *League) Bowler(name string) *Bowler {
	return named(l.Bowlers, name, func(b *Bowler) string { return b.Name })
}

func named[T any](list []T, name string, nameOf func(*T) string) *T {
	for i := range list {
		if nameOf(&list[i]) == name {
			return &list[i]
		}
	}
	key := record.Key(name)
	for i := range list {
		if record.Key(nameOf(&list[i])) == key {
			return &list[i]
		}
	}
	return nil
}

// Member finds a bowler by their id in the history, or returns nil. One who has no id yet is not found.
func (l *League) Member(id int64) *Bowler {
	if i := slices.IndexFunc(l.Bowlers, func(b Bowler) bool { return b.ID == id }); i >= 0 && id != 0 {
		return &l.Bowlers[i]
	}
	return nil
}

// Side finds a team's match in the week and its part in it, or returns nils.
func (w *Week) Side(team string) (*Match, *Side) {
	for i := range w.Matches {
		m := &w.Matches[i]
		if j := slices.IndexFunc(m.Sides, func(s Side) bool { return s.Team == team }); j >= 0 {
			return m, &m.Sides[j]
		}
	}
	return nil, nil
}

// A Place is where something stands in the schedule.
type Place struct {
	Week  *Week
	Match *Match
	Side  *Side
}

// Date returns the day on which the side bowls.
func (p Place) Date() string { return cmp.Or(p.Side.Date, p.Week.Date) }

// Sides yields every side of every match.
func (l *League) Sides() iter.Seq[Place] {
	return func(yield func(Place) bool) {
		for i := range l.Weeks {
			for at := range l.Weeks[i].Sides() {
				if !yield(at) {
					return
				}
			}
		}
	}
}

// Sides yields every side of the week's matches.
func (w *Week) Sides() iter.Seq[Place] {
	return func(yield func(Place) bool) {
		for i := range w.Matches {
			m := &w.Matches[i]
			for j := range m.Sides {
				if !yield(Place{w, m, &m.Sides[j]}) {
					return
				}
			}
		}
	}
}

// Entries yields every entry of every lineup.
func (l *League) Entries() iter.Seq2[Place, *Entry] {
	return func(yield func(Place, *Entry) bool) {
		for at := range l.Sides() {
			for i := range at.Side.Lineup {
				if !yield(at, &at.Side.Lineup[i]) {
					return
				}
			}
		}
	}
}

// OnLane returns the index of the week's match on a pair of lanes.
func (w *Week) OnLane(lane int) (int, error) {
	i := slices.IndexFunc(w.Matches, func(m Match) bool { return m.Lane == lane })
	if i < 0 {
		return 0, record.Invalidf("week %d has no match on lane %d", w.Number, lane)
	}
	return i, nil
}

// LiveMatch finds the match that a live one scores.
func (l *League) LiveMatch(id string) (Place, bool) {
	for at := range l.Sides() {
		if at.Match.Live == id {
			return at, true
		}
	}
	return Place{}, false
}
