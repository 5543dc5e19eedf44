package stats_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/record"
	"github.com/pinfall/pinfall/internal/stats"
)

func tally(games ...record.Game) *stats.Tally {
	var t stats.Tally
	for _, g := range games {
		t.Add(&g)
	}
	return &t
}

func bowled(marks string) record.Game { return record.Game{Balls: pinfall.MustParse(marks)} }

func scored(date, event string, number, total int) record.Game {
	return record.Game{Details: record.Details{Date: date, Event: event}, Number: number, TotalOnly: true, Recorded: total}
}

func TestFigures(t *testing.T) {
	f := tally(
		bowled("X X X X X X X X X X72"),
		bowled("9{10}/ 9{10}- 8{7-10}1 (7)/ F/ X X X X XX(8)"),
		bowled("X X"),
		scored("", "", 0, 100),
	).Figures(&stats.Handicap{Percent: 90, Base: 220})
	got := fmt.Sprintln(f.Games, f.Pins, f.Average, f.HighGame, f.HighSeries, *f.Handicap, f.OpenFrames, f.CleanGames,
		f.Strikes, f.FirstBall, f.Spares, f.SinglePins, f.Splits, f.Leaves[0].Pins, f.Leaves[0].Rate, f.Leaves[1].Name(), len(f.Leaves))
	const want = "3 601 200 286 <nil> 18 2 1 70% (16/23) 9.04 (208/23) 50% (3/6) 50% (1/2) 50% (1/2) 10 50% (1/2) bedposts 2\n"
	if got != want {
		t.Errorf("got  %swant %s", got, want)
	}
}

func TestATenBoxIsOpen(t *testing.T) {
	g, _ := pinfall.Parser{Rules: pinfall.Duckpin}.Parse("622 7/ X X X X X X X --X")
	if f := tally(record.Game{Balls: g}).Figures(nil); f.OpenFrames != 2 || f.Spares != (stats.Rate{Made: 1, Of: 3}) || f.Strikes.Made != 7 {
		t.Errorf("%+v", f)
	}
}

func TestHighSeries(t *testing.T) {
	const day = "2026-03-14"
	for name, c := range map[string]struct {
		games []record.Game
		want  int
	}{
		"by number":    {[]record.Game{scored(day, "", 1, 200), scored(day, "", 3, 200), scored(day, "", 4, 200), scored(day, "", 2, 1)}, 401},
		"as stored":    {[]record.Game{scored(day, "", 0, 1), scored(day, "", 0, 2), scored(day, "", 0, 3), scored(day, "", 0, 4)}, 9},
		"two sittings": {[]record.Game{scored(day, "", 1, 200), scored(day, "", 2, 1), scored(day, "", 3, 1), scored(day, "", 1, 200), scored(day, "", 2, 2)}, 203},
		"a late start": {[]record.Game{scored(day, "", 2, 100), scored(day, "", 3, 100), scored(day, "", 1, 200), scored(day, "", 2, 200), scored(day, "", 3, 200)}, 600},
		"one event":    {[]record.Game{scored(day, "Cup", 1, 1), scored(day, "Open", 1, 200), scored(day, "cup", 2, 1), scored(day, "CUP", 3, 1)}, 3},
		"two days":     {[]record.Game{scored(day, "", 1, 1), scored(day, "", 2, 1), scored("2026-03-15", "", 3, 1)}, 0},
		"no dates":     {[]record.Game{scored("", "", 1, 1), scored("", "", 2, 1), scored("", "", 3, 1)}, 0},
	} {
		if got := tally(c.games...).Figures(nil).HighSeries; (got == nil) != (c.want == 0) || got != nil && *got != c.want {
			t.Errorf("%s: got %v, want %d", name, got, c.want)
		}
	}
}

func TestHandicapKeepsToIntegers(t *testing.T) {
	h, err := stats.ParseHandicap("70/220")
	if err != nil || h.For(130) != 63 || h.For(221) != 0 {
		t.Errorf("%+v, %v", h, err)
	}
	for _, bad := range []string{"90", "220/90", "0.9/220", "90/451"} {
		if _, err := stats.ParseHandicap(bad); err == nil {
			t.Errorf("%q was accepted", bad)
		}
	}
}

func TestRatesNeverRoundToAlwaysOrNever(t *testing.T) {
	for rate, want := range map[stats.Rate]string{{0, 0}: "", {0, 5}: "0%", {1, 500}: "1%", {499, 500}: "99%", {5, 5}: "100%"} {
		if got := rate.Value(); got != want {
			t.Errorf("%d/%d is %q, want %q", rate.Made, rate.Of, got, want)
		}
	}
}

func TestTrendAndSpread(t *testing.T) {
	var games []record.Game
	for day := 12; day >= 1; day-- {
		games = append(games, scored(fmt.Sprintf("2026-03-%02d", day), "", 0, 100+day*2))
	}
	all := tally(games...)
	if trend := all.Trend(); trend[1].Average != 103 || trend[11] != (stats.Point{Date: "2026-03-12", Total: 124, Average: 115}) {
		t.Error(trend)
	}
	if last := tally(scored("2026-03-14", "Cup", 1, 1), scored("2026-03-14", "", 1, 2)).Trend()[1]; last.Total != 2 {
		t.Errorf("a day's events are not in the order they were stored: %v", last)
	}
	if got := fmt.Sprint(all.Spread()); got != "[{100 119 9} {120 139 3}]" {
		t.Error(got)
	}
}

func TestRunsAndWhatFollowsAStrike(t *testing.T) {
	f := tally(bowled("X X 7/ X (8)1 X X X 9- XX7"), bowled("X X 9/ 9/ 9/ 9/ 9/ 9/ 9/ 9/X")).Figures(nil)
	if got, want := fmt.Sprint(f.AfterStrike, f.NonSplits, f.LongestRun), "50% (5/10) 90% (9/10) 3"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestAWeekMakesANightWhereThereIsNoDate(t *testing.T) {
	inWeek := func(week, number, total int) record.Game {
		g := scored("", "", number, total)
		g.Week = week
		return g
	}
	all := tally(scored("2026-03-14", "Cup", 0, 9), inWeek(10, 1, 200), inWeek(10, 2, 200), inWeek(2, 3, 3), inWeek(2, 1, 1), inWeek(2, 2, 2))
	if got := fmt.Sprint(all.Nights(), *all.Figures(nil).HighSeries); got != "[{ 2  [1 2 3]} { 10  [200 200]} {2026-03-14 0 Cup [9]}] 6" {
		t.Error(got)
	}
}

func TestGroups(t *testing.T) {
	games := each(scored("2026-03-14", "cup", 10, 100), scored("2026-03-21", "Cup", 2, 200), scored("2026-01-01", "Autumn", 2, 50), scored("", "", 0, 7))
	for by, want := range map[stats.Grouping]string{
		stats.ByEvent: ":7 Autumn:50 cup:300 ", stats.ByGame: ":7 2:250 10:100 ", stats.ByMonth: ":7 2026-01:50 2026-03:300 ", stats.ByBall: ":357 ",
	} {
		all, _ := stats.Query{By: by}.Count(games)
		var got strings.Builder
		for _, f := range all {
			fmt.Fprintf(&got, "%s:%d ", *f.Group, f.Pins)
		}
		if got.String() != want {
			t.Errorf("by %s: %q, want %q", by, &got, want)
		}
	}
	if _, err := stats.ParseGrouping("shoe"); err == nil {
		t.Error("games were grouped by shoe")
	}
}
