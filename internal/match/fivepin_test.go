package match_test

import (
	"strings"
	"testing"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/match"
)

func TestLimitsFollowTheRules(t *testing.T) {
	fivePin := teams
	fivePin.Rules = pinfall.FivePin
	for _, script := range []string{"target:A1:%", "absent:A1:%", "rewrite:A1:%", "handicap:A:%"} {
		_, tenpin := play(t, teams, strings.Replace(script, "%", "312", 1))
		_, high := play(t, fivePin, strings.Replace(script, "%", "450", 1))
		_, tooHigh := play(t, fivePin, strings.Replace(script, "%", "451", 1))
		if tenpin == nil || high != nil || tooHigh == nil || !strings.Contains(tooHigh.Error(), "450") {
			t.Errorf("%s: 312 in tenpin: %v; in five-pin, 450: %v; 451: %v", script, tenpin, high, tooHigh)
		}
	}
}

func TestAFivePinTurnLastsThreeBalls(t *testing.T) {
	setup := friends
	setup.Rules = pinfall.FivePin
	m, err := play(t, setup, "H 5F 3 C / XF fix:B1:1:L-2")
	if err != nil || m.Games[0].Balls.String() != "H5F3 XF" || m.Games[1].Balls.String() != "L-2" || label(m, m.Up()) != "B1" {
		t.Errorf("%v: %+v", err, m.Games)
	}
}

func TestABallByThePinsThatFell(t *testing.T) {
	for _, c := range []struct {
		game string
		ball match.Command
		want string
	}{
		{"five-pin: ", match.Command{Fell: []int{3}}, "H"},
		{"five-pin: ", match.Command{Fell: []int{3, 4, 5}, Foul: true}, "C{1-2}F"},
		{"five-pin: ", match.Command{Standing: []int{}, Foul: true}, "XF"},
		{"five-pin: ", match.Command{Mark: "-", Foul: true}, "-F"},
		{"five-pin: ", match.Command{Mark: "5F", Foul: true}, "5F"},
		{"five-pin: H-", match.Command{Fell: []int{1, 2}}, "H-5{4-5}"},
		{"five-pin: S", match.Command{Fell: []int{2}}, "S3"},
		{"five-pin: 13", match.Command{Fell: []int{5}}, "13/"},
		{"five-pin: H", match.Command{Fell: []int{3}}, "pin 3 was down already"},
		{"five-pin: ", match.Command{Fell: []int{6}}, "name each pin once, from 1 to 5"},
		{"8{7-10}", match.Command{Fell: []int{7}}, "(8){7-10}1{10}"},
		{"", match.Command{Mark: "7", Foul: true}, `only in five-pin does a foul keep its pins: give the "mark" F`},
	} {
		var g pinfall.Game
		if err := g.UnmarshalText([]byte(c.game)); err != nil {
			t.Fatal(err)
		}
		g, err := c.ball.ThrowAt(g)
		got := g.String()
		if err != nil {
			got = err.Error()
		}
		if got != c.want {
			t.Errorf("%q and %+v: %s, want %s", c.game, c.ball, got, c.want)
		}
	}
}
