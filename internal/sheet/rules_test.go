package sheet_test

import (
	"strings"
	"testing"

	"github.com/pinfall/pinfall/internal/sheet"
)

// TestEachRule holds each rule to its cases, and shows that they need it. What
// a rule must leave alone is among the layouts of the other tests.
func TestEachRule(t *testing.T) {
	for _, rule := range sheet.RuleNames() {
		if len(ruleCases[rule]) == 0 {
			t.Errorf("the rule %s has no cases", rule)
		}
		options := sheet.Options{Choices: sheet.Choices{BowlerColumns: rule == "bowler's-column"}}
		for name, c := range ruleCases[rule] {
			t.Run(rule+"/"+name, func(t *testing.T) {
				with := brief(c.file, options)
				expect(t, with, c.want)
				defer sheet.Without(rule)()
				if brief(c.file, options) == with {
					t.Error("it reads the same without the rule")
				}
			})
		}
	}
}

var ruleCases = map[string]cases{
	"box": {
		"a box on the right":     {"Week,G1,G2,,Name,Score\n1,150,160,,Average,155\n2,141,182,,High,182\n,,,,Low,141", "A w1 150 160 A w2 141 182 note:0 unread:Name unread:Score"},
		"a box of names":         {"Name,Score,,Name,Total\nAnn,150,,Ann,290\nBo,160,,Bo,160\nAnn,140", "Ann 150 Bo 160 Ann 140 note:0 unread:Name unread:Total"},
		"a box on the left":      {"Average,155,,Name,Score\nHigh game,160,,Ann,150\nTotal,310,,Bo,160", "Ann 150 Bo 160 note:0 unread:Average unread:155"},
		"a box names the bowler": {"Week,Score,,Bowler,Zed\n1,150,,Average,155\n2,160,,Games,2", "A w1 150 A w2 160 note:0 unread:Bowler unread:Zed"},
	},
	"bowler's-column": {
		"a column each": {"Date,Ann,Max,Total\n2026-03-14,150,160,310\n2026-03-21,,a140,140", "Ann 03-14 150 Max 03-14 160 note:0 note:3 unread:Total"},
		"a series each": {"Week,Ann G1,Ann G2,Bo 1,Bo 2\n1,150,160,141,182", "Ann w1 150 160 Bo w1 141 182 note:0"},
	},
	"series-in-a-cell": {
		"under Games":    {"Name,Games\nAnn,\"150, 160, 170\"\nBo,141/a140/123", "Ann 150 160 170 Bo 141 123 note:0 note:3"},
		"over summaries": {"Week,Name,Games\n1,Ann,150/160\n,Low,141/182\nAverage,,158\nHigh game,,182", "Ann w1 150 160 Low w1 141 182 note:0 note:3 note:4 note:5"},
		"beside a total": {"Name;Scores;Total\nAnn;150 160;310\nBo;141-182;323\nCy;170;170", "Ann 150 160 Bo 141 182 Cy 170 note:0 unread:Total"},
	},
	"absences": {
		"a status":      {"Name,G1,G2,Status\nAnn,150,160,\nBo,140,140,Absent", "Ann 150 160 note:0 note:3"},
		"yes and no":    {"Name,G1,G2,Absent?\nAnn,150,160,N\nBo,140,141,Y\nCy,1,2,maybe\nDi,170,171,", "Ann 150 160 Di 170 171 bad:4 note:0 note:3"},
		"a letter":      {"Name,Score,A/P\nAnn,150,P\nBo,140,A", "Ann 150 note:0 note:3"},
		"a tick":        {"Name,Score,Blind\nAnn,150,\nBo,140,x", "Ann 150 note:0 note:3"},
		"who was there": {"Name,Score,Present (Y/N)\nAnn,150,TRUE\nBo,140,FALSE", "Ann 150 note:0 note:3"},
		"for each game": {"Name,G1,G1 Abs,G2,G2 Abs\nAnn,150,1,160,0", "Ann 160 note:0 note:2"},
	},
	"member-numbers": {
		"an association's": {"Name,USBC #,Score\nAnn,0012-345,150\nBo,,160", "Ann #0012-345 150 Bo 160 note:0"},
	},
	"dates-for-weeks": {
		"telling words":    {"Bowler's Name,Week of,Tournament Name,Bowling Centre,Oil Pattern,Ball Used,Scratch Score\nAnn,2026-03-14,Open,Elm,Long,Red,150", "Ann 03-14 Open Elm Red Long 150 note:0"},
		"dates under Week": {"Week,Score\n2026-03-14,150", "A 03-14 150 note:0"},
	},
	"centre-for-lane": {
		"lanes and a ball": {"Lanes,House Ball,First Ball,Score\nElm Lanes,Red,8,150", "A Elm Lanes Red 150 note:0 note:0 unread:First Ball"},
	},
	"score-for-number": {
		"a game and handicap": {"Name,Game,Hdcp,Total\nAnn,150,40,190", "Ann 150 note:0 unread:Hdcp unread:Total"},
	},
	"balls-as-equipment": {
		"balls, the equipment": {"Balls,Score\nRed Comet,150", "A Red Comet 150 note:0"},
		"balls beside marks":   {"Balls,Marks\n15,X X", "A 15 30 note:0"},
	},
	"contradicted": {
		"words that mislead": {"Name,Date of Birth,League Average,High Score,Bowler ID,Game Type,Day,Score\nAnn,1990-01-01,160,200,7,Open,Tuesday,150", "Ann 150 note:0 unread:Date of Birth unread:League Average unread:High Score unread:Bowler ID unread:Game Type unread:Day"},
		"a count of frames":  {"Frames,Score\n10,150", "A 150 note:0 unread:Frames"},
		"a player's number":  {"Player,Name,Score\n1,Ann,150", "Ann 150 note:0 unread:Player"},
	},
	"sum-beside-score": {
		"a series": {"Date,Pins,Total Score\n2026-03-14,150,310\n2026-03-14,160,310", "A 03-14 150 160 note:0 unread:Total Score"},
	},
	"total-with-handicap": {
		"pins and a handicap": {"Pins,Handicap,Total\n150,40,190", "A 150 note:0 unread:Handicap unread:Total"},
		"more than can fall":  {"Pins,Total\n96,140\n121,150", "A 96 121 note:0 unread:Total"},
		"a child's handicap":  {"Week,Pins,Total\n1,80,190\n1,71,181\n2,90,201\n2,65,176", "A w1 80 71 A w2 90 65 note:0 unread:Total"},
		"a running total":     {"Pins,Total\n80,80\n71,151\n90,241", "A 80 71 90 note:0 unread:Total"},
	},
	"pins-knocked-down": {
		"beside strikes":   {"Strikes,Spares,Pins,Total\n3,4,96,153\n6,1,104,127", "A 153 127 note:0 unread:Strikes unread:Spares unread:Pins"},
		"beside the balls": {"Total Pins,Marks,Total\n20,X X,30", "A 30 note:0 unread:Total Pins"},
	},
	"frame-a-row": {
		"filled in":             {"Frame,Ball 1,Ball 2,Score\n1,7,2,9\n2,X,,28\n3,9,0,37", "error: it looks like a score sheet with a row for each frame…"},
		"blank":                 {"Frames,Ann,Bo\n1,,\n2,,\n3,,", "error: it looks like a score sheet with a row for each frame…"},
		"with unknown headings": {"Frame,Uno,Dos\n1,7,2\n2,7,2\n3,7,2\n4,7,2\n5,7,2\n6,7,2\n7,1,1\n8,1,1\n9,0,1\n10,X,X,X", "error: it looks like a score sheet with a row for each frame…"},
	},
	"standings": {
		"alone": {"Name,Games,Total\nAnn,2,250", "error: beside a count of games…"},
	},
	"figures": {
		"standings":          {workbook("Top", grid("Name,Total,Average\nAnn,1840,153"), "S", grid(annScores)), "Ann 150 tab:Top"},
		"averages by game":   {workbook("S", grid(dated), "By game", grid("Name,G1,G2\nAnn,145.5,171")), datedRead + " tab:By game"},
		"formulas over tabs": {workbook("S", grid(dated), "All", grid("Name,Score\nAnn,"+formula("AVERAGE(S!C2:D3)", ""))), datedRead + " tab:All"},
	},
	"records": {
		"records": {workbook("S", grid(dated), "Best", grid("Record,Score\nHigh game,182\nAverage,158")), datedRead + " tab:Best"},
	},
	"side-by-side": {
		"two tables side by side": {"Name,G1,G2,,Name,G1,G2\nAnn,150,160,,Bo,141,182", "error: two tables of games stand side by side…"},
	},
	"sum-of-columns": {
		"a sum":              {"Name,Uno,Dos,Tres,Total\nAnn,60,70,80,210", `error: "Total" is the sum of "Uno", "Dos", "Tres", so it is not a game`},
		"a sum called score": {"Name,Real,Lane fee,Bonus,Score\nAnn,150,3,40,190", `error: "Score" is the sum of "Real", "Bonus"…`},
		"a scratch sum":      {"Spiel 1,Spiel 2,Scratch\n110,120,230", `error: "Scratch" is the sum of…`},
	},
	"words-for-when": {
		"words for a date":        {dated + "Ann,Moyenne,145,171\n,Top 5,1,2", datedRead + " note:4 note:5"},
		"an unknown first column": {"Woche,G1,G2\n1,150,160\n2,141,182\nVorgabe,40,40", "A 150 160 141 182 note:4 unread:Woche"},
		"unknown dates":           {"Fecha,G1,G2\n2026-03-14,150,160\nMejor,40,40", "A 150 160 note:3 unread:Fecha"},
		"a total for a number":    {"Name,Game,Score\nAnn,1,100\nAnn,2,110\nAnn,Series,210", "Ann 100 110 note:4"},
	},
	"named-as-figure": {
		"one figure of all": {named + "\nHigh,182", namedRead + " note:5"},
		"a dated total":     {dated + "Total,2026-03-21,141,182", datedRead + " note:4"},
	},
	"labelled": {
		"in the event's column": {"Event,Score\nOpen,150\nOpen,160\nGrand total,99", "A Open 150 160 note:4"},
	},
	"formulas": {
		"a row of formulas": {workbook("S", grid(annScores+"Bo,160\nMedia,"+formula("ROUND(AVERAGE(B2:B3))", "155")+"\nMejor,"+formula("MAX(B$2:B$3)", ""))), "Ann 150 Bo 160 note:4 note:5"},
	},
	"frame-numbers": {
		"under the header": {frames + "1,2,3,4,5,6,7,8,9,10,\nX,X", "A 30 note:2"},
	},
	"other-table": {
		"dated averages":  {dated + "\nName,Month,Average,High\nAnn,2026-04-01,158,182", datedRead + " note:5 note:6"},
		"dated handicaps": {dated + "\nName,Date,Hdcp 1,Hdcp 2\nAnn,2026-03-14,170,180", datedRead + " note:5 note:6"},
		"a titled list":   {named + "\nAverages\nAnn,160\nBo,148", namedRead + " note:6 note:7"},
		"standings below": {dated + "\nBowler,Average,High,Games\nAnn,158,182,4", datedRead + " note:5 note:6"},
	},
	"night's-totals": {
		"a team's night": {"Week,Name,G1,G2\n1,Ann,150,160\n1,Bo,120,130\n1,Cats,270,290\n2,Ann,1,2", "Ann w1 150 160 Bo w1 120 130 Ann w2 1 2 note:4"},
	},
	"handicap-added": {
		"with handicap": {dated + "Ann +hdcp,2026-03-21,161,202", datedRead + " note:4"},
	},
	"above-the-games": {
		"with no balls":       {"Event,Date," + ballHeader("f%db%d") + ",Pinfall\nAll Events" + strings.Repeat(",", 23) + "5064\n,2026-03-14," + counts + ",167", "A 03-14 167 note:2"},
		"averages":            {"Week,G1,G2\n,145,171\n1,150,160\n2,141,182", "A w1 150 160 A w2 141 182 note:2"},
		"in another language": {"Name,G1,G2\nSumme,291,342\nAnn,150,160\nBo,141,182", "Ann 150 160 Bo 141 182 note:2"},
	},
	"headings": {
		"of a list": {named + "\nWer,Schnitt,Bestes,Spiele\nAnn,160,170,3", namedRead + " note:5 note:6"},
	},
	"set-apart": {
		"nothing after a gap": {weeks + "\n,100,101,102\n,50,50,50\n3,99,98,97", weeksRead + " A w3 99 98 97 note:5 note:6"},
		"a name after a gap":  {dated + ",,,\nAnn,,100,101", datedRead + " note:5"},
	},
	"among-summaries": {
		"foreign, under names": {named + "\nPromedio,145.5,171,146.5\nVentaja,40,40,40", namedRead + " note:5 note:6"},
		"bare after a summary": {"Name,G1,G2,Series\nAnn,150,160,310\nTotal,150,160,310\nVentaja,40,41,\nBo,101,102,203", "Ann 150 160 Bo 101 102 note:3 note:4 unread:Series"},
		"points after totals":  {named + "Total,291,342,293\nPunkte,1,0,1\nCy,100,101,102", namedRead + " Cy 100 101 102 note:4 note:5"},
	},
	"sums-up": {
		"averages with no gap":    {weeks + ",145,171,147", weeksRead + " note:4"},
		"foreign totals":          {named + "Summe,291,342,293\nCy,100,101,102", namedRead + " Cy 100 101 102 note:4"},
		"foreign, in name column": {dated + "Snitt,,145,171", datedRead + " note:4"},
		"highs after a summary":   {named + "Summe,291,342,293\nBestes,150,182,170", namedRead + " note:4 note:5"},
		"Low, the figure":         {named + "Average,145,171,146\nHigh,150,182,170\nLow,141,160,123", namedRead + " note:4 note:5 note:6"},
	},
	"struck-out": {
		"for every ball": {frames + "-,-,-,-,-,-,-,-,-,-\nX,X", "A 30 note:2"},
	},
	"hidden-row": {
		"by a filter": {workbook("S", strings.Replace(grid(annScores), `r="2"`, `r="2" hidden="1"`, 1)), "Ann 150 note:2"},
	},
	"rows-in-a-cell": {
		"two stray quotes": {"Name,Score,Notes\nAnn,150,\"great\nBo,160,ok\nCy,170,moved 2\"", "Ann 150 note:2"},
	},
	"triplicate": {
		"a handicap":          {named + "Spot,112,112,112", namedRead + " Spot 112 112 112 note:4"},
		"an unmarked absence": {weeks + "3,140,140,140", weeksRead + " A w3 140 140 140 note:4"},
	},
	"lacks-when": {
		"a game with no week": {weeks + ",100,101,102", weeksRead + " A 100 101 102 note:4"},
	},
	"far-below": {
		"points":          {named + "Punkte,1,2,1", namedRead + " Punkte 1 2 1 note:4"},
		"no label at all": {"G1,G2\n150,160\n141,182\n40,41", "A 150 160 141 182 40 41 note:4"},
		"one column":      {"Name,Score\nAnn,150\nBo,160\nSpot,40", "Ann 150 Bo 160 Spot 40 note:4"},
	},
	"tab-with-handicap": {
		"the same games": {workbook("Handicap", grid("Name,G1,G2\nAnn,170,180\nBo,171,212"), "Scratch", grid(twoSeries)), "Ann 150 160 Bo 141 182 tab:Handicap"},
	},
	"tab-of-sums": {
		"a tab of sums": {workbook("S", grid(dated), "T", grid("Date,Score\n2026-03-14,"+formula("S!C2+S!C3", "291"))), datedRead + " tab:T"},
	},
	"repeated-tab": {
		"best games": {workbook("Best", grid("Name,Date,Score\nAnn,2026-03-21,182"), "S", grid(dated)), datedRead + " tab:Best"},
	},
	"row-each": {
		"a figure each": {workbook("S", grid(dated), "All", grid("Name,Score\nAnn,158")), datedRead + " tab:All"},
	},
	"named-a-summary": {
		"named a summary": {workbook("Stats", grid("Monat,Score\nMärz,158\nApril,1.5"), "S", grid(weeks)), weeksRead + " tab:Stats"},
	},
	"night-of-zeros": {
		"zeros, a row each": {"Week,Score\n1,0\n1,150\n2,0\n2,0", "A w1 0 150 note:2 note:4 note:5"},
	},
	"in-two-tabs": {
		"tabs that overlap": {workbook("S", grid(dated), "T", grid("Name,Date,G1,G2\nAnn,2026-03-21,141,182\nAnn,2026-03-28,1,2")), datedRead + " Ann 03-28 1 2 note:2"},
	},
	"old-copy": {
		"an old copy": {workbook("S", grid(dated), "T", grid(strings.Replace(dated, "182", "128", 1))), datedRead + " note:2 note:3"},
	},
	"column-of-zeros": {
		"a fourth game": {"G1,G2,G3,G4\n150,0,170,0\n141,182,123,0\n101,102,103,104", "A 150 0 170 141 182 123 101 102 103 104 note:2"},
		"the only one":  {"Name,Score\nAnn,0\nBo,0", "error: the file holds no games…"},
	},
	"other-squad": {
		"another squad": {workbook("S", grid(dated), "T", grid("Name,Date,G1,G2\nAnn,2026-03-21,1,2")), datedRead + " 1 2 note:2"},
	},
	"other-rules": {
		"an event": {"Event,Score\nFriday No Tap,250\nFriday No Tap,260\nTapas Cup,150", "A Friday No Tap 250 260 A Tapas Cup 150 note:2"},
	},
	"zero": {
		"alone": {"G1,G2\n150,0", "A 150 0 note:2"},
	},
	"undated": {
		"after an empty row": {"Date,Game,Score\n2026-03-14,1,150\n\n,2,160", "A 03-14 150 A 160 note:4"},
	},
	"unnamed": {
		"a name only once": {dated + ",2026-03-28,1,2", datedRead + " A 03-28 1 2 note:4"},
	},
}
