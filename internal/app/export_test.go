package app_test

import (
	"bytes"
	"context"
	"reflect"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/app"
	"github.com/pinfall/pinfall/internal/bowltest"
	"github.com/pinfall/pinfall/internal/record"
	"github.com/pinfall/pinfall/internal/sheet"
)

var awkward = []string{
	"=1+1", "'=1", "'", "''x", "-", "+1", "@a", "Total", "Average", "NA", "007", "1e5", "# one", `<b>&"`, `"`, "a,b;c", "_x0041_",
	"Zoë", "李", "👩‍🎨", "score", "3/4",
}

func text(t *rapid.T) string {
	clean, _ := record.CleanText("", rapid.OneOf(rapid.SampledFrom(awkward), rapid.StringN(0, 12, -1)).Draw(t, "text"))
	return clean
}

func anyGame(t *rapid.T) record.Game {
	rules := rapid.SampledFrom(pinfall.AllRules()).Draw(t, "rules")
	g := record.Game{
		Details: record.Details{Event: text(t), Location: text(t)}, Number: rapid.IntRange(0, 40).Draw(t, "number"),
		Balls: bowltest.GameWithLeaves(bowltest.Seeded(rapid.Uint64().Draw(t, "seed")), rules),
	}
	for g.Bowler.Name == "" {
		g.Bowler.Name = text(t)
	}
	if day := rapid.IntRange(0, 40_000).Draw(t, "day"); day%5 > 0 {
		g.Date = time.Date(1950, 1, day, 0, 0, 0, 0, time.UTC).Format(time.DateOnly)
	}
	switch kept := rapid.IntRange(0, 40).Draw(t, "balls"); kept {
	case 0:
		must(0, g.SetTotal(rapid.IntRange(0, 300).Draw(t, "total")))
	default:
		for len(g.Balls.Rolls()) > kept {
			g.Balls = g.Balls.Undo()
		}
	}
	return g
}

func roundTrip(t *testing.T, fail func(string, ...any), games []record.Game) {
	from := open(t)
	must(from.AddGames(t.Context(), games...))
	for _, format := range sheet.Formats {
		var file bytes.Buffer
		must(0, format.Write(&file, from.Games(context.Background(), record.Filter{})))
		to := open(t)
		importText(to, "export", file.String(), "")
		if got, want := portable(to), portable(from); !reflect.DeepEqual(got, want) {
			fail("%s:\ngot  %+v\nwant %+v", format.Name, got, want)
		}
		if again := importText(from, "export", file.String(), ""); again != (app.Summary{AlreadyThere: len(games)}) {
			fail("%s imported into its own database: %+v", format.Name, again)
		}
	}
}

func TestExportThenImportLosesNothing(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		roundTrip(t, rt.Fatalf, rapid.SliceOfN(rapid.Custom(anyGame), 5, 40).Draw(rt, "games"))
	})
}

func TestAwkwardTextSurvivesExport(t *testing.T) {
	var games []record.Game
	for i, word := range append(awkward, strings.Repeat("é", record.MaxText)) {
		marks := []string{"-", "45", "-/ 34", "1-", "7", "F"}[i%6]
		games = append(games, record.Game{Bowler: record.Bowler{Name: word}, Details: record.Details{Event: word, Location: word}, Balls: pinfall.MustParse(marks)})
	}
	roundTrip(t, t.Errorf, games)
}

// portable returns the games without what only their own store knows.
func portable(a *app.App) []record.Game {
	games := allGames(a)
	for i := range games {
		games[i].Source, games[i].Position, games[i].Bowler.ID = record.Source{}, 0, 0
	}
	return games
}
