package stats_test

import (
	"fmt"
	"testing"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/record"
	"github.com/pinfall/pinfall/internal/stats"
)

func fivePinFigures(t *testing.T, marks string) stats.Figures {
	t.Helper()
	g, err := pinfall.Parser{Rules: pinfall.FivePin, RequireComplete: true}.Parse(marks)
	if err != nil {
		t.Fatal(err)
	}
	return tally(record.Game{Balls: g}).Figures(nil)
}

func TestFivePinFigures(t *testing.T) {
	f := fivePinFigures(t, "H/ HF55 5/ 8{1-2-5}2- C/ 10{3}-- 112- 13/ R-- XX12")
	got := fmt.Sprintln(f.SparesByLeave(), f.MiddleHits, f.LeftStanding, f.FirstBall, f.Leaves[0].Name(), f.Leaves[0].Rate, f.Lost)
	const want = "[{Head pins 50% (1/2)} {Splits 0% (0/1)} {Chop-offs 100% (1/1)} {Aces 0% (0/1)} {Corners 50% (1/2)}] " +
		"91% (10/11) 17.0 (17/1) 10.17 (122/12) head pin 50% (1/2) <nil>\n"
	if got != want {
		t.Errorf("got  %swant %s", got, want)
	}
	if f := tally(bowled("XXXXXXXXXXXX")).Figures(nil); f.FivePin != nil {
		t.Errorf("tenpin has %+v", f.FivePin)
	}
}

func TestAMiddleHitCountsOnlyWhenTheCountSettlesIt(t *testing.T) {
	ways := map[int]stats.Rate{} // to make each count with the head pin, of all ways
	for fallen := range 1 << 5 {
		count := 0
		for pin := range 5 {
			count += (fallen >> pin & 1) * pinfall.FivePin.PinWorth(pin+1)
		}
		ways[count] = stats.Rate{Made: ways[count].Made + fallen>>2&1, Of: ways[count].Of + 1}
	}
	delete(ways, 15)
	for count, way := range ways {
		want := stats.Rate{Made: 11, Of: 11}
		if way.Made == 0 || way.Made == way.Of {
			want = stats.Rate{Made: 11 + way.Made/way.Of, Of: 12}
		}
		if got := fivePinFigures(t, fmt.Sprint("XXXXXXXXXXX", count)).MiddleHits; got != want {
			t.Errorf("eleven strikes and %d: %v, want %v", count, got, want)
		}
	}
}
