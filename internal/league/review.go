package league

import (
	"cmp"
	"slices"
)

// A Review says whether the secretary has yet to check a match. Most have none: see [Match.Closed].
type Review string

// Unconfirmed scores are a captain's, and count like any others.
const (
	Unconfirmed Review = "unconfirmed"
	Confirmed   Review = "confirmed" // only of a live match, which would otherwise be open until its end
)

// Closed reports whether captains can no longer change the match. Scores that are not
// unconfirmed are the secretary's, but a live match may be handed over while it is bowled.
func (m Match) Closed() bool {
	switch {
	case m.Review != "":
		return m.Review == Confirmed
	case m.Live != "":
		return m.Scored() && !m.Awaits()
	}
	return m.Scored()
}

// Awaits reports whether a side has no lineup, or has a game to come.
func (m Match) Awaits() bool {
	return slices.ContainsFunc(m.Sides, func(s Side) bool { return len(s.Lineup) == 0 || slices.ContainsFunc(s.Lineup, Entry.awaited) })
}

// Confirm makes the match's scores the secretary's. One that has only lineups stays open.
func (m *Match) Confirm() {
	if m.Review = ""; m.Live != "" && m.Scored() {
		m.Review = Confirmed
	}
}

// Unconfirm leaves the match's scores, if it has any, for the secretary to check.
func (m *Match) Unconfirm() {
	if m.Review = ""; m.Scored() {
		m.Review = Unconfirmed
	}
}

// Unconfirmed returns the lanes of the week's matches that the secretary has yet to check.
func (w *Week) Unconfirmed() (lanes []int) {
	for _, m := range w.Matches {
		if m.Review == Unconfirmed {
			lanes = append(lanes, m.Lane)
		}
	}
	return lanes
}

// Has reports whether a team is one of the match's.
func (m Match) Has(team string) bool {
	return slices.ContainsFunc(m.Sides, func(s Side) bool { return s.Team == team })
}

// Blank returns the match as the schedule has it, with nothing entered.
func (m Match) Blank() Match {
	return Match{Lane: m.Lane, Sides: each(m.Sides, func(s Side) Side { return Side{Team: s.Team} })}
}

// Tonight returns the week that the captain of some teams is most likely to want: that
// of today, or else the first in which they have scores to give, or else their last.
func (l *League) Tonight(teams []string, today string) *Week {
	var due, last *Week
	for _, w := range l.Calendar() {
		i := slices.IndexFunc(w.Matches, func(m Match) bool { return slices.ContainsFunc(teams, m.Has) })
		switch {
		case w.Status == Cancelled || i < 0 && len(w.Matches) > 0: // a position round has none yet
			continue
		case w.Date == today:
			return w
		case due == nil && (w.Status != Postponed || w.Date != "") && (i < 0 || w.Matches[i].Awaits() && !w.Matches[i].Closed()):
			due = w
		}
		last = w
	}
	return cmp.Or(due, last)
}
