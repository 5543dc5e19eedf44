package forecast

import (
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/bowltest"
	"github.com/pinfall/pinfall/internal/match"
)

type night struct {
	*testing.T
	*match.Standalone
}

// begin starts a match in which the bowlers have these averages, in order.
func begin(t *testing.T, setup match.Setup, averages ...float64) night {
	s, err := match.NewStandalone(setup)
	if err != nil {
		t.Fatal(err)
	}
	s.Match.Averages = map[int64]match.Average{}
	for i, average := range averages {
		s.Match.Averages[s.Match.Bowlers()[i].ID] = match.Average{Pins: average}
	}
	return night{t, s}
}

func (n night) do(c match.Command) {
	n.Helper()
	c.Version = new(n.Match.Version)
	if err := n.Do(c); err != nil {
		n.Fatal(err)
	}
}

func (n night) bowl(marks string) {
	n.Helper()
	for mark := range strings.FieldsSeq(marks) {
		n.do(match.Command{Kind: match.Ball, Mark: mark})
	}
}

func friends(names ...string) match.Setup {
	return match.Setup{Teams: []match.Roster{{Bowlers: match.Lineup(names...)}}}
}

func teams() match.Setup {
	return match.Setup{Teams: []match.Roster{{Name: "Owls", Bowlers: match.Lineup("A", "B")}, {Name: "Larks", Bowlers: match.Lineup("C", "D")}}}
}

func near(a, b float64) bool { return math.Abs(a-b) < 0.01 }

func TestHandicapsAndAbsenteesCount(t *testing.T) {
	setup := teams()
	setup.Teams[0].Bowlers[1].Absent, setup.Teams[0].Bowlers[1].Handicap, setup.Teams[1].Handicap = new(140), 7, 20
	m := begin(t, setup, 180, 250, 150, 157).Match
	f := Of(m, 1)
	owls, larks := f.Team(0), f.Team(1)
	if !near(owls.Outlook.Expected(), 327) || !near(larks.Outlook.Expected(), 327) || math.Abs(owls.Chance.Win-0.5) > 0.03 {
		t.Errorf("the Owls expect %v with %+v, and the Larks %v", owls.Outlook.Expected(), owls.Chance, larks.Outlook.Expected())
	}
	if !near(f.Outlook(&m.Games[0]).Expected(), 180) || f.Outlook(&m.Games[1]) != nil || f.Bowler(&m.Games[0]) != nil {
		t.Error("a card of a team has an outlook while it is bowled, and no chance of its own")
	}
	if m.Legal = 2; Of(m, 1).Team(1).Chance != nil {
		t.Error("a forfeited game has chances")
	}
}

func TestABakerOrderCounts(t *testing.T) {
	setup := teams()
	setup.Baker = true
	n := begin(t, setup, 90, 220, 220, 90)
	n.bowl(strings.Repeat("7 2 ", 9))
	for range 18 {
		n.do(match.Command{Kind: match.Ball, Team: "Larks", Mark: []string{"7", "2"}[len(n.Match.Games[1].Balls.Rolls())%2]})
	}
	if chance := Of(n.Match, 1).Team(0).Chance; chance.Win < 0.75 {
		t.Errorf("level in the tenth with the better anchor: %+v", chance)
	}
}

func TestTheNightsEarlierBallsCountForWhoeverThrewThem(t *testing.T) {
	n := begin(t, friends("A", "B"), 150, 150)
	n.do(match.Command{Kind: match.Rewrite, GameID: n.Match.Games[0].ID, Marks: new(strings.Repeat("X", 12))})
	n.do(match.Command{Kind: match.Rewrite, GameID: n.Match.Games[1].ID, Score: new(150)})
	n.do(match.Command{Kind: match.NextGame})
	f := Of(n.Match, 2)
	if hot, other := f.Outlook(&n.Match.Games[2]).Expected(), f.Outlook(&n.Match.Games[3]).Expected(); hot < 165 || !near(other, 150) {
		t.Errorf("they are heading for %v and %v", hot, other)
	}
}

func TestThereIsNoForecastWithoutChances(t *testing.T) {
	duckpin := friends("A", "B")
	duckpin.Rules = pinfall.Duckpin
	off := begin(t, friends("A", "B"))
	off.do(match.Command{Kind: match.Chances, On: new(false)})
	for _, m := range []*match.Match{begin(t, duckpin).Match, off.Match} {
		if f := Of(m, 1); f != nil || f.Outlook(&m.Games[0]) != nil || f.Team(0) != nil || m.Version != 1 {
			t.Errorf("%s has %+v at version %d", m.Rules, f, m.Version)
		}
	}
	if alone := begin(t, friends("A")).Match; Of(alone, 1).Bowler(&alone.Games[0]).Chance != nil {
		t.Error("one bowler has a chance to win")
	}
}

func TestWhatIsKeptFromTheLastForecastIsNeverOutOfDate(t *testing.T) {
	rng := bowltest.Seeded(7)
	for _, setup := range []match.Setup{friends("A", "B", "C"), teams()} {
		n := begin(t, setup, 120, 180)
		for range 400 {
			m := n.Match
			g, name := &m.Games[rng.IntN(len(m.Games))], string(rune('A'+rng.IntN(6)))
			commands := []match.Command{
				{Kind: match.Undo}, {Kind: match.NextGame, Baker: new(m.HasTeams() && rng.IntN(2) == 0)},
				{Kind: match.Handicap, Bowler: name, Handicap: new(rng.IntN(40))}, {Kind: match.Join, Bowler: name},
				{Kind: match.Leave, GameID: g.ID}, {Kind: match.Substitute, GameID: g.ID, In: name},
				{Kind: match.Absent, GameID: g.ID, Score: new(rng.IntN(200))},
				{Kind: match.Rewrite, GameID: g.ID, Marks: new(bowltest.Game(rng, m.Rules).String())},
			}
			c := match.Command{Kind: match.Ball, Mark: []string{"X", "7", "/", "2"}[rng.IntN(4)]}
			if rng.IntN(3) == 0 {
				c = commands[rng.IntN(len(commands))]
			}
			c.Version = new(m.Version)
			_ = n.Do(c) // many cannot be done
			for number := max(m.Latest()-1, 1); number <= m.Latest(); number++ {
				if !reflect.DeepEqual(Of(m, number), (*Forecast)(nil).update(m, number)) {
					t.Fatalf("game %d is out of date after %+v", number, c)
				}
			}
		}
		for number := 1; number <= n.Match.Latest(); number++ {
			if c := CourseOf(n.Match, number); c != nil && c.Moments[len(c.Moments)-1].Share(c.Winner) < 0.5 {
				t.Errorf("game %d's course does not end with its winner", number)
			}
		}
	}
}

func TestACourseIsWhatTheBoardShowed(t *testing.T) {
	n := begin(t, friends("A", "B"), 150, 150)
	var shown []pinfall.Chance
	for mark := range strings.FieldsSeq(strings.Repeat("7 2 ", 16) + "7 2 9 / 8 1 X X X") {
		if CourseOf(n.Match, 1) != nil {
			t.Fatal("a game has a course before its end")
		}
		shown = append(shown, *Of(n.Match, 1).Bowler(&n.Match.Games[1]).Chance)
		n.bowl(mark)
	}
	n.do(match.Command{Kind: match.NextGame})
	n.bowl("X X")
	c := CourseOf(n.Match, 1)
	var again []pinfall.Chance
	for _, moment := range c.Moments {
		again = append(again, moment.Chances[1])
	}
	if !slices.Equal(again, append(shown, pinfall.Chance{Win: 1})) {
		t.Errorf("the course is %v, but the board showed %v", again, shown)
	}
	if turn := c.Moments[c.Turn]; c.Names[c.Winner] != "B" || turn.Thrower != "A" || turn.Ball.Pins() != 1 { // the last spare missed
		t.Errorf("%s won, and it turned on %+v", c.Names[c.Winner], turn)
	}
}

func TestALeadThatWasLostTurnedNothing(t *testing.T) {
	var c Course
	for _, win := range []float64{0.5, 0.9, 0.3, 0.45, 0.6, 0.85, 1} {
		c.Moments = append(c.Moments, Moment{Chances: []pinfall.Chance{{Win: win}, {Win: 1 - win}}})
	}
	if turn := c.turn(); turn != 5 {
		t.Errorf("it turned on ball %d, want 5", turn)
	}
}
