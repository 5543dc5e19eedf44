package league

import (
	"math"
	"math/rand/v2"
	"slices"
)

// What the search for lanes charges a team. A third night on one pair is to be
// avoided; a fourth, or two nights running, is not to happen.
const (
	thirdNight    = 1
	furtherNight  = 6
	nightsRunning = 3
)

// A laneSearch moves a round's matches between pairs of lanes.
type laneSearch struct {
	round  [][]Pair
	on     [MaxScheduled + 1][MaxScheduled]uint32 // by week from 1, and team: a bit for its pair
	nights [MaxScheduled][MaxScheduled / 2]int8   // by team and pair
	cost   int
}

// spreadOverLanes reorders each week's matches so that teams move about the
// house. It keeps moving some match that is at fault to its best pair, and
// takes a step back now and then to get out of a dead end. The number of tries
// is fixed, so that the answer is the same on a slow machine.
func spreadOverLanes(round [][]Pair, random *rand.Rand) {
	const oddsOfAStepBack = 40
	pairs := len(round[0])
	tries := min(1000*pairs*pairs*pairs, 500_000)
	s := &laneSearch{round: round}
	for week, matches := range round {
		shuffle(matches, random)
		for pair := range matches {
			s.enter(week, pair)
		}
	}
	best, least := s.snapshot(), s.cost
	for try := 0; try < tries && least > 0; try++ {
		week, from := random.IntN(len(round)), random.IntN(pairs)
		if s.price(week, from, from) == 0 {
			continue
		}
		if to, change := s.bestSwap(week, from, random); change <= 0 || random.IntN(oddsOfAStepBack) == 0 {
			s.swap(week, from, to)
		}
		if s.cost < least {
			best, least = s.snapshot(), s.cost
		}
	}
	copy(round, best)
}

// price returns what it would cost to have a week's match, now on one pair, on another.
func (s *laneSearch) price(week, from, to int) (cost int) {
	for _, team := range s.round[week][from] {
		switch others := s.nights[team][to] - int8(s.on[week+1][team]>>to&1); {
		case others == 2:
			cost += thirdNight
		case others > 2:
			cost += furtherNight
		}
		cost += nightsRunning * int(s.on[week][team]>>to&1+s.on[week+2][team]>>to&1)
	}
	return cost
}

func (s *laneSearch) bestSwap(week, from int, random *rand.Rand) (best, change int) {
	pairs := len(s.round[week])
	here, first, change := s.price(week, from, from), random.IntN(pairs), math.MaxInt
	for i := range pairs {
		to := (first + i) % pairs
		c := s.price(week, from, to) + s.price(week, to, from) - here - s.price(week, to, to)
		if to != from && c < change {
			best, change = to, c
		}
	}
	return best, change
}

func (s *laneSearch) swap(week, a, b int) {
	s.leave(week, a)
	s.leave(week, b)
	s.round[week][a], s.round[week][b] = s.round[week][b], s.round[week][a]
	s.enter(week, a)
	s.enter(week, b)
}

func (s *laneSearch) enter(week, pair int) {
	s.cost += s.price(week, pair, pair)
	for _, team := range s.round[week][pair] {
		s.on[week+1][team] = 1 << pair
		s.nights[team][pair]++
	}
}

func (s *laneSearch) leave(week, pair int) {
	for _, team := range s.round[week][pair] {
		s.on[week+1][team] = 0
		s.nights[team][pair]--
	}
	s.cost -= s.price(week, pair, pair)
}

func (s *laneSearch) snapshot() [][]Pair {
	return cloneEach(s.round, func(week *[]Pair) { *week = slices.Clone(*week) })
}

func shuffle[T any](list []T, random *rand.Rand) {
	random.Shuffle(len(list), func(i, j int) { list[i], list[j] = list[j], list[i] })
}
