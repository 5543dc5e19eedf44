package league_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/pinfall/pinfall/internal/league"
)

func pasted(text string) (string, error) {
	l := &league.League{Rules: league.DefaultRules(2)}
	err := l.AddTeams(text)
	var got strings.Builder
	for _, team := range l.Teams {
		fmt.Fprintf(&got, "%s:", team.Name)
		for _, b := range l.Bowlers {
			if b.Team != team.Name {
				continue
			}
			if fmt.Fprintf(&got, " %s", b.Name); b.Entering != nil {
				fmt.Fprintf(&got, "/%d", *b.Entering)
			}
			if b.Opening.Games > 0 {
				fmt.Fprintf(&got, "/%d/%d", b.Opening.Games, b.Opening.Pins)
			}
		}
		got.WriteString(". ")
	}
	return got.String(), err
}

func TestARosterInAnyOfItsForms(t *testing.T) {
	for want, texts := range map[string][]string{
		"Owls: Ann Lee/165/24/3890 Bo/150. Larks: Cy/99. ": {
			"Owls: Ann Lee 165 24 3890, Bo 150.5\nLarks: Cy (99), Vacant",
			"Owls: Ann Lee 165 24 3,890; Bo - 150\r\nLarks: VACANT 120, Cy 99\r\n",
			"Owls,Ann Lee,165,24,3890\nOwls,Bo,150.5\nLarks,Cy,99\nLarks,Vacant,120",
			"\uFEFFTeam,Bowler,Average,Games,Pins\nOwls,\"Ann Lee\",165,24,\"3,890\"\n,Bo,150,,\n,,,,\nLarks,Cy,99,,",
			"Owls;Ann Lee;165;24;3.890\nOwls;Bo;150,5\nLarks;Cy;99",
			"Owls, Ann Lee 165 24 3890, Bo 150\nLarks, Cy 99",
			"Owls\nAnn Lee 165 24 3890\nBo 150\nLarks\nCy 99",
			"Owls\nAnn Lee 165 24 3890\nBo 150\n\nLarks\nCy 99\nVacant",
			"Owls:\n\nAnn Lee, 165, 24, 3890\nBo: 150\nLarks:\nCy 99",
			"Owls\t\nAnn Lee\t165\t24\t3890\nBo\t150\nLarks\t\nCy\t99",
			"Owls\n\tAnn Lee\t165\t24\t3890\n\tBo\t150\nLarks\n\tCy\t99",
			"1. Owls\n- Ann Lee 165 24 3890\n- Bo 150\n2. Larks\n- Cy 99",
			"Owls\nAnn Lee 165 24 3890, Bo 150\nLarks\nCy 99",
			"Owls: Ann Lee 165 24 3890,\nBo 150\nLarks: Cy 99",
		},
		"Owls: Ann Bo. Larks: Cy Di. ": {
			"Owls\nAnn\nBo\n\nLarks\nCy\nDi", "Owls:\nAnn\nBo\nLarks:\nCy, Di", "Owls\n  Ann\n  Bo\nLarks\n  Cy\n  Di", "Owls, Ann, Bo\nLarks, Cy, Di",
		},
		"Owls: Ann/165 Bo. Larks: Cy Di. ": {"Owls\nAnn 165\nBo\nLarks\nCy\nDi"},
		"Owls:. Larks:. Team 42:. ":        {"Owls\nLarks\nTeam 42", "Owls\n\nLarks\n\nTeam 42\n"},
		"Class of 99: Ann/165. ":           {"Class of 99: Ann 165", "Class of 99\tAnn\t165", "Class of 99,Ann,165"},
		"Owls: Ann/165. Top 40: Bo. ":      {"Owls\tAnn\t165\nTop 40\tBo", "Owls,Ann,165\nTop 40,Bo"},
	} {
		for _, text := range texts {
			got, err := pasted(text)
			same(t, text, fmt.Sprint(got, err), want+"<nil>")
		}
	}
	for text, want := range map[string]string{
		"Owls: Ann 165 24":                        "24 opening games and no pins",
		"Owls: Ann 165 3890 24":                   "24 pins in 3890 games",
		"Owls: Ann 24 3890":                       "Ann",
		"Ann\t165":                                "line 1",
		"Owls\nAnn 165\nBo\nCy\nLarks\nDi 99\nEd": "could be a team or a bowler",
	} {
		if got, err := pasted(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %s, %v, want %s", text, got, err, want)
		}
	}
}

func TestOpeningFiguresMustMakeAnAverage(t *testing.T) {
	for _, opening := range []string{`{"games": 24}`, `{"games": 3890, "pins": 24}`, `{"pins": 3890}`} {
		if _, err := league.Read(strings.NewReader(document(t, "small.json", `"entering": 150`, `"opening": `+opening))); !strings.Contains(fmt.Sprint(err), "Odo") {
			t.Errorf("%s: got %v", opening, err)
		}
	}
}

func TestATeamThatLeavesKeepsItsOpeningRecordAndNoMatches(t *testing.T) {
	l := singles(t, "A ,, B "+low+"|C ? D ?")
	l.Team("A").Opening.Won = 9 * league.Point
	l.Withdraw("A")
	l.Withdraw("C")
	same(t, "the leader", l.Season().Standings()[0].Team, "A")
	same(t, "matches", l.Weeks[0].Matches, []league.Match{{Lane: 1, Sides: []league.Side{bowled("B", low)}}, {Lane: 3, Sides: []league.Side{{Team: "D"}}}})

	l = singles(t, beats("A", "B"), "A ? B ?")
	l.Team("B").Withdrawn = true
	var file strings.Builder
	same(t, "error", l.Write(&file), nil)
	l, err := league.Read(strings.NewReader(file.String()))
	same(t, "from a file", fmt.Sprint(err, len(l.Weeks[0].Matches[0].Sides), len(l.Weeks[1].Matches[0].Sides)), "<nil> 2 1")
}

func TestALineupAloneIsNoScore(t *testing.T) {
	l := singles(t, "A ,, B ?")
	same(t, "the latest week", l.LatestWeek(), 0)
	same(t, "drawing it again", l.Schedule(l.RestOfSeason()), nil)
	_, side := l.Weeks[0].Side("A")
	same(t, "weeks, and the lineup", fmt.Sprint(len(l.Weeks), len(side.Lineup)), "1 1")
	l.Weeks[0].Status = league.Cancelled
	same(t, "cancelling", l.Check(), nil)
}

func TestOnlyNewScoresAreRoutine(t *testing.T) {
	was := singles(t, "A 200,, B ?").Season()
	for week, routine := range map[string]bool{"A 200,1,1 B 1,1,1": true, "A 201,1,1 B 1,1,1": false, "A ? B ?": false, "A 200,, B ?": false} {
		same(t, week, league.Compare(was, singles(t, week).Season()).Routine, routine)
	}
	same(t, "the title", league.Compare(singles(t, beats("A", "B")).Season(), singles(t, beats("B", "A")).Season()).Champions, [2]string{"A", "B"})
}

func TestTwoPeoplesSheetsAreMerged(t *testing.T) {
	sheet := func(text string) league.Match {
		side := league.Side{Team: "Owls"}
		for entry := range strings.SplitSeq(text, "|") {
			name, games, _ := strings.Cut(entry, " ")
			side.Lineup = append(side.Lineup, league.Entry{Position: 1, Bowler: name, Games: scores(games)})
		}
		return league.Match{Lane: 1, Sides: []league.Side{side}}
	}
	rules := league.DefaultRules(1)
	for _, test := range []struct{ mine, theirs, want, clashes string }{
		{"Ann 150,,", "Ann ,,-|Zed -,-,170", "Ann 150,,-|Zed -,-,170", ""},
		{"Ann 150,,-|Zed -,-,170", "Ann 150,160,", "Ann 150,160,-|Zed -,-,170", ""},
		{"Zed 150,,", "Zed ,160,", "Zed 150,160,", ""},
		{"Ann 150,,", "Ann 151,,", "Ann 150,,", "Ann, game 1: they have 151, and you have 150."},
		{"Ann ,,170", "Ann ,,-|Zed -,-,171", "Ann ,,170", "Owls, position 1, game 3: they have Zed with 171, and you have Ann with 170."},
		{"Zed ,,", "Ann 150,,", "Zed 150,,", "Owls, position 1, game 1: they have Ann with 150, and you have Zed."},
	} {
		merged, clashes, err := rules.Merge(sheet("Ann ,,"), sheet(test.mine), sheet(test.theirs))
		same(t, test.mine, fmt.Sprint(merged, strings.Join(clashes, " "), err), fmt.Sprint(sheet(test.want), test.clashes, nil))
	}
	_, _, err := rules.Merge(sheet("Ann ,,"), sheet("Ann 1,2,3|Zed -,-,4"), sheet("Ann 1,,"))
	same(t, "a slip of my own", fmt.Sprint(err), "Owls: Ann and Zed both hold position 1 in game 3")
}
