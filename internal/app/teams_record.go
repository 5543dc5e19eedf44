package app

import (
	"context"
	"slices"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/match"
	"github.com/pinfall/pinfall/internal/record"
	"github.com/pinfall/pinfall/internal/stats"
)

// A TeamRecord is what a team has bowled.
type TeamRecord struct {
	Matches []*match.Match                     // newest first
	Shared  map[pinfall.Rules]*stats.TeamTally // of its finished shared games, from matches and files alike
}

// TeamRecord returns what was bowled under a team's name between two dates, either of which may be empty.
func (a *App) TeamRecord(ctx context.Context, name, from, to string) (TeamRecord, error) {
	filter, search := record.Filter{Team: name, Shared: true, From: from, To: to}, MatchSearch{From: from, To: to}
	if err := filter.Check(); err != nil {
		return TeamRecord{}, err
	}
	return Query(ctx, a, func(r Reader) (TeamRecord, error) {
		found := TeamRecord{Shared: map[pinfall.Rules]*stats.TeamTally{}}
		for m, err := range matchesOfTeam(r, name) {
			if err != nil {
				return found, err
			}
			if search.finds(m) {
				found.Matches = append(found.Matches, m)
			}
		}
		for g, err := range r.Games(filter) {
			if err != nil {
				return found, err
			}
			if rules := g.Balls.Rules(); g.Shared() && g.Complete() {
				if found.Shared[rules] == nil {
					found.Shared[rules] = &stats.TeamTally{}
				}
				found.Shared[rules].Add(g)
			}
		}
		return found, nil
	})
}

// TeamsInFiles returns the names that imported shared games were bowled under and
// that no team has yet, each with the bowlers of its last such game.
func (a *App) TeamsInFiles(ctx context.Context) ([]SavedTeam, error) {
	return Query(ctx, a, func(r Reader) (found []SavedTeam, _ error) {
		keys, lineups := record.Keys{}, map[string]SavedTeam{}
		for g, err := range r.Games(record.Filter{Shared: true}) {
			if err != nil {
				return nil, err
			}
			if g.Team != "" && g.Shared() && g.Source.Match == "" {
				lineups[keys.Of(g.Team)] = SavedTeam{Name: g.Team, Lineup: throwersOf(g)}
			}
		}
		saved, err := teams.IDs(r)
		for _, team := range lineups {
			if !slices.Contains(saved, teamID(team.Name)) {
				found = append(found, team)
			}
		}
		slices.SortFunc(found, func(a, b SavedTeam) int { return record.CompareNames(a.Name, b.Name) })
		return found, err
	})
}

func throwersOf(g *record.Game) (lineup []match.Member) {
	for _, b := range g.Credits {
		if member := (match.Member{Bowler: b}); !slices.Contains(lineup, member) {
			lineup = append(lineup, member)
		}
	}
	return lineup
}
