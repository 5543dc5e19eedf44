package pinfall_test

import (
	"slices"
	"testing"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/bowltest"
)

// cost returns a finish's strikes and spares after the first balls, then its total.
func cost(g pinfall.Game, first int) [3]int {
	c := [3]int{2: g.Total()}
	for _, ball := range slices.Collect(g.Balls())[first:] {
		if ball.Strike() {
			c[0]++
		}
		if ball.Spare() {
			c[1]++
		}
	}
	return c
}

func everyFinish(g pinfall.Game, visit func(pinfall.Game)) {
	if g.Complete() {
		visit(g)
		return
	}
	for pins := range g.Next().Standing + 1 {
		if next, err := g.Roll(pins); err == nil {
			everyFinish(next, visit)
		}
	}
}

func checkFinish(t *testing.T, g pinfall.Game, target pinfall.Target) {
	t.Helper()
	rolls, finish := g.Rolls(), target.Finish
	read, err := pinfall.Parser{Rules: g.Rules(), RequireComplete: true}.Parse(finish.String())
	if err != nil || read != finish || read.Total() < target.Score || !slices.Equal(finish.Rolls()[:len(rolls)], rolls) {
		t.Fatalf("%v %q: %q does not finish it on %d", g.Rules(), g, finish, target.Score)
	}
	if c := cost(finish, len(rolls)); c[0] != target.Strikes || c[1] != target.Spares {
		t.Fatalf("%v %q: %+v does not match its finish", g.Rules(), g, target)
	}
}

func TestTargetsAgreeWithBruteForce(t *testing.T) {
	rng := bowltest.Seeded(3)
	for _, rules := range pinfall.AllRules() {
		for range 8 {
			g := bowltest.GameWithLeaves(rng, rules)
			for range 1 + rng.IntN(4) {
				g = g.Undo()
			}
			costs := map[[3]int]bool{}
			everyFinish(g, func(finish pinfall.Game) { costs[cost(finish, len(g.Rolls()))] = true })
			for score := g.Total() + 1; score <= g.Max(); score++ {
				want := [3]int{99}
				for c := range costs {
					if c[2] >= score && slices.Compare(c[:], want[:]) < 0 {
						want = c
					}
				}
				target := g.Target(score)
				checkFinish(t, g, target)
				if got := cost(target.Finish, len(g.Rolls())); got != want {
					t.Fatalf("%v %q to %d: %q costs %v, want %v", rules, g, score, target.Finish, got, want)
				}
			}
			if low, high := g.Target(g.Total()), g.Target(g.Max()+1); low.State != pinfall.Reached || high.State != pinfall.OutOfReach {
				t.Fatalf("%v %q: %v and %v", rules, g, low.State, high.State)
			}
		}
	}
}

func TestFinishesFromTheFirstBall(t *testing.T) {
	for _, rules := range pinfall.AllRules() {
		for score := 1; score <= rules.NewGame().Max(); score += 13 {
			checkFinish(t, rules.NewGame(), rules.NewGame().Target(score))
		}
	}
}
