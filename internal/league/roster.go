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

// Join says that a bowler who is new to the league is on their team only from a week on.
func (l *League) Join(b *Bowler, from int) {
	if team := b.Team; l.Begun() {
		b.Team = ""
		b.Move(team, from)
	}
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

// Withdraw takes a team out of every match that has not begun, which gives its
// opponents byes, and makes its bowlers substitutes. With no result, it leaves the league altogether.
func (l *League) Withdraw(team string) {
	stays, from := false, l.ComingWeek()
	for i := range l.Weeks {
		w := &l.Weeks[i]
		m, _ := w.Side(team)
		if m == nil || m.Begun() {
			stays = stays || m != nil
			continue
		}
		m.Sides = slices.DeleteFunc(m.Sides, func(s Side) bool { return s.Team == team })
		w.Matches = slices.DeleteFunc(w.Matches, func(m Match) bool { return len(m.Sides) == 0 })
	}
	if !stays {
		l.RenameTeam(team, "")
		l.Teams = slices.DeleteFunc(l.Teams, func(t Team) bool { return t.Name == "" })
		return
	}
	l.Team(team).Withdrawn = true
	for i := range l.Bowlers {
		if b := &l.Bowlers[i]; b.Team == team {
			b.Move("", from)
		}
	}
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
		if name, renamed := names[e.Bowler]; renamed { // other weeks may be shared
			e.Bowler = name
		}
	}
}

// RemoveBowler takes out a bowler who is in no lineup.
func (l *League) RemoveBowler(name string) error {
	err := l.checkInNoLineup(name)
	if err == nil {
		l.Bowlers = slices.DeleteFunc(l.Bowlers, func(b Bowler) bool { return b.Name == name })
	}
	return err
}

// ReplaceBowler gives the place of a bowler who is in no lineup to another name.
func (l *League) ReplaceBowler(b *Bowler, name string) error {
	err := l.checkInNoLineup(b.Name)
	if err == nil {
		b.ID, b.Name, b.Member = 0, name, ""
	}
	return err
}

func (l *League) checkInNoLineup(name string) error {
	for at, e := range l.Entries() {
		if e.Bowler == name {
			return record.Invalidf("%s is in the lineup of %s in week %d of %s, and its results depend on that", name, at.Side.Team, at.Week.Number, l.Name)
		}
	}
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
