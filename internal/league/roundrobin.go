package league

import (
	"cmp"
	"math/rand/v2"
	"slices"
)

// MaxScheduled is the most teams that a schedule is made for.
const MaxScheduled = 48

// A Pair is the numbers of the teams on an odd lane and the even one beside it.
type Pair [2]int

// Bye stands in for the opponent that an odd team out does not have.
const Bye = 0

// RoundRobin returns, for each week, who is on each pair of lanes. In a round
// every two teams meet once and each has the odd lane half the time. From eight
// teams up, nobody is on one pair two weeks running or more than three times in a round.
func RoundRobin(teams, weeks int) ([][]Pair, error) {
	if err := cmp.Or(
		within("teams", "the number of teams in a schedule", teams, 2, MaxScheduled),
		within("weeks", "the number of weeks", weeks, 1, MaxWeeks),
	); err != nil {
		return nil, err
	}
	random := rand.New(rand.NewPCG(1, 1))
	round := circle(teams + teams%2)
	if teams > 2 {
		spreadOverLanes(round, random)
	}
	renumber(round, teams%2 == 1)

	schedule := round
	for len(schedule) < weeks {
		round = returnRound(round, random)
		schedule = append(schedule, round...)
	}
	return schedule[:weeks], nil
}

// circle makes a round for an even number of teams, from 0. All but the last
// stand in a circle. Each week one of them meets the last, and the others meet across the circle.
func circle(teams int) [][]Pair {
	last := teams - 1
	round := make([][]Pair, last)
	for week := range round {
		round[week] = append(round[week], turned(Pair{week, last}, week))
		for step := 1; step < teams/2; step++ {
			round[week] = append(round[week], turned(Pair{(week + step) % last, (week - step + last) % last}, step))
		}
	}
	return round
}

func turned(p Pair, times int) Pair { return Pair{p[times%2], p[1-times%2]} }

// renumber numbers the teams so that the first week is 1 and 2, 3 and 4, as on any printed schedule.
func renumber(round [][]Pair, lastIsBye bool) {
	numbers, seen := make([]int, 2*len(round[0])), 0
	for _, pair := range round[0] {
		for _, team := range pair {
			if !lastIsBye || team != len(numbers)-1 {
				seen++
				numbers[team] = seen
			}
		}
	}
	for _, pairs := range round {
		for i, pair := range pairs {
			pairs[i] = Pair{numbers[pair[0]], numbers[pair[1]]}
		}
	}
}

// returnRound returns the round that follows another: the same meetings with
// the odd and even lanes swapped, on pairs that are dealt afresh until nobody starts where they finished.
func returnRound(round [][]Pair, random *rand.Rand) [][]Pair {
	last := round[len(round)-1]
	for {
		next, deal := make([][]Pair, len(round)), random.Perm(len(last))
		for week, pairs := range round {
			for _, from := range deal {
				next[week] = append(next[week], turned(pairs[from], 1))
			}
		}
		if len(last) < 3 || !anyoneStays(last, next[0]) { // on fewer pairs, somebody must
			return next
		}
	}
}

func anyoneStays(week, next []Pair) bool {
	for i, pair := range week {
		if slices.Contains(next[i][:], pair[0]) || slices.Contains(next[i][:], pair[1]) {
			return true
		}
	}
	return false
}

// RoundLength returns the weeks that it takes for every two teams to meet.
func RoundLength(teams int) int { return teams + teams%2 - 1 }
