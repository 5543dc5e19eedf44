package sheet_test

import (
	"bytes"
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/xuri/excelize/v2"

	"github.com/pinfall/pinfall/internal/sheet"
	"github.com/pinfall/pinfall/internal/sheet/formats"
)

// describe gives a line for each game, bad row and note of a file, or its error.
func describe(r io.Reader, options sheet.Options) string {
	options.Formats = formats.All
	file, err := sheet.Load("f", r, options)
	if err != nil {
		return "error: " + err.Error()
	}
	var lines []string
	for _, g := range file.Games {
		lines = append(lines, strings.Join(strings.Fields(fmt.Sprint(g.Bowler, " ", g.Date, " ", g.Event, " ", g.Balls, " =", g.Total())), " "))
	}
	for _, bad := range file.Bad {
		lines = append(lines, "bad "+bad.In("f")+": "+bad.Text)
	}
	for _, note := range file.Notes {
		lines = append(lines, "note "+note.In("f")+": "+note.Text)
	}
	return strings.Join(lines, "\n")
}

// expect compares line by line. A wanted line that ends in … need only start the same.
func expect(t *testing.T, got, want string) {
	t.Helper()
	gotLines, wantLines := strings.Split(got, "\n"), strings.Split(want, "\n")
	same := len(gotLines) == len(wantLines)
	for i := 0; same && i < len(wantLines); i++ {
		start, open := strings.CutSuffix(wantLines[i], "…")
		same = gotLines[i] == start || open && strings.HasPrefix(gotLines[i], start)
	}
	if !same {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func ballHeader(format string) string {
	var cells []string
	for frame := 1; frame <= 10; frame++ {
		cells = append(cells, fmt.Sprintf(format, frame, 1), fmt.Sprintf(format, frame, 2))
	}
	return strings.Join(append(cells, fmt.Sprintf(format, 10, 3)), ",")
}

const (
	game     = "X 7/ 9- X -8 8/ -6 X X X81"
	read     = "A " + game + " =167"
	frames   = "F1,F2,F3,F4,F5,F6,F7,F8,F9,F10,Total\n"
	counts   = "10,,7,3,9,0,10,0,0,8,8,2,0,6,10,,10,,10,8,1"
	twoGames = "Ann 2026-03-14 =150\nBo 2026-03-15 =160"
)

func TestFiles(t *testing.T) {
	balls := ballHeader("f%d_t%d")
	for name, c := range map[string]struct{ file, want string }{
		"lines":            {"# week 1\r\nAnn: X 7/\r\n\r\nBo,7,3\rCy\t10\n,,\n" + game, "Ann X 7/ =30\nBo 7/ =10\n" + read + "\nbad f:5: \"10\" could be a total…"},
		"a typo, no name":  {"O8, X\nX 7/ 8: X", "bad f:1: frame 1, ball 1…\nbad f:2: frame 3, ball 2…"},
		"a gutter first":   {"G7, X, 9-\n" + game, "A -7 X 9- =35\n" + read},
		"a long line":      {"X\n" + strings.Repeat("X", 3*sheet.MaxLine) + "\n" + game, "A X =10\n" + read + "\nbad f:2: the line is longer than 64 KB"},
		"a long row":       {"name,score\n" + strings.Repeat("a", 3*sheet.MaxLine) + "\nBo,5", "Bo =5\nbad f:2: the line is longer…"},
		"not UTF-8":        {"\ufeffname,score\nZo\xeb,150\n", "error: line 2 is not UTF-8 text…"},
		"UTF-16":           {"\xff\xfeX\x00 \x007\x00/\x00", "A X 7/ =30"},
		"UTF-16, unmarked": {"X\x00 \x007\x00/\x00", "error: line 1 is not UTF-8 text…"},
		"empty":            {"", "error: the file holds no games"},
		"unknown headers":  {"Spring\nwho;result\nAnn;150\n", `error: no column holds games; the headers are "who", "result"`},
		"one unknown":      {"Result\n150\n", `error: no column holds games; the headers are "Result"`},

		"titles":          {"Spring;;\nTotal;6\n1/5/2026\n\n SCORE ;Player;Date\n150;Ann;14.03.2026\n;;\n160,0;Bo;15.03.2026;x\n", twoGames},
		"group names":     {",,Total\nName,Date,Total Score\nAnn,20260314,150.0\nBo,2026/3/15,1.6E2", twoGames},
		"joined files":    {"name,date,score\nAnn,3/14/26,150\nName,Date,Score\nBo,3-15-2026,160", twoGames},
		"score and total": {"total,score\n190,150", "A =150"},
		"twice":           {"score,Score\n1,2", "error: columns A and B…"},
		"over 300":        {"score\n301\n16.5\n1,000", "bad f:2: a game scores from 0 to 300, not 301…\nbad f:3: the score…\nbad f:4: the score…"},
		"summaries":       {"name,score,note\nAnn,150,average\nAnn Average,150\n,150,TOTAL:", "Ann =150\nnote f:3: passed over…\nnote f:4: passed over…"},
		"Joe Average":     {"name,date,score\nJoe Average,2026-03-14,150", "Joe Average 2026-03-14 =150"},
		"quotes":          {"name, \"the\nscore\", score\nBo \"Ace\" Li, 1, \"150\"", `Bo "Ace" Li =150`},
		"a stray quote":   {"name,score\n\"Ann,150\nBo,160\nCy,170", "Bo =160\nCy =170\nbad f:2: a quote…"},
		"control":         {"name,score\n\x1b[1mAnn,150", "bad f:2: the name…"},
		"rules":           {"marks,rules\n62X,Duck Pin\nX,lawn", "A 622 =10\nbad f:3: unknown rules…"},

		"two tables":          {"Name,G1,G2\nAnn,1,2\n\nName,G1,G2,G3\nBo,3,4,5\nName,Total\nCy,6\nscore,name\n7,Di", "Ann =1\nAnn =2\nBo =3\nBo =4\nBo =5\nDi =7\nnote f:7: passed over: it belongs to the table on line 6…"},
		"balls, no header":    {"10,1,9,2,8,3,7,4,6,5,0\nG5\nG5,(8)1", "A X 1/ 2/ 3/ 4/ 5- =79\nA -5 =5\nA -5 (8)1 =14"},
		"a colon for a slash": {"X:7/\n9-: X\n1: X", "1 X =10\nbad f:1: frame 2…\nbad f:2: frame 2…"},
		"a quoted note":       {"name,score,note\n\nAnn,150,\"new ball\nnice, smooth, long\"\nBo,160", "Ann =150\nBo =160"},
		"an open note":        {"name,score,note\nAnn,150,\"good\nBo,160", "Bo =160\nbad f:2: a quote…"},
		"more summaries":      {"week,name,event,score\nAverage,Ann,,1\n,Total w/ Hdcp,,2\n1,Ann,Total,3\n1,Kim Sum,Handicap league,4", "Kim Sum Handicap league =4\nnote f:2…\nnote f:3…\nnote f:4…"},
		"a team event":        {"type,score\nTeam,150", "A =150"},
		"surnames":            {"name,score\nAnn,1\nAnn Low,2\nKim,3\nKim Sum,4", "Ann =1\nAnn Low =2\nKim =3\nKim Sum =4"},
		"standings":           {"name,games,total\nAnn,2,250", "error: beside a count…"},
		"other series":        {"name,score 1,score 2,total\nAnn,100,110,210", "Ann =100\nAnn =110"},
		"only a total":        {"name,score,total\nAnn,,210\nBo,150,170", "Bo =150\nnote f:2: passed over a row with no game…"},
		"fills apart":         {"1,2,3,4,5,6,7,8,9,10\nX,X,X,X,X,X,X,X,X,X,8,1", "bad f:2: frame 10: the game stops here…"},
		"marks apart":         {"marks,note\nX,7/,9-\nX,7", "A X =10\nbad f:2: frame 2: the game stops here…"},
		"one id twice":        {"score,pinfall_id\n1,aaaaaaaaaaaaaaaa\n2,aaaaaaaaaaaaaaaa", "A =1\nbad f:3: an earlier row has the same…"},
		"merged dates":        {"date,score\n14 SEPT 2026,1\n,2", "A 2026-09-14 =1\nA 2026-09-14 =2\nnote f:3: from here on…"},
		"a bad row's date":    {"date,score\n03/04/2026,1\n25/04/2026,350\n14/03/0026,2", "A 2026-04-03 =1\nbad f:3…\nbad f:4…"},
		"series":              {"G2,Game 1,Gm3,Total\n160,150,,340\n-,170,NA,170", "A =150\nA =160\nA =170\nnote f:3: not bowled: game 3…"},
		"numbered":            {"name,1,2,3,total\nAnn,80,90,70,240", "Ann =80\nAnn =90\nAnn =70"},
		"unquoted list":       {"name,rolls\nAnn,10,7,3,9,0", "Ann X 7/ 9- =48"},
		"mismatch":            {"marks,score\n" + game + ",168", "bad f:2: the recorded total is 168, but the balls make 167"},

		"frames":          {frames + "X,7/,9-,X,-8,8/,-6,X,X,X 8 1,167", read},
		"lost zeros":      {frames + "X,73,90,X,8,82,6,X,X,X81,167", read},
		"either order":    {frames + "7,0,0,0,0,0,0,0,0,0,7", "A -7 -- -- -- -- -- -- -- -- -- =7\nnote f:2: frame 1: read \"7\" as -7, though 7- makes the same total"},
		"total settles":   {frames + "7/,7,0,0,0,0,0,0,0,0,24", "A 7/ 7- -- -- -- -- -- -- -- -- =24"},
		"tens settled":    {frames + "10,10,0,0,0,0,0,0,0,0,30", "A X X -- -- -- -- -- -- -- -- =30"},
		"unsettled":       {frames + "7/,7,X\n10,7/", "bad f:2: frame 2: \"7\" could be -7 or 7-…\nbad f:3: frame 1: \"10\" could be 1- or X…"},
		"stopped":         {frames + "X,10,7", "A X 1- 7 =19"},
		"a gap":           {frames + "X,,X\nX,451,X", "bad f:2: frame 2: a ball is missing…\nbad f:3: frame 2: there is a ball too many"},
		"a tenth as date": {frames + "X,X,X,X,X,X,X,X,X,4-Jul", "bad f:2: frame 10: a spreadsheet has turned this frame into a date…"},
		"nine frames":     {"F1,F2,F3,F4,F5,F6,F7,F8,F9,Total\n", "error: the header lacks a column for frame 10"},

		"counts":            {balls + "\n" + counts, read},
		"other spellings":   {ballHeader("Frame %d-%d") + "\n,X,7,/,9,,0,x,-,8,8.0,2,0,6,X,NA,X,-,X,8E+00,1", read},
		"a total alone":     {balls + ",score\nNA" + strings.Repeat(",", 21) + "113", "A =113"},
		"beside a strike":   {balls + "\n10,3\n,7,X", "bad f:2: frame 1, ball 2…\nbad f:3: frame 1, ball 1: the box is empty…"},
		"a row of dashes":   {balls + "\n" + strings.Repeat("-,", 21) + "\n" + counts, read + "\nnote f:2: passed over: a row of dashes…"},
		"leaves, splits":    {"Frame1Ball1Pins,Frame2Ball1Split,Frame2Ball2Split,Frame1Score," + ballHeader("Frame%dBall%d") + "\n10-7,1,1,9,8,1,7,2", "A (8){7-10}1 (7)2 =18"},
		"a leave as date":   {"Frame1Ball1Pins," + ballHeader("Frame%dBall%d") + "\n4-Jul,8,1", "bad f:2: frame 1, ball 1: a spreadsheet has turned this leave into a date…"},
		"day or month":      {"date,score\n03/04/2026,1\n4/4/2026,2", `error: "03/04/2026" on line 2 could be 3 April or 4 March…`},
		"settled later":     {"date,score\n03/04/2026,1\n13/04/2026,2", "A 2026-04-03 =1\nA 2026-04-13 =2"},
		"dates disagree":    {"date,score\n03/14/2026,1\n13/04/2026,2", "error: the dates disagree…"},
		"no such day":       {"date,score\n2026-02-30,1\n2026,2", "bad f:2: \"2026-02-30\" is not a date…\nbad f:3: \"2026\" is not a date…"},
		"other JSON":        {`{"games": []}`, "error: the file is JSON, but not a pinfall export…"},
		"a list of JSON":    {"[\n {\n \"score\": 140\n }\n]", "error: the file is JSON, but not a pinfall export…"},
		"lines of JSON":     {"{\"score\":1}\n{\"score\":2}", "error: the file is JSON, but not a pinfall export…"},
		"a bare form":       {"1,,\n2,,\n3,,\n4,,", "error: the file is neither a table with a known header nor a game a line; line 1…"},
		"initials":          {"S," + game + "\nG," + game + "\nO,7,X", "S " + game + " =167\nG " + game + " =167\nbad f:3: frame 1, ball 1…"},
		"a note like a row": {"name,score,notes\nAnn,150,\"Close one\nCy, 151, beat me\"\nBo,120,", "Ann =150\nBo =120\nnote f:2: check the quotes…"},
		"spaces and quotes": {"name;score\n \"Ann; Jr\" ; \"150\" \n\"Bo\" Li;\"160\"", "Ann; Jr =150\nbad f:3: a quote…"},
		"no list":           {`{"pinfall_export": 1}`, "error: the export has no list…"},
		"a newer export":    {`{"pinfall_export": 2}`, "error: the export was written by a newer pinfall…"},
		"an edited export":  {"{\n\"pinfall_export\":1,\"games\":[\n{\"marks\":\"X\"},\n{\n\"marks\":\"X\",\"total\":9},\n{}]}", "A X =10\nbad f:4: the recorded total…\nbad f:6: the game has neither…"},
	} {
		t.Run(name, func(t *testing.T) {
			expect(t, describe(strings.NewReader(c.file), sheet.Options{Bowler: "A"}), c.want)
			if len(c.file) < sheet.MaxLine {
				expect(t, describe(iotest.OneByteReader(strings.NewReader(c.file)), sheet.Options{Bowler: "A"}), c.want)
			}
		})
	}
}

func TestDateSpellings(t *testing.T) {
	for _, date := range []string{
		"2026-03-14", "2026/03/14", "20260314", "14.03.2026", "3-14-2026", "3/14/26", "14 Mar 2026", "14-MAR-26", "46095", "46095.8",
		"March 14 2026 08:26:55", "Sat, March 14th, 2026", "2026-03-14T23:30:00-05:00", "3/14/2026 7:30 PM",
		"14\u00a0March\u00a02026", "Mar\u00a014,\u00a02026\u202f7:30\u202fPM",
	} {
		expect(t, describe(strings.NewReader("date;score\n"+date+";1"), sheet.Options{Bowler: "A"}), "A 2026-03-14 =1")
	}
	expect(t, describe(strings.NewReader("date,score\n03/14/2026,1\n03/04/2026,2"), sheet.Options{Bowler: "A", Dates: sheet.DayFirst}),
		"A 2026-04-03 =2\nbad f:2: \"03/14/2026\" is not a date with the day first")
}

func TestWorkbook(t *testing.T) {
	book := excelize.NewFile()
	for name, rows := range map[string][][]any{
		"Sheet1": {{"Read me"}},
		"2026": {
			{"Spring"}, nil, {nil, "Name", "Date", 1, 2, 3, 4, 5, 6, 7, 8, 9, 10},
			{nil, "Ann", 46095 - 1462, "X", 73, 90, "X", -8, "8/", -6, "X", "X", "X81"}, nil,
			{nil, "Bo", nil, "X", "X", "X", "X", "X", "X", "X", "X", "X", 46207},
		},
	} {
		_, _ = book.NewSheet(name)
		for i, row := range rows {
			if err := book.SetSheetRow(name, fmt.Sprint("A", i+1), &row); err != nil {
				t.Fatal(err)
			}
		}
	}
	if err := book.SetWorkbookProps(&excelize.WorkbookPropsOptions{Date1904: new(true)}); err != nil {
		t.Fatal(err)
	}
	data, err := book.WriteToBuffer()
	if err != nil {
		t.Fatal(err)
	}
	expect(t, describe(bytes.NewReader(data.Bytes()), sheet.Options{}), "Ann 2026-03-14 "+game+" =167\n"+
		"bad f[\"2026\"]:6: frame 10: a spreadsheet has turned…")
	expect(t, describe(bytes.NewReader(data.Bytes()[:data.Len()/2]), sheet.Options{}), "error: the file cannot be read as an .xlsx workbook…")
}

func FuzzLoad(f *testing.F) {
	for _, file := range []string{
		"Ann: " + game, "name;date;marks;score\nAnn;3/14/26;" + game + ";167", frames + "X,73,90,10,8,82,6,X,X,X81,167",
		"f1b1pins,f1b1split," + ballHeader("f%db%d") + ",rules\n7-10,1,8,1", "G1,G2,rules\n1,2,duckpin", "frames,rules\n\"7\",duckpin",
		",Wk 1,,Wk 2\nName,1,2,1,2,Scratch\nAnn,150,a,0,0,150\n\nAverage,1,2,,x", "Balls,Game,Total,,Name\nX,150,190,,High\n\"a\nb\",1\nScore,Frames",
		"rules," + frames + "duckpin,73,10,7,X", `{"pinfall_export":1,"games":[{"marks":"X","total":10}]}`,
	} {
		f.Add([]byte(file))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		file, err := sheet.Load("f", bytes.NewReader(data), sheet.Options{Formats: formats.All, Bowler: "A"})
		if err != nil {
			return
		}
		for _, g := range file.Games {
			if g.Bowler == "" || g.Total() < 0 || g.Total() > 300 || len(g.Date) != 0 && len(g.Date) != len("2026-03-14") {
				t.Fatalf("read %+v", g)
			}
		}
	})
}
