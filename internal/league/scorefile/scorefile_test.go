package scorefile_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/pinfall/pinfall/internal/league"
	"github.com/pinfall/pinfall/internal/league/scorefile"
	"github.com/pinfall/pinfall/internal/sheet"
	"github.com/pinfall/pinfall/internal/sheet/formats"
)

func TestASpreadsheetBecomesLineups(t *testing.T) {
	const heading = "Week,Team,Bowler,Game 1,Game 2"
	roster := []league.Bowler{{Name: "Ann Lee", Member: "12-345"}}
	for name, c := range map[string]struct{ file, want string }{
		"a row a bowler":      {heading + "\n1,Owls,Bo,150,160", "1 Owls Bo [150 160]"},
		"a row a game":        {"Week,Team,Bowler,Game,Score\n1,Owls,Bo,2,160\n1,Owls,Bo,1,150", "1 Owls Bo [150 160]"},
		"an absence":          {heading + "\n1,Owls,Bo,absent,160", "1 Owls Bo [a 160]"},
		"a vacancy":           {heading + "\n1,Owls,Bo,150,160\n1,Owls,Vacant,vacant,vacant", "1 Owls  [v v]"},
		"a known number":      {heading + ",Member\n1,Owls,Annie,150,160,12-345", "1 Owls Ann Lee [150 160]"},
		"another number":      {heading + ",Member\n1,Owls,Ann Lee,150,160,99-999", "Ann Lee has the member number 99-999 here"},
		"an unfinished game":  {"Week,Team,Bowler,Marks\n1,Owls,Bo,X 7/", "a game of Bo is not finished"},
		"a column left alone": {heading + ",Shoes\n1,Owls,Bo,150,160,red", "not read: Shoes"},
	} {
		reading, err := sheet.Load("f", strings.NewReader(c.file), sheet.Options{Formats: formats.All, KeepUnbowled: true})
		if err != nil {
			t.Fatal(name, err)
		}
		rows, err := scorefile.Rows(reading, roster)
		got := fmt.Append(nil, err, scorefile.Notes(reading))
		for _, row := range rows {
			got = fmt.Appendln(got, row.Week, row.Team, row.Bowler, row.Games)
		}
		if !strings.Contains(string(got), c.want) {
			t.Errorf("%s: %s", name, got)
		}
	}
}
