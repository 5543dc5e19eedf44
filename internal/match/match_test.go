package match_test

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/match"
)

// play runs a script of marks and commands on a match between A and B, whose
// games have ids such as A1. It stops at an error, which must change nothing.
func play(t *testing.T, script string) (*match.Match, error) {
	t.Helper()
	m, err := match.New(pinfall.Tenpin, match.Details{}, []string{"A", "B"})
	if err != nil {
		t.Fatal(err)
	}
	store := func() {
		for i, g := range m.Games {
			if g.ID == "" {
				m.Games[i].ID = fmt.Sprint(g.Bowler.Name, g.Number)
			}
		}
	}
	store()
	for step := range strings.FieldsSeq(script) {
		before := m.Clone()
		var number int
		args := append(strings.Split(step, ":"), "", "", "")
		_, _ = fmt.Sscan(args[2], &number)
		do := map[string]func() error{
			"skip":   m.Skip,
			"next":   m.NextGame,
			"join":   func() error { return m.Join(args[1]) },
			"leave":  func() error { return m.Leave(args[1]) },
			"turn":   func() error { return m.Choose(args[1]) },
			"rename": func() error { return m.Rename(args[1], args[2]) },
			"fix":    func() error { return m.Correct(args[1], number, args[3]) },
			"target": func() error { return m.SetTarget(args[1], number) },
		}[args[0]]
		if do == nil {
			do = func() error { return m.Throw(step) }
		}
		if err := do(); err != nil {
			if !reflect.DeepEqual(m, before) {
				t.Errorf("the refused %s changed the match", step)
			}
			return m, err
		}
		store()
		undone := m.Clone()
		if undone.Undo(m.UndoTo(before)); !reflect.DeepEqual(undone, before) {
			t.Errorf("undoing %s gives %+v, want %+v", step, undone, before)
		}
	}
	return m, nil
}

var (
	nineEach = strings.Repeat("X ", 18)
	nine     = strings.Repeat("X ", 9)
)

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
		"X next":                        "X|| A2",
		nineEach + "- - - - join:C":     nine + "--|" + nine + "--||| A2",
		"X 7 next X":                    "X|7|X| B2",
		"X X X fix:A1:1:(8)1":           "(8)1 X|X B1",
		"7 fix:A1:1:X":                  "X| B1",
		"X fix:A1:1:7":                  "7| A1",

		nineEach + "7 / 5 fix:A1:10:72":          nine + "72|" + nine[:17] + " B1",
		nineEach + "7 / 5 fix:A1:10:725":         nine + "72|" + nine[:17] + " B1",
		nineEach + "7 / 5 fix:A1:10:8/":          nine + "8/5|" + nine[:17] + " B1",
		nineEach + "7 / 5 fix:A1:10:X7":          nine + "X7|" + nine[:17] + " A1",
		nineEach + "7 2 - - fix:A1:10:7/":        nine + "7/|" + nine + "-- A1",
		nineEach + "7 2 - - next fix:A1:10:7/":   nine + "7/|" + nine + "--|| A1",
		nineEach + "7 2 - - next fix:A1:10:7/ X": nine + "7/X|" + nine + "--|| A2",
	} {
		m, err := play(t, script)
		var games []string
		for _, g := range m.Games {
			games = append(games, g.Balls.String())
		}
		if got := strings.Join(games, "|") + " " + m.Up().ID; err != nil || got != want {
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
		"leave:A1 skip":        "nobody but B",
		"leave:A1 leave:B1":    "only game",
		"X X X fix:A1:1:7":     "frame 1: a ball is missing",
		"X X X fix:A1:1:XX":    "frame 1: there is a ball too many",
		"X fix:A1:2:X":         "has not bowled frame 2",
		"target:A1:301":        "from 1 to 300",
		nineEach + "- - - - X": "everyone has finished",
		"join:c join:d join:e join:f join:g join:h join:i join:j join:k join:l join:m": "at most 12",
	} {
		if _, err := play(t, script); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", script, err, want)
		}
	}
}

func TestNeeds(t *testing.T) {
	for script, want := range map[string]string{
		"X X":                                     "[]",
		"target:A1:5":                             "[{needs 5 pins for 5 5- -- -- -- -- -- -- -- -- --}]",
		"target:A1:300 - - X":                     "[{can no longer make 300 }]",
		nineEach + "X 6 -":                        "[{needs a strike and 7 to take the lead X61}]",
		nineEach + "X X X":                        "[{needs 3 strikes to tie XXX}]",
		nineEach + "X X X 9":                      "[{cannot catch A }]",
		strings.Repeat("X - - ", 8):               "[{cannot be caught }]",
		strings.Repeat("X 9 - ", 6):               "[{needs 9 pins to be sure of the win 8- 1- -- --}]",
		"1 - " + strings.Repeat("- - ", 17) + "-": "[{leads by 1 }]",
	} {
		m, err := play(t, script)
		if got := fmt.Sprint(m.Needs()); err != nil || got != want {
			t.Errorf("%s: got %s, %v; want %s", script, got, err, want)
		}
	}
}

func TestWinners(t *testing.T) {
	for script, want := range map[string]string{
		"X":                  "",
		nineEach + "- - - -": "AB",
		nineEach + "- - - 1": "B",
		"X - - leave:A1 " + strings.Repeat("- ", 18): "B",
	} {
		m, err := play(t, script)
		var names []string
		for _, g := range m.Winners(1) {
			names = append(names, g.Bowler.Name)
		}
		if got := strings.Join(names, ""); err != nil || got != want {
			t.Errorf("%s: got %q, %v; want %q", script, got, err, want)
		}
	}
}
