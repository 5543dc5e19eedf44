package history

import (
	"cmp"
	"maps"
	"slices"
	"strconv"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/record"
)

// byID gathers the tellings that have one id, and those that a page speaks for.
func byID(tellings []Telling) []*account {
	sharing := map[string][]Telling{}
	for _, t := range tellings {
		sharing[t.ID] = append(sharing[t.ID], t)
	}
	ids, owners := slices.Sorted(maps.Keys(sharing)), make(map[string]*account, len(sharing))
	for _, id := range ids {
		owners[id] = accountOf(sharing[id])
	}
	for _, official := range []bool{false, true} {
		for _, id := range ids {
			for _, of := range sharing[id][0].Of {
				page, other := owners[id], owners[of]
				if other == nil || other == page || other.isOfficial() != official || official && page.contradicts(other) {
					continue
				}
				page.take(other)
				for _, t := range other.Tellings {
					owners[t.ID] = page
				}
			}
		}
	}
	var accounts []*account
	for _, id := range ids {
		// A page that only deleted a game has nothing to say once the sources have gone.
		if a := owners[id]; a.ID == id && slices.ContainsFunc(a.Tellings, func(t Telling) bool { return t.Kind() != Page || t.Corrected != 0 }) {
			accounts = append(accounts, a)
		}
	}
	return accounts
}

func (a *account) isOfficial() bool { return a.By(Match) != nil || a.By(League) != nil }

// contradicts reports whether an account has a finished score of its own, and not the other's.
func (a *account) contradicts(other *account) bool {
	scored := slices.ContainsFunc(a.Tellings, func(t Telling) bool { return t.Kind() != Page || t.Corrected&Score != 0 })
	return scored && a.Complete() && !sameResult(&a.Game.Game, &other.Game.Game)
}

// A night holds the games that could be taken for each other.
type night struct {
	bowler int64
	when   string
	rules  pinfall.Rules
	shared bool
}

// nightOf fails for a game that is unfinished or undated. A week of an event stands in for a date.
func nightOf(g *record.Game) (_ night, ok bool) {
	when := g.Date
	if when == "" && g.Week > 0 && g.Event != "" {
		when = strconv.Itoa(g.Week) + " " + record.Key(g.Event)
	}
	return night{g.Bowler.ID, when, g.Balls.Rules(), g.Shared()}, when != "" && g.Complete()
}

// Comparable reports whether a game can be taken for another by what it says, and not only by its id.
func Comparable(g *record.Game) bool {
	_, ok := nightOf(g)
	return ok
}

// byLikeness joins the accounts that give one night, total and number, or no number.
// Those with the same balls go first, so that a night's two 150s are not crossed.
func byLikeness(accounts []*account) []*account {
	for _, withBalls := range []bool{true, false} {
		type likeness struct {
			night
			total int
			balls pinfall.Game
		}
		alike, rest := map[likeness][]*account{}, accounts[:0:0]
		for _, a := range accounts {
			n, ok := nightOf(&a.Game.Game)
			key := likeness{night: n, total: a.Total()}
			if withBalls {
				key.balls, ok = a.Balls, ok && !a.TotalOnly
			}
			if ok {
				alike[key] = append(alike[key], a)
			} else {
				rest = append(rest, a)
			}
		}
		for _, some := range alike {
			rest = append(rest, join(some)...)
		}
		accounts = rest
	}
	slices.SortFunc(accounts, func(a, b *account) int { return cmp.Compare(a.ID, b.ID) })
	return accounts
}

// join gives each of some alike accounts to the first before it that can take it.
func join(alike []*account) (games []*account) {
	slices.SortFunc(alike, func(a, b *account) int {
		// Those with no number come last, as 0 less 1 is the highest of unsigned numbers.
		if order := cmp.Or(cmp.Compare(uint(a.Number)-1, uint(b.Number)-1), a.Deleted.Compare(b.Deleted),
			cmp.Compare(a.Tellings[0].Kind(), b.Tellings[0].Kind())); order != 0 {
			return order
		}
		return compareWords(&a.Game.Game, &b.Game.Game)
	})
	// Each source resumes where it left off, so thousands of equal rows take no longer than different ones.
	var resume map[source]int
	number, first := -1, 0
	for _, a := range alike {
		if a.Number != number {
			number, first, resume = a.Number, len(games), map[source]int{}
			if number == 0 {
				first = 0
			}
		}
		i := first
		for _, s := range a.sources {
			for resume[s] = max(resume[s], first); resume[s] < len(games) && slices.Contains(games[resume[s]].sources, s); {
				resume[s]++
			}
			i = max(i, resume[s])
		}
		for i < len(games) && (areTwo(&games[i].Game, &a.Game) || areUnsure(&games[i].Game, &a.Game)) {
			i++
		}
		if i < len(games) {
			games[i].take(a)
		} else {
			games = append(games, a)
		}
	}
	return games
}

// areTwo reports whether a source or a person has said that two games are not one.
func areTwo(a, b *Game) bool {
	others := sourcesOf(b.Tellings)
	return slices.ContainsFunc(sourcesOf(a.Tellings), func(s source) bool { return slices.Contains(others, s) }) ||
		mention(a, b, func(t Telling) []string { return t.Apart })
}

func areUnsure(a, b *Game) bool { return mention(a, b, func(t Telling) []string { return t.Unsure }) }

// mention reports whether either game has a telling that lists one of the other's.
func mention(a, b *Game, list func(Telling) []string) bool {
	lists := func(a, b *Game) bool {
		return slices.ContainsFunc(a.Tellings, func(t Telling) bool { return slices.ContainsFunc(list(t), b.tells) })
	}
	return lists(a, b) || lists(b, a)
}
