package pinfall_test

import (
	"slices"
	"testing"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/bowltest"
)

var atTenPins = slices.DeleteFunc(pinfall.AllRules(), func(r pinfall.Rules) bool { return r == pinfall.FivePin })

// A verdict is what the reference makes of a list of rolls.
type verdict struct {
	legal, complete bool
	rolls           []int // as recorded
	running         []int // of the frames that can be scored
}

// reference scores frame by frame, as the rule book reads. It shares nothing
// with the package.
func reference(rules pinfall.Rules, thrown []int) verdict {
	strikeAt, ballsPerFrame := 10, 2
	switch rules {
	case pinfall.NoTap9:
		strikeAt = 9
	case pinfall.NoTap8:
		strikeAt = 8
	case pinfall.Duckpin, pinfall.Candlepin:
		ballsPerFrame = 3
	}
	rolls := slices.Clone(thrown)
	var starts []int
	next, complete := 0, true
	for frame := 1; frame <= 10 && complete; frame++ {
		starts = append(starts, next)
		standing, fresh, allowed := 10, true, ballsPerFrame
		for ball := 1; ball <= allowed; ball++ {
			if next == len(rolls) {
				complete = false
				break
			}
			if rolls[next] < 0 || rolls[next] > standing {
				return verdict{}
			}
			if fresh && rolls[next] >= strikeAt {
				rolls[next] = 10
			}
			standing, fresh = standing-rolls[next], false
			next++
			if standing == 0 && (frame < 10 || rules == pinfall.CurrentFrame) {
				break
			}
			if standing == 0 {
				standing, fresh, allowed = 10, true, 3
			}
		}
	}
	if next < len(rolls) {
		return verdict{}
	}

	v := verdict{legal: true, complete: complete, rolls: rolls}
	total := 0
	for _, first := range starts {
		rest := rolls[first:]
		strike := len(rest) > 0 && rest[0] == 10
		spare := !strike && len(rest) > 1 && rest[0]+rest[1] == 10
		counted := ballsPerFrame
		switch {
		case rules == pinfall.CurrentFrame && strike:
			total, counted = total+30, 0
		case rules == pinfall.CurrentFrame && spare:
			total, counted = total+10+rest[0], 0
		case strike || spare:
			counted = 3
		}
		if len(rest) < counted {
			break
		}
		for _, pins := range rest[:counted] {
			total += pins
		}
		v.running = append(v.running, total)
	}
	return v
}

// finishWith ends a game by always throwing the first legal count of those given.
func finishWith(rules pinfall.Rules, rolls []int, counts ...int) int {
	for {
		if v := reference(rules, rolls); v.complete {
			return v.running[9]
		}
		for _, pins := range counts {
			if longer := append(slices.Clone(rolls), pins); reference(rules, longer).legal {
				rolls = longer
				break
			}
		}
	}
}

func agree(t *testing.T, rules pinfall.Rules, rolls []int) {
	t.Helper()
	want := reference(rules, rolls)
	if rules == pinfall.Tenpin {
		total, err := pinfall.Score(rolls)
		if (err == nil) != want.complete || want.complete && total != want.running[9] {
			t.Fatalf("Score(%v) = %d, %v; the reference has %+v", rolls, total, err, want)
		}
	}
	g, err := pinfall.Parser{Rules: rules}.FromRolls(rolls)
	if (err == nil) != want.legal {
		t.Fatalf("%v %v: error %v; the reference has %+v", rules, rolls, err, want)
	}
	if err != nil {
		return
	}
	var running []int
	for _, frame := range g.Frames() {
		if frame.Scored {
			running = append(running, frame.Running)
		}
	}
	if g.Complete() != want.complete || !slices.Equal(g.Rolls(), want.rolls) || !slices.Equal(running, want.running) {
		t.Fatalf("%v %v: got %q running %v; the reference has %+v", rules, rolls, g, running, want)
	}
	least, most := finishWith(rules, rolls, 0), finishWith(rules, rolls, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1)
	if g.Total() != least || g.Max() != most {
		t.Fatalf("%v %q: total %d and max %d, want %d and %d", rules, g, g.Total(), g.Max(), least, most)
	}
}

func TestEveryTenthAgreesWithTheReference(t *testing.T) {
	for _, rules := range atTenPins {
		for _, lead := range []string{"X X X X X X X X X", "X X X X X X X X 7/", "X X X X X X X 7/ X"} {
			var try func(rolls []int)
			try = func(rolls []int) {
				agree(t, rules, rolls)
				if reference(rules, rolls).legal {
					for pins := -1; pins <= 11; pins++ {
						try(append(slices.Clone(rolls), pins))
					}
				}
			}
			try(pinfall.MustParse(lead).Rolls())
		}
	}
}

func TestRandomGamesAgreeWithTheReference(t *testing.T) {
	rng := bowltest.Seeded(1)
	for _, rules := range atTenPins {
		for range 1000 {
			rolls := bowltest.Game(rng, rules).Rolls()
			at := rng.IntN(len(rolls))
			agree(t, rules, rolls)
			agree(t, rules, rolls[:at])
			agree(t, rules, slices.Delete(slices.Clone(rolls), at, at+1))
			agree(t, rules, slices.Insert(slices.Clone(rolls), at, rng.IntN(11)))
			rolls[at] += 16 << rng.IntN(8) // the same in its low bits
			agree(t, rules, rolls)
			rolls[at] = rng.IntN(20) - 2
			agree(t, rules, rolls)
		}
	}
}
