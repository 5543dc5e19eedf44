package leagues

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/pinfall/pinfall/internal/app"
	"github.com/pinfall/pinfall/internal/league"
	"github.com/pinfall/pinfall/internal/match"
	"github.com/pinfall/pinfall/internal/record"
)

// A Role is what someone is to one league.
type Role struct {
	Owner     bool
	Secretary bool    // which the owner is too
	Teams     []int64 // of which they are captain
}

func (role Role) isSecretary() bool { return role.Secretary }
func (role Role) hasKey() bool      { return role.Secretary || len(role.Teams) > 0 }

// Scores reports whether a match is one of the role's.
func (role Role) Scores(l *league.League, m *league.Match) bool {
	return role.Secretary || slices.ContainsFunc(role.TeamsIn(l), m.Has)
}

// TeamsIn returns the names of the role's teams.
func (role Role) TeamsIn(l *league.League) (names []string) {
	for _, team := range l.Teams {
		if slices.Contains(role.Teams, team.ID) {
			names = append(names, team.Name)
		}
	}
	return names
}

// mayEnter refuses a match that is not the role's, or is closed to it.
func (role Role) mayEnter(l *league.League, w *league.Week, m *league.Match) error {
	switch {
	case !role.Scores(l, m):
		return app.Forbidden(fmt.Sprintf("week %d: your key is not for lanes %d and %d", w.Number, m.Lane, m.Lane+1))
	case !role.Secretary && m.Closed():
		return app.Forbidden(fmt.Sprintf("week %d: the secretary has closed lanes %d and %d, and can open them again", w.Number, m.Lane, m.Lane+1))
	}
	return nil
}

// Title names whoever has the role.
func (role Role) Title(l *league.League) string {
	switch {
	case role.Owner:
		return "Owner"
	case role.Secretary:
		return "Secretary"
	}
	return "Captain of " + strings.Join(role.TeamsIn(l), " and ")
}

// A keyring is the [app.Actor] who holds some keys.
type keyring struct {
	keys   []Key
	keeper *keeper
}

// Holding returns whoever holds some keys.
func (o Office) Holding(keys []Key) app.Actor { return keyring{keys, o.keeper} }

func roleIn(r app.Reader, actor app.Actor, id string) (role Role, err error) {
	if actor == nil {
		return Role{Owner: true, Secretary: true}, nil
	}
	var runs []string
	for _, key := range actor.(keyring).keys {
		if key.Team == 0 {
			runs = append(runs, key.League)
		} else if key.League == id {
			role.Teams = append(role.Teams, key.Team)
		}
	}
	var seasons []string // files that follow each other can make a ring
	for runs != nil && id != "" && !slices.Contains(seasons, id) && err == nil {
		if slices.Contains(runs, id) {
			return Role{Secretary: true}, nil
		}
		seasons = append(seasons, id)
		id, err = orNone(tables(r).SeasonBefore(id))
	}
	return role, err
}

// asSecretary names the right of a league's secretary.
func (o Office) asSecretary(ctx context.Context, ref string) context.Context {
	return o.as(ctx, ref, Role.isSecretary)
}

// asCaptain names the right of any of a league's keys. What a captain changes is then checked match by match.
func (o Office) asCaptain(ctx context.Context, ref string) context.Context {
	return o.as(ctx, ref, Role.hasKey)
}

func (o Office) as(ctx context.Context, ref string, enough func(Role) bool) context.Context {
	return app.By(ctx, func(actor app.Actor, r app.Reader) error {
		id, err := idOf(r, ref)
		if err != nil {
			return err
		}
		return require(r, actor, id, enough)
	})
}

// idOf returns the id of a league, or nothing if there is none: a key learns no more of that than of another's.
func idOf(r app.Reader, ref string) (string, error) {
	if _, err := tables(r).LeagueRevision(ref); !errors.Is(err, app.ErrNotFound) {
		return ref, err
	}
	named, err := orNone(called(r, ref))
	return named.ID, err
}

func require(r app.Reader, actor app.Actor, id string, enough func(Role) bool) error {
	role, err := roleIn(r, actor, id)
	if err == nil && !enough(role) {
		return app.ErrForbidden
	}
	return err
}

// Role returns what the actor is to a league, and refuses one who is nothing to it.
func (o Office) Role(ctx context.Context, ref string) (Role, error) {
	return app.Query(o.asCaptain(ctx, ref), o.app, func(r app.Reader) (Role, error) {
		id, err := idOf(r, ref)
		if err != nil {
			return Role{}, err
		}
		return roleIn(r, app.Acting(ctx), id)
	})
}

// View is [Office.Find] for captains too, who get only what the standings sheet shows, and their own live matches.
func (o Office) View(ctx context.Context, ref string) (l *League, role Role, _ error) {
	l, err := app.Query(o.asCaptain(ctx, ref), o.app, func(r app.Reader) (*League, error) {
		l, err := o.keeper.copy(r, ref)
		if err == nil {
			role, err = roleIn(r, app.Acting(ctx), l.ID)
		}
		return l, err
	})
	if err != nil || role.Secretary {
		return l, role, err
	}
	l.League = l.Public()
	for at := range l.Sides() {
		if !role.Scores(l.League, at.Match) {
			at.Match.Live = ""
		}
	}
	return l, role, nil
}

// summaries returns the leagues in which an actor's role is enough.
func summaries(r app.Reader, actor app.Actor, enough func(Role) bool) (list []Summary, _ error) {
	all, err := tables(r).Leagues()
	for i := 0; err == nil && i < len(all); i++ {
		var role Role
		if role, err = roleIn(r, actor, all[i].ID); enough(role) {
			list = append(list, all[i])
		}
	}
	return list, err
}

// runBy returns a test of whether a league, by its id, is one that an actor runs. The owner runs what is in none too.
func runBy(r app.Reader, actor app.Actor) (func(id string) bool, error) {
	if actor == nil {
		return func(string) bool { return true }, nil
	}
	list, err := summaries(r, actor, Role.isSecretary)
	return func(id string) bool { return slices.ContainsFunc(list, func(l Summary) bool { return l.ID == id }) }, err
}

func (ring keyring) MayFollow(r app.Reader, m *match.Match) error {
	return ring.asks(r, m, func(role Role, l *league.League, at league.Place) error {
		if !role.Scores(l, at.Match) {
			return app.ErrForbidden
		}
		return nil
	})
}

func (ring keyring) MayScore(r app.Reader, m *match.Match) error {
	return ring.asks(r, m, func(role Role, l *league.League, at league.Place) error {
		return role.mayEnter(l, at.Week, at.Match)
	})
}

func (ring keyring) MayDelete(r app.Reader, m *match.Match) error {
	return require(r, ring, m.League, Role.isSecretary)
}

// asks lets a match's secretary by, and has a captain checked.
func (ring keyring) asks(r app.Reader, m *match.Match, check func(Role, *league.League, league.Place) error) error {
	role, err := roleIn(r, ring, m.League)
	switch {
	case err != nil || role.Secretary:
		return err
	case !role.hasKey():
		return app.ErrForbidden
	}
	l, err := ring.keeper.load(r, m.League)
	if err != nil {
		return err
	}
	at, found := l.LiveMatch(m.ID)
	if !found {
		return app.ErrForbidden
	}
	return check(role, l.League.League, at)
}

func (ring keyring) MayChange(r app.Reader, bowlerID int64) error {
	const errElsewhere = app.Forbidden("only the owner can change the name or member number of a bowler who is also known outside your league")
	runs, unread := runBy(r, ring)
	leagues, err := tables(r).LeaguesOf(bowlerID)
	if err := cmp.Or(unread, err); err != nil {
		return err
	}
	if slices.ContainsFunc(leagues, func(id string) bool { return !runs(id) }) {
		return errElsewhere
	}
	for g, err := range r.Games(record.Filter{BowlerID: bowlerID}) {
		if err != nil {
			return err
		}
		if !runs(g.Source.League) {
			return errElsewhere
		}
	}
	return nil
}

func (ring keyring) Bowlers(r app.Reader) (bowlers []record.Bowler, _ error) {
	list, err := summaries(r, ring, Role.hasKey)
	if err != nil {
		return nil, err
	}
	for _, summary := range list {
		l, err := ring.keeper.load(r, summary.ID)
		if err != nil {
			return nil, err
		}
		for _, b := range l.Bowlers {
			bowlers = append(bowlers, record.Bowler{ID: b.ID, Name: b.Name})
		}
	}
	slices.SortFunc(bowlers, func(a, b record.Bowler) int { return record.CompareNames(a.Name, b.Name) })
	return slices.Compact(bowlers), nil
}
