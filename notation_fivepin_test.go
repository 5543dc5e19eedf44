package pinfall_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/pinfall/pinfall"
)

var fivePin = pinfall.Parser{Rules: pinfall.FivePin}

func TestFivePinNotations(t *testing.T) {
	for want, texts := range map[string][]string{
		"X 13/ 532": {
			"15 13 2 5 3 2", "x,132,532", "X13/532", "[15,13,2,5,3,2]", "[[15],[13,2],[5,3,2]]", "[[15,0,0],[13,2,null],[5,3,2]]",
			"15|13,2|5,3,2", `["X","13/","532"]`, "15 13/ 532",
		},
		"H-- S-- C-- C/":    {"hp-- HS00 COgg C/O/", "5{1-2-4-5} - - s - - c/o - - C 5"},
		"A2- L/ R-- 13--":   {"112- 13{1}2 13{5}-- 1300", "11{5 1}2- L{1}/ r-- 13--"},
		"S{1-2-5}/ C{4-5}/": {"8{1-2-5}7 10{4-5}5", "HS{1-2-5}/ CO{4,5}/"},
		"10{2-5}/ 10{3}/":   {"10{2-5}5 10{3}5"},
		"1023 -105 --15":    {"10 2 3 0 10 5 0 0 15", "1023 -105 --X"},
		"X 10":              {"X 10", "15 10", "X10"},
		"XF 5F32 7{2-3}F/F": {"15f 5F 3 2 7F{2-3} 8F", `[["XF"],["5F",3,2],["7{2-3}F","/F"]]`},
	} {
		for _, text := range texts {
			if g, err := fivePin.Parse(text); err != nil || g.String() != want {
				t.Errorf("%q = %q, %v; want %q", text, g, err, want)
			}
		}
	}
}

func TestFivePinSlips(t *testing.T) {
	for text, want := range map[string]string{ // code, frame, ball, offset
		"X 14":          "bad_mark 2 1 2",
		"X 1023 14":     "bad_mark 3 1 7",
		"X 1--":         "bad_mark 2 1 2",
		"X 16":          "too_many_pins 2 1 2",
		"135":           "too_many_pins 1 2 2",
		"A3-":           "bad_mark 1 2 1",
		"-H":            "bad_mark 1 2 1",
		"13H":           "bad_mark 1 2 2",
		"F5-":           "bad_mark 1 1 0",
		"5 F 3":         "bad_mark 1 2 2",
		"5FF":           "bad_mark 1 2 2",
		"C{2-5}":        "bad_mark 1 1 0",
		"13{7}":         "bad_mark 1 1 0",
		"X{7}":          "bad_mark 1 1 0",
		"(8)/":          "bad_mark 1 1 0",
		"53/":           "bad_mark 1 3 2",
		"X 53 532":      "bad_frame 2 0 4",
		"X 5322 13/":    "bad_frame 2 0 2",
		"5 3 2 25 10 5": "too_many_pins 2 1 6",
	} {
		_, err := fivePin.Parse(text)
		if slip, ok := errors.AsType[*pinfall.Error](err); !ok || fmt.Sprint(slip.Code, " ", slip.Frame, slip.Ball, slip.Offset) != want {
			t.Errorf("%q: %#v, want %s", text, err, want)
		}
	}
}

func TestAFivePinFoulKeepsItsPinsAndCostsFifteen(t *testing.T) {
	for text, want := range map[string][]int{ // the running totals, the total and the max
		"X 5F32 532":   {23, 18, 28, 28, 343},
		"2F-- 532 532": {0, 0, 7, 7, 322},
		"5F3F":         {0, 390},
	} {
		g := gameOf(t, "five-pin: "+text)
		if got := append(runningOf(g), g.Total(), g.Max()); !slices.Equal(got, want) {
			t.Errorf("%q: %v, want %v", text, got, want)
		}
	}
	owing := gameOf(t, "five-pin: -F-F-F")
	if target := owing.Target(10); target.Finish.Total() != 10 {
		t.Errorf("a game that owes 45 reaches 10 by %q", target.Finish)
	}
}

func TestOtherRulesPointToFivePin(t *testing.T) {
	for text, want := range map[string]bool{
		"X H55 C/ R/": true, "532 a/": true, "X S/": true, strings.Repeat("15 ", 12): true,
		"X 56": false, "S81 56": false, "Carl X 7/": false, "5 7 3": false,
	} {
		if _, err := pinfall.Parse(text); err == nil || strings.Contains(err.Error(), "five-pin") != want {
			t.Errorf("%q: %v", text, err)
		}
	}
}

func TestFivePinsStandInAV(t *testing.T) {
	var got [][3]int
	for pin := range 7 {
		row, column := pinfall.FivePin.PinPlace(pin)
		got = append(got, [3]int{row, column, pinfall.FivePin.PinWorth(pin)})
	}
	if want := [][3]int{{-1, -1, 0}, {2, 0, 2}, {1, 1, 3}, {0, 2, 5}, {1, 3, 3}, {2, 4, 2}, {-1, -1, 0}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	for text, want := range map[string]string{"": "", "H": "1-2-4-5", "S": "1-2-4-5", "C2": "2-4", "13": "1-5", "H55": ""} {
		if got := gameOf(t, "five-pin: "+text).Next().Leave.String(); got != want {
			t.Errorf("after %q, %q may be standing, want %q", text, got, want)
		}
	}
}
