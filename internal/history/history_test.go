package history_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/history"
	"github.com/pinfall/pinfall/internal/record"
)

// A store keeps games as the real ones do: packed, and in order.
type store struct {
	*testing.T
	games  map[string]history.Game
	last   int64
	doubts []history.Doubt // of the latest change
}

func newStore(t *testing.T) *store { return &store{T: t, games: map[string]history.Game{}} }

func (s *store) find(q history.Query) (found []history.Game, _ error) {
	for _, g := range s.games {
		if q.Selects(&g) {
			packed, _ := g.Pack()
			g, err := history.Unpack(g.Game, packed, func(b record.Bowler) (record.Bowler, error) { return b, nil })
			if err != nil {
				return nil, err
			}
			found = append(found, g)
		}
	}
	slices.SortFunc(found, func(a, b history.Game) int { return int(a.Position - b.Position) })
	return found, nil
}

func (s *store) edit(edit func(*history.Draft)) {
	d := history.NewDraft(s.find)
	edit(d)
	changes, err := d.Settle()
	if s.doubts = changes.Doubts; err != nil {
		s.Fatal(err)
	}
	for _, id := range changes.Drop {
		delete(s.games, id)
	}
	for _, g := range changes.Put {
		if g.Position = s.games[g.ID].Position; g.Position == 0 {
			s.last++
			g.Position = s.last
		}
		s.games[g.ID] = g
	}
}

var sources = map[byte]record.Source{
	'm': {Match: "m"}, 'p': {Phone: "p"}, 'q': {Phone: "q"}, 't': {}, 'f': {Import: 1, Sheet: "f"}, 'g': {Import: 2, Sheet: "g"}, 'l': {League: "l"},
}

// Two games of 150, and one of 167.
var balls = map[string]string{"A": "5/5/5/5/5/5/5/5/5/5/5", "B": "XXXXXX-- -- -- --", "C": "X 7/ 9- X -8 8/ -6 X X X81"}

// telling reads "f1 150 #2 ball=Red": an id whose letter gives the source, a total or some balls, and the rest.
func telling(text string) record.Game {
	words := strings.Fields(text)
	g := record.Game{ID: words[0], Source: sources[words[0][0]], Bowler: record.Bowler{ID: 1, Name: "Ann"}, Details: record.Details{Date: "2026-03-14"}}
	if g.Recorded, _ = strconv.Atoi(words[1]); balls[words[1]] != "" {
		g.Balls, _ = pinfall.Parse(balls[words[1]])
	}
	g.TotalOnly = g.Recorded > 0
	for _, word := range words[2:] {
		name, value, _ := strings.Cut(word, "=")
		for _, f := range record.Fields {
			if f.Name == name {
				f.Restore(&g.Details, value)
			}
		}
		if word[0] == '#' {
			g.Number, _ = strconv.Atoi(word[1:])
		}
	}
	return g
}

func kindOf(g record.Game) history.Kind { return (&history.Telling{Game: g}).Kind() }

func (s *store) tell(texts ...string) {
	for _, text := range texts {
		s.edit(func(d *history.Draft) { d.Tell(telling(text)) })
	}
}

func (s *store) withdraw(id string) {
	s.edit(func(d *history.Draft) { d.Withdraw(kindOf(telling(id+" 1")), id) })
}

// String lists the games that count, each as its tellings' ids and what they agree on.
func (s *store) String() string {
	var lines []string
	for _, g := range s.games {
		var ids []string
		for _, t := range g.Tellings {
			if t.Kind() != history.Page {
				ids = append(ids, t.ID)
			}
		}
		slices.Sort(ids)
		score := strconv.Itoa(g.Total())
		for name, marks := range balls {
			if known, _ := pinfall.Parse(marks); known == g.Balls {
				score = name
			}
		}
		if g.Deleted.IsZero() {
			lines = append(lines, strings.Join(strings.Fields(fmt.Sprintln(strings.Join(ids, "+"), score, g.Event, g.Ball, g.Notes)), " "))
		}
	}
	return strings.Join(slices.Sorted(slices.Values(lines)), "; ")
}

func (s *store) has(want string) {
	s.Helper()
	if got := s.String(); got != want {
		s.Fatalf("got %q, want %q", got, want)
	}
}

func (s *store) game(id string) *history.Game {
	games, _ := s.find(history.Query{ID: id})
	return history.Find(games, id)
}

func TestWhichTellingsAreOneGame(t *testing.T) {
	for _, c := range []struct{ tellings, want string }{
		{"f1 C #1 ball=Red event=Mine, l1 167 #1 event=Cup", "f1+l1 C Cup Red"},
		{"f1 150, f2 150, l1 150 #2", "f1+l1 150; f2 150"},
		{"f1 150 #1, l1 150 #2", "f1 150; l1 150"},
		{"t1 150, t2 150, m1 A, m2 A", "m1+t1 A; m2+t2 A"},
		{"f1 B ball=Red, f2 A ball=Blue, m1 A, m2 B", "f1+m2 B Red; f2+m1 A Blue"},
		{"f1 A ball=Red, t1 150 ball=Blue, p1 B, q1 150 notes=oily", "f1+p1+q1+t1 B Blue oily"},
		{"f1 150 date=, l1 150 date=", "f1 150; l1 150"},
		{"f1 150 date= week=3 event=cup, l1 150 date= week=3 event=Cup", "f1+l1 150 Cup"},
		{"f1 150, l1 150 date=2026-03-15", "f1 150; l1 150"},
	} {
		tellings := strings.Split(c.tellings, ", ")
		for range 2 {
			s := newStore(t)
			s.tell(tellings...)
			s.has(c.want)
			slices.Reverse(tellings)
		}
	}
}

func TestASourceTakesBackOnlyWhatItSaid(t *testing.T) {
	s := newStore(t)
	s.tell("l1 167 #1", "f1 C #1", "l1 176 #1")
	if s.has("f1 C; l1 176"); len(s.doubts) != 1 || !strings.Contains(s.doubts[0].String(), "Ann's own record has 167, ball by ball") {
		t.Errorf("the secretary is told %v", s.doubts)
	}
	s.tell("l1 167 #1")
	s.withdraw("l1")
	if s.has("f1 C"); s.game("l1") == nil {
		t.Error("an id leads nowhere")
	}
	s.withdraw("f1")
	s.has("")
}

func TestACorrectionHoldsForAllSourcesAndOutlivesThem(t *testing.T) {
	s := newStore(t)
	s.tell("f1 150", "p1 150")
	s.edit(func(d *history.Draft) { d.Correct(d.Game("f1"), new(telling("t 160")), history.Score) })
	s.tell("f1 150 ball=Red", "l1 160")
	s.has("f1+l1+p1 160 Red")
	s.edit(func(d *history.Draft) { d.Uncorrect(d.Game("f1"), history.Score) })
	s.has("f1+p1 150 Red; l1 160")

	s.edit(func(d *history.Draft) {
		d.Correct(d.Game("l1"), new(telling("t 1 notes=oily")), history.Named("notes"))
	})
	s.tell("l1 170 date=2026-03-21")
	s.has("f1+p1 150 Red; l1 170 oily")
	s.withdraw("l1")
	s.has("160 oily; f1+p1 150 Red")
}

func TestADeletionHoldsAgainstFilesAndWhatItCovered(t *testing.T) {
	s := newStore(t)
	s.tell("p1 150")
	s.edit(func(d *history.Draft) { d.Delete(d.Game("p1"), time.Now()) })
	s.tell("p1 150 ball=Red", "f1 150")
	s.has("")
	s.tell("l1 150")
	s.has("f1+l1+p1 150 Red")
	s.withdraw("l1")
	s.has("")
	s.edit(func(d *history.Draft) { d.PutBack(d.Game("p1")) })
	s.has("f1+p1 150 Red")
}

func TestGamesThatWereStoredAsTwoAreADoubt(t *testing.T) {
	s, games := newStore(t), []history.Game{history.Alone(telling("t1 150")), history.Alone(telling("f1 150 #1"))}
	history.KeepApart(games)
	for _, g := range games {
		s.games[g.ID] = g
	}
	s.tell("f1 150 #1 ball=Red")
	all, _ := s.find(history.Query{})
	if s.has("f1 150 Red; t1 150"); len(history.Doubts(all)) != 1 {
		t.Error("there is no doubt")
	}
	s.edit(func(d *history.Draft) { d.Join(d.Game("t1"), d.Game("f1")) })
	s.has("f1+t1 150 Red")
}

func TestThousandsOfEqualRowsPairOff(t *testing.T) {
	s := newStore(t)
	s.edit(func(d *history.Draft) {
		for i := range 3000 {
			d.Tell(telling(fmt.Sprint("f", i, " 150")))
			d.Tell(telling(fmt.Sprint("g", i, " 150")))
		}
	})
	if len(s.games) != 3000 {
		t.Errorf("%d games", len(s.games))
	}
}

// TestOnlyWhatIsSaidNowCounts has sources change their minds at random, and compares the history with one that heard only their last words.
func TestOnlyWhatIsSaidNowCounts(t *testing.T) {
	for seed := range uint64(150) {
		random, s, said := rand.New(rand.NewPCG(seed, 18)), newStore(t), map[string]string{}
		pick := func(choices string) string {
			words := strings.Split(choices, " ")
			return words[random.IntN(len(words))]
		}
		for range 40 {
			id := pick("m p q t f g l") + pick("1 2 3")
			if random.IntN(4) == 0 {
				delete(said, id)
				s.withdraw(id)
			} else {
				said[id] = fmt.Sprintln(id, pick("150 150 167 A B C"), pick("#1 #2 "), pick("ball=Red ball=Blue "), pick("date=2026-03-15 date=   "))
				s.tell(said[id])
			}
		}
		fresh, last := newStore(t), slices.Sorted(maps.Values(said))
		random.Shuffle(len(last), func(i, j int) { last[i], last[j] = last[j], last[i] })
		if fresh.tell(last...); s.String() != fresh.String() {
			t.Fatalf("seed %d:\n%s\n%s", seed, s, fresh)
		}
		for id, text := range said {
			if want, g := telling(text), s.game(id); g.Total() != want.Total() || g.TotalOnly && !want.TotalOnly || g.Telling(kindOf(want), id).Balls != want.Balls {
				t.Fatalf("seed %d: %s is in %+v", seed, text, g)
			}
		}
	}
}

// TestACorrectionDoesNotDependOnWhenOthersSpeak corrects one game at some point among other sources' words.
func TestACorrectionDoesNotDependOnWhenOthersSpeak(t *testing.T) {
	for seed := range uint64(100) {
		random, s := rand.New(rand.NewPCG(seed, 19)), newStore(t)
		correct := func() {
			s.edit(func(d *history.Draft) {
				d.Correct(d.Game("f1"), new(telling("t C notes=oily")), history.Score|history.Named("notes"))
			})
		}
		sources := [][]func(){
			{func() { s.tell("f1 176 #1") }, correct, func() { s.tell("f1 176 #1 ball=Red") }},
			{func() { s.tell("l1 167 #1 event=Cup") }, func() { s.tell("l1 150 #1 event=Cup") }, func() { s.tell("l1 167 #1 event=Cup") }},
			{func() { s.tell("p1 167") }, func() { s.withdraw("p1") }},
			{func() { s.tell("q1 150 #1") }, func() { s.tell("q1 C #1") }},
			{func() { s.tell("m1 A #2") }},
		}
		for len(sources) > 0 {
			i := random.IntN(len(sources))
			sources[i][0]()
			if sources[i] = sources[i][1:]; len(sources[i]) == 0 {
				sources = slices.Delete(sources, i, i+1)
			}
		}
		s.has("f1+l1+q1 C Cup Red oily; m1 A")
	}
}
