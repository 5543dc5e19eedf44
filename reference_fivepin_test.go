package pinfall_test

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/bowltest"
)

// The reference for five-pin stands real pins up and knocks them down in every
// way. It shares nothing with the package. A rack is its pins' numbers: "135".

const fullRack = "12345"

func worth(rack string) (points int) {
	for _, pin := range rack {
		points += []int{2, 3, 5, 3, 2}[pin-'1']
	}
	return points
}

// within returns every rack that a ball can leave of this one.
func within(rack string) []string {
	racks := []string{""}
	for _, pin := range rack {
		for _, without := range racks {
			racks = append(racks, without+string(pin))
		}
	}
	return racks
}

// A claim is a ball as written.
type claim struct {
	text   string
	count  int
	leaves []string // any of which it may have left, if it says
	letter bool
	foul   bool
}

func counted(count int) claim { return claim{text: strconv.Itoa(count), count: count} }

func leaving(count int, rack string) claim {
	return claim{text: fmt.Sprintf("%d{%s}", count, strings.Join(strings.Split(rack, ""), "-")), count: count, leaves: []string{rack}}
}

var letters = []claim{
	{text: "H", count: 5, leaves: []string{"1245"}, letter: true},
	{text: "S", count: 8, leaves: []string{"125", "145"}, letter: true},
	{text: "C", count: 10, leaves: []string{"12", "45"}, letter: true},
	{text: "A", count: 11, leaves: []string{"15"}, letter: true},
	{text: "L", count: 13, leaves: []string{"1"}, letter: true},
	{text: "R", count: 13, leaves: []string{"5"}, letter: true},
}

// after returns the racks that may stand after the ball, or why none can.
func (c claim) after(racks []string, fresh bool) (left []string, slip pinfall.Code) {
	if c.letter && !fresh {
		return nil, pinfall.BadMark
	}
	if c.count > worth(racks[0]) {
		return nil, pinfall.TooManyPins
	}
	for _, before := range racks {
		for _, rack := range within(before) {
			if worth(before)-worth(rack) == c.count && (c.leaves == nil || slices.Contains(c.leaves, rack)) {
				left = append(left, rack)
			}
		}
	}
	if left == nil {
		return nil, pinfall.BadMark
	}
	return left, ""
}

// fivePinRunning scores a whole game frame by frame, as the rule book reads.
func fivePinRunning(balls []claim) (running []int, legal bool) {
	next, total := 0, 0
	for frame := 1; frame <= 10; frame++ {
		first, racks, fresh := next, []string{fullRack}, true
		for next < first+3 {
			if next == len(balls) {
				return nil, false
			}
			if racks, _ = balls[next].after(racks, fresh); racks == nil {
				return nil, false
			}
			if balls[next].foul {
				total -= 15
			}
			next++
			if fresh = racks[0] == ""; fresh && frame < 10 {
				break
			} else if fresh {
				racks = []string{fullRack}
			}
		}
		// A frame of fewer than three balls is a strike or a spare, and borrows the rest.
		for _, ball := range balls[first:min(first+3, len(balls))] {
			total += ball.count
		}
		running = append(running, max(total, 0))
	}
	return running, next == len(balls)
}

func TestEveryFivePinRackAgreesWithTheReference(t *testing.T) {
	var try func(g pinfall.Game, racks []string, thrown int)
	try = func(g pinfall.Game, racks []string, thrown int) {
		claims := slices.Clone(letters)
		for count := range 17 {
			claims = append(claims, counted(count))
		}
		for _, rack := range within(fullRack) {
			if count := worth(racks[0]) - worth(rack); count >= 0 {
				claims = append(claims, leaving(count, rack), leaving(count+2, rack))
			}
		}
		allowed := g.Allowed()
		for _, c := range claims {
			left, want := c.after(racks, thrown == 0)
			next, err := g.Throw(c.text)
			var got pinfall.Code
			if slip, ok := errors.AsType[*pinfall.Error](err); ok {
				got = slip.Code
			}
			if got != want {
				t.Fatalf("%s after %q: %v, want %q", c.text, g, err, want)
			}
			if key := c.text; !strings.Contains(key, "{") && key != "0" && slices.Contains(allowed, key) != (want == "") {
				t.Fatalf("after %q the keys are %v, but %s is %q", g, allowed, key, want)
			}
			if err != nil {
				continue
			}
			if again, err := (pinfall.Parser{Rules: pinfall.FivePin}).Parse(next.String()); again != next || next.Undo() != g {
				t.Fatalf("%s after %q prints as %q, which reads as %q: %v", c.text, g, next, again, err)
			}
			if thrown < 2 && left[0] != "" {
				try(next, left, thrown+1)
			}
		}
	}
	try(gameOf(t, "five-pin: X"), []string{fullRack}, 0)
}

func TestRandomFivePinGamesAgreeWithTheReference(t *testing.T) {
	rng := bowltest.Seeded(11)
	for round := range 2000 {
		var balls []claim
		for ball := range bowltest.GameWithLeaves(rng, pinfall.FivePin).Balls() {
			c := counted(ball.Pins())
			if left := ball.Leave(); left.Count() > 0 {
				c = leaving(ball.Pins(), strings.ReplaceAll(left.String(), "-", ""))
			}
			if c.foul = rng.IntN(100) < []int{0, 5, 60}[round%3]; c.foul {
				c.text += "F"
			}
			balls = append(balls, c)
		}
		if round%2 == 1 {
			balls[rng.IntN(len(balls))] = append(slices.Clone(letters), counted(rng.IntN(16)), counted(rng.IntN(16)))[rng.IntN(8)]
		}
		var text strings.Builder
		for _, ball := range balls {
			text.WriteString(ball.text + " ")
		}
		want, legal := fivePinRunning(balls)
		g, err := pinfall.Parser{Rules: pinfall.FivePin, RequireComplete: true}.Parse(text.String())
		if (err == nil) != legal {
			t.Fatalf("%s: %v, but the reference has %v", &text, err, want)
		}
		if legal && (!slices.Equal(runningOf(g), want) || g.Total() != want[9] || g.Max() != want[9]) {
			t.Fatalf("%s runs %v to %d, want %v", &text, runningOf(g), g.Total(), want)
		}
	}
}

func runningOf(g pinfall.Game) (running []int) {
	for _, frame := range g.Frames() {
		if frame.Scored {
			running = append(running, frame.Running)
		}
	}
	return running
}
