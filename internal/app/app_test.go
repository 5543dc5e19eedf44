package app_test

import (
	"context"
	"flag"
	"os"
	"path/filepath"
	"testing"

	"github.com/pinfall/pinfall/internal/app"
	"github.com/pinfall/pinfall/internal/match"
	"github.com/pinfall/pinfall/internal/record"
	"github.com/pinfall/pinfall/internal/store/sqlite"
)

// TestMain seeds the property tests. The command line can still say otherwise.
func TestMain(m *testing.M) {
	must(0, flag.Set("rapid.seed", "300"))
	must(0, flag.Set("rapid.checks", "12"))
	os.Exit(m.Run())
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func openAt(t testing.TB, path string) *app.App {
	t.Helper()
	s, err := sqlite.Open(t.Context(), path)
	check(t, err)
	t.Cleanup(func() { check(t, s.Close()) })
	return app.New(s)
}

func open(t testing.TB) *app.App { return openAt(t, filepath.Join(t.TempDir(), "a.db")) }

func allGames(a *app.App) (games []record.Game) {
	for g, err := range a.Games(context.Background(), record.Filter{}) {
		games = append(games, *must(g, err))
	}
	return games
}

func startMatch(t testing.TB, a *app.App, bowlers ...string) *match.Match {
	return must(a.StartMatch(t.Context(), match.Setup{Teams: []match.Roster{{Bowlers: match.Lineup(bowlers...)}}}))
}
