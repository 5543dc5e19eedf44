package app

import (
	"context"
	"slices"

	"github.com/pinfall/pinfall/internal/match"
	"github.com/pinfall/pinfall/internal/record"
)

// A Team is a name with the lineup that it last had.
type Team struct {
	ID     string         `json:"id"`
	Name   string         `json:"name"`
	Watch  string         `json:"watch"` // the secret in its read-only links
	Lineup []match.Member `json:"lineup"`
}

const teams = shelf[Team]("team")

// teamID is the same for names with the same key, which is how a match finds its team.
func teamID(name string) string { return record.IDFrom("team", record.Key(name))[:12] }

// Teams returns the teams, in order of name.
func (a *App) Teams(ctx context.Context) ([]Team, error) {
	all, err := query(ctx, a, teams.all)
	slices.SortFunc(all, func(a, b Team) int { return record.CompareNames(a.Name, b.Name) })
	return all, err
}

// rememberLineups keeps the lineups that a match starts with, to be offered next time.
func (t *tx) rememberLineups(before, m *match.Match) error {
	if before.ID != "" || !m.HasTeams() {
		return nil
	}
	for i, side := range m.Sides {
		id := teamID(side.Team)
		team, err := orNone(teams.get(t, id))
		if err != nil {
			return err
		}
		if team.Lineup = nil; team.ID == "" {
			team = Team{ID: id, Name: side.Team, Watch: record.NewID()}
		}
		for _, g := range m.Lineup(i, 1) {
			team.Lineup = append(team.Lineup, g.Order...)
		}
		if err := teams.put(t, id, team); err != nil {
			return err
		}
	}
	return nil
}

// replaceInTeams follows a rename or a merge, or with no bowler a deletion.
func (t *tx) replaceInTeams(was, now record.Bowler) error {
	all, err := teams.all(t)
	for _, team := range all {
		place := func(id int64) int {
			return slices.IndexFunc(team.Lineup, func(m match.Member) bool { return m.ID == id })
		}
		i := place(was.ID)
		if i < 0 || err != nil {
			continue
		}
		if now.ID == 0 || now.ID != was.ID && place(now.ID) >= 0 {
			team.Lineup = slices.Delete(team.Lineup, i, i+1)
		} else {
			team.Lineup[i].Bowler = now
		}
		err = teams.put(t, team.ID, team)
	}
	return err
}
