package store_test

import (
	"bytes"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/match"
	"github.com/pinfall/pinfall/internal/record"
	"github.com/pinfall/pinfall/internal/sheet"
	"github.com/pinfall/pinfall/internal/store"
)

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

func openAt(t testing.TB, path string) *store.Store {
	t.Helper()
	s, err := store.Open(t.Context(), path)
	check(t, err)
	t.Cleanup(func() { check(t, s.Close()) })
	return s
}

func open(t testing.TB) *store.Store {
	return openAt(t, filepath.Join(t.TempDir(), "new folder", "a?b#c%20.db"))
}

func allGames(s *store.Store) (games []record.Game) {
	for g, err := range s.Games(context.Background(), record.Filter{}) {
		games = append(games, *must(g, err))
	}
	return games
}

func importText(s *store.Store, name, text, bowler string) store.Summary {
	file := must(sheet.Load(name, strings.NewReader(text), sheet.Options{Bowler: bowler}))
	if len(file.Bad) > 0 {
		panic(fmt.Sprint(file.Bad))
	}
	return must(s.Import(context.Background(), []record.Batch{file.Batch}, store.ImportOptions{}))
}

func startMatch(t testing.TB, s *store.Store, bowlers ...string) *match.Match {
	m := must(match.New(pinfall.Tenpin, match.Details{Date: "2026-03-14"}, bowlers))
	check(t, s.CreateMatch(t.Context(), m))
	return m
}

func throw(mark string) func(*match.Match) error {
	return func(m *match.Match) error { return m.Throw(mark) }
}

func TestOtherFilesAreRefusedUntouched(t *testing.T) {
	for script, want := range map[string]string{
		"":                   "not a pinfall database",
		"CREATE TABLE t (x)": "not a pinfall database",
		"PRAGMA application_id = 0x50494e46; PRAGMA user_version = 99": "newer pinfall",
	} {
		path := filepath.Join(t.TempDir(), "other.db")
		if script == "" {
			check(t, os.WriteFile(path, []byte("bowler,score\nAnn,150\n"), 0o600))
		} else {
			db := must(sql.Open("sqlite", path))
			must(db.Exec(script))
			check(t, db.Close())
		}
		before := must(os.ReadFile(path))
		if _, err := store.Open(t.Context(), path); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", script, err, want)
		}
		if !bytes.Equal(must(os.ReadFile(path)), before) || len(must(os.ReadDir(filepath.Dir(path)))) != 1 {
			t.Errorf("%q: the file was touched", script)
		}
	}
}

func TestManyCanMakeADatabaseAtOnce(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.db")
	var group sync.WaitGroup
	for range 6 {
		group.Go(func() {
			s, err := store.Open(t.Context(), path)
			if err == nil {
				err = s.Close()
			}
			if err != nil {
				t.Error(err)
			}
		})
	}
	group.Wait()
}

func TestUndoGoesBackThroughEverythingAfterARestart(t *testing.T) {
	ctx, path := t.Context(), filepath.Join(t.TempDir(), "a.db")
	s := openAt(t, path)
	m := startMatch(t, s, "Ann", "Bo")
	ann, bo := m.Games[0].ID, m.Games[1].ID
	var states []string
	state := func(m *match.Match) string { return fmt.Sprint(m.Games, m.Chosen, m.CanUndo) }
	for _, action := range []func(*match.Match) error{
		throw("8{7-10}"), (*match.Match).Skip, throw("X"),
		func(m *match.Match) error { return m.Join("Cy") },
		func(m *match.Match) error { return m.Rename(bo, "Bob") },
		func(m *match.Match) error { return m.Rename(ann, "ANN") },
		func(m *match.Match) error { return m.Correct(bo, 1, "7/") },
		(*match.Match).NextGame, throw("F"),
		func(m *match.Match) error { return m.Remove(bo) },
	} {
		states = append(states, state(m))
		if m = must(s.Act(ctx, m.ID, store.Guard{}, action)); state(must(s.Match(ctx, m.ID))) != state(m) {
			t.Fatalf("action %d stored another match than it returned", len(states))
		}
	}
	check(t, s.Close())
	s = openAt(t, path)
	for i, was := range slices.Backward(states) {
		must(s.Undo(ctx, m.ID, store.Guard{}))
		want := strings.ReplaceAll(was, "Ann", "ANN") // a respelling is of the bowler, not of the match
		if got := state(must(s.Match(ctx, m.ID))); strings.ReplaceAll(got, "Ann", "ANN") != want {
			t.Fatalf("back at %d: got %s, want %s", i, got, want)
		}
	}
	if _, err := s.Undo(ctx, m.ID, store.Guard{}); err == nil {
		t.Error("undid more than was done")
	}
}

func TestARowIsImportedOnce(t *testing.T) {
	ctx, s := t.Context(), open(t)
	const file = "date,score\n2026-03-14,150\n2026-03-14,150\n,160\n"
	added := func(name, text, bowler string, want int) {
		t.Helper()
		if got := importText(s, name, text, bowler); got.Added != want {
			t.Fatalf("%+v, want %d added", got, want)
		}
	}
	added("a.csv", file, "Ann", 3)
	added("elsewhere/a.csv", file+"3/14/2026,150\n", "ANN", 1)
	added("b.csv", file, "Ann", 1)
	added("a.csv", file, "Bo", 3)

	corrected := allGames(s)[0]
	corrected.Recorded = 151
	ann := must(s.SaveGames(ctx, corrected))
	check(t, s.RenameBowler(ctx, ann, "Anne"))
	added("a.csv", file, "Ann", 0)
	added("a.csv", file, "Anne", 0)

	bo := must(s.BowlerNamed(ctx, "bo"))
	check(t, s.MergeBowlers(ctx, ann, bo.ID))
	added("a.csv", file+"2026-03-15,170\n", "Ann", 1)
	if bowlers := must(s.Bowlers(ctx)); len(bowlers) != 1 || len(allGames(s)) != 9 {
		t.Errorf("%v have %d games, want Bo with 9", bowlers, len(allGames(s)))
	}
	if games := must(s.UndoImport(ctx, 1)); games != 3 || len(allGames(s)) != 6 {
		t.Errorf("took back %d games, leaving %d", games, len(allGames(s)))
	}
}

func TestAnInterruptedImportStoresNothing(t *testing.T) {
	s := open(t)
	ctx, interrupt := context.WithCancel(t.Context())
	file := must(sheet.Load("a", strings.NewReader("name,score\n"+strings.Repeat("Ann,150\n", 500)), sheet.Options{}))
	_, err := s.Import(ctx, []record.Batch{file.Batch}, store.ImportOptions{Progress: func(games int) {
		if games == 100 {
			interrupt()
		}
	}})
	_, noAnn := s.BowlerNamed(t.Context(), "Ann")
	if !errors.Is(err, context.Canceled) || len(allGames(s)) != 0 || !errors.Is(noAnn, store.ErrNotFound) {
		t.Errorf("%v, with %d games and %v", err, len(allGames(s)), noAnn)
	}
}

func TestATapWaitsForAnotherProgramsImport(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.db")
	server, importer := openAt(t, path), openAt(t, path)
	m := startMatch(t, server, "Ann")
	tapped := make(chan error)
	file := must(sheet.Load("a", strings.NewReader("name,score\n"+strings.Repeat("Bo,150\n", 2000)), sheet.Options{}))
	must(importer.Import(t.Context(), []record.Batch{file.Batch}, store.ImportOptions{Progress: func(games int) {
		if games == 1 {
			go func() {
				_, err := server.Act(t.Context(), m.ID, store.Guard{Version: &m.Version}, throw("X"))
				tapped <- err
			}()
		}
	}}))
	if err := <-tapped; err != nil || len(allGames(server)) != 2001 {
		t.Errorf("%v, with %d games", err, len(allGames(server)))
	}
}

func TestRivalsAreNotMerged(t *testing.T) {
	s := open(t)
	m := startMatch(t, s, "Ann", "Bo")
	ann, bo := m.Games[0].Bowler.ID, m.Games[1].Bowler.ID
	if s.MergeBowlers(t.Context(), ann, bo) == nil || s.RenameBowler(t.Context(), ann, "BO") == nil {
		t.Error("two bowlers of one game became one")
	}
}

func TestBackup(t *testing.T) {
	s, path := open(t), filepath.Join(t.TempDir(), "copy.db")
	importText(s, "a", "X 7/", "Ann")
	check(t, s.Backup(t.Context(), path))
	if got := allGames(openAt(t, path)); len(got) != 1 || got[0].Balls != allGames(s)[0].Balls {
		t.Errorf("the copy holds %v", got)
	}
	if s.Backup(t.Context(), path) == nil {
		t.Error("a backup replaced a file")
	}
}
