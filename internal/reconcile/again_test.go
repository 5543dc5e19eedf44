package reconcile_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/pinfall/pinfall/internal/app"
	"github.com/pinfall/pinfall/internal/match"
	"github.com/pinfall/pinfall/internal/reconcile"
	"github.com/pinfall/pinfall/internal/record"
	"github.com/pinfall/pinfall/internal/sheet"
	"github.com/pinfall/pinfall/internal/store/sqlite"
)

const season = "Name,Date,G1,G2\nAnn,2026-03-07,101,102\nAnn,2026-03-14,103,104\nBo,2026-03-14,105,106\n"

func edit(text string, pairs ...string) string { return strings.NewReplacer(pairs...).Replace(text) }

func TestEditedRowsChangeTheirGames(t *testing.T) {
	im := newImporter(t)
	im.bring("6 0 0", season)
	score := im.bring("2 1 5", edit(season, "104", "140")+"Bo,2026-03-21,107,108")
	name := im.bring("0 2 6", edit(season, "104", "140", "Bo,", "Cy,")+"Bo,2026-03-21,107,108")
	date := im.bring("0 2 6", edit(season, "104", "140", "Bo,", "Cy,", "03-07", "02-07")+"Bo,2026-03-21,107,108")
	im.has("Ann 101 102 103 140 Cy 105 106 Bo 107 108")
	if got := im.scoring(101).Date; got != "2026-02-07" {
		t.Errorf("the date is %s", got)
	}
	// What a later import of the sheet says too stays until that is taken back.
	for _, step := range []struct {
		id   int64
		want reconcile.TakenBack
	}{{score, reconcile.TakenBack{Kept: 3}}, {date, reconcile.TakenBack{Restored: 2}}, {name, reconcile.TakenBack{Deleted: 2, Restored: 3}}} {
		if got := must(im.UndoImport(t.Context(), step.id)); got != step.want {
			t.Errorf("import %d: %+v", step.id, got)
		}
	}
	im.has("Ann 101 102 103 104 Bo 105 106")
	im.bring("2 1 5", edit(season, "104", "140")+"Bo,2026-03-21,107,108")
}

func TestAGameStaysWhileAnyFileTellsIt(t *testing.T) {
	const balls, totals = "Name,Date,Game,Marks\nAnn,2026-03-07,1,XXXXXXXXXXXX", "Name,Date,Score\nAnn,2026-03-07,300\nAnn,2026-03-07,300\nAnn,2026-03-07,99"
	im := newImporter(t)
	first := im.bring("1 0 0", balls)
	im.bring("2 0 1", totals)
	must(im.UndoImport(t.Context(), first))
	if im.has("Ann 300 300 99"); !im.scoring(300).TotalOnly {
		t.Error("the balls outlived their file")
	}
	im.bring("0 1 0", balls)
	im.bring("1 0 3", totals+"\nAnn,2026-03-07,300")
	im.has("Ann 300 300 99 300")
}

func TestEditsCanBeKeptOrAdded(t *testing.T) {
	im, fixed := newImporter(t), edit(season, "104", "140")
	im.bring("6 0 0", season)
	im.choices.Edited = reconcile.Keep
	im.bring("1 0 6; 104 → 140", fixed+"Bo,2026-03-21,107,")
	im.choices.Edited = reconcile.Add
	im.bring("1 0 6; both are kept; Ann's 104 in game 2 of 2026-03-14 is no longer", fixed+"Bo,2026-03-21,107,")
	im.choices.Edited = reconcile.Update
	im.bring("0 0 7", fixed+"Bo,2026-03-21,107,")
	im.has("Ann 101 102 103 104 Bo 105 106 107 Ann 140")
}

func TestWhatWasDoneInPinfallStands(t *testing.T) {
	im := newImporter(t)
	im.bring("6 0 0", season)
	im.correct(104, 144)
	im.correct(106, 160)
	must(im.DeleteGame(t.Context(), im.scoring(101).ID))
	im.bring("0 0 5; stays deleted; 140 here but 144 in pinfall", edit(season, "104", "140", "106", "160"))
	im.bring("0 0 0; stays deleted", "Name,Date,Game,Score\nAnn,2026-03-07,1,101")
	im.has("Ann 102 103 144 Bo 105 160")
	for _, imported := range must(im.Imports(t.Context())) {
		must(im.UndoImport(t.Context(), imported.ID))
	}
	im.has("Ann 144 Bo 160")
}

func TestDeletedGamesComeBackOnlyWhenAsked(t *testing.T) {
	im := newImporter(t)
	im.bring("6 0 0", season)
	must(im.DeleteGame(t.Context(), im.scoring(101).ID))
	if plan := must(im.PlanImport(t.Context(), []*sheet.Reading{im.read("a", season)}, im.choices)); plan.Counts != (reconcile.Counts{AlreadyThere: 5, StayDeleted: 1}) {
		t.Errorf("%+v", plan.Counts)
	}
	im.choices.BringBack = true
	im.bring("1 0 5", season)
	im.has("Ann 101 102 103 104 Bo 105 106")
}

func TestAFormerNameIsPointedOut(t *testing.T) {
	im := newImporter(t)
	im.bring("6 0 0", season)
	check(t, im.RenameBowler(t.Context(), im.scoring(101).Bowler.ID, "Ann Lee"))
	b := must(im.PlanImport(t.Context(), []*sheet.Reading{im.read("a", "Name,Score\nAnn,200")}, im.choices)).Bowlers[0]
	if b.Name != "Ann Lee" || b.Given != "Ann" || b.Stored != 4 || b.StoredAverage != 102 {
		t.Errorf("%+v", b)
	}
}

func TestANewColumnFillsIn(t *testing.T) {
	im := newImporter(t)
	im.bring("3 0 0", "Week,Score\n1,30\n2,102\n3,103")
	filled := im.bring("0 3 0", "Week,Date,Marks,Score,Ball\n1,2026-03-07,X X,30,Red\n2,2026-03-14,,102,\n3,,,103,Blue")
	if g := im.scoring(30); g.Date != "2026-03-07" || g.Ball != "Red" || g.Balls.String() != "X X" {
		t.Errorf("%+v", g)
	}
	im.bring("0 0 3", "Week,Score\n1,30\n2,102\n3,103")
	must(im.UndoImport(t.Context(), filled))
	if g := im.scoring(30); g.Details != (record.Details{Week: 1}) || !g.TotalOnly {
		t.Errorf("%+v", g)
	}
}

func TestDatesThatAreFilledInDoubleNoGame(t *testing.T) {
	const some = "Date,Name,G1,G2\n,Ann,101,102\n,Bo,103,104\n,Cy,105,106\n2026-03-14,Ann,107,108\n"
	im := newImporter(t)
	im.bring("8 0 0", some)
	im.bring("0 6 2", edit(some, "\n,", "\n2026-03-07,"))
}

func TestAnOlderBackupDoesNotShortenAGame(t *testing.T) {
	const backup = "bowler,marks,pinfall_id\nAnn,X 9/ 7%s,aaaaaaaaaaaaaaaa"
	im := newImporter(t)
	im.bring("1 0 0", fmt.Sprintf(backup, "2 X"))
	im.bring("0 0 1; only the start", fmt.Sprintf(backup, ""))
	im.has("Ann 56")
	im.bring("0 1 0", fmt.Sprintf(backup, "2 X 11"))
	im.has("Ann 60")
}

func TestASheetWithEveryRowEdited(t *testing.T) {
	im := newImporter(t)
	im.bring("6 0 0", season)
	full := edit(season, "Name,", "First,Last,", "Ann,", "Ann,Lee,", "Bo,", "Bo,Ray,")
	im.bring("0 6 0; under other names (Bo Ray for Bo)", full)
	im.bring("0 6 0; under other dates", edit(full, "2026", "2025"))
	im.has("Ann Lee 101 102 103 104 Bo Ray 105 106")
	im.choices.Edited = reconcile.Add
	im.bring("6 0 0", edit(full, "2026", "2024"))
}

func TestARowIsTheGameThatWasTypedOrBowled(t *testing.T) {
	im := newImporter(t)
	typed := record.Game{Bowler: record.Bowler{Name: "ann"}, Details: record.Details{Date: "2026-03-07", Event: "Owls"}, Number: 2}
	check(t, typed.SetTotal(102))
	must(im.AddGames(t.Context(), typed))
	m := must(im.StartMatch(t.Context(), match.Setup{Teams: []match.Roster{{Bowlers: match.Lineup("Cy")}}}))
	for ball := range 12 {
		must(im.Do(t.Context(), m.ID, match.Command{Kind: match.Ball, GameID: m.Games[0].ID, Ball: ball + 1, Mark: "X"}))
	}
	night := "Cy," + im.scoring(300).Date
	id := im.bring("5 0 2", season+night+",300,")
	edited := im.bring("0 1 6; a match has 300, ball by ball", season+night+",290,")
	must(im.UndoImport(t.Context(), id))
	must(im.UndoImport(t.Context(), edited))
	im.has("ann 102 Cy 300")
}

func TestOtherSheetsStayApart(t *testing.T) {
	im := newImporter(t)
	im.bring("6 0 0", season)
	im.bring("2 0 0; both are kept", "Name,Date,G1,G2\nAnn,2026-03-14,150,160")
	im.bring("0 0 2", "Name,Date,Score\nBo,2026-03-14,106\nBo,2026-03-14,105")
	// A week that is dropped is not edited into one that is added, though they have a score in common.
	im.bring("2 0 4; Ann's 101; Ann's 102", edit(season, "03-07,101,102", "03-21,101,120"))

	var short, long string
	for i := range 60 {
		if long += fmt.Sprintln(110 + i*7%60); i < 10 {
			short += fmt.Sprintln(110 + i)
		}
	}
	im.bring("10 0 0", "scores.csv::Score\n"+short)
	im.bring("60 0 0", "scores.csv::Score\n"+long)
	im.bring("1 1 9", "Score\n"+edit(short, "114", "214")+"200")
}

func TestFilesOfOneImportKnowEachOther(t *testing.T) {
	im := newImporter(t)
	id := im.bring("6 1 11", season, season, edit(season, "104", "140"))
	im.has("Ann 101 102 103 140 Bo 105 106")
	im.bring("0 0 6", edit(season, "104", "140"))
	must(im.UndoImport(t.Context(), id))
	im.has("")
}

func TestAnImportIsWhatWasShownOrNothing(t *testing.T) {
	im := newImporter(t)
	files := []*sheet.Reading{im.read("a", season)}
	shown := must(im.PlanImport(t.Context(), files, im.choices))
	im.bring("1 0 0", "Name,Date,Game,Score\nAnn,2026-03-07,1,101")
	if _, err := im.Import(t.Context(), files, app.ImportOptions{Shown: shown.Digest()}); !errors.Is(err, app.ErrNotAsShown) {
		t.Error(err)
	}
	im.has("Ann 101")
}

func TestEachBowlersPartIsSummedUp(t *testing.T) {
	im := newImporter(t)
	im.bring("3 0 0", "Name,Score\nAnn,1\nJohn,2\nBowler 1,3")
	var got []string
	for _, b := range must(im.PlanImport(t.Context(), []*sheet.Reading{im.read("a", edit(season, "Bo,", "Jon,", "G2\n", "G2\nAnn.,,7,\nBowler 2,,8,\n"))}, im.choices)).Bowlers {
		got = append(got, strings.TrimSpace(fmt.Sprintln(b.Name, b.New, b.From, b.To, *b.Average, *b.High, b.Nearly)))
	}
	if want := []string{"Ann 4 2026-03-07 2026-03-14 102 104", "Ann. 1   7 7 Ann", "Bowler 2 1   8 8", "Jon 2 2026-03-14 2026-03-14 105 106 John"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestARoleIsRememberedForItsHeading(t *testing.T) {
	im := newImporter(t)
	chosen := sheet.Options{Choices: sheet.Choices{Columns: map[string]sheet.Role{"Jugador": sheet.Bowler, "Puntos": sheet.Score, "Score": sheet.Ignore}}}
	file := must(im.ReadFile(t.Context(), "a", strings.NewReader("Jugador,Puntos,Score\nAnn,150,190"), chosen))
	must(im.Import(t.Context(), []*sheet.Reading{file}, app.ImportOptions{}))
	im.bring("1 0 1", "Jugador,Puntos,Score\nAnn,150,190\nBo,160,200")
	im.bring("1 0 0", "Score,JUGADOR\n170,Cy")
	im.has("Ann 150 Bo 160 Cy 170")
}

// format1 opens a database into which the first release imported the season and,
// for Me, the undated weeks. Its 106 was then corrected to 160, and Bo renamed Bob.
func format1(t *testing.T) *importer {
	path := filepath.Join(t.TempDir(), "a.db")
	check(t, os.WriteFile(path, must(os.ReadFile("testdata/format-1.db")), 0o600))
	store := must(sqlite.Open(t.Context(), path))
	t.Cleanup(func() { check(t, store.Close()) })
	return importerOn(t, store)
}

func TestRowsOfFormat1AreStillKnown(t *testing.T) {
	const weeks = "Week,G1,G2\n1,201,202\n2,203,204\n"
	im := format1(t)
	im.has("Ann 101 102 103 104 Bob 105 160 Me 201 202 203 204")
	if id := im.bring("0 0 6; 106 here but 160", season); id != 0 {
		t.Error("nothing was new, yet an import was kept")
	}
	must(im.DeleteGame(t.Context(), im.scoring(101).ID))
	im.bring("0 1 4; stays deleted; 166 here but 160", edit(season, "104", "140", "106", "166"))
	im.bring("2 4 0", "weeks (1).csv::"+edit(weeks, "203", "230")+"3,205,206")
	im.has("Ann 102 103 140 Bob 105 160 Me 201 202 230 204 205 206")
	if week := im.scoring(230).Week; week != 2 {
		t.Errorf("the week is %d", week)
	}
}
