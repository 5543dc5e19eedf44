package match_test

import (
	"encoding/json"
	"fmt"
	"reflect"
	"strconv"
	"strings"
	"testing"

	"github.com/pinfall/pinfall/internal/match"
)

var (
	friends = match.Setup{Teams: []match.Roster{{Bowlers: match.Lineup("A", "B")}}}
	teams   = match.Setup{Teams: []match.Roster{{Name: "O", Bowlers: match.Lineup("A", "B")}, {Name: "L", Bowlers: match.Lineup("C", "D")}}}

	nineEach = strings.Repeat("X ", 18)
	nine     = strings.Repeat("X ", 9)
)

// label names a game as a script does, such as A1.
func label(m *match.Match, g *match.Game) string {
	if g == nil {
		return "nobody"
	}
	return fmt.Sprint(m.NameOf(g), g.Number)
}

// command reads a word of a script: a mark, or a kind with its arguments after colons. "@L" aims it at a team.
func command(m *match.Match, word string) match.Command {
	word, team, _ := strings.Cut(word, "@")
	args := append(strings.Split(word, ":"), "", "", "")
	c := match.Command{Kind: match.Kind(args[0]), Version: new(m.Version), Team: team}
	for i := range m.Games {
		if label(m, &m.Games[i]) == args[1] {
			c.GameID = m.Games[i].ID
		}
	}
	number, _ := strconv.Atoi(args[2])
	switch c.Kind {
	case match.Skip, match.Undo, match.Redo, match.Leave, match.Turn:
	case "next", "baker", "regular":
		if c.Kind != "next" {
			c.Baker = new(c.Kind == "baker")
		}
		c.Kind = match.NextGame
	case match.Join, match.Handicap:
		if c.Bowler = args[1]; args[2] != "" {
			c.Handicap = &number
		}
		c.From, _ = strconv.Atoi(args[3])
	case match.Rename:
		c.Bowler = args[2]
	case "fix":
		c.Kind, c.Frame, c.Marks = match.Correct, number, &args[3]
	case match.Credit:
		c.Ball, c.Bowler = number, args[3]
	case match.Target, match.Absent:
		c.Target, c.Score = &number, &number
	case match.Substitute, "stand-in":
		c.Kind, c.Out, c.In, c.OneGame = match.Substitute, args[2], args[3], c.Kind == "stand-in"
	case match.Rewrite:
		c.Score = &number
	case match.Reorder:
		c.Order = strings.Split(args[1], "")
	default:
		c.Kind, c.Mark = match.Ball, word
	}
	return c
}

// travel sends a value as JSON, as a store or a phone would.
func travel[T any](t *testing.T, value T) (arrived T) {
	data, err := json.Marshal(value)
	if err == nil {
		err = json.Unmarshal(data, &arrived)
	}
	if err != nil {
		t.Fatal(err)
	}
	return arrived
}

// play runs a script with no store. It stops at an error, which must change
// nothing. Every other step must survive JSON, and be undone and redone exactly.
func play(t *testing.T, setup match.Setup, script string) (*match.Match, error) {
	t.Helper()
	s, err := match.NewStandalone(setup)
	if err != nil {
		return nil, err
	}
	for word := range strings.FieldsSeq(script) {
		before, c := s.Match.Clone(), travel(t, command(s.Match, word))
		if err := s.Do(c); err != nil {
			if !reflect.DeepEqual(s.Match, before) {
				t.Errorf("the refused %s changed the match", word)
			}
			return s.Match, err
		}
		if c.Kind == match.Undo || c.Kind == match.Redo {
			continue
		}
		copied := travel(t, &match.Standalone{Match: s.Match, Steps: s.Steps[len(s.Steps)-1:]})
		for i, want := range []*match.Match{before, s.Match} {
			kind := []match.Kind{match.Undo, match.Redo}[i]
			if err := copied.Do(match.Command{Kind: kind, Version: &copied.Match.Version}); err != nil || !reflect.DeepEqual(copied.Match.Games, want.Games) {
				t.Fatalf("%s of %s: %v, %+v, want %+v", kind, word, err, copied.Match.Games, want.Games)
			}
		}
	}
	return s.Match, nil
}

func TestPlay(t *testing.T) {
	for script, want := range map[string]string{ // the games, and whose is up
		"7":                             "7| A1",
		"7 / X X":                       "7/ X|X B1",
		"X X X X join:C X X":            "X X|X X|X X A1",
		"X X X X join:C skip X X X X X": "X X X|X X X|X X X A1",
		"skip X":                        "|X A1",
		"skip X X":                      "X|X A1",
		"7 skip X":                      "7|X A1",
		"turn:B1 7":                     "|7 B1",
		"turn:B1 7 2 X":                 "X|72 A1",
		"X 7 leave:B1 X":                "X X|7 A1",
		"X 7 leave:B1 join:b":           "X|7 B1",
		"leave:B1 X":                    "X A1",
		"X 7 leave:B1 next":             "X|7| A2",
		"X 7 next leave:B1":             "X|7| A2",
		"X next":                        "X|| A2",
		nineEach + "- - - - join:C":     nine + "--|" + nine + "--||| A2",
		"X 7 next X":                    "X|7|X| B2",
		"X X X fix:A1:1:(8)1":           "(8)1 X|X B1",
		"X X fix:B1:1:72":               "X|72 A1",
		"7 fix:A1:1:X":                  "X| B1",
		"X fix:A1:1:7":                  "7| A1",
		"X 7 undo undo redo":            "X| B1",
		"order:BA X":                    "X| A1",

		nineEach + "7 / 5 fix:A1:10:72":   nine + "72|" + nine[:17] + " B1",
		nineEach + "7 / 5 fix:A1:10:8/":   nine + "8/5|" + nine[:17] + " B1",
		nineEach + "7 / 5 fix:A1:10:X7":   nine + "X7|" + nine[:17] + " A1",
		nineEach + "7 2 - - fix:A1:10:7/": nine + "7/|" + nine + "-- A1",

		// A ball that is not corrected keeps its leave.
		"8{7-10} 1 fix:A1:1:8-":       "(8){7-10}-| B1",
		"8{7-10} 1 fix:A1:1:(8)/":     "(8){7-10}/| B1",
		"8{7-10} 1 fix:A1:1:81":       "81| B1",
		"8{7-10} 1 fix:A1:1:7-":       "7-| B1",
		"8{7-10} 1 fix:A1:1:8{6-10}-": "8{6-10}-| B1",
		"8{7-10} - fix:A1:1:81{6}":    "81{6}| B1",

		// An earlier game never takes the turn unasked.
		nineEach + "7 2 - - next fix:A1:10:7/ X":         nine + "7/|" + nine + "--|X| B2",
		nineEach + "7 2 - - next fix:A1:10:7/ turn:A1 X": nine + "7/X|" + nine + "--|| A2",
		"X X next turn:A1 X X":                           "X X|X|X| B2",
	} {
		m, err := play(t, friends, script)
		var games []string
		for _, g := range m.Games {
			games = append(games, g.Balls.String())
		}
		if got := strings.Join(games, "|") + " " + label(m, m.Up()); err != nil || got != want {
			t.Errorf("%s: got %q, %v; want %q", script, got, err, want)
		}
	}
}

func TestTeams(t *testing.T) {
	for script, want := range map[string]string{ // each game with its throwers, and who throws next for each team
		"X@O 7@L 7@O":                     "X:A|7:B|7:C|: B C",
		"X@O X@L 7@O undo@L":              "X:A|7:B|:|: B C",
		"7@O substitute:A1:A:E /@O X@O":   "7/:AE|X:B|:|: E C",
		"substitute:A1:A:E X@O":           "X:E|:|:|: B C",
		"absent:A1:150 X@O X@O":           ":|X X:BB|:|: B C",
		"X next@O X@L":                    "X:A|X:C|:|:|: A D",
		"X next@O next":                   "X:A|:|:|:|: A C",
		"X baker X 7 2 X X@L":             "X:A|X 72 X:ABBA|X:C B D",
		"X baker order:BA X":              "X:A|X:B|: A C",
		"X baker X X regular":             "X:A|X X:AB|:|:|:|: A C",
		"X baker X X X fix:O2:2:7/":       "X:A|X 7/ X:ABBA|: B C",
		"X baker X 7 2 credit:O2:3:E":     "X:A|X 72:ABE|: A C",
		"X baker X substitute:O2:A:E X X": "X:A|X X X:ABE|: B C",
		"X baker " + nine + "X X substitute:O2:B:E X fix:O2:10:7/": "X:A|" + nine + "7/X:ABABABABABBE|: - C",
	} {
		m, err := play(t, teams, script)
		var games, up []string
		for _, g := range m.Games {
			games = append(games, g.Balls.String()+":"+strings.NewReplacer("[", "", "]", "", " ", "").Replace(fmt.Sprint(g.Throwers())))
		}
		for side := range m.Sides {
			if up = append(up, "-"); m.UpFor(side) != nil {
				up[side] = m.UpFor(side).Thrower().Name
			}
		}
		if got := strings.Join(games, "|") + " " + strings.Join(up, " "); err != nil || got != want {
			t.Errorf("%s: got %q, %v; want %q", script, got, err, want)
		}
	}
}

func TestRefusals(t *testing.T) {
	for script, want := range map[string]string{
		"7 4":                  "only 3 were standing",
		"join:a":               "already",
		"rename:A1:b":          "already",
		"next":                 "nobody has bowled",
		"X baker":              "a team's",
		"absent:A1:100":        "only for a team",
		"leave:A1 skip":        "nobody but B",
		"leave:A1 leave:B1":    "only game",
		"X X X fix:A1:1:7":     "frame 1: a ball is missing",
		"X X X fix:A1:1:XX":    "frame 1: there is a ball too many",
		"X fix:A1:2:X":         "has not bowled frame 2",
		"target:A1:301":        "from 1 to 300",
		"handicap:A:301":       "from 0 to 300",
		"handicap:A:-1":        "from 0 to 300",
		"undo":                 "nothing to undo",
		"X undo 7 redo":        "nothing to redo",
		"order:AA":             "each bowler of the lineup once",
		nineEach + "- - - - X": "everyone has finished",
		"join:c join:d join:e join:f join:g join:h join:i join:j join:k join:l join:m": "at most 12",

		"T join:E":                                 "which team",
		"T join:C@O":                               "both teams",
		"T substitute:A1:A:B":                      "already bowling",
		"T substitute:A1:A:C":                      "already bowling",
		"T substitute:A1:B:E":                      "not bowling in that game",
		"T leave:A1 leave:B1":                      "empty",
		"T X absent:A1:100":                        "has bowled",
		"T X leave:B1 baker":                       "team of 2 to 5",
		"T X baker@O regular@L":                    "another kind",
		"T X next X@L undo@O":                      "undo theirs first",
		"T X baker 7 order:BA":                     "middle of a frame",
		"T X baker X X 7 join:E@O":                 "middle of a frame",
		"T X absent:B1:150 next leave:B1 leave:B1": "left already",
		"T stand-in:A1:A:E substitute:B1:B:A":      "already bowling",
		"T stand-in:A1:A:E leave:E1":               "standing in for A",
		"T handicap:A:1:3":                         "number of a game",
		"T X baker X credit:O2:1:C":                "both teams",
	} {
		setup := friends
		if rest, found := strings.CutPrefix(script, "T "); found {
			setup, script = teams, rest
		}
		if _, err := play(t, setup, script); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", script, err, want)
		}
	}
}

func TestNeeds(t *testing.T) {
	six := strings.Repeat("X@O ", 12)
	for _, c := range []struct {
		setup  match.Setup
		script string
		want   []match.Need
	}{
		{friends, "X X", nil},
		{friends, "target:A1:5", []match.Need{{Standing: match.ForTarget, Score: 5}}},
		{friends, "target:A1:300 - - X", []match.Need{{Standing: match.TooHigh, Score: 300}}},
		{friends, nineEach + "X 6 -", []match.Need{{Standing: match.ToLead, Score: 283}}},
		{friends, nineEach + "X 6 - handicap:B:12 handicap:A:2", []match.Need{{Standing: match.ToLead, Score: 273}}},
		{friends, nineEach + "X X X", []match.Need{{Standing: match.ToTie, Score: 300}}},
		{friends, nineEach + "X X X 9", []match.Need{{Standing: match.Beaten, Rival: "A"}}},
		{friends, strings.Repeat("X - - ", 8), []match.Need{{Standing: match.Uncatchable}}},
		{friends, strings.Repeat("X 9 - ", 6), []match.Need{{Standing: match.ToBeSure, Score: 175}}},
		{friends, "1 - " + strings.Repeat("- - ", 17) + "-", []match.Need{{Standing: match.Leads, Pins: 1}}},
		{friends, strings.Repeat("- - X ", 6) + "leave:B1", nil}, // who has left is not in the race
		{teams, six + "absent:C1:200 absent:D1:110", []match.Need{{Standing: match.Trails, Pins: 10}}},
		{teams, six + "absent:C1:200 absent:D1:100", []match.Need{{Standing: match.Level}}},
		{teams, six + "absent:C1:200 absent:D1:110 leave:B1", []match.Need{{Standing: match.ToLead, Score: 161}}},
		{teams, "absent:D1:140 " + strings.Repeat("X@O X@O X@L ", 6), []match.Need{{Standing: match.Leads, Pins: 66, Paced: true}}},
		{teams, "rewrite:C1:100 baker " + strings.Repeat("X@L 9@O -@O ", 8), []match.Need{{Standing: match.Beaten, Rival: "L"}}},
		{teams, "X baker " + strings.Repeat("9@O -@O 8@L /@L ", 6), []match.Need{{Standing: match.Trails, Pins: 46}}},
		{teams, "X baker " + strings.Repeat("9@O -@O 9@L -@L ", 9), []match.Need{{Standing: match.ToLead, Score: 82}}},
		{teams, six + "absent:C1:250 absent:D1:250", []match.Need{{Standing: match.Trails, Pins: 200}}},
		{teams, six + "absent:C1:300 absent:D1:300 handicap:C:1", []match.Need{{Standing: match.Beaten, Rival: "L"}}},
	} {
		m, err := play(t, c.setup, c.script)
		if got := m.Needs(m.Up()); err != nil || !reflect.DeepEqual(got, c.want) {
			t.Errorf("%s: got %+v, %v; want %+v", c.script, got, err, c.want)
		}
	}
}

func TestWinners(t *testing.T) {
	for script, want := range map[string]string{
		"X":                               "",
		nineEach + "- - - -":              "AB",
		nineEach + "- - - 1":              "B",
		nineEach + "- - - 1 handicap:A:4": "A",
		"X - - leave:A1 " + strings.Repeat("- ", 18): "B",
	} {
		m, err := play(t, friends, script)
		var names []string
		for _, winner := range m.Winners(1) {
			names = append(names, winner.Name)
		}
		if got := strings.Join(names, ""); err != nil || got != want {
			t.Errorf("%s: got %q, %v; want %q", script, got, err, want)
		}
	}
}

func TestATeamsOwnHandicapCountsWhereItsBowlersHaveNone(t *testing.T) {
	m, err := play(t, teams, "handicap:A:40 handicap::25@O handicap::7@L X baker X regular")
	var got []int
	for side := range m.Sides {
		for number := 1; number <= 3; number++ {
			got = append(got, m.TeamScore(side, number).Handicap)
		}
	}
	if err != nil || fmt.Sprint(got) != "[40 25 40 7 7 7]" {
		t.Error(got, err)
	}
}

func TestTwoPhonesMakeTheSameIDs(t *testing.T) {
	one, _ := match.NewStandalone(teams)
	other := travel(t, one)
	for phone, s := range []*match.Standalone{one, other} {
		for i, c := range []match.Command{
			{Kind: match.Ball, GameID: s.Match.Games[phone].ID, Ball: 1, Mark: "X"},
			{Kind: match.Join, Team: "O", Bowler: "E", Tap: "the same tap"},
			{Kind: match.NextGame, Number: 1, Tap: fmt.Sprint("phone ", phone)},
			{Kind: match.NextGame, Number: 1},
		} {
			if err := s.Do(c); err != nil {
				t.Fatal(i, err)
			}
		}
	}
	if a, b := one.Match.Lineup(0, 2), other.Match.Lineup(0, 2); one.Match.Latest() != 2 || len(a) != 3 || !reflect.DeepEqual(a, b) {
		t.Errorf("%+v\n%+v", a, b)
	}
}

func TestASeriesHasOnlyABowlersOwnGames(t *testing.T) {
	m, err := play(t, teams, "absent:A1:150 7@O substitute:B1:B:E /@O next substitute:E2:E:B X@O 9@O")
	a, _ := m.Series(m.Lineup(0, 2)[0])
	if b, _ := m.Series(m.Lineup(0, 2)[1]); err != nil || a != 10 || b != 9 {
		t.Error(a, b, err)
	}
}

func TestALateNextGameLeavesNothingToUndo(t *testing.T) {
	s, _ := match.NewStandalone(friends)
	for word := range strings.FieldsSeq("X late 7 late undo") {
		c := command(s.Match, word)
		if word == "late" {
			c = match.Command{Kind: match.NextGame, Number: 1}
		}
		if err := s.Do(c); err != nil {
			t.Fatal(word, err)
		}
	}
	if up := s.Match.Up(); up.Number != 2 || up.Begun() {
		t.Errorf("%+v", up)
	}
}

func TestTheLastBallKeepsUpWithItsBowler(t *testing.T) {
	for script, want := range map[string]string{"X rename:A1:E": "E", "X baker X credit:O2:1:E": "", "X X undo": "A"} {
		if m, err := play(t, teams, script); err != nil || m.LastBall().Name != want {
			t.Errorf("%s: %+v, %v", script, m.LastBall(), err)
		}
	}
}
