package match_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/pinfall/pinfall/internal/match"
)

// wonWithAnAbsentee is a game that O win by 290 to 280, with B absent for 140.
const wonWithAnAbsentee = "absent:B1:140 rewrite:A1:150 rewrite:C1:140 rewrite:D1:140 "

// results gives each game's winners and totals, and then who is in the last lineup of the first side.
func results(m *match.Match) string {
	var text strings.Builder
	for number := 1; number <= m.Latest(); number++ {
		for _, winner := range m.Winners(number) {
			text.WriteString(winner.Name + " ")
		}
		for _, s := range m.Race(number) {
			fmt.Fprint(&text, s.Total(), " ")
		}
		if m.CutShort(number) {
			text.WriteString("cut ")
		}
		text.WriteString("| ")
	}
	for _, g := range m.Lineup(0, m.Current(0)) {
		for _, member := range g.Order {
			fmt.Fprint(&text, member.Name, member.Handicap)
		}
	}
	return text.String()
}

func TestWhatIsSettledStays(t *testing.T) {
	toTheFill := "rewrite:A1:0 rewrite:B1:0 rewrite:C1:0 rewrite:D1:0 handicap:B:30:2 baker " + strings.Repeat("X@O ", 11)
	for script, want := range map[string]string{
		wonWithAnAbsentee + "leave:B1":                             "O 290 280 | A0B0",
		wonWithAnAbsentee + "leave:B1 next":                        "O 290 280 | 0 0 | A0",
		wonWithAnAbsentee + "substitute:B1:B:E":                    "O 290 280 | A0B0",
		wonWithAnAbsentee + "substitute:B1:B:E handicap:E:9 next":  "O 290 280 | 9 0 | A0E9",
		wonWithAnAbsentee + "substitute:A1:A:E baker":              "O 290 280 | 0 0 | E0B0",
		"absent:B1:140 X substitute:B1:B:E":                        "10 0 | A0E0",
		wonWithAnAbsentee + "next handicap:C:20:2":                 "O 290 280 | 0 20 | A0B0",
		wonWithAnAbsentee + "handicap:C:20:2 next":                 "O 290 280 | 0 20 | A0B0",
		wonWithAnAbsentee + "next handicap::20:2@L":                "O 290 280 | 0 20 | A0B0",
		wonWithAnAbsentee + "next handicap:C:20":                   "L 290 300 | 0 20 | A0B0",
		"rewrite:A1:150 rewrite:B1:150 rewrite:C1:100 X@L baker":   "300 110 cut | 0 0 | A0B0",
		"rewrite:A1:150 rewrite:B1:150 next":                       "300 cut | 0 0 | A0B0",
		"rewrite:A1:150 rewrite:B1:150 absent:C1:100 next":         "300 100 cut | 0 0 | A0B0",
		"rewrite:A1:9 rewrite:B1:9 absent:C1:5 absent:D1:5 next":   "O 18 10 | 0 0 | A0B0",
		"rewrite:A1:9 rewrite:B1:9 rewrite:C1:9 X@L baker@O":       "18 19 | 0 | A0B0",
		"rewrite:A1:9 rewrite:B1:9 rewrite:C1:9 X@L leave:D1 next": "L 18 19 | 0 0 | A0B0",

		"rewrite:A1:9 rewrite:B1:9 rewrite:C1:9 X@L next rewrite:D1:50": "L 18 59 | 0 0 | A0B0",

		toTheFill + "stand-in:O2:B:E X@O next":                     "O L 0 0 | 300 cut | 0 0 | A0B30",
		toTheFill + "substitute:O2:B:E X@O next substitute:O3:E:B": "O L 0 0 | 300 cut | 0 0 | A0B30",
		"handicap:B:30 substitute:B1:B:E substitute:E1:E:B":        "30 0 | A0B30",
		"handicap:B:30 leave:B1 join:B@O":                          "30 0 | A0B30",
	} {
		m, err := play(t, teams, script)
		if got := results(m); err != nil || got != want {
			t.Errorf("%s: got %q, %v; want %q", script, got, err, want)
		}
	}
}

func TestAFriendWhoIsStoppedHasNotLost(t *testing.T) {
	for script, want := range map[string]string{"next": "100 cut | 0 0 | A0B0", "leave:B1 next join:B": "A 100 | 0 0 | A0B0"} {
		if m, err := play(t, friends, "rewrite:A1:100 X "+script); err != nil || results(m) != want {
			t.Errorf("%s: got %q, %v; want %q", script, results(m), err, want)
		}
	}
}

func TestUpsets(t *testing.T) {
	for script, want := range map[string]string{ // its last word is the change
		wonWithAnAbsentee + "absent:B1:139":         "[1]",
		wonWithAnAbsentee + "next X handicap:C:1":   "[1]",
		wonWithAnAbsentee + "next X handicap:C:1:2": "[]",
		wonWithAnAbsentee + "rename:A1:E":           "[]",
		wonWithAnAbsentee + "leave:B1":              "[]",
		"rewrite:A1:150 handicap:A:1":               "[]",
		"rewrite:A1:150 rewrite:B1:1 handicap:A:1":  "[1]",
		"absent:A1:1 absent:B1:1 absent:B1:2":       "[]",

		"rewrite:A1:9 rewrite:B1:9 rewrite:C1:9 X@L leave:D1 turn:D1": "[1]",
	} {
		before, _ := play(t, teams, script[:strings.LastIndex(script, " ")])
		after, err := play(t, teams, script)
		if got := fmt.Sprint(before.Upsets(after)); err != nil || got != want {
			t.Errorf("%s: got %s, %v; want %s", script, got, err, want)
		}
	}
}

func TestTalliesCountOnlyGamesWithWinners(t *testing.T) {
	m, err := play(t, friends, "rewrite:A1:100 rewrite:B1:99 next rewrite:A2:100 rewrite:B2:150 next rewrite:A3:7 rewrite:B3:7 next rewrite:A4:300 X next")
	if tallies, games := m.Tallies(); err != nil || games != 3 || fmt.Sprint(tallies) != "[{B 0 3 1 256} {A 0 3 1 207}]" {
		t.Error(tallies, games, err)
	}
}

func TestALeaguesAbsenteeStaysAwayAndCanCostTheGame(t *testing.T) {
	night := teams
	night.League = "a league"
	m, err := play(t, night, wonWithAnAbsentee+"next")
	if got := results(m); err != nil || got != "O 290 280 | 140 0 | A0B0" {
		t.Error(got, err)
	}
	m.Legal = 2
	if _, sum := m.TeamScores(0); m.Winners(1) != nil || !m.TeamScore(0, 1).Forfeit || sum.Total() != 0 {
		t.Error(results(m), sum)
	}
}
