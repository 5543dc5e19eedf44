package history

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/pinfall/pinfall/internal/record"
)

// An account is some tellings that are known to be of one game.
type account struct {
	Game
	sources []source
}

// A source tells a game once at most, so two accounts that share one are two games.
// All matches count as one source, and so do all leagues and all typing.
type source struct {
	kind Kind
	name string
}

func sourcesOf(tellings []Telling) (sources []source) {
	for i := range tellings {
		t := &tellings[i]
		if kind := t.Kind(); kind != Page {
			sources = append(sources, source{kind, t.Source.Sheet + t.Source.Phone})
		}
		if t.Source.Match != "" && t.Source.League != "" {
			sources = append(sources, source{kind: League})
		}
	}
	return sources
}

func accountOf(tellings []Telling) *account {
	slices.SortFunc(tellings, func(a, b Telling) int {
		if order := cmp.Compare(a.Kind(), b.Kind()); order != 0 {
			return order
		}
		return compareWords(&a.Game, &b.Game)
	})
	return &account{Game{Game: agreed(tellings), Tellings: tellings, Deleted: deleted(tellings)}, sourcesOf(tellings)}
}

func (a *account) take(other *account) {
	*a = *accountOf(slices.Concat(a.Tellings, other.Tellings))
}

// compareWords settles a tie by what is said, since ids are random and would settle it by chance.
func compareWords(a, b *record.Game) int {
	if differences := Differences(a, b, All); differences != nil {
		return strings.Compare(differences[0].Is, differences[0].Was)
	}
	return strings.Compare(a.ID, b.ID)
}

// agreed returns the game that has all that some tellings know, each part from the first that knows it.
func agreed(tellings []Telling) record.Game {
	if len(tellings) == 1 {
		return tellings[0].Game
	}
	g, unknown := record.Game{}, All
	for i := range tellings {
		t := &tellings[i]
		says := Known(&t.Game)
		if t.Kind() == Page {
			says = t.Corrected
		}
		Copy(&g, &t.Game, says&unknown)
		unknown &^= says
	}
	for i := range tellings {
		switch t := &tellings[i]; {
		case t.Kind() == Page && !slices.ContainsFunc(tellings, t.speaksFor): // it has outlived them
			Copy(&g, &t.Game, Known(&t.Game)&unknown)
			unknown &^= Known(&t.Game)
		case t.Source.League != "":
			g.Event = t.Event
		}
	}
	for i := range tellings {
		t := &tellings[i]
		if g.TotalOnly && !t.TotalOnly && sameResult(&g, &t.Game) {
			Copy(&g, &t.Game, Score)
		}
		g.ID, g.Source = cmp.Or(g.ID, t.ID), g.Source.Or(t.Source)
	}
	return g
}

func (t *Telling) speaksFor(other Telling) bool { return slices.Contains(t.Of, other.ID) }

// deleted returns when a game was deleted, if that holds. It does against
// the sources that the game had then and against any file, which may well come again.
func deleted(tellings []Telling) (when time.Time) {
	var covered []string
	for _, t := range tellings {
		if !t.Deleted.IsZero() {
			when, covered = t.Deleted, append(append(covered, t.ID), t.Of...)
		}
	}
	for i := range tellings {
		if t := &tellings[i]; t.Kind().official() || t.Kind() != File && !slices.Contains(covered, t.ID) {
			return time.Time{}
		}
	}
	return when
}
