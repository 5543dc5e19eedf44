package history

import (
	"cmp"
	"maps"
	"reflect"
	"slices"

	"github.com/pinfall/pinfall/internal/record"
)

// A Finder returns the stored games that a query selects, in the order of storing.
type Finder func(Query) ([]Game, error)

// A Draft is a change to a history. It fetches only the games that the change can reach, and stores nothing.
// Once a fetch has failed, [Draft.Settle] returns that error.
type Draft struct {
	find  Finder
	err   error
	asked map[any]bool

	games    []Game          // as they were fetched, or last settled
	fetched  map[string]bool // the ids of stored games, which are not to be fetched twice
	owners   map[string]int  // which of the games each id leads to
	tellings map[name]Telling
	spoken   map[string]int // the order in which ids were first told
}

type name struct {
	kind Kind
	id   string
}

// NewDraft starts a change.
func NewDraft(find Finder) *Draft {
	return &Draft{
		find: find, asked: map[any]bool{}, fetched: map[string]bool{}, owners: map[string]int{},
		tellings: map[name]Telling{}, spoken: map[string]int{},
	}
}

// fetch runs a query once, and reports whether it brought more games.
func (d *Draft) fetch(key any, q Query) (more bool) {
	if d.asked[key] || d.err != nil {
		return false
	}
	d.asked[key] = true
	var found []Game
	found, d.err = d.find(q)
	for _, g := range found {
		if d.fetched[g.ID] {
			continue
		}
		more, d.fetched[g.ID] = true, true
		d.hold(g)
		for _, t := range g.Tellings {
			d.tellings[name{t.Kind(), t.ID}] = t
		}
	}
	return more
}

func (d *Draft) hold(g Game) {
	for _, id := range g.FormerIDs {
		if _, taken := d.owners[id]; !taken {
			d.owners[id] = len(d.games)
		}
	}
	for _, t := range g.Tellings {
		d.owners[t.ID] = len(d.games)
	}
	d.owners[g.ID], d.games = len(d.games), append(d.games, g)
}

func (d *Draft) fetchID(id string) bool { return d.fetch(id, Query{ID: id}) }

func (d *Draft) fetchNight(g *record.Game) bool {
	type bowlersDay struct {
		bowler int64
		date   string
	}
	return Comparable(g) && d.fetch(bowlersDay{g.Bowler.ID, g.Date}, Query{BowlerID: g.Bowler.ID, Date: new(g.Date)})
}

// Game returns the game that an id led to when the draft was last settled, or nil.
func (d *Draft) Game(id string) *Game {
	d.fetchID(id)
	if i, found := d.owners[id]; found {
		return new(d.games[i])
	}
	return nil
}

// Said returns what a source of some kind now says under an id.
func (d *Draft) Said(kind Kind, id string) (_ record.Game, found bool) {
	d.fetchID(id)
	t, found := d.tellings[name{kind, id}]
	return t.Game, found
}

// Tell takes what a game's Source says, in place of whatever it said under that id.
func (d *Draft) Tell(g record.Game) {
	d.fetchID(g.ID)
	key := name{(&Telling{Game: g}).Kind(), g.ID}
	t := d.tellings[key]
	t.Game = g
	d.tellings[key], d.spoken[g.ID] = t, cmp.Or(d.spoken[g.ID], len(d.spoken)+1)
}

// Withdraw takes back what a source said under an id, and nothing else.
func (d *Draft) Withdraw(kind Kind, id string) {
	d.fetchID(id)
	delete(d.tellings, name{kind, id})
}

// Changes are what a store must do for a draft: drop some games, and then put others, in order.
type Changes struct {
	Drop   []string
	Put    []Game
	Doubts []Doubt          // that are new, each with a game that was put first
	Before map[string]*Game // all that the draft looked at, by id
}

// Settle applies the rule to all that has been said. The draft may then go on.
func (d *Draft) Settle() (Changes, error) {
	accounts := d.gather()
	before, after := d.games, d.inherit(byLikeness(accounts))
	d.games, d.owners = nil, map[string]int{}
	for _, g := range after {
		d.hold(g)
	}
	return compare(before, after), d.err
}

// gather fetches until it has every game that could join or leave those that it has.
func (d *Draft) gather() []*account {
	for {
		more := false
		for _, g := range slices.Clone(d.games) {
			more = d.fetchNight(&g.Game) || more
			for _, t := range g.Tellings {
				for _, id := range t.Of {
					more = d.fetchID(id) || more
				}
			}
		}
		accounts := byID(slices.Collect(maps.Values(d.tellings)))
		for _, a := range accounts {
			more = d.fetchNight(&a.Game.Game) || more
		}
		if !more {
			return accounts
		}
	}
}

// inherit gives each game the id and place of the oldest game that its tellings were in,
// and leaves every id of the earlier games leading somewhere.
func (d *Draft) inherit(accounts []*account) []Game {
	told := map[string]*account{}
	for _, a := range accounts {
		a.Position = 0
		for _, t := range a.Tellings {
			told[t.ID] = a
		}
	}
	named := map[*account]bool{}
	for _, was := range slices.SortedFunc(slices.Values(d.games), func(a, b Game) int { return cmp.Compare(a.Position, b.Position) }) {
		ids := was.ids()
		var heir *account
		for _, id := range ids {
			heir = cmp.Or(heir, told[id])
		}
		if a := cmp.Or(told[was.ID], heir); a != nil && !named[a] {
			a.ID, a.Position, named[a] = was.ID, was.Position, true
		}
		for _, id := range slices.Concat(ids, was.FormerIDs, []string{was.ID}) {
			if heir != nil && told[id] == nil && id != heir.ID {
				heir.FormerIDs = setOf(append(heir.FormerIDs, id))
			}
		}
	}
	games := make([]Game, len(accounts))
	for i, a := range accounts {
		games[i] = a.Game
	}
	slices.SortStableFunc(games, func(a, b Game) int {
		return cmp.Or(cmp.Compare(d.spoken[a.ID], d.spoken[b.ID]), cmp.Compare(a.Position, b.Position))
	})
	return games
}

func compare(before, after []Game) (changes Changes) {
	gone, put, doubted := map[string]*Game{}, map[string]bool{}, map[[2]string]bool{}
	for i := range before {
		gone[before[i].ID] = &before[i]
	}
	changes.Before = maps.Clone(gone)
	for _, g := range after {
		if was := gone[g.ID]; was == nil || !was.equal(&g) {
			changes.Put, put[g.ID] = append(changes.Put, g), true
		}
		delete(gone, g.ID)
	}
	changes.Drop = slices.Sorted(maps.Keys(gone))
	for _, doubt := range Doubts(before) {
		doubted[[2]string{doubt[0].ID, doubt[1].ID}], doubted[[2]string{doubt[1].ID, doubt[0].ID}] = true, true
	}
	for _, doubt := range Doubts(after) {
		if !doubted[[2]string{doubt[0].ID, doubt[1].ID}] {
			if put[doubt[1].ID] {
				slices.Reverse(doubt[:])
			}
			changes.Doubts = append(changes.Doubts, doubt)
		}
	}
	return changes
}

func (g *Game) equal(other *Game) bool {
	return slices.Equal(g.FormerIDs, other.FormerIDs) && Differing(&g.Game, &other.Game) == 0 &&
		slices.EqualFunc(g.Tellings, other.Tellings, func(a, b Telling) bool {
			a.Position, b.Position = 0, 0
			return reflect.DeepEqual(a, b)
		})
}
