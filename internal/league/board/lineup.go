// Package board translates between a league's match and the live match that
// scores it ball by ball. The live match decides who bowled and what they
// scored; the league decides names, dates, handicaps and absentees' scores.
package board

import (
	"github.com/pinfall/pinfall/internal/league"
	"github.com/pinfall/pinfall/internal/match"
	"github.com/pinfall/pinfall/internal/record"
)

// Setup returns the start of a live match with a score sheet's lineups. Its [Terms] give it the rest.
func Setup(l *league.League, sheet league.Match) match.Setup {
	setup := match.Setup{Rules: l.Scoring, Length: l.Games}
	for _, side := range sheet.Sides {
		team := match.Roster{Name: side.Team}
		for position := range l.TeamSize {
			holder := side.Holder(position+1, 0)
			entry := match.Entry{Name: holder.Bowler}
			if score := holder.Score(0); !score.Present() {
				entry.Absent = new(0)
			}
			team.Bowlers = append(team.Bowlers, entry)
		}
		setup.Teams = append(setup.Teams, team)
	}
	return setup
}

// Lineup returns a side of a live match as a league has it. Games still to be
// started are expected of whoever ended the last. It refuses what a league cannot score.
func Lineup(rules *league.Rules, m *match.Match, side int) ([]league.Entry, error) {
	positions := make([][]league.Seat, rules.TeamSize)
	for number := 1; number <= rules.Games; number++ {
		games := m.Lineup(side, min(number, m.Current(side)))
		if err := checkGames(rules, m.Sides[side].Team, number, games); err != nil {
			return nil, err
		}
		for i, g := range games {
			positions[i] = append(positions[i], seatOf(m, g, number))
		}
	}
	var lineup []league.Entry
	for i, seats := range positions {
		lineup = append(lineup, league.Entries(i+1, seats)...)
	}
	return lineup, nil
}

func checkGames(rules *league.Rules, team string, number int, games []*match.Game) error {
	for _, g := range games {
		switch {
		case g.Baker:
			return record.Invalid("this league has no Baker games")
		case g.Left && !g.Finished():
			return record.Invalidf("the league needs a score for %s in game %d: finish it, or bring in a substitute", g.Bowler().Name, number)
		}
	}
	if len(games) != rules.TeamSize {
		return record.Invalidf("the league needs %d in the lineup of %s for game %d: bring in a substitute, or mark whoever does not bowl absent", rules.TeamSize, team, number)
	}
	return nil
}

// seatOf returns a game's seat, or for a later number, the seat that follows from it.
func seatOf(m *match.Match, g *match.Game, number int) league.Seat {
	bowler, score := g.Bowler(), league.Score{Kind: league.Awaited}
	switch game := m.Record(g); {
	case g.Vacant():
		return league.Seat{Score: league.Score{Kind: league.Vacant}}
	case g.Absent != nil:
		score.Kind = league.Absent
	case number > g.Number:
		bowler = g.Order[0].Following()
	default:
		score = Score(&game)
	}
	return league.Seat{Bowler: bowler.Name, Score: score}
}

// Score returns a game of the history as a league counts it.
func Score(g *record.Game) league.Score {
	switch {
	case !g.Complete():
		return league.Score{Kind: league.Awaited}
	case g.Shared():
		return league.Score{Kind: league.Shared, Pins: g.Total()}
	}
	return league.Pins(g.Total())
}

// Finished returns the games of a live match that count in their bowlers' averages.
func Finished(m *match.Match) (games []record.Game) {
	for i := range m.Games {
		if g := &m.Games[i]; !g.Vacant() && g.Absent == nil {
			if game := m.Record(g); Score(&game).Kind == league.Bowled {
				games = append(games, game)
			}
		}
	}
	return games
}
