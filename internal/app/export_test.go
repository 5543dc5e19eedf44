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
	"github.com/pinfall/pinfall/internal/sheet/formats"
)

var awkward = []string{
	"=1+1", "'=1", "'", "''x", "-", "+1", "@a", "Total", "Average", "NA", "007", "1e5", "# one", `<b>&"`, `"`, "a,b;c", "_x0041_",
	"Zoë", "李", "👩‍🎨", "score", "3/4", "Vacant", "X", "|", "a|b|c", "Week 3", "TRUE",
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
	g.Ball, g.Pattern, g.Lane, g.Team, g.Week = text(t), text(t), text(t), text(t), rapid.IntRange(0, 3).Draw(t, "week")
	g.Notes, _ = record.CleanNotes(text(t) + "\n\n# " + text(t) + "\n" + text(t))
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
		if other := text(t); kept%3 == 0 && other != "" {
			var throwers []record.Bowler
			for ball := range g.Balls.Rolls() {
				throwers = append(throwers, []record.Bowler{g.Bowler, {Name: other}}[ball%2])
			}
			g.Credit(throwers)
		}
	}
	return g
}

func roundTrip(t *testing.T, fail func(string, ...any), games []record.Game) {
	from := open(t)
	must(from.AddGames(t.Context(), games...))
	importText(from, "old", `{"pinfall_export":1,"games":[{"id":"aaaaaaaaaaaaaaaa","bowler":"Old","game":99999999999,"total":1}]}`, "")
	for _, name := range formats.All.Exports() {
		format := must(formats.All.Named(name))
		var file bytes.Buffer
		must(0, format.Write(&file, from.Games(context.Background(), record.Filter{})))
		to := open(t)
		importText(to, "export", file.String(), "")
		if got, want := portable(to), portable(from); !reflect.DeepEqual(got, want) {
			fail("%s:\ngot  %+v\nwant %+v", format.Name, got, want)
		}
		if again := importText(from, "export", file.String(), ""); again.AlreadyThere != len(games)+1 || again.ID != 0 || len(again.Files[0].Remarks) > 0 {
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
		for ball := range games[i].Credits {
			games[i].Credits[ball].ID = 0
		}
	}
	return games
}
