package league

import (
	"cmp"
	"slices"

	"github.com/pinfall/pinfall/internal/record"
)

// Move puts a bowler on a team from a week on, or on none. Earlier sheets still show them where they were.
func (b *Bowler) Move(team string, from int) {
	was := b.TeamIn(from - 1)
	b.Earlier = slices.DeleteFunc(b.Earlier, func(s Spell) bool { return s.Until >= from-1 })
	if from > 1 && was != team {
		b.Earlier = append(b.Earlier, Spell{was, from - 1})
	}
	b.Team = team
}

// RenameTeam renames a team wherever it is named.
func (l *League) RenameTeam(old, name string) {
	rename := func(ref *string) {
		if *ref == old {
			*ref = name
		}
	}
	for i := range l.Teams {
		rename(&l.Teams[i].Name)
	}
	for i := range l.Bowlers {
		b := &l.Bowlers[i]
		rename(&b.Team)
		for j := range b.Earlier {
			rename(&b.Earlier[j].Team)
		}
	}
	for at := range l.Sides() {
		rename(&at.Side.Team)
	}
}

// RemoveTeam takes out a team whose matches have not begun. Its opponents get byes, and its bowlers become substitutes.
func (l *League) RemoveTeam(name string) error {
	for at := range l.Sides() {
		if at.Side.Team == name && at.Match.Begun() {
			return record.Invalidf("%s has a result in week %d, so it stays in the standings: take it out of the later weeks instead", name, at.Week.Number)
		}
	}
	l.RenameTeam(name, "")
	l.Teams = slices.DeleteFunc(l.Teams, func(t Team) bool { return t.Name == "" })
	for i := range l.Weeks {
		w := &l.Weeks[i]
		if m, _ := w.Side(""); m != nil {
			m.Sides = slices.DeleteFunc(m.Sides, func(s Side) bool { return s.Team == "" })
		}
		w.Matches = slices.DeleteFunc(w.Matches, func(m Match) bool { return len(m.Sides) == 0 })
	}
	return nil
}

// RenameBowlers gives bowlers new names, by their old ones, all at once.
func (l *League) RenameBowlers(names map[string]string) {
	if len(names) == 0 {
		return
	}
	for i := range l.Bowlers {
		b := &l.Bowlers[i]
		b.Name = cmp.Or(names[b.Name], b.Name)
	}
	for _, e := range l.Entries() {
		e.Bowler = cmp.Or(names[e.Bowler], e.Bowler)
	}
}

// RemoveBowler takes out a bowler who is in no lineup.
func (l *League) RemoveBowler(name string) error {
	for at, e := range l.Entries() {
		if e.Bowler == name {
			return record.Invalidf("%s is in the lineup of %s in week %d of %s, and its results depend on that", name, at.Side.Team, at.Week.Number, l.Name)
		}
	}
	l.Bowlers = slices.DeleteFunc(l.Bowlers, func(b Bowler) bool { return b.Name == name })
	return nil
}

// MergeBowlers makes one bowler of two on the roster. The one who is kept gains
// the other's games, and their team, entering average and base if they have none.
func (l *League) MergeBowlers(gone, kept *Bowler) error {
	weeks := map[*Week]string{}
	for at, e := range l.Entries() {
		if e.Bowler != gone.Name && e.Bowler != kept.Name {
			continue
		}
		if other, bowled := weeks[at.Week]; bowled && other != e.Bowler {
			return record.Invalidf("%s and %s are both in lineups in week %d of %s, so they cannot be one bowler", gone.Name, kept.Name, at.Week.Number, l.Name)
		}
		weeks[at.Week] = e.Bowler
	}
	if kept.Team == "" {
		kept.Team, kept.Earlier = gone.Team, gone.Earlier
	}
	kept.Entering, kept.Base = cmp.Or(kept.Entering, gone.Entering), cmp.Or(kept.Base, gone.Base)
	kept.Opening.Games += gone.Opening.Games
	kept.Opening.Pins += gone.Opening.Pins
	kept.Opening.raise(gone.Opening.Highs)

	old, name := gone.Name, kept.Name
	l.Bowlers = slices.DeleteFunc(l.Bowlers, func(b Bowler) bool { return b.Name == old })
	l.RenameBowlers(map[string]string{old: name})
	return nil
}

// Lineup returns the lineup that a team is expected to field in a week, with
// its games awaited: its roster, those who bowled last time first and in that
// order, and vacancies for any that it lacks.
func (s *Season) Lineup(team string, week int) []Entry {
	roster, last := s.Roster(team, week), map[string]int{}
	if outings := s.teams[team].Outings; len(outings) > 0 {
		for _, e := range outings[len(outings)-1].Card.Lineup {
			last[e.Bowler] = e.Position
		}
	}
	lineup := make([]Entry, s.TeamSize)
	var others []string
	for _, b := range roster {
		if position := last[b.Name]; position > 0 && lineup[position-1].Bowler == "" {
			lineup[position-1].Bowler = b.Name
		} else {
			others = append(others, b.Name)
		}
	}
	for i := range lineup {
		e := &lineup[i]
		if e.Bowler == "" && len(others) > 0 {
			e.Bowler, others = others[0], others[1:]
		}
		if e.Position, e.Vacant = i+1, e.Bowler == ""; !e.Vacant {
			e.Games = slices.Repeat([]Score{{Kind: Awaited}}, s.Games)
		}
	}
	return lineup
}
