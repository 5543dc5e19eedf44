package stats

import (
	"cmp"
	"fmt"
	"slices"
	"sort"

	"github.com/pinfall/pinfall"
)

const (
	gamesForAdvice = 6 // two nights
	mostDrills     = 3
)

// Advice is what a bowler's balls say that they should work on.
type Advice struct {
	GamesNeeded int     // before there is any
	Drills      []Drill // the dearest first; never a split

	// The averages of bowlers who strike as often, and who spare as often. One that there were no balls to judge by is 0.
	StrikesLike, SparesLike int
}

// A Drill is a kind of spare, and what missing it costs.
type Drill struct {
	Leave    pinfall.Leave // has no pins if only the count is known
	Standing int
	Rate
	PinsAGame float64
}

// Advice returns nil under rules whose misses have no cost.
func (f Figures) Advice() *Advice {
	switch {
	case f.Lost == nil:
		return nil
	case f.BallGames < gamesForAdvice:
		return &Advice{GamesNeeded: gamesForAdvice - f.BallGames}
	}
	// One miss is no habit.
	drills := slices.DeleteFunc(slices.Clone(f.drills), func(d Drill) bool { return d.Of-d.Made < 2 || d.PinsAGame < 0.05 })
	slices.SortStableFunc(drills, func(a, b Drill) int { return cmp.Compare(b.PinsAGame, a.PinsAGame) })
	return &Advice{
		Drills:      drills[:min(len(drills), mostDrills)],
		StrikesLike: averageWith(f.Strikes, func(average float64) float64 { return strikeRate(f.Rules, average) }),
		SparesLike:  averageWith(f.Spares, func(average float64) float64 { return spareRate(f.Rules, average) }),
	}
}

// The averages that a bowler is likened to. Past these the counts of real balls say too little.
const (
	lowestLike, highestLike = 50, 230
	likesApart              = 5
)

// averageWith returns the average whose rate is nearest.
func averageWith(rate Rate, rateOf func(average float64) float64) int {
	if rate.Of == 0 {
		return 0
	}
	return lowestLike + likesApart*sort.Search((highestLike-lowestLike)/likesApart, func(i int) bool {
		return rateOf(lowestLike+likesApart*(float64(i)+0.5)) >= rate.Share()
	})
}

// strikeRate is the chance of a perfect game's last ball, for a bowler who has shown nothing else.
func strikeRate(rules pinfall.Rules, average float64) float64 {
	g := rules.NewGame()
	for !g.Complete() {
		g, _ = g.Roll(g.Next().Standing)
	}
	outlook, _ := g.Undo().OutlookFor(pinfall.Form{Average: average})
	return outlook.Chance(g.Total())
}

// spareRate comes from the chance of clearing the tenth frame's first rack, by a strike or a spare.
func spareRate(rules pinfall.Rules, average float64) float64 {
	g := rules.NewGame()
	for last := len(rules.Boxes()); g.Next().Frame < last; {
		g, _ = g.Roll(0)
	}
	outlook, _ := g.OutlookFor(pinfall.Form{Average: average})
	strikes := strikeRate(rules, average)
	return (outlook.Chance(g.Next().Standing) - strikes) / (1 - strikes)
}

// Wait says how many more games the advice needs, or nothing.
func (a Advice) Wait() string {
	switch a.GamesNeeded {
	case 0:
		return ""
	case 1:
		return "What to practise needs 1 more game scored ball by ball."
	}
	return fmt.Sprintf("What to practise needs %d more games scored ball by ball.", a.GamesNeeded)
}

// Likeness says whom the bowler strikes and spares like, or nothing.
func (a Advice) Likeness() string {
	like := func(average int) string {
		switch {
		case average == highestLike:
			return fmt.Sprintf("a %d-plus", average)
		case average == lowestLike:
			return fmt.Sprintf("a %d-or-under", average)
		case average/10 == 8:
			return fmt.Sprintf("an %d", average)
		}
		return fmt.Sprintf("a %d", average)
	}
	switch a.SparesLike {
	case 0:
		return ""
	case a.StrikesLike:
		return "You strike and spare like " + like(a.StrikesLike) + " bowler."
	}
	return "You strike like " + like(a.StrikesLike) + " bowler and spare like " + like(a.SparesLike) + " one."
}

// String says what a drill is worth, as in "The 10 pin costs you 3.4 pins a game: you made 38 of 49."
func (d Drill) String() string {
	var what string
	switch {
	case d.Leave.Count() == 1:
		what = fmt.Sprintf("The %s pin costs", d.Leave)
	case d.Leave.Count() > 1:
		what = fmt.Sprintf("The %s costs", d.Leave)
	case d.Standing == 1:
		what = "Single pins cost"
	default:
		what = fmt.Sprintf("Leaves of %d pins cost", d.Standing)
	}
	return fmt.Sprintf("%s you %.1f pins a game: you made %d of %d.", what, d.PinsAGame, d.Made, d.Of)
}

// Percent words a chance. It keeps 0% and 100% for what is decided.
func Percent(chance float64) string {
	switch {
	case chance > 0 && chance < 0.01:
		return "under 1%"
	case chance < 1 && chance > 0.99:
		return "over 99%"
	}
	return fmt.Sprintf("%.0f%%", 100*chance)
}
