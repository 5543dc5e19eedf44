package app

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/pinfall/pinfall/internal/match"
	"github.com/pinfall/pinfall/internal/record"
)

// A SavedTeam is a name with the lineup that it last had. Its matches and games are those that carry the name.
type SavedTeam struct {
	ID     string         `json:"id"`
	Name   string         `json:"name"`
	Lineup []match.Member `json:"lineup"`

	Bench    []match.Member `json:"bench,omitempty"`   // who were in an earlier lineup, the latest first
	Handicap int            `json:"handicap,omitzero"` // the team's own, as for Baker

	// Two secrets, so that a link for parents or a stream does not give away the coach's figures.
	Watch   string `json:"watch"`   // in the link that follows its matches
	Figures string `json:"figures"` // in the read-only link to its page

	Match string `json:"match,omitzero"` // the id of the one that it last started or bowled in
}

// MaxBench is the most that a team's bench holds. Whoever has sat longest makes room.
const MaxBench = 24

const teams = Documents[SavedTeam]("team")

var errNoTeam = fmt.Errorf("team %w", ErrNotFound)

// teamID is the same for a name in any letter case, which is how a match finds its team.
func teamID(name string) string { return record.IDFrom("team", record.Fold(name))[:12] }

func newTeam(name string) SavedTeam {
	return SavedTeam{ID: teamID(name), Name: name, Watch: record.NewID(), Figures: record.NewID()}
}

func (team SavedTeam) put(w Writer) error { return teams.Put(w, team.ID, team, team.mentions()...) }

// Teams returns the teams, in order of name.
func (a *App) Teams(ctx context.Context) ([]SavedTeam, error) {
	all, err := Query(ctx, a, teams.All)
	slices.SortFunc(all, func(a, b SavedTeam) int { return record.CompareNames(a.Name, b.Name) })
	return all, err
}

// Team finds a team by id.
func (a *App) Team(ctx context.Context, id string) (SavedTeam, error) {
	return Query(ctx, a, func(r Reader) (SavedTeam, error) { return teams.Get(r, id) })
}

// TeamNamed finds a team by name, or returns the zero value.
func (a *App) TeamNamed(ctx context.Context, name string) (SavedTeam, error) {
	return OrNone(a.Team(ctx, teamID(name)))
}

// FollowedTeam finds the team that a spectator link follows.
func (a *App) FollowedTeam(ctx context.Context, secret string) (SavedTeam, error) {
	return a.teamWhere(ctx, secret, func(team SavedTeam) bool { return team.Watch == secret })
}

// SharedTeam finds the team whose page a read-only link shows.
func (a *App) SharedTeam(ctx context.Context, secret string) (SavedTeam, error) {
	return a.teamWhere(ctx, secret, func(team SavedTeam) bool { return team.Figures == secret })
}

func (a *App) teamWhere(ctx context.Context, secret string, wanted func(SavedTeam) bool) (SavedTeam, error) {
	all, err := Query(ctx, a, func(r Reader) ([]SavedTeam, error) { return teams.With(r, secretMention(secret)) })
	if i := slices.IndexFunc(all, wanted); i >= 0 {
		return all[i], err
	}
	return SavedTeam{}, cmp.Or(err, errNoTeam)
}

// TeamsMatch returns the match that a team's followers see: the one that it last
// started or bowled in, or else its newest, or nil.
func (a *App) TeamsMatch(ctx context.Context, id string) (*match.Match, error) {
	return Query(ctx, a, func(r Reader) (*match.Match, error) {
		team, err := teams.Get(r, id)
		if err != nil {
			return nil, err
		}
		if m, err := OrNone(r.Match(team.Match)); m != nil || err != nil {
			return m, err
		}
		for m, err := range matchesOfTeam(r, team.Name) {
			return m, err
		}
		return nil, nil
	})
}

// A Lineup is a team's bowlers by name.
type Lineup struct {
	Starters, Bench []match.Entry
	Handicap        int // the team's own
}

// MakeTeam adds a team. Matches and games that already carry its name become its own.
func (a *App) MakeTeam(ctx context.Context, name string, lineup Lineup) (SavedTeam, error) {
	return Update(ctx, a, func(t *Tx) (team SavedTeam, err error) {
		if team, err = t.nameTeam(name); err != nil {
			return team, err
		}
		return t.putLineup(team, lineup)
	})
}

func (t *Tx) nameTeam(name string) (SavedTeam, error) {
	name, err := record.CleanText("team's name", name)
	taken, unread := teams.GetOrNone(t, teamID(name))
	switch {
	case err != nil:
	case name == "":
		err = record.Invalid("a team needs a name")
	case taken.ID != "":
		err = record.Invalidf("there is a team called %s already", taken.Name)
	}
	return newTeam(name), cmp.Or(unread, record.InField("name", err))
}

// SetLineup replaces a team's lineup. Matches that have started keep theirs.
func (a *App) SetLineup(ctx context.Context, id string, lineup Lineup) (SavedTeam, error) {
	return Update(ctx, a, func(t *Tx) (SavedTeam, error) {
		team, err := teams.Get(t, id)
		if err != nil {
			return team, err
		}
		return t.putLineup(team, lineup)
	})
}

// putLineup tries the lineup in matches that are never stored, so that what is saved can always bowl.
func (t *Tx) putLineup(team SavedTeam, lineup Lineup) (_ SavedTeam, err error) {
	try := func(entries ...match.Entry) ([]match.Member, error) {
		trial, err := match.New(match.Setup{Teams: []match.Roster{{Name: team.Name, Bowlers: entries, Handicap: lineup.Handicap}}}, t)
		if err != nil {
			return nil, err
		}
		return firstLineup(trial, 0), nil
	}
	if team.Lineup, err = try(lineup.Starters...); err != nil {
		return team, err
	}
	team.Bench, team.Handicap = nil, lineup.Handicap
	for _, entry := range lineup.Bench {
		members, err := try(entry)
		if err != nil {
			return team, err
		}
		if place(slices.Concat(team.Lineup, team.Bench), members[0].ID) >= 0 {
			return team, record.Invalidf("%s is in the team already", members[0].Name)
		}
		team.Bench = append(team.Bench, members[0])
	}
	return team, team.put(t)
}

func firstLineup(m *match.Match, side int) (lineup []match.Member) {
	for _, g := range m.Lineup(side, 1) {
		for _, member := range g.Order {
			if member.ID != 0 {
				lineup = append(lineup, match.Member{Bowler: member.Bowler, Handicap: member.Handicap})
			}
		}
	}
	return lineup
}

// DeleteTeam deletes a team's lineup and ends its links. Its matches and games stay.
func (a *App) DeleteTeam(ctx context.Context, id string) error {
	return a.write(ctx, func(t *Tx) error {
		team, err := teams.Get(t, id)
		if err != nil {
			return err
		}
		t.changes = append(t.changes, Change{Teams: []string{team.Name}})
		return teams.Delete(t, id)
	})
}

// rememberLineups keeps the lineups that a match starts with or is given in its first game, to be
// offered next time, and leads a team's followers to wherever it starts a match or throws a ball.
// A league keeps its own teams, so its nights only lead the followers of one that is here too.
func (t *Tx) rememberLineups(before, m *match.Match) error {
	for i, side := range m.Sides {
		stepped := m.Version > before.Version && side.Last.Version == m.Version
		starts := before.ID == "" || stepped && t.command.Kind == match.Reorder && m.Current(i) == 1
		handicapped := stepped && t.command.Kind == match.Handicap && t.command.Bowler == "" && m.League == ""
		if side.Team == "" || !starts && !handicapped && (!stepped || t.command.Kind != match.Ball) {
			continue
		}
		team, err := teams.Get(t, teamID(side.Team))
		keepLineup := starts && m.League == ""
		switch {
		case errors.Is(err, ErrNotFound) && keepLineup:
			team = newTeam(side.Team)
		case errors.Is(err, ErrNotFound), team.Match == m.ID && !keepLineup && !handicapped:
			continue
		case err != nil:
			return err
		}
		switch {
		case handicapped:
			team.Handicap = *t.command.Handicap
		case keepLineup:
			team.startWith(m, i)
			fallthrough
		default:
			team.Match = m.ID
		}
		if err := team.put(t); err != nil {
			return err
		}
	}
	return nil
}

// startWith takes the lineup that a team starts a match with, and benches the rest.
// A scratch match says nothing of handicaps, so they are kept.
func (team *SavedTeam) startWith(m *match.Match, side int) {
	lineup, bench := firstLineup(m, side), slices.Concat(team.Lineup, team.Bench)
	for i := range lineup {
		if was := place(bench, lineup[i].ID); was >= 0 {
			if !m.HasHandicap() {
				lineup[i].Handicap = bench[was].Handicap
			}
			bench = slices.Delete(bench, was, was+1)
		}
	}
	if team.Lineup, team.Bench = lineup, bench[:min(len(bench), MaxBench)]; m.HasHandicap() {
		team.Handicap = m.Sides[side].HandicapIn(1)
	}
}

// place returns where a bowler is among some members, or -1.
func place(members []match.Member, id int64) int {
	return slices.IndexFunc(members, func(m match.Member) bool { return m.ID == id })
}

// replaceInTeams follows a rename or a merge, or with no bowler a deletion.
func (t *Tx) replaceInTeams(was, now record.Bowler) error {
	all, err := teams.With(t, bowlerMention(was.ID))
	for i := 0; err == nil && i < len(all); i++ {
		if team := &all[i]; team.replace(was, now) {
			err = team.put(t)
		}
	}
	return err
}

// replace reports whether the team has the bowler. Of two who are merged, one in the lineup stays there.
func (team *SavedTeam) replace(was, now record.Bowler) bool {
	if place(team.Lineup, was.ID) < 0 && place(team.Bench, was.ID) < 0 {
		return false
	}
	seen := map[int64]bool{0: true}
	for _, members := range []*[]match.Member{&team.Lineup, &team.Bench} {
		var kept []match.Member
		for _, member := range *members {
			if member.ID == was.ID {
				member.Bowler = now
			}
			if !seen[member.ID] {
				kept, seen[member.ID] = append(kept, member), true
			}
		}
		*members = kept
	}
	return true
}
