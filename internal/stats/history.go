package stats

import (
	"cmp"
	"iter"
	"slices"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/record"
)

// A Scope is the rule set that was counted, and what else a filter could have chosen.
type Scope struct {
	Rules  pinfall.Rules
	Played []pinfall.Rules
	Used   Used
}

func (s *Scope) note(game *record.Game) {
	if s.Used.Add(game); !slices.Contains(s.Played, game.Balls.Rules()) {
		s.Played = append(s.Played, game.Balls.Rules())
	}
}

// choose settles on the wanted rules, or with nil on the first that were played.
func (s *Scope) choose(wanted *pinfall.Rules) {
	s.Played = slices.DeleteFunc(pinfall.AllRules(), func(r pinfall.Rules) bool { return !slices.Contains(s.Played, r) })
	if wanted != nil {
		s.Rules = *wanted
	} else if len(s.Played) > 0 {
		s.Rules = s.Played[0]
	}
}

// A History is the games of one bowler that a filter selects, under one rule set.
type History struct {
	Scope
	Tally
	Games []record.Game // as they were stored
}

// NewHistory selects from all of a bowler's games, whose slice it takes over.
func NewHistory(bowler record.Bowler, games []record.Game, filter record.Filter) *History {
	h := &History{Tally: Tally{Bowler: bowler}}
	for i := range games {
		h.note(&games[i])
	}
	h.choose(filter.Rules)
	filter.Rules = &h.Rules
	selects := filter.Matcher()
	h.Games = slices.DeleteFunc(games, func(g record.Game) bool { return !selects(&g) })
	for i := range h.Games {
		h.Add(&h.Games[i])
	}
	return h
}

// By returns the figures of each group of the bowler's own games, or none if no game has the detail.
func (h *History) By(by Grouping) []Figures {
	if !slices.ContainsFunc(h.Games, func(g record.Game) bool { return !g.Shared() && g.Complete() && by.of(&g) != "" }) {
		return nil
	}
	c := newCounter(Query{By: by, noMisses: true})
	for i := range h.Games {
		if !h.Games[i].Shared() {
			c.add(&h.Games[i])
		}
	}
	return c.figures()
}

// A Roster is every bowler, as a filter and one rule set sort them.
type Roster struct {
	Scope
	Counted    []Figures
	OtherRules []Figures       // those left, under each other rule set in which the filter selects a finished game
	Uncounted  []record.Bowler // the rest
}

// NewRoster reads all games, in the order they were stored.
func NewRoster(games iter.Seq2[*record.Game, error], filter record.Filter, handicap *Handicap) (*Roster, error) {
	r, wanted := &Roster{}, filter.Rules
	filter.Rules = nil
	selects, counters, uncounted := filter.Matcher(), map[pinfall.Rules]*counter{}, map[int64]record.Bowler{}
	for _, rules := range pinfall.AllRules() {
		counters[rules] = newCounter(Query{Handicap: handicap, noMisses: true})
	}
	for game, err := range games {
		if err != nil {
			return nil, err
		}
		for bowler := range bowlersOf(game) {
			uncounted[bowler.ID] = bowler
		}
		if r.note(game); selects(game) {
			counters[game.Balls.Rules()].add(game)
		}
	}
	r.choose(wanted)
	r.Counted = counters[r.Rules].figures()
	for _, f := range r.Counted {
		delete(uncounted, f.BowlerID)
	}
	for _, rules := range r.Played {
		if rules != r.Rules {
			r.OtherRules = append(r.OtherRules, counters[rules].figures()...)
		}
	}
	r.OtherRules = slices.DeleteFunc(r.OtherRules, func(f Figures) bool { return uncounted[f.BowlerID].ID == 0 })
	for _, f := range r.OtherRules {
		delete(uncounted, f.BowlerID)
	}
	for _, bowler := range uncounted {
		r.Uncounted = append(r.Uncounted, bowler)
	}
	keys := record.Keys{}
	slices.SortFunc(r.Uncounted, func(a, b record.Bowler) int { return cmp.Compare(keys.Of(a.Name), keys.Of(b.Name)) })
	return r, nil
}
