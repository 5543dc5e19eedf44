package reconcile_test

import (
	"bytes"
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/pinfall/pinfall/internal/app"
	"github.com/pinfall/pinfall/internal/bowltest"
	"github.com/pinfall/pinfall/internal/record"
	"github.com/pinfall/pinfall/internal/sheet"
)

var keepers = flag.Uint64("keepers", 60, "how many ways of keeping a sheet to try")

// TestAnySheetGivesItsGamesWeekAfterWeek lays known games out in many ways, with clutter and
// with slips that are later put right. After each week the history must be exactly the sheet's games.
func TestAnySheetGivesItsGamesWeekAfterWeek(t *testing.T) {
	for seed := range *keepers {
		t.Run(fmt.Sprint(seed), func(t *testing.T) { keepASheet(t, bowltest.Seeded(seed)) })
	}
}

func keepASheet(t *testing.T, rng *rand.Rand) {
	a, k, firstDay := newImporter(t).App, newKeeper(rng), time.Date(2025, time.December, 17, 0, 0, 0, 0, time.UTC)
	var truth []night
	var imports []int64
	for week, options := 1, k.choices(firstDay); week <= 4; week, options = week+1, (sheet.Options{}) {
		for _, bowler := range []string{"Ann", "Low", "Zoë Li"} {
			truth = append(truth, k.bowl(rng, night{bowler: bowler, week: week, date: firstDay.AddDate(0, 0, 7*(week-1))}))
		}
		written, wrong := slices.Clone(truth), len(truth)-1-rng.IntN(3)
		written[wrong] = k.slip(rng, written[wrong])
		reading, err := a.ReadFile(t.Context(), fmt.Sprintf("scores (%d)", week), bytes.NewReader(k.save(written)), options)
		if err != nil || len(reading.Bad) > 0 {
			t.Fatalf("week %d: %v %v\n%+v\n%q", week, err, reading.Bad, k, k.rows(written))
		}
		imports = append(imports, must(a.Import(t.Context(), []*sheet.Reading{reading}, app.ImportOptions{})).ID)
		var got []string
		for _, g := range allGames(a) {
			got = append(got, k.describe(g))
		}
		want := k.games(written)
		if slices.Sort(got); !slices.Equal(got, want) {
			t.Fatalf("week %d\n%+v\n%q\ngot  %s\nwant %s", week, k, k.rows(written), strings.Join(got, "; "), strings.Join(want, "; "))
		}
	}
	rng.Shuffle(len(imports), func(i, j int) { imports[i], imports[j] = imports[j], imports[i] })
	for _, id := range imports {
		must(a.UndoImport(t.Context(), id))
	}
	if left := allGames(a); len(left) > 0 {
		t.Fatalf("taking every import back left %d games", len(left))
	}
}

func (k keeper) bowl(rng *rand.Rand, n night) night {
	for i := range n.games {
		n.games[i] = oneOf(rng, 150, 150, 90+rng.IntN(170), 90+rng.IntN(170), 90+rng.IntN(170))
	}
	if n.bowler == "Low" && rng.IntN(3) == 0 {
		if n.games[0] = -140; k.absent != "" {
			n.games = [3]int{-140, -140, -140}
		}
	}
	return n
}

// slip makes a mistake that a later week puts right.
func (k keeper) slip(rng *rand.Rand, n night) night {
	switch kind := rng.IntN(3); {
	case kind == 0 && k.row != allBowlers:
		n.bowler += "e"
	case kind == 1 && k.row != allBowlers && k.row != allWeeks:
		n.date = n.date.AddDate(0, 0, -1)
	case n.games[1] > 0:
		n.games[1] = 31 + rng.IntN(50)
	}
	return n
}

// games describes those that were bowled, in order.
func (k keeper) games(nights []night) (games []string) {
	for _, n := range nights {
		for i, pins := range n.games {
			g := record.Game{Bowler: record.Bowler{Name: n.bowler}, Number: i + 1, Balls: k.rules.NewGame(), TotalOnly: true, Recorded: pins}
			if g.Week, g.Date = n.week, n.date.Format(time.DateOnly); k.lanes && !k.headless {
				g.Lane = laneOf(i)
			}
			if pins >= 0 {
				games = append(games, k.describe(g))
			}
		}
	}
	slices.Sort(games)
	return games
}

func (k keeper) describe(g record.Game) string {
	when := g.Date
	if !k.dated {
		when = fmt.Sprint("week ", g.Week)
	}
	return fmt.Sprintf("%s %s %s #%d %d %s", g.Bowler.Name, when, g.Balls.Rules(), g.Number, g.Total(), g.Lane)
}
