package app_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/app"
	"github.com/pinfall/pinfall/internal/app/inbox"
	"github.com/pinfall/pinfall/internal/app/leagues"
	"github.com/pinfall/pinfall/internal/app/outbox"
	"github.com/pinfall/pinfall/internal/bowltest"
	"github.com/pinfall/pinfall/internal/league"
	"github.com/pinfall/pinfall/internal/match"
	"github.com/pinfall/pinfall/internal/record"
	"github.com/pinfall/pinfall/internal/sheet"
	"github.com/pinfall/pinfall/internal/store/memory"
)

const leagueNight = "2026-09-01"

// A story is what each source does about Ann's three games of one night, in its own order.
type story struct {
	t      *testing.T
	server *app.App
	random *rand.Rand // the same for every telling of one story
	games  [3]pinfall.Game
	balls  map[string][]pinfall.Game // that each source tells in the end
}

// slip returns the night's games, of which one may be wrong.
func (s *story) slip() [3]pinfall.Game {
	games := s.games
	if s.random.IntN(2) == 0 {
		games[s.random.IntN(3)] = bowltest.Game(s.random, pinfall.Tenpin)
	}
	return games
}

// perhaps returns the steps of a source that speaks, changes its mind, and may withdraw.
func (s *story) perhaps(name string, first, second func([3]pinfall.Game), withdraw func()) []func() {
	before, after := s.slip(), s.slip()
	steps := []func(){func() { first(before) }, func() { second(after) }}
	if s.random.IntN(3) == 0 {
		return append(steps, withdraw)
	}
	s.balls[name] = after[:]
	return steps
}

func (s *story) league() []func() {
	office := leagues.Of(s.server)
	enter := func(g [3]pinfall.Game) {
		rows := fmt.Sprintf("Week,Team,Bowler,G1,G2,G3\n1,Owls,Ann,%d,%d,%d\n1,Larks,Bo,100,100,100", g[0].Total(), g[1].Total(), g[2].Total())
		must(office.ImportScores(s.t.Context(), "L", "week.csv", strings.NewReader(rows), sheet.Options{}))
	}
	start := func(g [3]pinfall.Game) {
		must(office.Add(s.t.Context(), must(league.Read(strings.NewReader(`{"pinfall_league": 1, "name": "L", "team_size": 1,
			"teams": [{"name": "Owls"}, {"name": "Larks"}], "bowlers": [{"name": "Ann", "team": "Owls"}, {"name": "Bo", "team": "Larks"}],
			"weeks": [{"week": 1, "date": "`+leagueNight+`", "matches": [{"lane": 1, "sides": [{"team": "Owls"}, {"team": "Larks"}]}]}]}`)))))
		enter(g)
	}
	defer delete(s.balls, "league") // it has only totals
	return s.perhaps("league", start, enter, func() { check(s.t, office.Delete(s.t.Context(), "L", false)) })
}

func (s *story) file() []func() {
	var imports []int64
	bring := func(g [3]pinfall.Game) {
		rows := []byte("Bowler,Date,Game,Marks,Ball\n")
		for i := range g {
			rows = fmt.Appendf(rows, "Ann,%s,%d,%q,Red\nCy,%[1]s,%[2]d,XXXXXXXXXXXX,\n", leagueNight, i+1, g[i].String())
		}
		imports = append(imports, importText(s.server, "own.csv", string(rows), "").ID)
	}
	return s.perhaps("file", bring, bring, func() {
		for _, id := range slices.DeleteFunc(imports, func(id int64) bool { return id == 0 }) {
			must(s.server.UndoImport(s.t.Context(), id))
		}
	})
}

// bowl has a match scored on a server or a phone, which may have something to do after each change.
func (s *story) bowl(name string, a *app.App, after func()) []func() {
	var m *match.Match
	do := func(c match.Command) {
		c.Version = &must(a.Match(s.t.Context(), m.ID)).Version
		m = must(a.Do(s.t.Context(), m.ID, c))
	}
	write := func(games [3]pinfall.Game) {
		for i, g := range games {
			if i == len(m.Games) {
				do(match.Command{Kind: match.NextGame})
			}
			do(match.Command{Kind: match.Rewrite, GameID: m.Games[i].ID, Marks: new(g.String())})
		}
		after()
	}
	start := func(games [3]pinfall.Game) {
		m = must(a.StartMatch(s.t.Context(), match.Setup{Details: record.Details{Date: leagueNight}, Teams: []match.Roster{{Bowlers: match.Lineup("Ann")}}}))
		write(games)
	}
	return s.perhaps(name, start, write, func() {
		check(s.t, a.DeleteMatch(s.t.Context(), m.ID))
		after()
	})
}

func (s *story) phone(name string) []func() {
	pocket := outbox.Store{Store: memory.New(), SendsHome: true}
	return s.bowl(name, pocket.NewApp(), func() {
		for m := must(pocket.Next(s.t.Context())); m != nil; m = must(pocket.Next(s.t.Context())) {
			check(s.t, pocket.Acknowledge(s.t.Context(), must(inbox.Receive(s.t.Context(), s.server, *m))))
		}
	})
}

// typing adds a game. The other sources' changes of mind are corrections; those on a page are tested with the rule.
func (s *story) typing() []func() {
	number := s.random.IntN(3)
	g := record.Game{Bowler: record.Bowler{Name: "Ann"}, Details: record.Details{Date: leagueNight, Lane: "7"}, Number: number + 1, Balls: s.games[number]}
	s.balls["typing"] = []pinfall.Game{g.Balls}
	return []func(){func() { must(s.server.AddGames(s.t.Context(), g)) }}
}

// tell interleaves the sources' steps in some order, and returns the history that they leave.
func tell(t *testing.T, seed, order uint64) string {
	s := &story{t: t, server: leagues.Attach(open(t)), random: bowltest.Seeded(seed), balls: map[string][]pinfall.Game{}}
	for i := range s.games {
		s.games[i] = bowltest.Game(s.random, pinfall.Tenpin)
	}
	sources := [][]func(){s.league(), s.file(), s.bowl("match", s.server, func() {}), s.phone("phone"), s.phone("other phone"), s.typing()}
	for turn := rand.New(rand.NewPCG(seed, order)); len(sources) > 0; {
		i := turn.IntN(len(sources))
		sources[i][0]()
		if sources[i] = sources[i][1:]; len(sources[i]) == 0 {
			sources = slices.Delete(sources, i, i+1)
		}
	}
	var lines []string
	games := allGames(s.server)
	for _, g := range games {
		lines = append(lines, fmt.Sprintln(g.Bowler, g.Number, g.Total(), g.Balls, g.Details, g.Team, len(must(s.server.ToldGame(t.Context(), g.ID)).Tellings)))
	}
	for source, told := range s.balls {
		for _, balls := range told {
			if !slices.ContainsFunc(games, func(g record.Game) bool { return g.Balls == balls }) {
				t.Errorf("seed %d, order %d: the %s tells %s, which is lost", seed, order, source, balls)
			}
		}
	}
	slices.Sort(lines)
	return fmt.Sprint(lines, len(must(s.server.Doubts(t.Context(), 0))), " doubts")
}

func TestAnyOrderOfTellingsGivesOneHistory(t *testing.T) {
	for seed := range uint64(6) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			want := tell(t, seed, 0)
			for order := range uint64(3) {
				if got := tell(t, seed, order+1); got != want {
					t.Fatalf("order %d gives\n%s\nand another\n%s", order+1, got, want)
				}
			}
		})
	}
}
