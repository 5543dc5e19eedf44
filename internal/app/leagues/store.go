package leagues

import (
	"errors"
	"fmt"
	"slices"
	"sync"

	"github.com/pinfall/pinfall/internal/app"
	"github.com/pinfall/pinfall/internal/league/board"
	"github.com/pinfall/pinfall/internal/match"
	"github.com/pinfall/pinfall/internal/record"
)

// Tables are what a store's transactions have besides, if it keeps leagues.
type Tables interface {
	KeyTables

	Leagues() ([]Summary, error)
	// PublishedLeague returns the id of the league with a secret.
	PublishedLeague(secret string) (string, error)
	// LeaguesOf returns the ids of the leagues that have a bowler on their rosters.
	LeaguesOf(bowlerID int64) ([]string, error)
	// LeagueRevision changes with a league, and with the member number of any of its bowlers.
	LeagueRevision(id string) (string, error)
	League(id string) (*League, error)

	// PutLeague writes what differs from the league that is stored, which has no ID if there is none.
	PutLeague(stored, l *League) error
	// LinkSeason says which league is the season before another.
	LinkSeason(id, previous string) error
	DeleteLeague(id string) error
}

func tables(r app.Reader) Tables {
	if t, writes := r.(*app.Tx); writes {
		r = t.Writer
	}
	return r.(Tables)
}

// A keeper loads and saves leagues, and follows the application for them.
//
// It remembers those in use, since loading one would be nearly all of a tap. It
// goes by their revisions, so neither a rollback nor another program can mislead it.
type keeper struct {
	mu     sync.Mutex
	recent []*kept // the latest first
}

const (
	mostKept      = 24
	mostRevisions = 3 // of one league: readers are on the old one until a change is committed
)

// A kept league is shared, and so is never changed.
type kept struct {
	*League
	liveTerms func() map[string]board.Terms // by live match
}

func newKept(l *League) *kept {
	return &kept{l, sync.OnceValue(func() map[string]board.Terms { return board.LiveTerms(l.League) })}
}

func (k *keeper) recall(id, revision string) *kept {
	k.mu.Lock()
	defer k.mu.Unlock()
	if i := slices.IndexFunc(k.recent, func(l *kept) bool { return l.ID == id && l.Revision == revision }); i >= 0 {
		return k.recent[i]
	}
	return nil
}

func (k *keeper) remember(l *League) *kept {
	k.mu.Lock()
	defer k.mu.Unlock()
	revisions := 0
	k.recent = slices.DeleteFunc(slices.Insert(k.recent, 0, newKept(l)), func(other *kept) bool {
		if other.ID == l.ID {
			revisions++
		}
		return other.ID == l.ID && revisions > mostRevisions
	})
	k.recent = slices.Delete(k.recent, min(mostKept, len(k.recent)), len(k.recent))
	return k.recent[0]
}

func (k *keeper) load(r app.Reader, id string) (*kept, error) {
	revision, err := tables(r).LeagueRevision(id)
	if err != nil {
		return nil, err
	}
	if l := k.recall(id, revision); l != nil {
		return l, nil
	}
	l, err := tables(r).League(id)
	if err != nil {
		return nil, err
	}
	return k.remember(l), nil
}

// find loads a league by its id or its name.
func (k *keeper) find(r app.Reader, ref string) (*kept, error) {
	if l, err := k.load(r, ref); !errors.Is(err, app.ErrNotFound) {
		return l, err
	}
	named, err := called(r, ref)
	if err != nil {
		return nil, err
	}
	return k.load(r, named.ID)
}

// copy is find for a league that may be edited.
func (k *keeper) copy(r app.Reader, ref string) (*League, error) {
	l, err := k.find(r, ref)
	if err != nil {
		return nil, err
	}
	return l.clone(), nil
}

func called(r app.Reader, name string) (Summary, error) {
	list, err := tables(r).Leagues()
	if err != nil {
		return Summary{}, err
	}
	key := record.Key(name)
	if i := slices.IndexFunc(list, func(s Summary) bool { return record.Key(s.Name) == key }); i >= 0 {
		return list[i], nil
	}
	return Summary{}, fmt.Errorf("league %.60q %w", name, app.ErrNotFound)
}

// save stores a checked league, which must not be changed afterwards, and brings the history
// and its live matches into line with it. A match that the caller holds is changed in place.
func (k *keeper) save(t *app.Tx, l *League, held *match.Match) error {
	stored, err := k.load(t, l.ID)
	if err != nil {
		return err
	}
	return k.replace(t, stored, l, held)
}

func (k *keeper) replace(t *app.Tx, stored *kept, l *League, held *match.Match) error {
	if err := l.CheckNewNames(stored.League.League); err != nil {
		return err
	}
	if l.Name != stored.Name {
		other, err := orNone(called(t, l.Name))
		if err != nil {
			return err
		}
		if other.ID != "" && other.ID != l.ID {
			return record.InField("name", record.Invalidf("there is a league called %s already", l.Name))
		}
	}
	if err := l.identifyRoster(t, stored.League); err != nil {
		return err
	}
	identifyTeams(stored.League.League, l.League)
	games, withdrawn := l.news(stored.League)
	l.Revision = record.NewID()
	if err := tables(t).PutLeague(stored.League, l); err != nil {
		return err
	}
	if err := l.logChange(t, stored.League); err != nil {
		return err
	}
	if err := tell(t, games, withdrawn); err != nil {
		return err
	}
	return updateLiveMatches(t, stored, k.remember(l), held)
}
