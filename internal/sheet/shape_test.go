package sheet_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/sheet"
	"github.com/pinfall/pinfall/internal/sheet/formats"
)

// brief puts a reading on one line: each bowler's totals, with what else is known
// where it changes, then the lines that were refused or noted, and the unread columns.
func brief(file string, options sheet.Options) string {
	options.Formats, options.Bowler = formats.All, "A"
	r, err := sheet.Load("f", strings.NewReader(file), options)
	if err != nil {
		return "error: " + err.Error()
	}
	var words []string
	last := ""
	for _, g := range r.Games {
		about := strings.Join(strings.Fields(fmt.Sprint(g.Bowler, " ", strings.TrimPrefix(g.Date, "2026-"), " ", g.Event, " ", g.Location, " ", g.Ball, " ", g.Pattern)), " ")
		if g.Member != "" {
			about += " #" + g.Member
		}
		if g.Lane != "" {
			about += " lane " + g.Lane
		}
		if g.Week > 0 {
			about += fmt.Sprint(" w", g.Week)
		}
		if about != last {
			words, last = append(words, about), about
		}
		if g.Unbowled != "" {
			words = append(words, string(g.Unbowled))
		} else {
			words = append(words, fmt.Sprint(g.Total()))
		}
	}
	for _, bad := range r.Bad {
		words = append(words, fmt.Sprint("bad:", bad.Line))
	}
	for _, note := range r.Notes {
		words = append(words, fmt.Sprint("note:", note.Line))
	}
	for _, tab := range r.Tabs {
		for _, c := range tab.Columns {
			if c.Unread() && tab.PassedOver == "" {
				words = append(words, "unread:"+strings.TrimPrefix(c.Name(), "column "))
			}
		}
		if tab.PassedOver != "" {
			words = append(words, "tab:"+tab.Name)
		}
	}
	return strings.Join(words, " ")
}

type cases map[string]struct{ file, want string }

func (all cases) run(t *testing.T, options sheet.Options) {
	for name, c := range all {
		t.Run(name, func(t *testing.T) { expect(t, brief(c.file, options), c.want) })
	}
}

func TestListsAndRowsThatRestateGames(t *testing.T) {
	cases{
		"a titled block":   {named + "\nHigh Rollers\nCy,160,161,150", namedRead + " Cy 160 161 150"},
		"ahead by chance":  {named + "Cy,151,192,133", namedRead + " Cy 151 192 133"},
		"a note":           {"Name,G1,G2,Notes\nAnn,150,160,Bo absent\nBo,140,140,blind score", "Ann 150 160 note:3"},
		"a blind opponent": {"Name,G1,G2,Opponent\nAnn,150,160,Blind", "Ann 150 160 unread:Opponent"},
	}.run(t, sheet.Options{})
}

func TestADoubtfulRowIsReadWithANote(t *testing.T) {
	cases{
		"a bad week":         {weeks + "3,40,45,50", weeksRead + " A w3 40 45 50"},
		"a bad night":        {named + "Ann,40,45,50", namedRead + " Ann 40 45 50"},
		"two alike":          {named + "Cy,150,150,", namedRead + " Cy 150 150"},
		"a gutter game":      {"Name,Marks\nAnn,X X\nBo,X 9/\nCy,--", "Ann 30 Bo 30 Cy 0"},
		"known to be absent": {"G1,G2,G3,Scratch\n150,160,170,480\n140,140,140,0", "A 150 160 170 note:3"},
	}.run(t, sheet.Options{})
}

func TestWhatARowTakesFromAbove(t *testing.T) {
	cases{
		"ditto":              {named + `"""",101,102,103`, namedRead + " 101 102 103"},
		"dates between":      {"Name,G1,G2\n14 March 2026\nAnn,150,160\n21 March 2026\nAnn,141,182", datedRead},
		"a week and date":    {"Week 2 - 14 March 2026\nG1,G2\n150,160", "A 03-14 w2 150 160"},
		"a season's start":   {"14 March 2026\nG1,G2\n150,160\n141,182", "A 150 160 141 182"},
		"a date once":        {"Date,Score\n2026-03-14,150\n,160\n2026-03-21,141\n\"\"\"\",182", "A 03-14 150 160 A 03-21 141 182 note:3"},
		"a date for a team":  {"Week,Date,Name,G1\n1,2026-03-14,Ann,150\n,,Bo,160\n,,Ann,141\n,,Cy,182", "Ann 03-14 w1 150 Bo 03-14 w1 160 Ann 141 Cy 182 note:3 note:4"},
		"a number again":     {"Date,Game,Score\n2026-03-14,1,150\n,2,160\n,1,141", "A 03-14 150 160 A 141 note:3 note:4"},
		"a date by itself":   {"Date,Game,Score\n2026-03-14,,\n,1,150\n,2,160", "A 03-14 150 160 note:3"},
		"an absentee's date": {"Date,Name,Score\n2026-03-14,Ann,150\n2026-03-21,Ann (abs),140\n,Bo,160", "Ann 03-14 150 Bo 03-21 160 note:3 note:4"},
		"another week":       {"Week,Date,Score\n1,2026-03-14,150\n2,,160", "A 03-14 w1 150 A w2 160 note:3"},
		"a bowler's block":   {"Ann\nWeek,G1,G2\n1,150,160\n\nBo\nWeek,G1,G2\n1,141,182", "A w1 150 160 141 182 note:5"},
		"a dated playoff":    {"Week,Date,G1,G2\n1,2026-03-14,150,160\nPlayoff,2026-03-21,141,182", "A 03-14 w1 150 160 A 03-21 141 182 note:3"},
	}.run(t, sheet.Options{})
}

const (
	weeks     = "Week,G1,G2,G3\n1,150,160,170\n2,141,182,123\n"
	weeksRead = "A w1 150 160 170 A w2 141 182 123"
	named     = "Name,G1,G2,G3\nAnn,150,160,170\nBo,141,182,123\n"
	namedRead = "Ann 150 160 170 Bo 141 182 123"
	dated     = "Name,Date,G1,G2\nAnn,2026-03-14,150,160\nAnn,2026-03-21,141,182\n"
	annScores = "Name,Score\nAnn,150\n"
	twoSeries = "Name,G1,G2\nAnn,150,160\nBo,141,182"
	datedRead = "Ann 03-14 150 160 Ann 03-21 141 182"
)

func TestRowsThatAreNotGames(t *testing.T) {
	cases{
		"words for a week":         {weeks + "Schnitt,145,171,146\nBestes Spiel,150,182,170\n平均,1,2,3", weeksRead + " note:4 note:5 note:6"},
		"words and a number":       {weeks + "Last 3,145,171,146\n3 game avg,1,2,3", weeksRead + " note:4 note:5"},
		"a misspelt date":          {dated + "Ann,28 Marhc 2026,145,171", datedRead + " bad:4"},
		"after a summary":          {dated + "Average,,145,171\nVorgabe,,40,41", datedRead + " note:4 note:5"},
		"weeks as banners":         {"Week 1\nName,Score\nAnn,150\n\nWeek 2\nAnn,160", "Ann w1 150 Ann w2 160"},
		"absent by name":           {named + "Cy (absent),1,2,3\nBlind,1,2,3\nVacant Vacant,1,2,3", namedRead + " note:4 note:5 note:6"},
		"teams apart":              {named + "Team total,291,342,293\n\nLow,100,101,102\nMax,90,91,92", namedRead + " Low 100 101 102 Max 90 91 92 note:4"},
		"Low, the bowler":          {"Name,Score\nAnn,150\nLow,120\nMax,170\nHigh,140", "Ann 150 Low 120 Max 170 High 140"},
		"Low, undated":             {dated + "Low,,99,98", datedRead + " Low 03-21 99 98 note:4"},
		"an average by chance":     {"Name,Score\nAnn,150\nBo,170\n\nCy,160", "Ann 150 Bo 170 Cy 160"},
		"totals below":             {weeks + "\nName,Games,Total\nAnn,2,290", weeksRead + " note:6"},
		"standings above":          {"Games,Total,Average\n6,926,154\n\n" + weeks, weeksRead},
		"a break in the season":    {weeks + "\nChristmas,no,bowling,tonight\n3,99,98,97", weeksRead + " A w3 99 98 97 note:5"},
		"weeks as titles":          {"Week 1\n" + named + "\nWeek 2\n" + named, "Ann w1 150 160 170 Bo w1 141 182 123 Ann w2 150 160 170 Bo w2 141 182 123"},
		"a box that touches":       {"G1,G2,Stats,\n150,160,Average,155\n141,182,Total,633", "A 150 160 141 182 unread:Stats unread:D"},
		"spacers":                  {"Name,,Date,,G1,G2,,League\nAnn,,2026-03-14,,150,160,,Owls", "Ann 03-14 Owls 150 160"},
		"a Markdown table":         {"| Name | Score |\n|-|-|\n| Ann | 150 |", "Ann 150"},
		"a Markdown rule":          {"|-|-|\n| :-- | --: |\nX X\n|--|--|--|--|--|--|--|--|--|--|", "A 30 0 note:1 note:2"},
		"absences":                 {"Name,G1,G2,G3\nAnn,A150,142b,(abs)\nBo,v120,Blind 140,170\nVACANT 2,120,120,120\nVacanti,1,2,3", "Bo 170 Vacanti 1 2 3 note:2 note:3 note:4 note:5"},
		"an absence for a game":    {"Name,Marks,Score\nAnn,,a150\nBo,absent,\nCy,X,", "Cy 10 note:2 note:3"},
		"zeros":                    {"Name,G1,G2,G3\nAnn,0,0,0\nBo,0,150,\nCy,0,0,", "Bo 0 150 note:2 note:3 note:4"},
		"a scratch series":         {"G1,G2,G3,Scratch\n150,160,170,480\n150,160,170,320\n150,150,170,320\n150,160,170,481\na150,160,170,330", "A 150 160 170 150 170 160 170 bad:4 bad:5 note:3 note:6"},
		"a series with a handicap": {"G1,G2,Series,Total\n150,160,160,390", "A 150 160 unread:Series unread:Total"},
		"TRUE":                     {"Name,Score\nAnn,TRUE\nBo,150\nCy,FALSE", "Bo 150 bad:2 bad:4"},
		"TRUE in a series":         {weeks + "3,TRUE,TRUE,TRUE", weeksRead + " bad:4"},
		"a quote in the last row":  {"Name,Score\nAnn,150\n\"Bo,160", "Ann 150 bad:3"},
		"a quote in the last cell": {"Name,Score\nAnn,150\nBo,\"160\n", "Ann 150 bad:3"},
	}.run(t, sheet.Options{})
}

func TestColumns(t *testing.T) {
	cases{
		"a lane for each game":  {"G1,Lane,G2,Lane\n150,7,160,8", "A lane 7 150 A lane 8 160"},
		"numbered lanes":        {"G1,G2,G3,Lane 1,Lane 2,Ball G2,Ball G1\n150,160,170,7,8,Red,Blue", "A Blue lane 7 150 A Red lane 8 160 A 170"},
		"two kinds of ball":     {"G1,G2,Strike Ball,Spare Ball\n150,160,Red,Blue", "A Red 150 160 unread:Spare Ball"},
		"lanes as a date":       {"Score,Lanes\n150,8-Jul\n160,11-12", "A 150 A lane 11-12 160 note:2"},
		"errors":                {"Name,Date,Event,Score\n#REF!,,,1\nAnn,#N/A,,2\nBo,2026-03-14,#¡VALOR!,150", "Bo 03-14 150 bad:2 bad:3 note:4"},
		"substitutes":           {"Name,Score\nKit (sub),150\nKit [Sub for Bo],160\nKit - substitute,170\nSub: Kit,171\n(sub) Kit,172\nKit (Subaru),180", "Kit 150 160 170 171 172 Kit (Subaru) 180"},
		"a blind score for all": {"Name,Score,Blind\nAnn,150,140", "Ann 150 unread:Blind"},
		"a tick for members":    {"Name,Member,Score\nAnn,1,150", "Ann 150 note:0 unread:Member"},
		"no header":             {"2026-03-14,150,160\n2026-03-21,141,182", "error: no column holds games; it looks like a table with no header"},
		"names and no header":   {"Ann,150,160\nBo,141,182", "error: no column holds games; it looks like a table with no header"},
		"a team's name":         {"Team Name,Name,Score\nOwls,Ann,150", "Ann 150"},
		"weeks in words":        {"Wk #,Score\nWeek 1,150\nWk 2,160", "A w1 150 A w2 160"},
		"names in parts":        {"Last,First,Score\nLee,Ann,150\n,Bo,160", "Ann Lee 150 Bo 160"},
		"name and surname":      {"Name,Surname,Score\nAnn,Lee,150", "Ann Lee 150"},
		"balls, the game":       {"Balls,Score\nX X,30", "A 30"},
		"scratch":               {"Score,Scratch,Hdcp\n190,150,40", "A 150 unread:Score unread:Hdcp"},
		"over the average":      {"Score,Average,+/-\n160,150,10", "A 160 unread:Average unread:+/-"},
		"dashes":                {"Name,-1-,-2-,-3-,Total\nAnn,60,70,80,210", "Ann 60 70 80 unread:Total"},
		"words for numbers":     {"First,Second,Third Game\n60,70,80", "A 60 70 80"},
		"handicap games":        {"G1,G1 Hdcp,G2,G2 Hdcp\n150,190,160,200", "A 150 160 unread:G1 Hdcp unread:G2 Hdcp"},
		"full-width":            {"Ｎａｍｅ,Ｄａｔｅ,Ｇａｍｅ １,Game ２\nAnn,２０２６／３／１４,１５０,１６０", "Ann 03-14 150 160"},
		"weeks across":          {"Name,W1G1,W1G2,W1 Total,Week 2 Game 1,Week 2 Game 2\nAnn,150,160,310,141,", "Ann w1 150 160 Ann w2 141 unread:W1 Total"},
		"under weeks":           {",Week 3,,,Week 4\nName,Game 1,Game 2,Total,Game 1,Game 2,Total\nAnn,150,160,310,0,0,0", "Ann w3 150 160 note:3 unread:Total unread:Total"},
		"under dates":           {"Name,3/14/2026,,,3/21/2026,\n,G1,G2,,G1,G2\nAnn,150,160,,141,182", datedRead},
		"under both":            {"Week,1,,2,\nDate,2026-03-14,,2026-03-21,\nName,G1,G2,G1,G2\nAnn,150,160,141,182", "Ann 03-14 w1 150 160 Ann 03-21 w2 141 182"},
		"under one date":        {",2026-03-14\nName,G1,G2\nAnn,150,160", "Ann 03-14 150 160"},
		"numerals under weeks":  {",Week 1,,Week 2,\nName,1,2,1,2\nAnn,150,160,141,182", "Ann w1 150 160 Ann w2 141 182"},
		"numerals under dates":  {",2026-03-14,,2026-03-21,\nName,1,2,1,2\nAnn,150,160,141,182", datedRead},
		"blocks of weeks":       {",Wk 1,,Wk 2\nName,G1,G2,G1,G2\nAnn,1,2,3,4\n\n,Wk 3,,Wk 4\nName,G1,G2,G1,G2\nAnn,5,6,7,8", "Ann w1 1 2 Ann w2 3 4 Ann w3 5 6 Ann w4 7 8"},
		"under nothing":         {"Name,G1,G2,G1,G2\nAnn,1,2,3,4", "error: columns B and D…"},
		"under Games":           {"Name,Games,,,Total\n,1,2,3,\nAnn,60,70,80,210", "Ann 60 70 80 unread:Total"},
		"scratch and handicap":  {",Scratch,,Handicap,\nName,G1,G2,G1,G2\nAnn,150,160,190,200", "Ann 150 160 unread:Handicap G1 unread:Handicap G2"},
		"games with two parts":  {"Name,Game 1,,Game 2,\n,Scratch,Hdcp,Scratch,Hdcp\nAnn,150,190,160,200", "Ann 150 160 unread:Hdcp unread:Hdcp"},
		"names over two rows":   {"First,Last,,\nName,Name,Date,Score\nAnn,Lee,2026-03-14,150", "Ann Lee 03-14 150"},
		"a title and a year":    {"Scores\n2026\nName,Score\nAnn,150", "Ann 150"},
		"two players a row":     {"Player 1,Score 1,Player 2,Score 2\nAnn,150,Bo,120", "error: columns A and C…"},
		"bowler and surname":    {"Bowler,Last Name,Score\nAnn,Lee,150\nBo Ray,Ray,120", "Ann Lee 150 Bo Ray 120"},
		"a title is no header":  {"League:,Owls\nName,Score\nAnn,150", "Ann 150"},
		"the tenth's total":     {ballHeader("Frame%dBall%d") + ",Frame9Score,Frame10Score\n" + counts + ",148,167\n" + counts + ",148,168", "A 167 bad:3 unread:Frame9Score"},
	}.run(t, sheet.Options{})
}

func TestColumnsChosenByHand(t *testing.T) {
	choose := func(columns map[string]sheet.Role) sheet.Options {
		return sheet.Options{Choices: sheet.Choices{Columns: columns}}
	}
	expect(t, brief("Liga\nNOMBRE;Sem;Uno;Dos;Total\nAnn;1;150;160;310\nAnn;Media;150;160;", choose(map[string]sheet.Role{
		"nombre": sheet.Bowler, "Sem": sheet.Week, "Uno": "game-1", "D": "game-2",
	})), "Ann w1 150 160 note:4 unread:Total")
	expect(t, brief("Ann,150,x\nBo,160,y", choose(map[string]sheet.Role{"A": sheet.Bowler, "B": sheet.Score})), "Ann 150 Bo 160 unread:C")
	expect(t, brief("Ann,League,150\nBo,Open,160", choose(map[string]sheet.Role{"A": sheet.Bowler, "C": sheet.Score})), "Ann 150 Bo 160 unread:B")
	expect(t, brief(",Ann,,Bo,\nWeek,G1,G2,G1,G2\n1,150,160,141,182", sheet.Options{Choices: sheet.Choices{BowlerColumns: true}}), "Ann w1 150 160 Bo w1 141 182")
	expect(t, brief("Score,Total\n150,190", choose(map[string]sheet.Role{"Total": sheet.Score})), "A 190 unread:Score")
	expect(t, brief(weeks+"Final,1,2,3", choose(map[string]sheet.Role{"Week": sheet.Ignore})), "A 150 160 170 141 182 123 1 2 3 note:4")
	expect(t, brief(weeks+"Final,1,2,3", sheet.Options{Choices: sheet.Choices{Rows: map[sheet.Place]bool{{Line: 2}: false, {Line: 4}: true}}}),
		"A w2 141 182 123 A 1 2 3 note:2 note:4")
}

func TestALeagueKeepsWhatWasNotBowled(t *testing.T) {
	cases{
		"marks":       {"Week,Name,G1,G2,G3\n1,Ann,150,a,\n1,Vacant,,,\n1,Bo,v120,ABS,160\n2,Ann,,,", "Ann w1 150 absent blank Vacant w1 vacant vacant vacant Bo w1 vacant absent 160"},
		"names":       {"Name,G1,G2\nBo (abs),140,140\nBlind,130,130", "Bo absent absent Blind vacant vacant"},
		"a column":    {"Name,G1,G2,Absent\nAnn,150,160,yes\nBo,,,yes", "Ann absent absent Bo absent absent note:0"},
		"a week once": {"Week,Name,G1\n1,Vacant,\n,Vacant,\n,Ann,150", "Vacant w1 vacant vacant Ann w1 150 note:3"},
		"scratch":     {"Name,G1,G2,Scratch Series\nAnn,150,160,160", "Ann absent 160"},
	}.run(t, sheet.Options{KeepUnbowled: true})
}

func TestDatesWithNoYear(t *testing.T) {
	cases{
		"into the next":    {"Date,Score\n12/16,1\n1/13,2", "A 2025-12-16 1 A 01-13 2"},
		"by bowler":        {"Name,Date,Score\nAnn,16 Sep,1\nAnn,Apr 7,2\nBo,16 Sep,3\nCy,3 Mar,4", "Ann 2025-09-16 1 Ann 04-07 2 Bo 2025-09-16 3 Cy 03-03 4"},
		"the newest first": {"Date,Score\n13.1.,1\n16.12.,2", "A 2025-01-13 1 A 2024-12-16 2"},
		"across the page":  {",Dec 16,,Jan 13,\nName,G1,G2,G1,G2\nAnn,1,2,3,4", "Ann 2025-12-16 1 2 Ann 01-13 3 4"},
		"no leap year":     {"Date,Score\n2/28,1\n2/29,2", "A 2025-02-28 1 bad:3"},
	}.run(t, sheet.Options{Choices: sheet.Choices{Year: 2025}})
	expect(t, brief("Date,Score\n12/16,1", sheet.Options{}), `error: "12/16" on line 2 has no year`)
	expect(t, brief("Date,Score\n12/16,1\n12/23/2026,2", sheet.Options{}), "A 12-23 2 bad:2")
}

func TestFivePin(t *testing.T) {
	cases{
		"letters":   {"HP,5,5,X\nAl,CO,5", "A 30 Al 15"},
		"aces":      {frames + "A22,H55", "A 30"},
		"totals":    {"Total\n320\n450", "A 320 450"},
		"pins down": {"Pins,Total\n160,231\n171,260", "A 231 260 note:0 unread:Pins"},
	}.run(t, sheet.Options{Rules: pinfall.FivePin})
}
