package view_test

import (
	"strings"
	"testing"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/view"
)

func TestAPendingBonusMakesOneBallOfManyPins(t *testing.T) {
	six := strings.Repeat("9- ", 6)
	for _, c := range []struct {
		game   string
		points int
		want   string
	}{
		{six + "9/", 20, "a strike now"},
		{six + "9/", 18, "9 on the next ball"},
		{six + "X X", 28, "a strike now"},
		{six + "9/", 7, "7 pins"},
		{six + "9-", 20, "20 pins"},
	} {
		g := pinfall.MustParse(c.game)
		if got, _ := view.NeedAtOnce(g, g.Target(g.Total()+c.points)); got != c.want {
			t.Errorf("%s for %d more: got %q, want %q", c.game, c.points, got, c.want)
		}
	}
}
