package match_test

import (
	"strings"
	"testing"

	"github.com/pinfall/pinfall"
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
