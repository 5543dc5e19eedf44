package pinfall_test

import (
	"testing"
	"time"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/bowltest"
)

// benchGames is far more than a branch predictor can learn.
const benchGames = 100_000

func varied[T any](form func(pinfall.Game) T) []T {
	rng, games := bowltest.Seeded(4), make([]T, benchGames)
	for i := range games {
		games[i] = form(bowltest.Game(rng, pinfall.Tenpin))
	}
	return games
}

// compare runs two ways to sum the games' totals in turn, and reports their ratio.
func compare(b *testing.B, ours, plain func() int) {
	ours() // builds the tables
	b.ReportAllocs()
	var oursTook, plainTook time.Duration
	for b.Loop() {
		began := time.Now()
		got := ours()
		between := time.Now()
		want := plain()
		oursTook, plainTook = oursTook+between.Sub(began), plainTook+time.Since(between)
		if got != want {
			b.Fatalf("the totals sum to %d, want %d", got, want)
		}
	}
	b.ReportMetric(float64(oursTook)/float64(b.N*benchGames), "ns/game")
	b.ReportMetric(float64(oursTook)/float64(plainTook), "x-plain")
}

func BenchmarkScore(b *testing.B) {
	games := varied(pinfall.Game.Rolls)
	compare(b, func() (sum int) {
		for _, rolls := range games {
			total, _ := pinfall.Score(rolls)
			sum += total
		}
		return sum
	}, func() (sum int) {
		for _, rolls := range games {
			sum += bowltest.PlainScore(rolls)
		}
		return sum
	})
}

func BenchmarkParse(b *testing.B) {
	games := varied(pinfall.Game.String)
	compare(b, func() (sum int) {
		for _, marks := range games {
			g, _ := pinfall.Parse(marks)
			sum += g.Total()
		}
		return sum
	}, func() (sum int) {
		for _, marks := range games {
			sum += bowltest.PlainScoreMarks(marks)
		}
		return sum
	})
}

func BenchmarkParseWithLeaves(b *testing.B) {
	rng, games := bowltest.Seeded(5), make([]string, benchGames)
	for i := range games {
		games[i] = bowltest.GameWithLeaves(rng, pinfall.Tenpin).String()
	}
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		if _, err := pinfall.Parse(games[i%benchGames]); err != nil {
			b.Fatal(err)
		}
	}
}

// BenchmarkTarget asks for every target before the first ball.
func BenchmarkTarget(b *testing.B) {
	for _, rules := range pinfall.AllRules() {
		b.Run(rules.String(), func(b *testing.B) {
			rules.NewGame().Target(1) // builds the tables
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				rules.NewGame().Target(1 + i%300)
			}
		})
	}
}
