package pinfall_test

import (
	"errors"
	"strconv"
	"strings"
	"testing"

	"github.com/pinfall/pinfall"
)

func TestACardMayEndInItsTotal(t *testing.T) {
	const card = "X X X 72 (8)/ F9 X 7/ 9- XX8"
	for text, want := range map[string]string{
		card + " 180": "180", card + "\t180\n": "180", card + " = 180": "180", card + " Total: 180": "180", card + " | 180 |": "180",
		strings.Repeat("10 ", 12) + "300":     "300",
		strings.Repeat("9- ", 10) + "90":      "90",
		strings.Repeat("7,2|", 10) + "90":     "90",
		card + " 181":                         "total_mismatch",
		card + " 72":                          "game_over",
		card + " 180 180":                     "game_over",
		strings.Repeat("0 ", 21):              "game_over",
		strings.Repeat("1 0 ", 10) + "10":     "game_over",
		strings.Repeat("9- ", 9) + "9/ 9 100": "100",
	} {
		g, err := pinfall.Parse(text)
		got := strconv.Itoa(g.Total())
		if slip, ok := errors.AsType[*pinfall.Error](err); ok {
			got = string(slip.Code)
		}
		if got != want {
			t.Errorf("%q: got %s (%v), want %s", text, got, err, want)
		}
	}
}

func TestAFivePinTotalIsToldFromAFrameTooMany(t *testing.T) {
	card := strings.Repeat("532 ", 10)
	for last, want := range map[string]pinfall.Code{"100": "", "101": pinfall.TotalMismatch, "449": pinfall.TotalMismatch, "253": pinfall.GameOver} {
		var got pinfall.Code
		_, err := fivePin.Parse(card + last)
		if slip, ok := errors.AsType[*pinfall.Error](err); ok {
			got = slip.Code
		}
		if got != want {
			t.Errorf("%s: got %v, want %q", last, err, want)
		}
	}
}
