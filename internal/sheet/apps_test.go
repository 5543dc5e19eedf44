package sheet_test

import (
	"database/sql"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/pinfall/pinfall/internal/sheet"
	"github.com/pinfall/pinfall/internal/sheet/formats"
)

func database(t *testing.T, statements string) string {
	path := filepath.Join(t.TempDir(), "a.db")
	db, err := sql.Open("sqlite", path+"?_pragma=synchronous(0)")
	if err == nil {
		_, err = db.Exec(statements)
	}
	if err != nil || db.Close() != nil {
		t.Fatal(err)
	}
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestPinPal(t *testing.T) {
	zone := time.FixedZone("Alaska", -9*60*60)
	evening := time.Date(2026, time.March, 14, 21, 0, 0, 0, zone).Unix()
	const (
		strike    = "65, 170, 0"
		sevenTen  = "67, 152, 576 + (512 << 10)" // 8, then the 7
		unmarked  = "3, 167, 1048575"            // 7 and a spare
		firstOnly = "1, 102, 0"
	)
	racks := func(game int, racks ...string) (sql string) {
		for i, rack := range racks {
			sql += fmt.Sprintf("INSERT INTO frame VALUES (NULL, %d, %d, %s);", game, i, rack)
		}
		return sql
	}
	nine := strings.Split(strings.Repeat(strike+"|", 9), "|")[:9:9]
	backup := database(t, fmt.Sprintf(`
		CREATE TABLE game (pk INTEGER PRIMARY KEY, weekFk, leagueFk, houseFk, ballFk, patternFk, score, notes, lane);
		CREATE TABLE frame (pk INTEGER PRIMARY KEY, gameFk, frameNum, flags, scores, pins);
		CREATE TABLE week (pk INTEGER PRIMARY KEY, date);
		CREATE TABLE league (pk INTEGER PRIMARY KEY, name);
		CREATE TABLE ball (pk INTEGER PRIMARY KEY, name);
		INSERT INTO week VALUES (1, %d), (2, %[1]d * 1000.0);
		INSERT INTO league VALUES (1, 'Owls');
		INSERT INTO ball VALUES (1, 'Red');
		INSERT INTO game VALUES (1, 1, 1, 0, 1, 0, 266, 'dry', 7), (2, 2, 0, 0, 0, 0, 277, '', NULL), (3, 2, 0, 0, 0, 0, 0, '', NULL),
			(4, 2, 0, 0, 0, 0, 10, '', NULL), (5, 2, 0, 0, 0, 0, 150, '', NULL), (6, 2, 0, 0, 0, 0, 299, '', NULL);`, evening)+
		racks(1, append(nine, sevenTen, strike, strike)...)+racks(2, append(nine, unmarked, strike, strike)...)+
		racks(4, strike, firstOnly)+racks(6, append(nine, strike, strike, strike)...))
	const strikes = "X X X X X X X X X "
	want := "A 2026-03-14 Owls " + strikes + "(8){7-10}1{10} =266\nA 2026-03-14 " + strikes + "7/X =277\nA 2026-03-14 X 6 =22\nA 2026-03-14 =150\n" +
		"bad f:6: the recorded total is 299, but the balls make 300\nnote f: its dates are those in the time zone Alaska\nnote f:3: passed over a game with no balls and no score"
	page := "<?xml version=\"1.0\"?>\n<backup/>\n"
	for _, file := range []string{backup, page + strings.Repeat("\x00", 4096-len(page)) + backup} {
		expect(t, describe(strings.NewReader(file), sheet.Options{Bowler: "A", Choices: sheet.Choices{Zone: zone}}), want)
		if r, _ := sheet.Load("f", strings.NewReader(file), sheet.Options{Formats: formats.All, Bowler: "A"}); r.Games[0].Ball+r.Games[0].Lane+r.Games[0].Notes != "Red7dry" {
			t.Errorf("read the details %+v", r.Games[0].Details)
		}
	}

	const refused = "error: the file is a database, but cannot be read as a PinPal backup: …"
	expect(t, brief(backup[:len(backup)/2], sheet.Options{}), refused)
	expect(t, brief(database(t, `CREATE VIEW game AS WITH RECURSIVE n(pk) AS (SELECT 1 UNION SELECT pk + 1 FROM n) SELECT pk FROM n`), sheet.Options{}), refused)
}

func TestLightningBowl(t *testing.T) {
	header := "Game;Date;Frame 1;Frame 2;Frame 3;Frame 4;Frame 5;Frame 6;Frame 7;Frame 8;Frame 9;Frame 10;Total Score;League;isPinMode;Frame 1 Throw 1;Frame 1 Throw 2\n"
	expect(t, describe(strings.NewReader(header+
		"17_a;3/4/2026;8 / 1;10;7 / 3;0 / 0;10;10;10;10;10;10 / 9 / 1;208;Owls;true;7,10;10\n"+
		"18_b;3/4/2026;8 / 1;7;10;;;;;;;;;;false;;\n"+
		"19_c;3/4/2026;7 / 1;;;;;;;;;;8;;true;7,10;"), sheet.Options{Bowler: "A"}),
		"A 2026-03-04 Owls (8){7-10}1{10} X 7/ -- X X X X X X9/ =208\nbad f:3: frame 2: the frame lacks a ball…\nbad f:4: frame 1, ball 1: 7 of 10 pins fell…")
}

func TestABowlerForEachBall(t *testing.T) {
	row := func(names string) string {
		return "\nOwls," + names + strings.Repeat(",", 21-strings.Count(names, ",")) + "X,,7,2"
	}
	r, err := sheet.Load("f", strings.NewReader("Team,"+ballHeader("Frame%dBall%dBowler")+","+ballHeader("Frame%dBall%d")+
		row("Ann,,Bo,Cy")+row("Ann,,ann,")+row("Ann,,,")), sheet.Options{Formats: formats.All})
	if err != nil || len(r.Games) != 2 || len(r.Bad) != 1 {
		t.Fatal(r, err)
	}
	expect(t, fmt.Sprint(r.Games[0].Team, r.Games[0].Credits, r.Games[1].Bowler, r.Games[1].Credits, r.Bad[0].Text), "Owls[Ann Bo Cy]Ann[]no bowler is named for ball 2…")
}
