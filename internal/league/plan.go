package league

import (
	"cmp"
	"slices"

	"github.com/pinfall/pinfall/internal/record"
)

// A Plan is the outline of a schedule.
type Plan struct {
	From, To int    // weeks
	Date     string // of the first of them, if it is known
	Lane     int    // the lowest, which is odd

	// Position rounds come between the weeks of the round robin, and take none from it.
	PositionRounds []int

	// Draw is the secretary's own, for the weeks from the first on. It repeats if need be.
	// One that has a line for every week keeps to those weeks, and loses a line to each position round.
	Draw [][]Pair
}

// RestOfSeason returns the plan of the weeks after the last that is under way.
func (l *League) RestOfSeason() Plan {
	p, rest := Plan{From: 1, Lane: l.FirstLane()}, l.Weeks
	for i, w := range l.Weeks {
		if w.underWay() {
			p.From, p.Date, rest = w.Number+1, weeksOn(w.Date, 1), l.Weeks[i+1:]
		}
	}
	if len(rest) > 0 {
		p.From, p.Date = rest[0].Number, rest[0].Date
	}
	for _, w := range rest {
		if w.PositionRound {
			p.PositionRounds = append(p.PositionRounds, w.Number)
		}
	}
	p.To = max(l.LastRegularWeek(), p.From)
	return p
}

// Schedule replaces the weeks from the plan's first onward. None of them may have scores.
// Each stays postponed or cancelled, and keeps its date unless the plan moves the first.
func (l *League) Schedule(p Plan) error {
	if err := cmp.Or(
		within("from", "the first week", p.From, 1, MaxWeeks),
		within("to", "the last week", p.To, p.From, MaxWeeks),
		record.InField("date", record.CheckDate(p.Date)),
		record.InField("lane", checkLane(p.Lane)),
	); err != nil {
		return err
	}
	for _, week := range p.PositionRounds {
		if err := within("position_rounds", "a position round's week", week, p.From, p.To); err != nil {
			return err
		}
	}
	for _, w := range l.Weeks {
		if w.Number >= p.From && w.underWay() {
			return record.InField("from", record.Invalidf("week %d has scores, so a new schedule must start after it", w.Number))
		}
	}
	weeks := l.planWeeks(p)
	l.Weeks = slices.DeleteFunc(l.Weeks, func(w Week) bool { return w.Number >= p.From })
	draw, teams := p.Draw, l.Teams
	if draw == nil {
		teams = slices.DeleteFunc(slices.Clone(teams), func(t Team) bool { return t.Withdrawn })
		season, err := RoundRobin(len(teams), p.To)
		if err != nil {
			return record.InField("teams", err)
		}
		draw = season[p.From-1-l.positionRounds():] // carry on from where the earlier weeks left off
	}
	for _, w := range weeks {
		var matches []Match
		if !w.PositionRound {
			matches = matchesOf(teams, draw[0], p.Lane)
		}
		if err := w.Rearrange(matches); err != nil {
			return err
		}
		if !w.PositionRound || len(p.Draw) >= len(weeks) {
			draw = append(draw[1:], draw[0])
		}
		l.Weeks = append(l.Weeks, w)
	}
	return nil
}

// planWeeks returns a plan's weeks, with the matches that they have had so far.
func (l *League) planWeeks(p Plan) (weeks []Week) {
	first, _ := l.Week(p.From)
	keepDates, due := first != nil && first.Date == p.Date, p.Date
	for number := p.From; number <= p.To; number++ {
		w := Week{Number: number, Date: due, PositionRound: slices.Contains(p.PositionRounds, number)}
		if old, _ := l.Week(number); old != nil {
			if w.Status, w.Matches = old.Status, old.Matches; keepDates || w.Status == Postponed {
				w.Date = old.Date
			}
		}
		if w.Status != Postponed {
			due = w.Date
		}
		weeks, due = append(weeks, w), weeksOn(due, 1)
	}
	return weeks
}

func (l *League) positionRounds() (n int) {
	for _, w := range l.Weeks {
		if w.PositionRound {
			n++
		}
	}
	return n
}

func matchesOf(teams []Team, pairs []Pair, firstLane int) []Match {
	matches := make([]Match, len(pairs))
	for i, pair := range pairs {
		matches[i].Lane = firstLane + 2*i
		for _, number := range pair {
			if number != Bye {
				matches[i].Sides = append(matches[i].Sides, Side{Team: teams[number-1].Name})
			}
		}
	}
	return matches
}

// Rearrange gives a week other matches. One that has begun must keep its teams, and keeps its scores.
func (w *Week) Rearrange(matches []Match) error {
	next := Week{Matches: matches}
	for _, old := range w.Matches {
		if !old.underWay() {
			next.keep(old.Sides)
			continue
		}
		m, _ := next.Side(old.Sides[0].Team)
		if m == nil || !m.SameTeams(old) {
			return record.Invalidf("week %d: %s has scores, so its match can move to other lanes but cannot change: first clear them", w.Number, old.Sides[0].Team)
		}
		m.Sides, m.Live = old.Sides, old.Live
	}
	w.Matches = matches
	return nil
}

// SameTeams reports whether two matches have the same teams on the same sides.
func (m Match) SameTeams(other Match) bool {
	return slices.EqualFunc(m.Sides, other.Sides, func(a, b Side) bool { return a.Team == b.Team })
}

// keep gives teams the lineups and notes that they had in other matches.
func (w *Week) keep(sides []Side) {
	for _, old := range sides {
		if _, side := w.Side(old.Team); side != nil {
			*side = old
		}
	}
}

// underWay reports whether a match has scores or is being scored, and not just a lineup.
func (m Match) underWay() bool { return m.Scored() || m.Live != "" }

func (w Week) underWay() bool { return slices.ContainsFunc(w.Matches, Match.underWay) }
