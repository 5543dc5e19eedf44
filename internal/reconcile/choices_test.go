package reconcile_test

import (
	"bytes"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/sheet"
)

func TestASheetKeepsItsBowlerRulesAndDates(t *testing.T) {
	const first, next = "Date,G1,G2\n3/4/2026,101,102\n10/4/2026,103,104\n", "1/5/2026,105,106\n"
	im := newImporter(t)
	im.options = sheet.Options{Bowler: "Ann", Rules: pinfall.Candlepin, Dates: sheet.DayFirst}
	im.bring("4 0 0", first)
	im.options = sheet.Options{Bowler: "Bo", Dates: sheet.MonthFirst}
	im.bring("4 0 0", edit(first, ",10", ",20"))

	im.options = sheet.Options{}
	im.bring("2 0 4", first+next)
	im.bring("2 0 4", edit(first+next, ",10", ",20"))
	if ann, bo := im.scoring(105), im.scoring(205); ann.Bowler.Name != "Ann" || ann.Balls.Rules() != pinfall.Candlepin || ann.Date != "2026-05-01" ||
		bo.Bowler.Name != "Bo" || bo.Balls.Rules() != pinfall.Tenpin || bo.Date != "2026-01-05" {
		t.Errorf("%+v\n%+v", ann, bo)
	}
	if other := im.read("a", "Date,G1,G2\n2026-04-03,150,160\n"); other.Unnamed != 2 {
		t.Errorf("another sheet was read with %+v", other.Kept)
	}

	im.options = sheet.Options{Bowler: "Anne", RulesChosen: true}
	im.bring("0 6 0; under other names (Anne for Ann)", first+next)
	if g := im.scoring(101); g.Bowler.Name != "Anne" || g.Balls.Rules() != pinfall.Tenpin {
		t.Errorf("%+v", g)
	}
}

func TestARowStaysLeftOutWhereverItMoves(t *testing.T) {
	im := newImporter(t)
	im.options.Rows = map[sheet.Place]bool{{Line: 3}: false}
	im.bring("4 0 0", season)
	im.options.Rows = nil
	longer := edit(season, "G2\n", "G2\nCy,2026-03-01,107,108\n")
	im.bring("2 0 4", longer)
	im.has("Ann 101 102 Bo 105 106 Cy 107 108")
	im.options.Rows = map[sheet.Place]bool{{Line: 4}: true}
	im.bring("2 0 6", longer)
}

func TestATabStaysLeftOutUntilItsImportIsTakenBack(t *testing.T) {
	workbook := func(league string) string {
		book := excelize.NewFile()
		must(book.NewSheet("Practice"))
		for tab, text := range map[string]string{"Sheet1": league, "Practice": "Name,Date,Score\nAnn,2026-03-01,99"} {
			for i, line := range strings.Fields(text) {
				check(t, book.SetSheetRow(tab, must(excelize.CoordinatesToCellName(1, i+1)), new(strings.Split(line, ","))))
			}
		}
		var file bytes.Buffer
		check(t, book.Write(&file))
		return "a.xlsx::" + file.String()
	}
	im := newImporter(t)
	im.options.Tabs = []string{"Sheet1"}
	first := im.bring("6 0 0", workbook(season))
	im.options.Tabs = nil
	second := im.bring("2 0 6", workbook(season+"Bo,2026-03-21,107,108"))
	must(im.UndoImport(t.Context(), first))
	im.bring("0 0 8", workbook(season+"Bo,2026-03-21,107,108"))
	must(im.UndoImport(t.Context(), second))
	im.bring("7 0 0", workbook(season))
}
