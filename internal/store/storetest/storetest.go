// Package storetest holds every [app.Store] to one contract.
package storetest

import (
	"errors"
	"reflect"
	"testing"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/app"
	"github.com/pinfall/pinfall/internal/record"
)

// A Place makes somewhere empty to keep records. What it returns opens a store
// there, and is called again to see what an earlier one left behind.
type Place func(*testing.T) (open func() app.Store)

// Run tests a kind of store.
func Run(t *testing.T, place Place) {
	for name, test := range map[string]func(*suite){
		"an empty store finds nothing":     findsNothing,
		"a failed write leaves nothing":    rollsBack,
		"a reader sees one state":          isolates,
		"writers take turns":               serialises,
		"documents":                        keepsDocuments,
		"bowlers are listed by key":        listsBowlers,
		"former names":                     keepsFormerNames,
		"ids are never used again":         neverReusesIDs,
		"games come back whole":            keepsGames,
		"sources":                          keepsSources,
		"games keep their place":           ordersGames,
		"many games are added in order":    addsGames,
		"games are the caller's own":       copiesGames,
		"games are selected as by Matcher": filtersGames,
		"imports":                          keepsImports,
		"matches come back whole":          keepsMatches,
		"matches are listed newest first":  ordersMatches,
		"mentions":                         findsByMention,
		"steps":                            keepsSteps,
	} {
		t.Run(name, func(t *testing.T) {
			s := &suite{T: t, open: place(t)}
			s.store = s.open()
			test(s)
		})
	}
}

type suite struct {
	*testing.T
	open  func() app.Store
	store app.Store
}

func (s *suite) write(work func(app.Writer)) {
	s.Helper()
	s.ok(s.store.Write(s.Context(), func(w app.Writer) error { work(w); return nil }))
}

// read looks twice: in the store that wrote, and in one that is newly opened.
func (s *suite) read(look func(app.Reader)) {
	s.Helper()
	for _, store := range []app.Store{s.store, s.open()} {
		s.ok(store.Read(s.Context(), func(r app.Reader) error { look(r); return nil }))
	}
}

func (s *suite) ok(err error) {
	s.Helper()
	if err != nil {
		s.Fatal(err)
	}
}

// same takes an empty slice or map for nil.
func (s *suite) same(got, want any) {
	s.Helper()
	if !reflect.DeepEqual(got, want) && (!isEmpty(got) || !isEmpty(want)) {
		s.Errorf("got  %+v\nwant %+v", got, want)
	}
}

func isEmpty(value any) bool {
	v := reflect.ValueOf(value)
	return value == nil || (v.Kind() == reflect.Slice || v.Kind() == reflect.Map) && v.Len() == 0
}

func (s *suite) missing(_ any, err error) {
	s.Helper()
	if !errors.Is(err, app.ErrNotFound) {
		s.Errorf("got %v, want not found", err)
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func (s *suite) addBowler(w app.Writer, name string) record.Bowler {
	s.Helper()
	b := record.Bowler{Name: name}
	s.ok(w.PutBowler(&b))
	return b
}

func (s *suite) addGame(w app.Writer, id string, b record.Bowler, marks string) {
	s.Helper()
	s.ok(putGame(w, record.Game{ID: id, Bowler: b, Balls: balls(marks)}))
}

func balls(text string) pinfall.Game {
	g := new(pinfall.Game)
	return *must(g, g.UnmarshalText([]byte(text)))
}

func gameIDs(r app.Reader, filter record.Filter) (ids []string) {
	for g, err := range r.Games(filter) {
		ids = append(ids, must(g, err).ID)
	}
	return ids
}
