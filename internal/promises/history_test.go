package promises

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// The fixture has what format 2 made of several sources: a game that a league adopted from a file, a
// row corrected and one deleted, a phone's games of which one is also a league's, and two O'Briens.
const historyTwo = "testdata/history-2"

func TestTheUpgradeJoinsDropsAndChangesNoGame(t *testing.T) {
	db := copyOf(t, historyTwo)
	s := serve(t, db, "")
	s.says(s.ask("GET", "/doubts?bowler=Ann", ""), `"id"`, 2)
	s.says(s.ask("GET", "/doubts?bowler=Cy", ""), `"total":170`, 2)
	s.says(s.ask("GET", "/bowlers", ""), "Brien", 2)

	// The file and the phone may both repeat themselves.
	pinfall(t, "import", "--db", db, historyTwo+"/own.csv")
	s.ask("POST", "/pocket/games", `{"pocket":"phoneofcy0000000000","games":[{"id":"cysfirstgame0000000","revision":1,"game":null}]}`)
	expect(t, pinfall(t, "export", "--db", db, "--format", "json"), historyTwo+"/export.json")
}

func TestUpgradedGamesHaveTheirSources(t *testing.T) {
	db := copyOf(t, historyTwo)
	s := serve(t, db, "")
	enter := func(first string) string {
		sheet := filepath.Join(t.TempDir(), "week.csv")
		must(0, os.WriteFile(sheet, []byte("Week,Team,Bowler,Game 1,Game 2\n1,Owls,Ann,"+first+",155\n"), 0o600))
		pinfall(t, "league", "scores", "--db", db, "Singles", sheet)
		return s.ask("GET", "/games?bowler=Ann", "")
	}
	for _, slip := range []string{"176", "absent"} {
		s.says(enter(slip), "X X X81", 1)
		games := enter("167")
		s.says(games, "X X X81", 1)
		s.says(games, `"id"`, 3)
	}

	s.ask("POST", "/pocket/games", `{"pocket":"phoneofcy0000000000","games":[{"id":"cysfirstgame0000000","revision":3,"game":null},
		{"id":"cyssecondgame000000","revision":4,"game":{"bowler":"Cy","date":"2026-09-03","rules":"tenpin","marks":"X X 72"}}]}`)
	s.says(s.ask("GET", "/doubts?bowler=Cy", ""), `"id"`, 0)
	s.says(s.ask("GET", "/games/cyssecondgame000000", ""), `"marks":"X X 72","rolls"`, 1)

	pinfall(t, "import", "--db", db, "--undo", "1")
	if games := s.ask("GET", "/games?bowler=Di", ""); strings.Count(games, `"id"`) != 1 || !strings.Contains(games, `"total":111`) {
		t.Errorf("only the corrected game should outlive its import: %s", games)
	}
}
