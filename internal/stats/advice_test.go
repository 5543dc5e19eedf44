package stats_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/bowltest"
	"github.com/pinfall/pinfall/internal/record"
	"github.com/pinfall/pinfall/internal/stats"
)

func TestAMissCostsWhatTheWholeGameWouldHaveGained(t *testing.T) {
	rng := bowltest.Seeded(22)
	for _, rules := range pinfall.AllRules() {
		for range 100 {
			g := bowltest.GameWithLeaves(rng, rules)
			f := tally(record.Game{Balls: g}).Figures(nil)
			if rules.Boxes()[0] > 2 {
				if f.Lost != nil || f.Advice() != nil {
					t.Fatalf("%s has costs or advice", rules)
				}
				break
			}
			var want stats.Lost
			balls, byLeave := slices.Collect(g.Balls()), map[pinfall.Leave]int{}
			for i, ball := range balls {
				if ball.Attempt() != 2 || ball.Spare() {
					continue
				}
				rolls := append(g.Rolls(), f.FirstBall.Pins/f.FirstBall.Of)
				rolls[i] = ball.Standing()
				made, _ := pinfall.Parser{Rules: rules, IgnoreExtra: true}.FromRolls(rolls)
				kind := &want.MultiPins
				if balls[i-1].Split() {
					kind = &want.Splits
				} else if ball.Standing() == 1 {
					kind = &want.SinglePins
				}
				*kind += made.Total() - g.Total()
				byLeave[balls[i-1].Leave()] += made.Total() - g.Total()
			}
			if *f.Lost != want || slices.ContainsFunc(f.Leaves, func(l stats.Leave) bool { return *l.Lost != byLeave[l.Pins] }) {
				t.Fatalf("%s %s: lost %+v, want %+v and %v", rules, g, *f.Lost, want, byLeave)
			}
		}
	}
}

func TestAdvice(t *testing.T) {
	const (
		leaves = "9{10}- X 9{10}- X 8{2-8}1 X 8{7-10}- X 9{7}/ X9{10}/"
		counts = "9- X 9- X 81 X (8)- X 9/ X9/"
	)
	games := func(marks string, n int) []record.Game { return slices.Repeat([]record.Game{bowled(marks)}, n) }
	for name, c := range map[string]struct {
		games []record.Game
		want  string
	}{
		"too few": {append(games(leaves, 4), scored("", "", 0, 150)), "[] What to practise needs 2 more games scored ball by ball."},
		"leaves": {games(leaves, 6), "[The 10 pin costs you 23.0 pins a game: you made 6 of 18. The 2-8 costs you 12.0 pins a game: you made 0 of 6.] " +
			"You strike like a 190 bowler and spare like a 135 one."},
		"few with leaves": {append(games(counts, 24), games(leaves, 6)...), "[Single pins cost you 23.0 pins a game: you made 60 of 120. Leaves of 2 pins cost you 12.0 pins a game: you made 0 of 30.] " +
			"You strike like a 190 bowler and spare like a 135 one."},
		"no misses": {games("X X X X X X X X X XXX", 6), "[] "},
	} {
		a := tally(c.games...).Figures(nil).Advice()
		if got := fmt.Sprint(a.Drills, " ", a.Wait()+a.Likeness()); got != c.want {
			t.Errorf("%s:\ngot  %s\nwant %s", name, got, c.want)
		}
	}
}

func TestPercentKeepsItsEndsForWhatIsDecided(t *testing.T) {
	for chance, want := range map[float64]string{0: "0%", 1e-15: "under 1%", 0.0099: "under 1%", 0.01: "1%", 0.626: "63%", 0.994: "over 99%", 1: "100%"} {
		if got := stats.Percent(chance); got != want {
			t.Errorf("%v is %q, want %q", chance, got, want)
		}
	}
}

// marked returns how often any group differs, over seasons in which ball 0 is better by so many pins.
func marked(rng *rand.Rand, nights, games int, better float64, dated bool, ballFor func(night, game int) int) float64 {
	const seasons = 1000
	differing := 0
	for range seasons {
		all, _ := stats.Query{By: stats.ByBall}.Count(func(yield func(*record.Game, error) bool) {
			for night := range nights {
				form := 170 + 12*rng.NormFloat64()
				for game := range games {
					ball, total := ballFor(night, game), form+27*rng.NormFloat64()
					if ball == 0 {
						total += better
					}
					g := scored("", "", 0, int(math.Round(total)))
					if g.Ball = strconv.Itoa(ball); dated {
						g.Week = night + 1
					}
					yield(&g, nil)
				}
			}
		})
		if slices.ContainsFunc(all, func(f stats.Figures) bool { return *f.Differs }) {
			differing++
		}
	}
	return float64(differing) / seasons
}

func TestDifferencesAreToldFromLuck(t *testing.T) {
	rng := bowltest.Seeded(5)
	byNight := func(balls int) func(int, int) int { return func(night, _ int) int { return night % balls } }
	for name, c := range map[string]struct {
		nights, games int
		better        float64
		dated         bool
		ballFor       func(night, game int) int
		least, most   float64
	}{
		"a ball a night":     {40, 3, 0, true, byNight(2), 0.03, 0.07},
		"long nights":        {12, 8, 0, true, byNight(2), 0.03, 0.07},
		"a game a night":     {30, 1, 0, true, byNight(3), 0.03, 0.07},
		"six balls":          {30, 3, 0, true, byNight(6), 0.02, 0.07},
		"few nights":         {4, 3, 0, true, byNight(2), 0, 0.07},
		"a ball a game":      {20, 3, 0, true, func(_, game int) int { return game }, 0.03, 0.07},
		"at random":          {20, 3, 0, true, func(int, int) int { return rng.IntN(2) }, 0.03, 0.07},
		"a rare ball":        {30, 3, 0, true, func(night, _ int) int { return min(night/2, 1) }, 0.03, 0.07},
		"no dates":           {40, 3, 0, false, byNight(2), 0.03, 0.07},
		"twenty pins":        {40, 3, 20, true, byNight(2), 0.8, 1},
		"twenty pins a game": {40, 3, 20, true, func(_, game int) int { return game }, 0.8, 1},
		"one night":          {1, 12, 100, true, func(_, game int) int { return game % 2 }, 0, 0},
		"one ball":           {10, 3, 0, true, byNight(1), 0, 0},
	} {
		if got := marked(bowltest.Seeded(5), c.nights, c.games, c.better, c.dated, c.ballFor); got < c.least || got > c.most {
			t.Errorf("%s: %.3f of seasons have a difference, want %v to %v", name, got, c.least, c.most)
		}
	}
}
