package league

import (
	"cmp"
	"reflect"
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
	rename(&l.Champion)
	if l.PaidOut != nil {
		for i := range l.PaidOut.Teams {
			rename(&l.PaidOut.Teams[i].Team)
		}
	}
}

// Withdraw takes a team out of every match that it has still to bowl, which gives its opponents byes,
// and makes its bowlers substitutes. With no result and no opening figures, it leaves the league altogether.
func (l *League) Withdraw(team string) {
	from := l.ComingWeek()
	if hasResults := l.unschedule(team); !hasResults && l.Team(team).Opening == (TeamTotals{}) && l.PaidOut == nil {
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

// unschedule takes a team out of the matches that it has not bowled, and reports whether any others are left.
func (l *League) unschedule(team string) (left bool) {
	for i := range l.Weeks {
		w := &l.Weeks[i]
		switch m, side := w.Side(team); {
		case m == nil:
		case side.In() || m.byHand() || m.Live != "":
			left = true
		default:
			m.Sides = slices.DeleteFunc(m.Sides, func(s Side) bool { return s.Team == team })
			w.Matches = slices.DeleteFunc(w.Matches, func(m Match) bool { return len(m.Sides) == 0 })
		}
	}
	return left
}

// LeftBy reports whether a bowler had left the league by a week.
func (b *Bowler) LeftBy(week int) bool {
	return b.Left && (len(b.Earlier) == 0 || week > b.Earlier[len(b.Earlier)-1].Until)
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
	for i, p := range l.Payments {
		if name, renamed := names[p.Bowler]; renamed { // as may these
			l.Payments[i].Bowler = name
		}
	}
}

// RemoveBowler takes out a bowler who is in no lineup and has paid nothing.
func (l *League) RemoveBowler(name string) error {
	if err := l.checkInNoLineup(name); err != nil {
		return err
	}
	if slices.ContainsFunc(l.Payments, func(p Payment) bool { return p.Bowler == name }) {
		return record.Invalidf("%s has payments in the book of %s: say that they have left instead", name, l.Name)
	}
	l.Bowlers = slices.DeleteFunc(l.Bowlers, func(b Bowler) bool { return b.Name == name })
	return nil
}

// strays returns those in lineups who are no more than a name, as a misspelt one is.
func (l *League) strays() (names []string) {
	fielded := map[string]bool{}
	for _, e := range l.Entries() {
		fielded[e.Bowler] = true
	}
	for _, b := range l.Bowlers {
		if fielded[b.Name] && reflect.DeepEqual(b, Bowler{ID: b.ID, Name: b.Name}) {
			names = append(names, b.Name)
		}
	}
	return names
}

// ChangeLineups lets edit change lineups. A substitute who was no more than a name in one, and is now in none, leaves the roster.
func (l *League) ChangeLineups(edit func() error) error {
	before := l.strays()
	if err := edit(); err != nil {
		return err
	}
	after := l.strays()
	for _, name := range before {
		if !slices.Contains(after, name) {
			_ = l.RemoveBowler(name) // one who has paid stays
		}
	}
	return nil
}

// ReplaceBowler gives the place and the account of a bowler who is in no lineup to another name.
func (l *League) ReplaceBowler(b *Bowler, name string) error {
	err := l.checkInNoLineup(b.Name)
	if err == nil {
		b.ID, b.Member = 0, ""
		l.RenameBowlers(map[string]string{b.Name: name})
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
// the other's games and payments, and their team, entering average, base and division if they have none.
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
	if kept.Team == "" && (gone.Team != "" || len(kept.Earlier) == 0) {
		kept.Team, kept.Earlier = gone.Team, gone.Earlier
	}
	kept.Division = cmp.Or(kept.Division, gone.Division)
	kept.Entering, kept.Base = cmp.Or(kept.Entering, gone.Entering), cmp.Or(kept.Base, gone.Base)
	kept.Opening.Games += gone.Opening.Games
	kept.Opening.Pins += gone.Opening.Pins
	kept.Opening.raise(gone.Opening.Highs)

	old, name := gone.Name, kept.Name
	l.Bowlers = slices.DeleteFunc(l.Bowlers, func(b Bowler) bool { return b.Name == old })
	l.RenameBowlers(map[string]string{old: name})
	return nil
}
