package pinfall

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

func rulesWithChances() []Rules {
	return slices.DeleteFunc(AllRules(), func(r Rules) bool { return !r.HasChances() })
}

func outlookOf(t testing.TB, g Game, order ...Form) Outlook {
	t.Helper()
	o, err := g.OutlookFor(order...)
	if err != nil {
		t.Fatal(err)
	}
	return o
}

func formIn(g Game, average float64) Form {
	return Form{Average: average, Balls: slices.Collect(g.Balls())}
}

// bowlTo throws balls of any count until a frame is reached.
func bowlTo(random *rand.Rand, rules Rules, frame int) Game {
	g := rules.NewGame()
	for g.Next().Frame < frame {
		g, _ = g.Roll(min(random.IntN(g.Next().Standing+4), g.Next().Standing))
	}
	if random.IntN(2) == 0 {
		g, _ = g.Roll(random.IntN(10))
	}
	return g
}

func near(a, b, within float64) bool { return math.Abs(a-b) <= within }

func TestEachRungsChancesSumToOneFromEveryPosition(t *testing.T) {
	for _, rules := range rulesWithChances() {
		table := rules.table()
		for r, rung := range rules.ladder() {
			for at := range table.positions {
				if state(at) == refused {
					continue
				}
				chances, all := make([]float64, table.best[at]+1), 0.0
				rung.toCome().addTo(chances, state(at), 1)
				for _, chance := range chances {
					all += chance
				}
				if !near(all, 1, 1e-12) {
					t.Fatalf("%s, rung %d, %+v: the chances sum to %v", rules, r, table.positions[at], all)
				}
			}
		}
	}
}

func TestANewGamesMeanIsItsAverage(t *testing.T) {
	for _, rules := range rulesWithChances() {
		for average := 1.0; average <= 300; average += 6.5 {
			for _, games := range []int{0, 1, 5, 1000} {
				got := outlookOf(t, rules.NewGame(), Form{Average: average, Games: games}).Expected()
				if want := min(max(average, 25), 285); !near(got, want, 0.01) {
					t.Errorf("%s: an average of %v over %d games expects %v", rules, average, games, got)
				}
			}
		}
		if got := outlookOf(t, rules.NewGame()).Expected(); !near(got, 125, 0.01) {
			t.Errorf("%s: a stranger expects %v", rules, got)
		}
	}
}

// enumerate plays out every finish by the public methods, ball by ball.
func enumerate(g Game, thrower func(frame int) *falls, chance float64, totals map[int]float64) {
	if g.Complete() {
		totals[g.Total()] += chance
		return
	}
	turn := g.Next()
	cleared, _ := g.Roll(turn.Standing)
	fresh := slices.Collect(cleared.Balls())[cleared.count-1].Strike()
	for pins, share := range thrower(turn.Frame)[shotAt(fresh, turn.Standing)] {
		if next, _ := g.Roll(pins); share > 0 {
			enumerate(next, thrower, chance*share, totals)
		}
	}
}

func enumerated(g Game, form Form) map[int]float64 {
	totals, l := map[int]float64{}, g.rules.ladder()
	for r, weight := range l.believe(form) {
		enumerate(g, func(int) *falls { return l[r].falls }, weight, totals)
	}
	return totals
}

func TestLateInAGameTheOddsAreAPlainEnumerations(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, rules := range rulesWithChances() {
		var totals [4]map[int]float64
		var outlooks [4]Outlook
		var games [4]Game
		for i := range games {
			games[i] = bowlTo(random, rules, 10)
			form := formIn(games[i], float64(90+35*i))
			totals[i], outlooks[i] = enumerated(games[i], form), outlookOf(t, games[i], form)
		}
		// The first two are a team, and handicaps make it close.
		level := games[0].Total() + games[1].Total() + 8
		handicap := func(i int) int { return level - games[i].Total() }
		team := map[int]float64{}
		for a, p := range totals[0] {
			for b, q := range totals[1] {
				team[a+b] += p * q
			}
		}
		var want [3]Chance
		for a, p := range team {
			for b, q := range totals[2] {
				for c, r := range totals[3] {
					race := []int{a, b + handicap(2), c + handicap(3)}
					best := slices.Max(race)
					for i, total := range race {
						if total == best && (race[(i+1)%3] == best || race[(i+2)%3] == best) {
							want[i].Tie += p * q * r
						} else if total == best {
							want[i].Win += p * q * r
						}
					}
				}
			}
		}
		for i, got := range Odds(outlooks[0].Plus(outlooks[1]), outlooks[2].Plus(Certain(handicap(2))), Certain(handicap(3)).Plus(outlooks[3])) {
			if !near(got.Win, want[i].Win, 1e-7) || !near(got.Tie, want[i].Tie, 1e-7) {
				t.Errorf("%s, side %d: got %+v, want %+v", rules, i, got, want[i])
			}
		}
	}
}

func TestABakerOrderGivesEachFrameToItsBowler(t *testing.T) {
	g, l := MustParse("X 7/ 9- X -8 8/ -6 X"), Tenpin.ladder()
	order := []Form{{Average: 210}, {Average: 150}, {Average: 80}}
	var throwers []*falls
	for _, form := range order {
		b := l.believe(form)
		throwers = append(throwers, b.falls(l))
	}
	want := map[int]float64{}
	enumerate(g, func(frame int) *falls { return throwers[(frame-1)%3] }, 1, want)
	got := outlookOf(t, g, order...)
	for total := g.Total(); total <= g.Max(); total++ {
		if !near(got.at(total), want[total], 1e-12) {
			t.Errorf("%d has a chance of %v, want %v", total, got.at(total), want[total])
		}
	}
	g, _ = g.Roll(10)
	if got, want := outlookOf(t, g, order...).Expected(), outlookOf(t, g, order[0]).Expected(); got != want {
		t.Errorf("the tenth expects %v, but its bowler alone %v", got, want)
	}
}

func TestTwoSidesChancesAddUp(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 50 {
		var sides [2]Outlook
		for i := range 2 * (1 + random.IntN(6)) {
			g := bowlTo(random, Tenpin, 1+random.IntN(10))
			sides[i%2] = sides[i%2].Plus(outlookOf(t, g, formIn(g, float64(60+random.IntN(180)))))
		}
		odds := Odds(sides[:]...)
		if !near(odds[0].Win+odds[1].Win+odds[0].Tie, 1, 1e-9) || !near(odds[0].Tie, odds[1].Tie, 1e-9) {
			t.Fatalf("the odds are %+v", odds)
		}
	}
}

func TestOnlyTheRulesMakeAChanceCertain(t *testing.T) {
	beginner := outlookOf(t, Game{}, Form{Average: 30})
	team := beginner.Plus(beginner)
	if team.Chance(600) == 0 || team.Chance(601) != 0 || team.Chance(1) == 1 || team.Chance(0) != 1 {
		t.Errorf("two beginners make 600, 601, 1 and 0 with %v, %v, %v and %v", team.Chance(600), team.Chance(601), team.Chance(1), team.Chance(0))
	}
	if odds := Odds(team, Certain(599)); odds[0].Win == 0 || odds[1].Win == 1 {
		t.Errorf("599 can be beaten: %+v", odds)
	}
	if odds := Odds(team, Certain(600)); odds[0].Win != 0 || odds[0].Tie == 0 || odds[1].Win == 1 {
		t.Errorf("600 can be tied: %+v", odds)
	}
	for _, c := range []struct {
		sides []Outlook
		want  []Chance
	}{
		{nil, []Chance{}},
		{[]Outlook{beginner}, []Chance{{Win: 1}}},
		{[]Outlook{team, Certain(math.MaxInt)}, []Chance{{}, {Win: 1}}},
		{[]Outlook{Certain(150), Certain(149), Certain(150)}, []Chance{{Tie: 1}, {}, {Tie: 1}}},
	} {
		if got := Odds(c.sides...); !slices.Equal(got, c.want) {
			t.Errorf("got %+v, want %+v", got, c.want)
		}
	}
}

func TestBallsMoveTheOutlookAndFewGamesWidenIt(t *testing.T) {
	fresh := func(f Form) Outlook { return outlookOf(t, Game{}, f) }
	after := func(marks string) float64 { return fresh(formIn(MustParse(marks), 150)).Expected() }
	if hot, cold, foul := after("X X X X"), after("-3 1- 42 --"), after("FF"); hot < 154 || cold > 135 || !near(foul, 150, 0.01) {
		t.Errorf("a 150 bowler expects %v after strikes, %v after misses and %v after fouls", hot, cold, foul)
	}
	low, high := fresh(Form{Average: 150}).Range()
	if lower, higher := fresh(Form{Average: 150, Games: 1}).Range(); lower >= low || higher <= high {
		t.Errorf("one game gives %d to %d, and thirty %d to %d", lower, higher, low, high)
	}
	duckpin, _ := Parser{Rules: Duckpin}.Parse("9-1 351 9/")
	long := slices.Repeat(slices.Collect(MustParse("X -- X -1 X").Balls()), 200)
	for _, balls := range [][]Ball{slices.Collect(duckpin.Balls()), long, {{}}} {
		if got := outlookOf(t, NoTap8.NewGame(), Form{Average: 280, Balls: balls}).Expected(); !(got >= 20 && got <= 290) {
			t.Errorf("after %d odd balls it expects %v", len(balls), got)
		}
	}
}

func TestAnOutlookIsRefusedWithTheCause(t *testing.T) {
	for _, average := range []float64{-1, 0.5, 301, math.NaN(), math.Inf(1)} {
		if _, err := (Game{}).Outlook(average); err == nil || !strings.Contains(err.Error(), "from 1 to 300") {
			t.Errorf("an average of %v: %v", average, err)
		}
	}
	for _, rules := range AllRules() {
		_, err := rules.NewGame().Outlook(110)
		if has := slices.Contains([]Rules{Tenpin, NoTap9, NoTap8, CurrentFrame}, rules); has != (err == nil) || !has && !strings.Contains(err.Error(), rules.String()) {
			t.Errorf("%s: %v", rules, err)
		}
	}
}

func BenchmarkChances(b *testing.B) {
	b.Run("first use", func(b *testing.B) {
		for b.Loop() {
			for _, rung := range newLadder(Tenpin.table()) {
				rung.toCome()
			}
		}
	})
	random := rand.New(rand.NewPCG(5, 6))
	var games [120]Game
	for i := range games {
		games[i] = bowlTo(random, Tenpin, 1+i/12)
	}
	for name, size := range map[string]int{"twelve friends": 1, "two teams of six": 6} {
		b.Run(name, func(b *testing.B) {
			for frame := 0; b.Loop(); frame++ {
				sides := make([]Outlook, 12/size)
				for i, g := range games[frame%10*12:][:12] {
					o, _ := g.Outlook(160)
					sides[i/size] = sides[i/size].Plus(o)
				}
				Odds(sides...)
			}
		})
	}
}
