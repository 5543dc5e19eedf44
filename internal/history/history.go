// Package history holds the one rule by which games are kept: pinfall remembers
// what each source says, and a game is what its sources agree on.
//
// The outcome depends on what the sources say now and on what people have
// decided, never on the order in which they spoke. A source hands a [Draft]
// its own tellings, and never edits another's.
package history

import (
	"slices"
	"time"

	"github.com/pinfall/pinfall/internal/record"
)

// A Kind is a way in which a game reaches pinfall.
type Kind int

// The kinds of source. Where two differ about a game, the earlier in this list holds.
const (
	Match Kind = iota
	Page       // what a person did on the game's own page
	Phone
	Typed
	File
	League
)

// String returns the kind as the API names it.
func (k Kind) String() string {
	return [...]string{"match", "page", "phone", "typed", "file", "league"}[k]
}

// official kinds have results that hang on their scores, so nobody else speaks for them.
func (k Kind) official() bool { return k == Match || k == League }

// A Telling is what one source says of one game. Its kind and the id that the source gave name it.
type Telling struct {
	record.Game

	// These are set on a page's telling. It holds the whole game, to outlive the other sources.
	Of        []string  // the ids of the tellings that it speaks for
	Corrected Parts     // what the person changed
	Deleted   time.Time // when they deleted the game

	// These hold the ids of tellings that are of other games, however alike.
	Apart  []string // as a person has said
	Unsure []string // because they were stored as two, until a person says
}

// Kind returns the kind of the telling's source.
func (t *Telling) Kind() Kind {
	switch s := t.Source; {
	case t.Of != nil:
		return Page
	case s.Match != "":
		return Match
	case s.League != "":
		return League
	case s.Phone != "":
		return Phone
	case s.Import != 0:
		return File
	}
	return Typed
}

// A Game is a game of the history, with all that is said of it.
type Game struct {
	record.Game           // what its sources agree on
	Tellings    []Telling // the weightiest first
	FormerIDs   []string  // that it was given by sources which have since withdrawn
	Deleted     time.Time // zero unless it is waiting to be put back
}

// Alone returns a game that has one source.
func Alone(g record.Game) Game { return Game{Game: g, Tellings: []Telling{{Game: g}}} }

// IsAlone reports whether [Alone] can make the game again, as it can most. A store need keep no more of it.
func (g *Game) IsAlone() bool {
	t := &g.Tellings[0]
	return len(g.Tellings) == 1 && t.ID == g.ID && len(g.FormerIDs)+len(t.Of)+len(t.Apart)+len(t.Unsure) == 0
}

// By returns what the first source of a kind says, or nil.
func (g *Game) By(kind Kind) *Telling {
	for i := range g.Tellings {
		if t := &g.Tellings[i]; t.Kind() == kind {
			return t
		}
	}
	return nil
}

// Telling returns what a source of some kind says under an id, or nil.
func (g *Game) Telling(kind Kind, id string) *Telling {
	for i := range g.Tellings {
		if t := &g.Tellings[i]; t.ID == id && t.Kind() == kind {
			return t
		}
	}
	return nil
}

// OtherIDs returns each id, other than its own, by which a store must find the game.
func (g *Game) OtherIDs() []string {
	ids := slices.Clone(g.FormerIDs)
	for _, t := range g.Tellings {
		ids = append(append(ids, t.ID), t.Of...)
	}
	return setOf(slices.DeleteFunc(ids, func(id string) bool { return id == g.ID }))
}

func (g *Game) tells(id string) bool {
	return slices.ContainsFunc(g.Tellings, func(t Telling) bool { return t.ID == id })
}

// Find returns the game that an id leads to, among those that mention it, or nil.
func Find(games []Game, id string) (found *Game) {
	for i := range games {
		switch g := &games[i]; {
		case g.ID == id || g.tells(id):
			return g
		case slices.Contains(g.FormerIDs, id):
			found = g
		}
	}
	return found
}

// A Query selects stored games, deleted and unbegun ones too. The empty one selects all.
type Query struct {
	ID       string  // one of [Game.OtherIDs], or its own
	BowlerID int64   // its bowler, or whoever threw its first ball
	Date     *string // only beside a BowlerID
	Deleted  bool    // only the deleted
}

// Selects is what a query means.
func (q Query) Selects(g *Game) bool {
	return (q.ID == "" || g.ID == q.ID || slices.Contains(g.OtherIDs(), q.ID)) &&
		(q.BowlerID == 0 || g.Bowler.ID == q.BowlerID) && (q.Date == nil || g.Date == *q.Date) &&
		(!q.Deleted || !g.Deleted.IsZero())
}

func setOf(ids []string) []string {
	slices.Sort(ids)
	return slices.Compact(ids)
}
