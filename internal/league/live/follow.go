package live

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"

	"github.com/pinfall/pinfall/internal/league"
	"github.com/pinfall/pinfall/internal/match"
	"github.com/pinfall/pinfall/internal/record"
)

// Check refuses a change to the details of a live match that are its league's.
func Check(before, m *match.Match) error {
	own := func(d record.Details) record.Details {
		return record.Details{Date: d.Date, Event: d.Event, Location: d.Location, Week: d.Week}
	}
	moved := func(g match.Game) bool { return cmp.Or(g.Details.Week, m.Week) != m.Week }
	if own(m.Details) != own(before.Details) || slices.ContainsFunc(m.Games, moved) {
		return record.Invalidf("this match is in week %d of %s, so its date, event, place and week are the league's: change them there", before.Week, before.Event)
	}
	return nil
}

// Matters reports whether a change to a live match is anything to its league. Most balls are not.
func Matters(before, m *match.Match) bool {
	alike := func(a, b match.Game) bool {
		if !a.Finished() && !b.Finished() && a.Bowler() == b.Bowler() {
			b.Balls, b.Credits, b.Passed = a.Balls, a.Credits, a.Passed
		}
		return a.Equal(&b)
	}
	sameSide := func(a, b match.Side) bool { return a.Team == b.Team && slices.Equal(a.Handicaps, b.Handicaps) }
	return m.Version != before.Version &&
		(!slices.EqualFunc(before.Games, m.Games, alike) || !slices.EqualFunc(before.Sides, m.Sides, sameSide))
}

// CarryAbsences keeps an absentee absent in a game that has just been started, and reports whether there was one.
func CarryAbsences(before, m *match.Match) (carried bool) {
	for i := range m.Games {
		g := &m.Games[i]
		absentLast := func(last *match.Game) bool { return last.Absent != nil && last.Bowler() == g.Bowler() }
		if g.Number > before.Current(g.Side) && g.Absent == nil && !g.Begun() && slices.ContainsFunc(m.Lineup(g.Side, g.Number-1), absentLast) {
			g.Absent, carried = new(0), true
		}
	}
	return carried
}

// Brief gives a live match all that its league decides, and reports whether that changed it.
func Brief(m *match.Match, l *league.League, w *league.Week, result *league.Result) bool {
	briefed := m.Clone()
	briefed.Event, briefed.Location, briefed.Week = l.Name, l.Location, w.Number
	briefed.Date = cmp.Or(result.Sides[0].Date, w.Date, m.Date)
	byBowler := cmp.Or(l.Handicap.By, league.ByBowler) == league.ByBowler
	for side, card := range result.Cards {
		briefed.Sides[side].Team, briefed.Sides[side].Handicaps = card.Team, nil
		for n, game := range card.Games {
			if !byBowler {
				briefed.Sides[side].Handicaps = append(briefed.Sides[side].Handicaps, game.Handicap)
			}
			for position, g := range briefed.Lineup(side, n+1) {
				holder := game.Holders[position]
				if g.Handicap = 0; byBowler {
					g.Handicap = holder.Handicap
				}
				if g.Order[0].Handicap = g.Handicap; g.Absent != nil {
					g.Absent = new(holder.Pins)
				}
			}
		}
	}
	changed := !reflect.DeepEqual(briefed, m)
	*m = *briefed
	return changed
}

// Corrections returns the commands that carry a side's retyped scores into its
// live match. Any other change to the lineup has to be made there.
func Corrections(rules *league.Rules, m *match.Match, side int, was, now *league.Side) (commands []match.Command, _ error) {
	for game := range rules.Games {
		for position := 1; position <= rules.TeamSize; position++ {
			old, holder := was.Holder(position, game), now.Holder(position, game)
			if holder == nil {
				return nil, errLive
			}
			from, to := old.Score(game), holder.Score(game)
			switch {
			case from == to && (old.Bowler == holder.Bowler || to.Kind == league.Vacant):
			case old.Bowler == holder.Bowler && from.Kind == league.Bowled && to.Kind == league.Bowled:
				commands = append(commands, match.Command{Kind: match.Rewrite, GameID: m.Lineup(side, game+1)[position-1].ID, Score: &to.Pins})
			default:
				return nil, fmt.Errorf("%s, game %d: %w", holder.Name(), game+1, errLive)
			}
		}
	}
	return commands, nil
}

const errLive = record.Invalid("this match is scored live, so only a finished game's score can be retyped: make the change on its board, or stop scoring it live")
