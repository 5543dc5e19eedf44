package board

import (
	"cmp"
	"reflect"
	"slices"

	"github.com/pinfall/pinfall/internal/league"
	"github.com/pinfall/pinfall/internal/match"
)

// Terms are all that a league decides about one of its live matches.
type Terms struct {
	league *league.League
	week   *league.Week
	result *league.Result
}

// LiveTerms returns the terms of each live match of a league, by its id.
func LiveTerms(l *league.League) map[string]Terms {
	isLive := func(m league.Match) bool { return m.Live != "" }
	if !slices.ContainsFunc(l.Weeks, func(w league.Week) bool { return slices.ContainsFunc(w.Matches, isLive) }) {
		return nil
	}
	all := map[string]Terms{}
	for _, night := range l.Season().Nights {
		for _, result := range night.Results {
			if result.Live != "" {
				all[result.Live] = Terms{l, night.Week, result}
			}
		}
	}
	return all
}

// Points returns each side's points so far, as they are written. The zero Terms have none.
func (t Terms) Points() (points []string) {
	if t.result == nil {
		return nil
	}
	for _, card := range t.result.Cards {
		points = append(points, card.Won.String())
	}
	return points
}

// A heading is what a league decides about a live match as a whole.
type heading struct {
	event, location, date string
	week, legal           int
	byBowler              bool
}

func (t Terms) heading() heading {
	byBowler := cmp.Or(t.league.Handicap.By, league.ByBowler) == league.ByBowler
	return heading{t.league.Name, t.league.Location, cmp.Or(t.result.Sides[0].Date, t.week.Date), t.week.Number, t.league.LegalLineup, byBowler}
}

// Same reports whether a match that is under the other terms needs no more.
func (t Terms) Same(other Terms) bool {
	sameHolder := func(a, b league.Holder) bool {
		return a.Handicap == b.Handicap && a.Pins == b.Pins && averageOf(a) == averageOf(b)
	}
	sameGame := func(a, b league.TeamGame) bool {
		return a.Handicap == b.Handicap && slices.EqualFunc(a.Holders, b.Holders, sameHolder)
	}
	sameCard := func(a, b *league.Card) bool { return a.Team == b.Team && slices.EqualFunc(a.Games, b.Games, sameGame) }
	return other.result != nil && t.heading() == other.heading() && slices.EqualFunc(t.result.Cards, other.result.Cards, sameCard)
}

// averageOf is zero for a newcomer, whose chances go by their games elsewhere.
func averageOf(h league.Holder) match.Average {
	switch r := h.Rating(); r.Basis {
	case league.FromEntering:
		return match.Average{Pins: float64(r.Average)}
	case league.FromSeason:
		return match.Average{Pins: float64(r.Average), Games: r.Games}
	}
	return match.Average{}
}

// Apply puts a live match under the terms, and reports whether that changed it.
func (t Terms) Apply(m *match.Match) bool {
	next, h := m.Clone(), t.heading()
	next.Event, next.Location, next.Week, next.Date = h.event, h.location, h.week, cmp.Or(h.date, m.Date)
	next.Legal = h.legal
	for side, card := range t.result.Cards {
		next.Sides[side].Team, next.Sides[side].Handicaps = card.Team, nil
		for n, game := range card.Games {
			if !h.byBowler {
				next.Sides[side].Handicaps = append(next.Sides[side].Handicaps, game.Handicap)
			}
			for position, g := range next.Lineup(side, n+1) {
				holder := game.Holders[position]
				if g.Handicap = 0; h.byBowler {
					g.Handicap = holder.Handicap
				}
				if g.Order[0].Handicap = g.Handicap; g.Absent != nil {
					g.Absent = new(holder.Pins)
				}
				if average := averageOf(holder); average.Pins > 0 && !g.Vacant() {
					next.NoteAverage(g.Bowler().ID, average)
				}
			}
		}
	}
	changed := !reflect.DeepEqual(next, m)
	*m = *next
	return changed
}
