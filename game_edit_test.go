package pinfall_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/pinfall/pinfall"
)

func gameOf(t *testing.T, text string) (g pinfall.Game) {
	t.Helper()
	if err := g.UnmarshalText([]byte(text)); err != nil {
		t.Fatal(err)
	}
	return g
}

// resultOf returns a game's marks, or the code of its slip if that left the game alone.
func resultOf(before pinfall.Game) func(pinfall.Game, error) string {
	return func(after pinfall.Game, err error) string {
		if slip, ok := errors.AsType[*pinfall.Error](err); ok && after == before {
			return string(slip.Code)
		}
		return strings.TrimPrefix(after.String(), nineMisses)
	}
}

func TestThrowLeaving(t *testing.T) {
	for _, c := range []struct {
		game string
		pins []int
		want string
	}{
		{"", nil, "X"},
		{"", []int{10, 7}, "(8){7-10}"},
		{"8{7-10}", nil, "(8){7-10}/"},
		{"8{7-10}", []int{7}, "(8){7-10}1{7}"},
		{"8{7-10}", []int{5}, "bad_mark"},
		{"8", []int{1, 2, 3}, "bad_mark"},
		{"no-tap-9: ", []int{10}, "X"},
		{nineMisses + "--", []int{1}, "game_over"},
	} {
		g := gameOf(t, c.game)
		leave, err := pinfall.NewLeave(c.pins...)
		if got := resultOf(g)(g.ThrowLeaving(leave)); err != nil || got != c.want {
			t.Errorf("%q leaving %v: %q, %v, want %q", c.game, c.pins, got, err, c.want)
		}
	}
	for _, pins := range [][]int{{0}, {11}, {-7}, {7, 7}} {
		if leave, err := pinfall.NewLeave(pins...); err == nil {
			t.Errorf("%v make the leave %q", pins, leave)
		}
	}
}

func TestThrowFrame(t *testing.T) {
	for _, c := range []struct{ game, marks, want string }{
		{"X", "72", "X 72"},
		{"X", "7, 3", "X 7/"},
		{"X", "10", "X X"},
		{"X", "7", "X 7"},
		{"X", "", "X"},
		{"X", "XX", "bad_frame"},
		{"X", "721", "bad_frame"},
		{"X", "7)2", "bad_mark"},
		{"X", `7"]["2`, "bad_mark"},
		{"7", "2", "bad_frame"},
		{"duckpin: X", "721", "X 721"},
		{nineMisses, "X81", "X81"},
		{nineMisses, "721", "game_over"},
		{nineMisses + "X", "X", "bad_frame"},
	} {
		g := gameOf(t, c.game)
		if got := resultOf(g)(g.ThrowFrame(c.marks)); got != c.want {
			t.Errorf("%q then %q: %q, want %q", c.game, c.marks, got, c.want)
		}
	}
}

func TestReplaceFrame(t *testing.T) {
	for _, c := range []struct {
		game        string
		frame       int
		marks, want string
	}{
		{"X 72 8{7-10}", 2, "X", "X X (8){7-10}"},
		{"X 72 8", 1, "9-", "9- 72 8"},
		{"X 72 8", 2, "7", "bad_frame"},
		{"X 72 8", 2, "", "bad_frame"},
		{"X 72 8", 2, "X X", "bad_frame"},
		{"X 72 8", 2, "74", "too_many_pins"},
		{"X 72 8", 4, "X", "bad_frame"},
		{"X 72", 2, "7", "X 7"},
		{"X 72", 2, "", "X"},
		{nineMisses + "7/9", 10, "8/", "8/9"},
		{nineMisses + "7/9", 10, "XX", "XX9"},
		{nineMisses + "7/9", 10, "X8", "X8"},
		{nineMisses + "7/9", 10, "729", "72"},
		{nineMisses + "72", 10, "7/", "7/"},
		{nineMisses + "72", 10, "7", "7"},
		{"duckpin: X X X X X X X X X 621", 10, "53", "X X X X X X X X X 531"},
	} {
		g := gameOf(t, c.game)
		if got := resultOf(g)(g.ReplaceFrame(c.frame, c.marks)); got != c.want {
			t.Errorf("%q with frame %d as %q: %q, want %q", c.game, c.frame, c.marks, got, c.want)
		}
	}
}
