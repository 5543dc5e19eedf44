package pinfall_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/bowltest"
)

const nineMisses = "-- -- -- -- -- -- -- -- -- "

func TestNotations(t *testing.T) {
	for want, texts := range map[string][]string{
		"": {"", "  ", "[]", "[[]]"},
		"X 7/ 9-": {
			"10 7 3 9 0", "X 7 / 9 -", "[10,7,3,9,0]", "{10, 7, 3, 9, 0}", "<X 7 / 9 G>", `("X",7,"/",9,0)`,
			"x, 7/, 90", "X|7/|9-", "X7/9-", "X7/ 9-", "X 73 9g", `["X","7/","9-"]`, `['X', '73', '90']`, `"X 7/ 9-"`,
			"“X”\u00a07/\u20099–", "×\t7/\n9—", "[[10,0],[7,3],[9,0]]", "[[10],[7,3],[9,0],[]]", "[10,null],[7,3],[9,0]",
			"[(10,None),(7,3),(9,0)]", `[["X",""],["7","/"],["9-"]]`, `["10","7","3","9","0"]`,
		},
		"X 72 51": {
			"10,0|7,2|5,1", "10 0\t7 2\t5 1", "| 10 | 7 2 | 5 1 |", "X|72|51", "X,0|7,2\n5,1", "[10,0|7,2|5,1]",
			"10|7|2|5|1", "10\t\t7\t2\t5\t1", "\t10 7 2 5 1\t", "[\n\t10, 7,\n\t2, 5, 1\n]",
		},
		"X 7/ 5":                 {"10,0|7,3|5", "10,0|7/|5"},
		nineMisses + "X81":       {strings.Repeat("0,0|", 9) + "10,8,1", strings.Repeat("0,0|", 9) + "10||8,1", strings.Repeat("00|", 9) + "X 8 1"},
		"X 1- 7/":                {"X 10 7/", "X107/"},
		"-/ X":                   {"0 10 X", "[[0,10],[10]]"},
		"(8)1 (7)/":              {"S81 s7/", "⑧1 ⑦/", "(8) 1 (7) /", "((8),1,(7),3)"},
		"(8)/ (7)":               {"(8)/ (7)"},
		"(8){7-10}1{10} 8{2-8}/": {"8{10-7}1{10} (8){2,8}/", "8{7 10} 1{10} 8{8–2} 2{}"},
		nineMisses + "X(7)1":     {nineMisses + "SX71", nineMisses + "XS71", nineMisses + "X ⑦ 1"},
		nineMisses + "XX(8)":     {nineMisses + "SXX8"},
		nineMisses + "34":        {"[" + strings.Repeat("[0,0],", 9) + "[3,4,0]]", nineMisses + "3 4"},
		nineMisses + "X-":        {"[" + strings.Repeat("[0,0],", 9) + "[10,0]]"},
		"X X X X X X X X 72 7/5": {"X X X X X X X X 72 7 / 5", "XXXXXXXX727/ 5"},
	} {
		for _, text := range texts {
			if g, err := pinfall.Parse(text); err != nil || g.String() != want {
				t.Errorf("Parse(%q) = %q, %v; want %q", text, g, err, want)
			}
		}
	}
}

func TestSlips(t *testing.T) {
	for text, want := range map[string]string{ // code, frame, ball, offset
		"X 7/ 56":                             "too_many_pins 3 2 6",
		"[11]":                                "too_many_pins 1 1 1",
		"[99999999999999999999999]":           "too_many_pins 1 1 1",
		"9 0 8 1 19 0 7 2":                    "too_many_pins 3 1 8",
		"5 19":                                "too_many_pins 1 2 2",
		"10 10 11":                            "too_many_pins 3 1 6",
		"9 0 8 1 7 2 01 5":                    "ambiguous 4 1 12",
		"10 10 3 01":                          "ambiguous 3 2 8",
		"10,0|7,2|05,1":                       "ambiguous 3 1 9",
		"10,0|7|5,1":                          "bad_frame 2 0 7",
		"10,3|7,2":                            "bad_frame 1 0 3",
		"10,0|7,2,1|5":                        "bad_frame 2 0 9",
		"10,0|7,2|15,1":                       "too_many_pins 3 1 9",
		strings.Repeat("0,0|", 9) + "3,4|0,0": "game_over 10 3 42",
		"4 51":                                "bad_frame 1 0 1",
		"10 10 10 11":                         "too_many_pins 4 1 9",
		nineMisses + "X75":                    "too_many_pins 10 3 29",
		"[5,-1]":                              "bad_mark 1 2 3",
		"5 -1 3 4":                            "bad_mark 1 2 2",
		"/5":                                  "bad_mark 1 1 0",
		"-X":                                  "bad_mark 1 2 1",
		"X 7/ Q-":                             "bad_mark 3 1 5",
		"(9)/":                                "bad_mark 1 1 0",
		"7(2)":                                "bad_mark 1 2 1",
		"SX 71":                               "bad_mark 1 1 0",
		nineMisses + "SXXX":                   "bad_mark 10 4 31",
		"8{7}1":                               "bad_mark 1 1 0",
		"8{7-7}":                              "bad_mark 1 1 0",
		"8{7-10":                              "bad_mark 1 1 0",
		"8{7-10}1{4}":                         "bad_mark 1 2 7",
		"[1,2":                                "bad_mark 0 0 0",
		"[1,2)":                               "bad_mark 0 0 4",
		"[[[1]]]":                             "bad_mark 0 0 2",
		"X 7/ 4 51 9- 8/":                     "bad_frame 3 0 6",
		"X 451 9-":                            "bad_frame 2 0 2",
		"X 7/ 451":                            "bad_frame 3 0 5",
		"X 7/ 9- X -8 8/ -6 X X81":            "bad_frame 9 0 21",
		"[[10,3],[4,4]]":                      "bad_frame 1 0 5",
		"[[4],[4,4]]":                         "bad_frame 1 0 6",
		"[[null,4]]":                          "bad_frame 1 0 7",
		"[[10],4,4]":                          "bad_frame 2 1 6",
		nineMisses + "7/2 5":                  "game_over 10 4 31",
		nineMisses + "81X":                    "game_over 10 3 29",
		"90 10 7/":                            "ambiguous 2 1 3",
		"1055":                                "ambiguous 1 1 0",
		"X 10 X":                              "ambiguous 2 1 2",
	} {
		_, err := pinfall.Parse(text)
		slip, ok := errors.AsType[*pinfall.Error](err)
		if !ok {
			t.Errorf("Parse(%q): error %v, want %s", text, err, want)
		} else if got := fmt.Sprint(slip.Code, " ", slip.Frame, slip.Ball, slip.Offset); got != want {
			t.Errorf("Parse(%q): %s (%v), want %s", text, got, err, want)
		}
	}
}

func TestMarksAreReadByTheirRules(t *testing.T) {
	for _, c := range []struct {
		rules      pinfall.Rules
		text, want string // want is empty for a slip
	}{
		{pinfall.NoTap9, "9 9{10} 0 9", "X X -9"},
		{pinfall.NoTap9, "9/", ""},
		{pinfall.NoTap9, "X 9-", ""},
		{pinfall.NoTap8, "(8) 7 2", "X 72"},
		{pinfall.CurrentFrame, "X X X X X X X X X XX", ""},
		{pinfall.Duckpin, "62X 102 --X", "622 1-2 --X"},
		{pinfall.Duckpin, "[[10,0,0],[7,3,0],[1,2,3]]", "X 7/ 123"},
		{pinfall.Duckpin, "10,0,0|7,3,0|1,2,3", "X 7/ 123"},
		{pinfall.CurrentFrame, "[" + strings.Repeat("[10,0],", 10) + "]", "X X X X X X X X X X"},
		{pinfall.CurrentFrame, "[" + strings.Repeat("[0,0],", 9) + "[7,3,0]]", nineMisses + "7/"},
		{pinfall.Duckpin, "62/", ""},
		{pinfall.Candlepin, "7{4-7-10}11{6}", ""},
	} {
		g, err := pinfall.Parser{Rules: c.rules}.Parse(c.text)
		if (err != nil) != (c.want == "") || err == nil && g.String() != c.want {
			t.Errorf("%v %q = %q, %v; want %q", c.rules, c.text, g, err, c.want)
		}
	}
}

func TestIgnoreExtraDropsBallsButNotJunk(t *testing.T) {
	p := pinfall.Parser{IgnoreExtra: true}
	if g, err := p.Parse(strings.Repeat("5 ", 30)); err != nil || g.Total() != 150 {
		t.Errorf("thirty fives make %d, %v", g.Total(), err)
	}
	if _, err := p.Parse(nineMisses + "-- oops"); err == nil {
		t.Error("junk after the end was dropped")
	}
}

func TestPrintingAndParsingLoseNothing(t *testing.T) {
	rng := bowltest.Seeded(2)
	for _, rules := range pinfall.AllRules() {
		p := pinfall.Parser{Rules: rules}
		for range 100 {
			for g := bowltest.GameWithLeaves(rng, rules); g != rules.NewGame(); g = g.Undo() {
				var balls []string
				for ball := range g.Balls() {
					balls = append(balls, ball.String())
				}
				for _, text := range []string{g.String(), strings.Join(balls, ""), strings.Join(balls, ", ")} {
					if again, err := p.Parse(text); err != nil || again != g {
						t.Fatalf("%v %q reads as %q, %v", rules, text, again, err)
					}
				}
			}
		}
	}
}

func TestScoreAndParseDoNotAllocate(t *testing.T) {
	rolls := pinfall.MustParse("X X X 72 8/ F9 X 7/ 9- XX8").Rolls()
	allocations := testing.AllocsPerRun(10, func() {
		_, _ = pinfall.Score(rolls)
		_, _ = pinfall.Parse("X X X 72 (8)/ F9 X 7/ 9- XX8")
		_, _ = pinfall.Parse("X (8){7-10}1{10} F/ 9-")
		_, _ = fivePin.Parse("X H5F5 C{1-2}/ 1023")
	})
	if allocations != 0 {
		t.Errorf("%v allocations, want none", allocations)
	}
}
