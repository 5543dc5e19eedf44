package app_test

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/pinfall/pinfall/internal/app"
	"github.com/pinfall/pinfall/internal/match"
	"github.com/pinfall/pinfall/internal/reconcile"
	"github.com/pinfall/pinfall/internal/record"
	"github.com/pinfall/pinfall/internal/sheet"
	"github.com/pinfall/pinfall/internal/sheet/formats"
)

func importText(s *app.App, name, text, bowler string) app.Imported {
	file := must(sheet.Load(name, strings.NewReader(text), sheet.Options{Formats: formats.All, Bowler: bowler}))
	if len(file.Bad) > 0 {
		panic(fmt.Sprint(file.Bad))
	}
	return must(s.Import(context.Background(), []*sheet.Reading{file}, app.ImportOptions{}))
}

func TestARowIsImportedOnce(t *testing.T) {
	ctx, s := t.Context(), open(t)
	const file = "date,score\n2026-03-14,150\n2026-03-14,150\n,160\n"
	added := func(name, text, bowler string, want int) {
		t.Helper()
		if got := importText(s, name, text, bowler); got.New != want {
			t.Fatalf("%+v, want %d added", got, want)
		}
	}
	added("a.csv", file, "Ann", 3)
	added("elsewhere/a.csv", file+"3/14/2026,150\n", "ANN", 1)
	added("b.csv", file, "Ann", 0)
	bos := must(sheet.Load("a.csv", strings.NewReader(file), sheet.Options{Formats: formats.All, Bowler: "Bo"}))
	must(s.Import(ctx, []*sheet.Reading{bos}, app.ImportOptions{Choices: reconcile.Choices{Edited: reconcile.Add}}))

	ann := must(s.ChangeGame(ctx, allGames(s)[0].ID, func(g *record.Game) error { return g.SetTotal(151) })).Bowler.ID
	check(t, s.RenameBowler(ctx, ann, "Anne"))
	added("a.csv", file, "Ann", 0)
	added("a.csv", file, "Anne", 0)

	bo := must(s.BowlerNamed(ctx, "bo"))
	must(s.MergeBowlers(ctx, ann, bo.ID))
	added("a.csv", file+"2026-03-15,170\n", "Ann", 1)
	if bowlers := must(s.Bowlers(ctx)); len(bowlers) != 1 || len(allGames(s)) != 5 {
		t.Errorf("%v have %d games, want Bo with 5", bowlers, len(allGames(s)))
	}
	if games := must(s.UndoImport(ctx, 4)).Deleted; games != 1 || len(allGames(s)) != 4 {
		t.Errorf("took back %d games, leaving %d", games, len(allGames(s)))
	}
}

func TestAnInterruptedImportStoresNothing(t *testing.T) {
	s := open(t)
	ctx, interrupt := context.WithCancel(t.Context())
	file := must(sheet.Load("a", strings.NewReader("name,score\n"+strings.Repeat("Ann,150\n", 500)), sheet.Options{Formats: formats.All}))
	_, err := s.Import(ctx, []*sheet.Reading{file}, app.ImportOptions{Progress: func(games int) {
		if games == 100 {
			interrupt()
		}
	}})
	_, noAnn := s.BowlerNamed(t.Context(), "Ann")
	if !errors.Is(err, context.Canceled) || len(allGames(s)) != 0 || !errors.Is(noAnn, app.ErrNotFound) {
		t.Errorf("%v, with %d games and %v", err, len(allGames(s)), noAnn)
	}
}

func TestATapWaitsForAnotherProgramsImport(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.db")
	server, importer := openAt(t, path), openAt(t, path)
	m := startMatch(t, server, "Ann")
	tapped := make(chan error)
	file := must(sheet.Load("a", strings.NewReader("name,score\n"+strings.Repeat("Bo,150\n", 2000)), sheet.Options{Formats: formats.All}))
	must(importer.Import(t.Context(), []*sheet.Reading{file}, app.ImportOptions{Progress: func(games int) {
		if games == 1 {
			go func() {
				_, err := server.Do(t.Context(), m.ID, match.Command{Kind: match.Ball, Version: &m.Version, Mark: "X"})
				tapped <- err
			}()
		}
	}}))
	if err := <-tapped; err != nil || len(allGames(server)) != 2001 {
		t.Errorf("%v, with %d games", err, len(allGames(server)))
	}
}

func TestAnExportTooLargeToImportIsRefusedAtOnce(t *testing.T) {
	s := open(t)
	importText(s, "a", "Date,G1,G2\n2026-03-07,101,102\n2026-03-14,103,104\n2026-03-21,105,106", "Ann")
	format := must(s.Formats.Named("csv"))
	format.MostGames = 5
	if _, err := s.Export(t.Context(), format, record.Filter{}); err == nil || !strings.Contains(err.Error(), "too many games") {
		t.Error(err)
	}
	must(s.Export(t.Context(), format, record.Filter{From: "2026-03-14"}))
}
