package board

import (
	"cmp"
	"fmt"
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
