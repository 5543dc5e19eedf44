package league_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/pinfall/pinfall/internal/league"
	"github.com/pinfall/pinfall/internal/record"
)

func TestRefusalsSayWhere(t *testing.T) {
	for _, c := range []struct{ old, with, want string }{
		{`{"team": "Wrens"`, `{"team": "Hawks"`, `week 1: the league has no team called "Hawks"`},
		{`{"team": "Wrens"`, `{"team": "owls"`, "week 1: Owls is in the schedule twice"},
		{`"bowler": "Rue"`, `"bowler": "odo"`, "week 1: Wrens: Odo is also in the lineup of Owls"},
		{`"bowler": "Rue"`, `"bowler": "Roo"`, `week 1: Wrens: the league has no bowler called "Roo"`},
		{`"bowler": "Rue"`, `"bowler": "Sol"`, "week 1: Wrens: Sol holds two positions in game 1"},
		{"190, 180, 220", "190, 301, 220", "week 1: Wrens: Rue's game 2 is 301"},
		{"190, 180, 220", "-1, 180, 220", "week 1: Wrens: Rue's game 1 is -1"},
		{"190, 180, 220", "190, 180, 22.5", "week 1: Wrens: Rue's game 3 is not a whole number"},
		{"190, 180, 220", "190, 180", "week 1: Wrens: Rue has 2 games"},
		{"190, 180, 220", "190, null, 220", "week 1: Wrens: nobody holds position 1 in game 2, which Rue sits out"},
		{`"bowler": "Sol"`, `"position": 1, "bowler": "Sol"`, "week 1: Wrens: Rue and Sol both hold position 1 in game 1"},
		{`"bowler": "Sol"`, `"position": 3, "bowler": "Sol"`, "Sol is in position 3, on a team of 2"},
		{`{"team": "Wrens"`, `{"points": 5, "team": "Wrens"`, "a match is for 4"},
		{`"lane": 3`, `"lane": 1`, "week 1: lanes 1 and 2 have two matches"},
		{`"week": 1`, `"week": 1, "status": "cancelled"`, "week 1: a cancelled week cannot have scores"},
		{`"team_size": 2`, `"team_size": 7`, "from 1 to 6, not 7"},
		{`"team_size": 2`, `"team_size": "two"`, "line 1: team_size cannot be a JSON string"},
		{`"entering_games"`, `"entering_game"`, `unknown field "entering_game"`},
		{`"entering_games": 3`, `"absent": {"less": 5, "score": 100}`, "exactly one"},
		{`{"name": "Larks"}`, `{"name": "OWLS"}`, "two teams called OWLS"},
		{`"pinfall_league": 1`, `"pinfall_league": 2`, "a newer pinfall"},
		{`"pinfall_league": 1,`, ``, "not a league's file"},
	} {
		_, err := league.Read(strings.NewReader(document(t, "small.json", c.old, c.with)))
		if _, invalid := errors.AsType[record.Invalid](err); !invalid || !strings.Contains(err.Error(), c.want) {
			t.Errorf("with %s: got %v, want %s", c.with, err, c.want)
		}
	}
}

func TestScoresAreTypedAsTheyAreShown(t *testing.T) {
	for _, text := range []string{"0", "300", "a", "v", "-", "s150", ""} {
		score, err := league.ParseScore(text)
		same(t, "error", err, nil)
		same(t, "score", score.String(), text)
	}
	for _, text := range []string{"301", "-5", "1 50", "x", "s", "15O"} {
		if score, err := league.ParseScore(text); err == nil {
			t.Errorf("%q was read as %v", text, score)
		}
	}
}

func TestLimitsFollowTheRules(t *testing.T) {
	for _, c := range []struct{ rules, score, refusal string }{
		{"five-pin", "450", ""},
		{"five-pin", "451", "from 0 to 450"},
		{"candlepin", "312", "choose the rules five-pin"},
		{"lawn", "100", "unknown rules"},
	} {
		text := document(t, "small.json", "190, 180, 220", "190, 180, "+c.score)
		l, err := league.Read(strings.NewReader(strings.Replace(text, `"team_size"`, `"rules": "`+c.rules+`", "team_size"`, 1)))
		if c.refusal == "" && (err != nil || l.Scoring.String() != c.rules) || c.refusal != "" && (err == nil || !strings.Contains(err.Error(), c.refusal)) {
			t.Errorf("%s with a game of %s: %v", c.rules, c.score, err)
		}
	}
}

func TestAFileOfEmptyThingsIsRefusedBeforeTheyAreMade(t *testing.T) {
	for _, c := range [][2]string{
		{`"bowlers": [`, `{},`}, {`"teams": [`, `0,`}, {`"weeks": [`, `{"matches":[{},{},{}]},`}, {`"name": `, `[`},
		{`"weeks": [`, `{"matches":[` + strings.Repeat("{},", 999) + `{}]},`},
		{`"weeks": [{"matches": [{"sides": [{"lineup": [{"games": [`, `1,`},
	} {
		file := `{"pinfall_league": 1, "location": "\"[{", ` + c[0] + strings.Repeat(c[1], 4<<20/len(c[1]))
		if _, err := league.Read(strings.NewReader(file)); err == nil || !strings.Contains(err.Error(), "lists more") {
			t.Errorf("%s: %v", c, err)
		}
	}
}

func TestAMemberNumberIsText(t *testing.T) {
	for written, want := range map[string]string{`"0012-34"`: "0012-34", `1234`: "1234", `null`: ""} {
		l, err := league.Read(strings.NewReader(`{"pinfall_league": 1, "name": "A", "team_size": 1, "teams": [{"name": "B"}],
			"bowlers": [{"name": "Ann", "id": 7, "member": ` + written + `}]}`))
		if err != nil || l.Bowlers[0].Member != want || l.Bowlers[0].ID != 0 {
			t.Errorf("%s: %v, %v", written, l, err)
		}
	}
}
