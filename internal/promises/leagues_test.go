package promises

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// The fixture has leagues as format 2 kept them: one with every setting and two bowlers
// told apart by an apostrophe, one with an imported game and a night half scored live, and one bare.
func TestLeaguesOfFormatTwoOpenWhole(t *testing.T) {
	in := func(name string) string { return filepath.Join("testdata/leagues-2", strings.ToLower(name)) }
	db := copyOf(t, "testdata/leagues-2")
	enter := func(league, rows string) {
		sheet := filepath.Join(t.TempDir(), "week.csv")
		must(0, os.WriteFile(sheet, []byte("Week,Team,Bowler,Game 1,Game 2\n"+rows), 0o600))
		pinfall(t, "league", "scores", "--db", db, league, sheet)
	}
	history := func() int { return strings.Count(pinfall(t, "export", "--db", db, "--format", "csv"), "\n") }

	games := history()
	enter("Doubles", "1,Owls,Ann,150,160\n1,Owls,Bo,absent,170\n") // as it is, to upgrade the file itself
	expect(t, pinfall(t, "league", "list", "--db", db, "--format", "json"), in("list.json"))
	for _, name := range []string{"Settings", "Doubles", "Empty"} {
		expect(t, pinfall(t, "league", "export", "--db", db, name), in(name+".json"))
		expect(t, pinfall(t, "league", "standings", "--db", db, name, "--format", "json"), in(name+"-standings.json"))
	}

	enter("Doubles", "1,Owls,Ann,150,161\n1,Owls,Bo,absent,170\n")
	enter("Settings", "1,Larks,Sam O’Brien,absent,171\n1,Larks,Vacant,,\n")
	if now := history(); now != games {
		t.Errorf("correcting two scores made %d games of %d", now, games)
	}
}
