package stats

import (
	"math"

	"github.com/pinfall/pinfall/internal/record"
)

// byLuck is how often any of a bowler's groups may be said to differ when none does.
const byLuck = 0.05

// differing reports of each of a bowler's groups whether its average is further
// from their other games' than luck explains.
//
// A game is its group's average, plus its night's form, plus luck of its own.
// The sizes of the last two come from an analysis of variance. So a night's form
// counts against a ball that was used all night, and cancels between its games.
func differing(groups []*Tally, keys record.Keys) []bool {
	all, nights := sharesOfNights(groups, keys)
	luck, differs := measureLuck(all, nights), make([]bool, len(groups))
	games, pins, squares := 0.0, 0.0, 0.0
	for _, n := range nights {
		games, pins, squares = games+n.games, pins+n.pins, squares+n.games*n.games
	}

	chances := map[int]float64{} // of so wide a gap by luck alone
	for i, group := range all {
		// weight is how much of the nights' form is left in the gap between the two averages.
		own, others := group.games, games-group.games
		weight, nightsOfOthers := squares/(others*others), len(nights)
		for _, share := range group.nights {
			whole := nights[share.night].games
			weight += square(share.games/own-(whole-share.games)/others) - square(whole/others)
			if share.games == whole {
				nightsOfOthers--
			}
		}
		if len(group.nights) > 1 && nightsOfOthers > 1 && luck.nightFreedom >= 1 {
			chances[i] = luck.chanceOf(group.pins/own-(pins-group.pins)/others, weight, 1/own+1/others)
		}
	}
	tests := len(chances)
	if len(groups) == 2 { // each is the other's rest
		tests = 1
	}
	for i, chance := range chances {
		differs[i] = chance < 1-math.Pow(1-byLuck, 1/float64(tests))
	}
	return differs
}

func square(x float64) float64 { return x * x }

// A sample adds up some totals.
type sample struct{ games, pins, squares float64 }

func (s *sample) add(total int) {
	s.games, s.pins, s.squares = s.games+1, s.pins+float64(total), s.squares+float64(total*total)
}

// A groupSample is a group's games, and its share of each night that it has games in.
type groupSample struct {
	sample
	nights []nightShare
}

type nightShare struct {
	sample
	night int
}

// sharesOfNights numbers the nights of all the groups. Games with no date are
// taken to have been bowled a series a night, in the order they were stored.
func sharesOfNights(groups []*Tally, keys record.Keys) (all []groupSample, nights []sample) {
	numbers := map[nightKey]int{}
	for _, t := range groups {
		var group groupSample
		for night := range t.nightsAsStored {
			var share *nightShare
			for i, total := range night.Totals {
				if i == 0 || !night.Dated() && i%seriesLength == 0 {
					number, known := numbers[night.key(keys)]
					if !known || !night.Dated() {
						number, nights = len(nights), append(nights, sample{})
						numbers[night.key(keys)] = number
					}
					group.nights = append(group.nights, nightShare{night: number})
					share = &group.nights[len(group.nights)-1]
				}
				group.add(total)
				share.add(total)
				nights[share.night].add(total)
			}
		}
		all = append(all, group)
	}
	return all, nights
}

// luck has the mean squares of games about their group's average, between nights and within them.
type luck struct {
	betweenNights, nightFreedom float64
	withinNights, gameFreedom   float64
	gamesANight                 float64
}

func measureLuck(groups []groupSample, nights []sample) (l luck) {
	above := make([]float64, len(nights)) // the pins by which each beat its games' groups
	games, squares, fitted, spentOnNights := 0.0, 0.0, 0.0, 0.0
	for _, group := range groups {
		if group.games == 0 {
			continue
		}
		games, squares, fitted = games+group.games, squares+group.squares-square(group.pins)/group.games, fitted+1
		for _, share := range group.nights {
			above[share.night] += share.pins - share.games*group.pins/group.games
			spentOnNights += square(share.games) / (group.games * nights[share.night].games)
			l.gamesANight -= square(share.games) / group.games
		}
	}
	for i, night := range nights {
		l.betweenNights += square(above[i]) / night.games
	}
	l.nightFreedom = float64(len(nights)) - spentOnNights + 1e-9
	l.gameFreedom = games - fitted - l.nightFreedom
	l.withinNights = (squares - l.betweenNights) / l.gameFreedom
	l.betweenNights /= l.nightFreedom
	l.gamesANight = (games + l.gamesANight) / l.nightFreedom
	if l.gameFreedom < 1 { // a game a night
		l.withinNights, l.gameFreedom = l.betweenNights, l.nightFreedom
	}
	return l
}

// chanceOf returns how often luck makes a gap as wide, given how much of a night's variance and of a game's is in it.
func (l luck) chanceOf(gap, ofNight, ofGame float64) float64 {
	between := ofNight / l.gamesANight * max(l.betweenNights, l.withinNights)
	within := (ofGame - ofNight/l.gamesANight) * l.withinNights
	variance := between + within
	if variance < 1e-6 { // every game is its group's average
		return math.Exp(-1e6 * square(gap))
	}
	freedom := square(variance) / (square(between)/l.nightFreedom + square(within)/l.gameFreedom)        // Satterthwaite
	z := (8*freedom + 1) / (8*freedom + 3) * math.Sqrt(freedom*math.Log1p(square(gap)/variance/freedom)) // Wallace, for Student's t
	return math.Erfc(z / math.Sqrt2)
}
