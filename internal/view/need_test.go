package view_test

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/bowltest"
	"github.com/pinfall/pinfall/internal/view"
)

func TestTargetLine(t *testing.T) {
	eight := strings.Repeat("9- ", 8)
	for _, c := range []struct {
		game  string
		score int
		want  string
	}{
		{eight + "9/", 100, "100 needs 9 on the next ball, such as 9"},
		{eight + "9/", 96, "96 needs 9 pins (5 on the next ball), such as 9"},
		{eight + "X", 96, "96 needs 7 pins, such as 7"},
		{eight + "X X", 129, "129 needs a strike now, then 7 pins, such as X7"},
		{eight + "9- 7", 98, "98 needs this spare, then 7 pins, such as /7"},
		{eight + "9-", 111, "111 needs 3 strikes, such as XXX"},
		{eight + "9-", 108, "108 needs the next 2 strikes, then 7 pins, such as XX7"},
		{"current-frame: X X X 9- 9- 9- 9- 9- 9-", 162, "162 needs a spare now (8 or more first), such as 8/"},
		{"X", 150, "150 needs 140 more points, such as 9/ 9/ 9/ 9/ 9/ 9/ 81 81 7"},
		{"X", 10, "10 is reached."},
		{"9-", 290, "290 is out of reach: the most is 279."},
	} {
		var g pinfall.Game
		if err := g.UnmarshalText([]byte(c.game)); err != nil {
			t.Fatal(err)
		}
		if got := view.TargetLine(g, c.score); got != c.want {
			t.Errorf("%q:\n got %s\nwant %s", c.game, got, c.want)
		}
	}
}

// A demand is one ball of what the words ask for.
type demand struct {
	strike, spare, clears bool
	least                 int
}

// A reading is the words of a need, taken as a bowler would take them.
type reading struct {
	marks          []demand
	pins, nextBall int // after the marks
	points         int
}

var clause = regexp.MustCompile(`^(?:then )?(?:(this) (?:spare|ten-box)|(a) strike (?:now|next)|(?:the next )?(\d+) strikes|` +
	`(a|\d+) spares? (?:in a row )?(?:now|next)(?: \((\d+) or more first\))?|` +
	`(\d+) pins?(?: \((\d+) on the next ball\))?|(\d+) on the next ball|(\d+) more points?)$`)

func read(t *testing.T, words string) (r reading) {
	for part := range strings.SplitSeq(words, ", ") {
		found := clause.FindStringSubmatch(part)
		if found == nil {
			t.Fatalf("%q is not understood", words)
		}
		n := make([]int, len(found))
		for i, text := range found {
			if n[i], _ = strconv.Atoi(text); text == "a" || text == "this" {
				n[i] = 1
			}
		}
		r.marks = slices.Concat(r.marks, slices.Repeat([]demand{{clears: true}}, n[1]), slices.Repeat([]demand{{strike: true}}, n[2]+n[3]),
			slices.Repeat([]demand{{least: n[5]}, {spare: true}}, n[4]))
		r.pins, r.nextBall, r.points = n[6]+n[8], n[7]+n[8], n[9]
	}
	return r
}

func (r reading) doneBy(balls []pinfall.Ball, points int) bool {
	if len(balls) < len(r.marks) {
		return false
	}
	for i, d := range r.marks {
		if b := balls[i]; d.strike && !b.Strike() || d.spare && !b.Spare() || d.clears && b.Pins() < b.Standing() || b.Pins() < d.least {
			return false
		}
	}
	pins := 0
	for i, b := range balls[len(r.marks):] {
		if pins += b.Pins(); i == 0 && pins < r.nextBall {
			return false
		}
	}
	return pins >= r.pins && points >= r.points
}

type finish struct {
	balls []pinfall.Ball
	total int
}

func everyFinish(g pinfall.Game, thrown int, all []finish) []finish {
	if g.Complete() {
		return append(all, finish{slices.Collect(g.Balls())[thrown:], g.Total()})
	}
	for pins := range g.Next().Standing + 1 {
		if next, err := g.Roll(pins); err == nil { // five-pin's pins cannot make every count
			all = everyFinish(next, thrown, all)
		}
	}
	return all
}

func mostBallsLeft(g pinfall.Game) int {
	turn := g.Next()
	balls := 1 - turn.Ball
	for _, boxes := range g.Rules().Boxes()[turn.Frame-1:] {
		balls += boxes
	}
	return balls
}

// checkNeed returns the words for a target, having checked their example.
func checkNeed(t *testing.T, g pinfall.Game, score int) (string, reading) {
	words, marks := view.Need(g, g.Target(score))
	r := read(t, words)
	example, err := pinfall.Parser{Rules: g.Rules()}.Parse(g.String() + view.Either(g.Next().Ball == 1, " ", "") + marks)
	if err != nil || strings.Contains(marks, "-") {
		t.Fatalf("%v %q to %d: the example is %q: %v", g.Rules(), g, score, marks, err)
	}
	if balls := slices.Collect(example.Balls())[len(g.Rolls()):]; example.Total() < score || !r.doneBy(balls, example.Total()-g.Total()) {
		t.Fatalf("%v %q to %d: %q is no example of %q", g.Rules(), g, score, marks, words)
	}
	return words, r
}

func TestEveryWayToDoWhatIsNeededIsEnough(t *testing.T) {
	rng := bowltest.Seeded(8)
	for _, rules := range pinfall.AllRules() {
		for range 25 {
			g := bowltest.Game(rng, rules)
			for range 1 + rng.IntN(5) {
				if mostBallsLeft(g.Undo()) <= 5 {
					g = g.Undo()
				}
			}
			finishes := everyFinish(g, len(g.Rolls()), nil)
			for score := g.Total() + 1; score <= g.Max(); score++ {
				words, r := checkNeed(t, g, score)
				for _, f := range finishes {
					if f.total < score && r.doneBy(f.balls, f.total-g.Total()) {
						t.Fatalf("%v %q to %d needs %s, yet %v ends on %d", rules, g, score, words, f.balls, f.total)
					}
				}
			}
		}
	}
}

func TestEveryPossibleTargetHasAnExample(t *testing.T) {
	rng := bowltest.Seeded(9)
	for _, rules := range pinfall.AllRules() {
		for g := bowltest.Game(rng, rules); g != rules.NewGame(); {
			g = g.Undo()
			for score := g.Max(); score > g.Total(); score -= 1 + rng.IntN(30) {
				checkNeed(t, g, score)
			}
		}
	}
}

// BenchmarkNeed asks from the seventh frame on, as a live match does.
func BenchmarkNeed(b *testing.B) {
	rng, games := bowltest.Seeded(10), []pinfall.Game{}
	for range 100 {
		for g := bowltest.Game(rng, pinfall.Tenpin).Undo(); g.Next().Frame >= 7; g = g.Undo() {
			games = append(games, g)
		}
	}
	for i := 0; b.Loop(); i++ {
		g := games[i%len(games)]
		view.Need(g, g.Target(g.Total()+1+rng.IntN(g.Max()-g.Total())))
	}
}
