package league

import (
	"cmp"
	"maps"
	"slices"

	"github.com/pinfall/pinfall/internal/record"
)

// ListRules say who is in the season's prize lists. The zero value has everyone in all of them.
type ListRules struct {
	Games         int  `json:"games,omitzero"`
	NoSubstitutes bool `json:"no_substitutes,omitzero"`
	OneEach       bool `json:"one_each,omitzero"` // a bowler has only their best prize
	ByDivision    bool `json:"by_division,omitzero"`
}

// A PrizeList has the season's best among the bowlers of a division, or of none.
type PrizeList struct {
	Division string
	Honours
	Average, Improvement []Leader // the second is on the entering average
}

// PrizeLists returns a list for each division, by name.
func (s *Season) PrizeLists() (lists []PrizeList) {
	divisions, keys, games := map[string][]*BowlerRecord{}, record.Keys{}, s.GamesForPrizes()
	for _, b := range s.BowlerRecords() {
		if b.Games < games || s.Lists.NoSubstitutes && !b.onATeamBy(s.Night().Number) {
			continue
		}
		key := ""
		if s.Lists.ByDivision {
			key = keys.Of(b.Division)
		}
		divisions[key] = append(divisions[key], b)
	}
	for _, key := range slices.Sorted(maps.Keys(divisions)) {
		list := s.prizeList(divisions[key])
		if key != "" {
			list.Division = divisions[key][0].Division
		}
		lists = append(lists, list)
	}
	return lists
}

// GamesForPrizes returns how many games the lists ask for. Until the season
// is over, two thirds as many as anyone has will do, or its first weeks would have no lists.
func (s *Season) GamesForPrizes() int {
	if s.Over() {
		return min(s.Lists.Games, s.mostGames())
	}
	return min(s.Lists.Games, s.mostGames()*2/3)
}

func (s *Season) mostGames() (most int) {
	for _, b := range s.bowlers {
		most = max(most, b.Games)
	}
	return most
}

func (b *Bowler) onATeamBy(week int) bool {
	from := 1
	for _, spell := range b.Earlier {
		if spell.Team != "" {
			return from <= max(week, 1)
		}
		from = spell.Until + 1
	}
	return b.Team != "" && from <= max(week, 1)
}

func (s *Season) prizeList(bowlers []*BowlerRecord) (p PrizeList) {
	most := s.mostGames()
	for _, b := range bowlers {
		p.enter(b.Name, s.shown(b.Highs))
		if b.Games == 0 || s.Lists.Games == 0 && 2*b.Games < most { // one good night tops no list of averages
			continue
		}
		p.Average = append(p.Average, Leader{b.Name, b.Average()})
		if b.Entering != nil {
			p.Improvement = append(p.Improvement, Leader{b.Name, b.Average() - *b.Entering})
		}
	}
	rank(s.Lists.OneEach, &p.Series, &p.Game, &p.HandicapSeries, &p.HandicapGame, &p.Average, &p.Improvement)
	return p
}

// rank cuts each list to the best three with a figure above nothing, and whoever ties with the third.
// With one prize each, a bowler stays where they are placed highest, and of equal places in the earliest list.
func rank(oneEach bool, lists ...*[]Leader) {
	const places = 3
	waiting, placed := make([][]Leader, len(lists)), map[string]bool{}
	for i, list := range lists {
		waiting[i], *list = slices.DeleteFunc(*list, func(l Leader) bool { return l.Figure <= 0 }), nil
		slices.SortFunc(waiting[i], func(a, b Leader) int { return cmp.Or(cmp.Compare(b.Figure, a.Figure), cmp.Compare(a.Name, b.Name)) })
	}
	for place := range places {
		for i, list := range lists {
			for ; len(waiting[i]) > 0; waiting[i] = waiting[i][1:] {
				next := waiting[i][0]
				if oneEach && placed[next.Name] {
					continue
				}
				if len(*list) > place && next.Figure < (*list)[len(*list)-1].Figure {
					break
				}
				*list, placed[next.Name] = append(*list, next), true
			}
		}
	}
}
