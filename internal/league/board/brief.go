package board

import (
	"cmp"
	"reflect"
	"slices"

	"github.com/pinfall/pinfall/internal/league"
	"github.com/pinfall/pinfall/internal/match"
)

// A Briefing is all that a league decides about one of its live matches.
type Briefing struct {
	league *league.League
	week   *league.Week
	result *league.Result
}

// Briefings returns one for each live match of a league, by its id.
func Briefings(l *league.League) map[string]Briefing {
	isLive := func(m league.Match) bool { return m.Live != "" }
	if !slices.ContainsFunc(l.Weeks, func(w league.Week) bool { return slices.ContainsFunc(w.Matches, isLive) }) {
		return nil
	}
	briefings := map[string]Briefing{}
	for _, night := range l.Season().Nights {
		for _, result := range night.Results {
			if result.Live != "" {
				briefings[result.Live] = Briefing{l, night.Week, result}
			}
		}
	}
	return briefings
}

// Points returns each side's points so far, as they are written. The zero Briefing has none.
func (b Briefing) Points() (points []string) {
	if b.result == nil {
		return nil
	}
	for _, card := range b.result.Cards {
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

func (b Briefing) heading() heading {
	byBowler := cmp.Or(b.league.Handicap.By, league.ByBowler) == league.ByBowler
	return heading{b.league.Name, b.league.Location, cmp.Or(b.result.Sides[0].Date, b.week.Date), b.week.Number, b.league.LegalLineup, byBowler}
}

// Same reports whether a match that has had the other briefing needs no more.
func (b Briefing) Same(other Briefing) bool {
	sameHolder := func(a, b league.Holder) bool {
		return a.Handicap == b.Handicap && a.Pins == b.Pins && averageOf(a) == averageOf(b)
	}
	sameGame := func(a, b league.TeamGame) bool {
		return a.Handicap == b.Handicap && slices.EqualFunc(a.Holders, b.Holders, sameHolder)
	}
	sameCard := func(a, b *league.Card) bool { return a.Team == b.Team && slices.EqualFunc(a.Games, b.Games, sameGame) }
	return other.result != nil && b.heading() == other.heading() && slices.EqualFunc(b.result.Cards, other.result.Cards, sameCard)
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

// Brief gives a live match its briefing, and reports whether that changed it.
func (b Briefing) Brief(m *match.Match) bool {
	briefed, h := m.Clone(), b.heading()
	briefed.Event, briefed.Location, briefed.Week, briefed.Date = h.event, h.location, h.week, cmp.Or(h.date, m.Date)
	briefed.Legal = h.legal
	for side, card := range b.result.Cards {
		briefed.Sides[side].Team, briefed.Sides[side].Handicaps = card.Team, nil
		for n, game := range card.Games {
			if !h.byBowler {
				briefed.Sides[side].Handicaps = append(briefed.Sides[side].Handicaps, game.Handicap)
			}
			for position, g := range briefed.Lineup(side, n+1) {
				holder := game.Holders[position]
				if g.Handicap = 0; h.byBowler {
					g.Handicap = holder.Handicap
				}
				if g.Order[0].Handicap = g.Handicap; g.Absent != nil {
					g.Absent = new(holder.Pins)
				}
				if average := averageOf(holder); average.Pins > 0 && !g.Vacant() {
					briefed.NoteAverage(g.Bowler().ID, average)
				}
			}
		}
	}
	changed := !reflect.DeepEqual(briefed, m)
	*m = *briefed
	return changed
}
