package app_test

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/pinfall/pinfall/internal/app"
	"github.com/pinfall/pinfall/internal/match"
	"github.com/pinfall/pinfall/internal/record"
	"github.com/pinfall/pinfall/internal/sheet/jsonfile"
)

// do carries out a command against the match as it stands.
func do(t testing.TB, a *app.App, id string, c match.Command) *match.Match {
	t.Helper()
	c.Version = &must(a.Match(t.Context(), id)).Version
	m, err := a.Do(t.Context(), id, c)
	check(t, err)
	return m
}

func ball(mark string) match.Command { return match.Command{Kind: match.Ball, Mark: mark} }

func TestUndoGoesBackThroughEverythingAfterARestart(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.db")
	a := openAt(t, path)
	m := startMatch(t, a, "Ann", "Bo")
	bo := m.Games[1].ID
	var states [][]match.Game
	for _, c := range []match.Command{
		ball("8{7-10}"), {Kind: match.Skip}, ball("X"), {Kind: match.Join, Bowler: "Cy"},
		{Kind: match.Rename, GameID: bo, Bowler: "Bob"}, {Kind: match.Correct, GameID: bo, Frame: 1, Marks: new("7/")},
		{Kind: match.NextGame}, ball("F"), {Kind: match.Remove, GameID: bo},
	} {
		states = append(states, m.Games)
		if m = do(t, a, m.ID, c); !reflect.DeepEqual(must(a.Match(t.Context(), m.ID)), m) {
			t.Fatalf("%s stored another match than it returned", c.Kind)
		}
	}
	a = openAt(t, path)
	for i, want := range slices.Backward(states) {
		if m = do(t, a, m.ID, match.Command{Kind: match.Undo}); !reflect.DeepEqual(m.Games, want) {
			t.Fatalf("back at %d: got %+v, want %+v", i, m.Games, want)
		}
	}
	if m.CanUndo() || len(allGames(a)) != 0 {
		t.Error("something is left")
	}
}

func TestEveryChangeToAMatchIsAnnouncedAfterItsCommit(t *testing.T) {
	ctx, a := t.Context(), open(t)
	var seen string
	a.Listen(func(c app.Change) {
		if m, err := a.Match(ctx, c.MatchID); err != nil {
			seen = err.Error()
		} else {
			seen = fmt.Sprint(m.Event, m.Bowlers(), m.Games[0].Balls)
		}
	})
	m := startMatch(t, a, "Ann", "Bo")
	ann := m.Games[0]
	for _, step := range []struct {
		change func()
		want   string
	}{
		{func() {}, "[Ann Bo] "},
		{func() { do(t, a, m.ID, ball("7")) }, "[Ann Bo] 7"},
		{func() { do(t, a, m.ID, match.Command{Kind: match.Describe, Details: &record.Details{Event: "Cup"}}) }, "Cup[Ann Bo] 7"},
		{func() { check(t, a.RenameBowler(ctx, ann.Bowler().ID, "Anne")) }, "Cup[Anne Bo] 7"},
		{func() { do(t, a, m.ID, match.Command{Kind: match.Rename, GameID: ann.ID, Bowler: "ANNE"}) }, "Cup[ANNE Bo] 7"},
		{func() { must(a.DeleteGame(ctx, ann.ID)) }, "Cup[Bo] "},
		{func() { check(t, a.DeleteMatch(ctx, m.ID)) }, "match not found"},
	} {
		if step.change(); seen != step.want {
			t.Errorf("a listener saw %q, want %q", seen, step.want)
		}
	}
}

func TestAFormerNameMeansTheSameBowler(t *testing.T) {
	a := open(t)
	ann := startMatch(t, a, "Ann").Games[0].Bowler()
	check(t, a.RenameBowler(t.Context(), ann.ID, "Anne"))
	if got := startMatch(t, a, "ann").Games[0].Bowler(); got != (record.Bowler{ID: ann.ID, Name: "Anne"}) {
		t.Errorf("got %+v", got)
	}
}

func TestRivalsAreNotMerged(t *testing.T) {
	a := open(t)
	bowlers := startMatch(t, a, "Ann", "Bo").Bowlers()
	if _, err := a.MergeBowlers(t.Context(), bowlers[0].ID, bowlers[1].ID); err == nil || a.RenameBowler(t.Context(), bowlers[0].ID, "BO") == nil {
		t.Error("two bowlers of one game became one")
	}
}

func TestUndoNeverSeatsAMergedBowlerTwice(t *testing.T) {
	a := open(t)
	m := startMatch(t, a, "Rob", "Robert")
	do(t, a, m.ID, match.Command{Kind: match.Leave, GameID: m.Games[1].ID})
	must(a.MergeBowlers(t.Context(), m.Games[1].Bowler().ID, m.Games[0].Bowler().ID))
	if m = do(t, a, m.ID, match.Command{Kind: match.Undo}); len(m.Games) != 1 || m.CanUndo() {
		t.Errorf("%+v", m.Games)
	}
}

func TestTakingAnImportBackLeavesLiveBalls(t *testing.T) {
	ctx, a := t.Context(), open(t)
	m := do(t, a, startMatch(t, a, "Ann", "Bo").ID, ball("7"))
	export := exported(a)
	must(a.DeleteGame(ctx, m.Games[0].ID))
	importExport(a, export)
	do(t, a, m.ID, match.Command{Kind: match.Undo})
	do(t, a, m.ID, ball("/"))
	must(a.UndoImport(ctx, 1))
	if games := allGames(a); len(games) != 1 || games[0].Balls.String() != "7/" || games[0].Source != (record.Source{Match: m.ID}) {
		t.Errorf("%+v", games)
	}
}

func TestOnce(t *testing.T) {
	ctx, a := t.Context(), open(t)
	start := func(failure error) func(*app.App) (string, error) {
		return func(within *app.App) (string, error) { return startMatch(t, within, "Ann").ID, failure }
	}
	_, err := a.Once(ctx, "key", start(errors.New("and then it failed")))
	if err == nil {
		t.Fatal("the failure was lost")
	}
	answers := make([]string, 8)
	var taps sync.WaitGroup
	for i := range answers {
		taps.Go(func() { answers[i] = must(a.Once(ctx, "key", start(nil))) })
	}
	taps.Wait()
	matches := must(a.Matches(ctx, app.MatchSearch{}, 0, 10))
	if len(matches) != 1 || !slices.Equal(slices.Compact(answers), []string{matches[0].ID}) {
		t.Errorf("%d matches, with the answers %v", len(matches), answers)
	}
}

func TestSearchingMatches(t *testing.T) {
	a := open(t)
	for i, place := range []string{"Elm Lanes", "Oak Bowl", "Elm Lanes"} {
		must(a.StartMatch(t.Context(), match.Setup{
			Details: record.Details{Date: fmt.Sprint("2026-03-1", i), Event: "Cup", Location: place},
			Teams:   []match.Roster{{Bowlers: match.Lineup([]string{"Zoë", "Ann", "Ann"}[i])}},
		}))
	}
	for search, want := range map[app.MatchSearch]string{
		{}: "2 1 0", {Words: "ZOË"}: "0", {Words: "elm ann"}: "2", {Words: "cup", To: "2026-03-11"}: "1 0", {From: "2026-03-12"}: "2", {Words: "Bo Cy"}: "",
	} {
		var days []string
		for _, m := range must(a.Matches(t.Context(), search, 0, 10)) {
			days = append(days, m.Date[9:])
		}
		if got := strings.Join(days, " "); got != want {
			t.Errorf("%+v: got %q, want %q", search, got, want)
		}
	}
}

func exported(a *app.App) string {
	var file strings.Builder
	must(0, must(a.Export(context.Background(), jsonfile.Format, record.Filter{}))(&file))
	return file.String()
}

func importExport(a *app.App, export string) {
	if strings.Contains(export, `"id"`) { // a file with no games is refused
		importText(a, "export", export, "")
	}
}
