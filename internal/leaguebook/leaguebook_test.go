package leaguebook_test

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"testing"

	"github.com/xuri/excelize/v2"

	"github.com/pinfall/pinfall/internal/league"
	"github.com/pinfall/pinfall/internal/league/leaguetest"
	"github.com/pinfall/pinfall/internal/leaguebook"
)

func TestNamesStayTextAndFiguresNumbers(t *testing.T) {
	l := leaguetest.Season(league.DefaultRules(2), 2, 2, 1)
	l.RenameTeam(l.Season().Standings()[0].Team, "=1+1")
	l.RenameTeam(l.Season().Standings()[1].Team, "007")
	var file bytes.Buffer
	unwritten := leaguebook.WriteWorkbook(&file, l.Season())
	book, err := excelize.OpenReader(&file)
	if err := errors.Join(unwritten, err); err != nil {
		t.Fatal(err)
	}
	if tabs := book.GetSheetList(); !slices.Equal(tabs, []string{"Standings", "Highs", "Bowlers"}) {
		t.Errorf("the tabs are %q", tabs)
	}
	for cell, want := range map[string]string{
		"B7": "=1+1 text", "B8": "007 text", "C7": fmt.Sprint(l.Season().Standings()[0].Won, " number"),
	} {
		value, _ := book.GetCellValue("Standings", cell)
		formula, _ := book.GetCellFormula("Standings", cell)
		kind, _ := book.GetCellType("Standings", cell)
		if got := value + formula + map[excelize.CellType]string{excelize.CellTypeSharedString: " text", excelize.CellTypeUnset: " number"}[kind]; got != want {
			t.Errorf("%s holds %s, want %s", cell, got, want)
		}
	}
}
