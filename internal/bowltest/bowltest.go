// Package bowltest holds what tests share: varied games, the plain scorer that
// benchmarks are measured against, and the check of a listing.
package bowltest

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/pinfall/pinfall"
)

// Seeded returns a source of chance that repeats from run to run.
func Seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 300)) }

// Game bowls a whole game by a bowler of random skill, with a foul or a split now and then.
func Game(rng *rand.Rand, rules pinfall.Rules) pinfall.Game { return bowl(rng, rules, false) }

// GameWithLeaves is like [Game], but records the pins that many balls left.
func GameWithLeaves(rng *rand.Rand, rules pinfall.Rules) pinfall.Game { return bowl(rng, rules, true) }

func bowl(rng *rand.Rand, rules pinfall.Rules, leaves bool) pinfall.Game {
	if rules == pinfall.FivePin {
		return bowlFivePin(rng, leaves)
	}
	g, skill := rules.NewGame(), 0.1+0.5*rng.Float64()
	for !g.Complete() {
		turn := g.Next()
		pins := max(rng.IntN(turn.Standing), rng.IntN(turn.Standing))
		if rng.Float64() < skill {
			pins = turn.Standing
		}
		mark := strconv.Itoa(pins)
		switch chance := rng.IntN(100); {
		case chance == 0:
			mark = "F"
		case chance < 10:
			mark = "S" + mark
		case chance < 60 && leaves && pins < turn.Standing:
			mark = fmt.Sprintf("%d{%s}", pins, leave(rng, turn, turn.Standing-pins))
		}
		g, _ = g.Throw(mark) // a split that cannot stand there is just thrown again
	}
	return g
}

// bowlFivePin knocks down real pins, and writes each ball as its count or with what it left.
func bowlFivePin(rng *rand.Rand, leaves bool) pinfall.Game {
	g, skill := pinfall.FivePin.NewGame(), 0.5+0.35*rng.Float64()
	var standing []int
	for !g.Complete() {
		if g.Next().Leave.Count() == 0 {
			standing = []int{1, 2, 3, 4, 5}
		}
		count := 0
		standing = slices.DeleteFunc(standing, func(pin int) bool {
			fell := rng.Float64() < skill
			if fell {
				count += pinfall.FivePin.PinWorth(pin)
			}
			return fell
		})
		mark := strconv.Itoa(count)
		if left, _ := pinfall.NewLeave(standing...); leaves && rng.IntN(100) < 60 {
			mark += "{" + left.String() + "}"
		}
		if rng.IntN(100) == 0 {
			mark += "F"
		}
		var err error
		if g, err = g.Throw(mark); err != nil {
			panic(err) // real pins fell so
		}
	}
	return g
}

func leave(rng *rand.Rand, turn pinfall.Turn, count int) string {
	var pins []string
	for _, i := range rng.Perm(10) {
		if len(pins) < count && (turn.Leave.Count() == 0 || turn.Leave.Has(i+1)) {
			pins = append(pins, strconv.Itoa(i+1))
		}
	}
	return strings.Join(pins, "-")
}

// PlainScore is the usual frame loop. It checks nothing.
func PlainScore(rolls []int) int {
	total, i := 0, 0
	for range 10 {
		switch {
		case rolls[i] == 10:
			total += 10 + rolls[i+1] + rolls[i+2]
			i++
		case rolls[i]+rolls[i+1] == 10:
			total += 10 + rolls[i+2]
			i += 2
		default:
			total += rolls[i] + rolls[i+1]
			i += 2
		}
	}
	return total
}

// PlainScoreMarks is [PlainScore] with a plain switch over the marks in front.
func PlainScoreMarks[Text string | []byte](marks Text) int {
	var rolls [21]int
	n := 0
	for i := range len(marks) {
		switch c := marks[i]; c {
		case ' ', '(', ')':
			continue
		case 'X':
			rolls[n] = 10
		case '/':
			rolls[n] = 10 - rolls[n-1]
		case '-', 'F':
			rolls[n] = 0
		default:
			rolls[n] = int(c - '0')
		}
		n++
	}
	return PlainScore(rolls[:])
}
