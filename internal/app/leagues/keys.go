package leagues

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/pinfall/pinfall/internal/app"
	"github.com/pinfall/pinfall/internal/league"
	"github.com/pinfall/pinfall/internal/record"
)

// A Key is a league's secretary's, or the captain's of one of its teams.
type Key struct {
	ID     string // the start of its Text, by which it is found. It is no secret
	Text   string
	League string
	Team   int64     // 0 for the secretary's
	Used   time.Time // last, to within a few minutes
}

// KeyIDLength is how much of a key's text is its id.
const KeyIDLength = 10

// KeyTables are the part of [Tables] that says who may come in, and what they did.
type KeyTables interface {
	LeagueKey(id string) (Key, error)
	LeagueKeys(leagueID string) ([]Key, error)
	AddLeagueKey(Key) error
	DeleteLeagueKey(id string) error
	PutKeyUsed(id string, at time.Time) error
	// SeasonBefore returns the id of the league that one follows, or nothing.
	SeasonBefore(id string) (string, error)

	AddLogEntry(leagueID string, entry LogEntry) error
	// LogEntries returns up to limit, newest first, after the first few. Week 0 selects all.
	LogEntries(leagueID string, week, skip, limit int) ([]LogEntry, error)

	ListedLeagues() ([]string, error)
	PutListed(id string, listed bool) error
}

// FindKey returns the key with an id, or the zero one.
func FindKey(r app.Reader, id string) (Key, error) { return orNone(tables(r).LeagueKey(id)) }

// NoteUse records when a key was used.
func NoteUse(t *app.Tx, id string, at time.Time) error { return tables(t).PutKeyUsed(id, at) }

// Keys returns the keys that a league has, by team. Only the owner gets the secretary's.
func (o Office) Keys(ctx context.Context, ref string) (map[int64]Key, error) {
	return app.Query(o.asSecretary(ctx, ref), o.app, func(r app.Reader) (map[int64]Key, error) {
		l, err := o.keeper.find(r, ref)
		if err != nil {
			return nil, err
		}
		all, err := tables(r).LeagueKeys(l.ID)
		keys := map[int64]Key{}
		for _, key := range all {
			if key.Team != 0 || app.Acting(ctx) == nil {
				keys[key.Team] = key
			}
		}
		return keys, err
	})
}

// Key returns the key of a team's captain, or with no team the secretary's. It is made if there is none.
func (o Office) Key(ctx context.Context, ref, team string, replace bool) (Key, error) {
	l, noLeague := o.Find(ctx, ref)
	keys, err := o.Keys(ctx, ref)
	if err := cmp.Or(noLeague, err); err != nil {
		return Key{}, err
	}
	var id int64
	if named := l.Team(team); named != nil {
		id = named.ID
	} else if team != "" {
		return Key{}, record.Invalidf("%s has no team called %.60q", l.Name, team)
	}
	if key, found := keys[id]; found && !replace {
		return key, nil
	}
	change := MakeKey
	if replace {
		change = ReplaceKey
	}
	if err := o.ChangeKeys(ctx, ref, change, id); err != nil {
		return Key{}, err
	}
	keys, err = o.Keys(ctx, ref)
	return keys[id], err
}

// A KeyChange is what is done about a key.
type KeyChange string

// MakeKey leaves a key that is there as it is.
const (
	MakeKey    KeyChange = "made"
	ReplaceKey KeyChange = "replaced"
	EndKey     KeyChange = "ended"
)

// ChangeKeys makes, replaces or ends the keys of some teams, where 0 stands for the secretary.
func (o Office) ChangeKeys(ctx context.Context, ref string, change KeyChange, teams ...int64) error {
	if !slices.Contains(teams, 0) {
		ctx = o.asSecretary(ctx, ref)
	}
	return o.write(ctx, func(t *app.Tx) error {
		l, err := o.keeper.find(t, ref)
		if err != nil {
			return err
		}
		keys, err := tables(t).LeagueKeys(l.ID)
		var edits []league.Edit
		for i := 0; err == nil && i < len(teams); i++ {
			var edit league.Edit
			if edit, err = l.changeKey(t, keys, change, teams[i]); edit.Now != "" {
				edits = append(edits, edit)
			}
		}
		if err != nil {
			return err
		}
		return l.log(t, edits...)
	})
}

func (l *League) changeKey(t *app.Tx, keys []Key, change KeyChange, team int64) (league.Edit, error) {
	role := Role{Secretary: team == 0, Teams: []int64{team}}
	if team != 0 && role.TeamsIn(l.League) == nil {
		return league.Edit{}, record.Stale("that team is no longer in the league")
	}
	i := slices.IndexFunc(keys, func(key Key) bool { return key.Team == team })
	switch {
	case i >= 0 && change == MakeKey, i < 0 && change == EndKey:
		return league.Edit{}, nil
	case i < 0:
		change = MakeKey
	default:
		t.Announce(app.Change{EndedKey: keys[i].ID})
		if err := tables(t).DeleteLeagueKey(keys[i].ID); err != nil {
			return league.Edit{}, err
		}
	}
	edit := league.Edit{What: role.Title(l.League) + ": key", Now: string(change)}
	if change == EndKey {
		return edit, nil
	}
	id := record.NewID()[:KeyIDLength]
	return edit, tables(t).AddLeagueKey(Key{ID: id, Text: id + record.NewID(), League: l.ID, Team: team})
}

// Listed returns the leagues that the owner shows to everyone, by name.
func (o Office) Listed(ctx context.Context) ([]Summary, error) {
	ctx = app.As(ctx, nil) // which is no secret
	all, err := o.List(ctx)
	if err != nil {
		return nil, err
	}
	ids, err := app.Query(ctx, o.app, func(r app.Reader) ([]string, error) { return tables(r).ListedLeagues() })
	return slices.DeleteFunc(all, func(l Summary) bool { return !slices.Contains(ids, l.ID) }), err
}

// SetListed puts a league on the public page, or takes it off.
func (o Office) SetListed(ctx context.Context, ref string, listed bool) error {
	return o.write(ctx, func(t *app.Tx) error {
		l, err := o.keeper.find(t, ref)
		if err != nil {
			return err
		}
		ids, err := tables(t).ListedLeagues()
		if err != nil || slices.Contains(ids, l.ID) == listed {
			return err
		}
		if err := tables(t).PutListed(l.ID, listed); err != nil {
			return err
		}
		words := map[bool]string{true: "listed", false: "not listed"}
		return l.log(t, league.Edit{What: "Public page", Was: words[!listed], Now: words[listed]})
	})
}
