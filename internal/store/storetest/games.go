package storetest

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strconv"
	"time"

	"github.com/pinfall/pinfall/internal/app"
	"github.com/pinfall/pinfall/internal/history"
	"github.com/pinfall/pinfall/internal/record"
)

func putGame(w app.Writer, g record.Game) error { return w.PutGame(new(history.Alone(g))) }

func game(r app.Reader, id string) (record.Game, error) {
	g, err := app.FindGame(r, id)
	if err != nil {
		return record.Game{}, err
	}
	return g.Game, nil
}

func keepsSources(s *suite) {
	var ann record.Bowler
	var want history.Game
	s.write(func(w app.Writer) {
		ann = s.addBowler(w, "Ann")
		said := record.Game{ID: "sent", Bowler: ann, Details: record.Details{Date: "2026-03-14"}, Balls: balls("X 7"), Source: record.Source{Phone: "p"}}
		is := said
		is.Notes = "oily"
		want = history.Corrected(is, said, history.Named("notes"))
		want.FormerIDs, want.Deleted = []string{"former"}, time.Date(2026, 3, 15, 0, 0, 0, 0, time.UTC)
		want.Tellings[0].Deleted = want.Deleted
		s.ok(w.PutGame(&want))
		s.addGame(w, "other", s.addBowler(w, "Bo"), "X")
	})
	s.read(func(r app.Reader) {
		for _, q := range []history.Query{{ID: "sent"}, {ID: "former"}, {ID: want.Tellings[0].ID}, {Deleted: true}, {BowlerID: ann.ID, Date: &want.Date}} {
			var got []history.Game
			for g, err := range r.Told(q) {
				got, want.Position = append(got, *must(g, err)), g.Position
			}
			s.same(got, []history.Game{want})
		}
		s.same(gameIDs(r, record.Filter{}), []string{"other"})
		s.same(len(must(r.Bowlers())), 1)
	})
	s.write(func(w app.Writer) { s.ok(w.DropGame("sent")) })
	s.read(func(r app.Reader) {
		s.missing(game(r, "former"))
		s.same([]bool{must(r.Dropped("sent")), must(r.Dropped("former")), must(r.Dropped("other"))}, []bool{true, true, false})
	})
}

func keepsGames(s *suite) {
	var games []record.Game
	s.write(func(w app.Writer) {
		ann, bo := s.addBowler(w, "Ann"), s.addBowler(w, `Bo "<b>" 王`)
		m, i := s.addMatch(w, "2026-03-14"), app.Import{Files: "a.csv", Time: time.Now()}
		s.ok(w.AddImport(&i))
		details := record.Details{
			Date: "2026-03-14", Event: "Cup", Location: "Star", Ball: "Blue", Pattern: "House", Lane: "7-8", Week: 3, Notes: "oily\nlate \\n\t=\\",
		}
		games = []record.Game{
			{ID: "detailed", Bowler: ann, Details: details, Number: 2, Team: "Owls", Balls: balls("X 8{7-10}1 F/ (8)-")},
			{ID: "total", Bowler: bo, TotalOnly: true, Recorded: 187, Source: record.Source{Import: i.ID, Sheet: "s", Export: true}},
			{ID: "nought", Bowler: bo, TotalOnly: true, Balls: balls("candlepin:")},
			{ID: "shared", Bowler: ann, Balls: balls("X 72"), Credits: []record.Bowler{ann, bo, bo}},
			{ID: "live", Bowler: ann, Balls: balls("duckpin: 351"), Source: record.Source{Match: m.ID, League: "monday"}},
			{ID: "not begun", Bowler: bo, Source: record.Source{Match: m.ID}},
		}
		for _, g := range games {
			s.ok(putGame(w, g))
		}
	})
	s.read(func(r app.Reader) {
		for _, want := range games {
			got := must(game(r, want.ID))
			want.Position = got.Position
			s.same(got, want)
		}
		for g, err := range r.Games(record.Filter{}) {
			s.same(*must(g, err), must(game(r, g.ID)))
		}
		s.same(gameIDs(r, record.Filter{}), []string{"detailed", "total", "nought", "shared", "live"})
	})
}

func ordersGames(s *suite) {
	s.write(func(w app.Writer) {
		ann := s.addBowler(w, "Ann")
		for _, id := range []string{"z", "m", "gone", "a"} {
			s.addGame(w, id, ann, "X")
		}
		s.addGame(w, "z", ann, "9/")
		s.ok(w.DropGame("gone"))
	})
	s.read(func(r app.Reader) {
		s.same(gameIDs(r, record.Filter{}), []string{"z", "m", "a"})
		s.same(gameIDs(r, record.Filter{After: must(game(r, "m")).Position}), []string{"a"})
		s.same(must(game(r, "z")).Balls, balls("9/"))
		s.missing(game(r, "gone"))
		for range r.Games(record.Filter{}) {
			break // a sequence that went on would panic
		}
	})
}

func addsGames(s *suite) {
	var games []record.Game
	s.write(func(w app.Writer) {
		ann, bo := s.addBowler(w, "Ann"), s.addBowler(w, "Bo")
		for i := range 101 {
			g := record.Game{ID: strconv.Itoa(-i), Bowler: ann, Number: i, Details: record.Details{Week: i % 2}, Balls: balls("X 7")}
			if i%3 == 0 {
				g.Credits = []record.Bowler{ann, bo}
			}
			games = append(games, g)
		}
		s.ok(w.AddGames(slices.Clone(games)))
	})
	s.read(func(r app.Reader) {
		var got []record.Game
		for g, err := range r.Games(record.Filter{}) {
			got = append(got, *must(g, err))
			got[len(got)-1].Position = 0
		}
		s.same(got, games)
	})
}

func copiesGames(s *suite) {
	var ann, bo record.Bowler
	s.write(func(w app.Writer) {
		ann, bo = s.addBowler(w, "Ann"), s.addBowler(w, "Bo")
		g := record.Game{ID: "a", Bowler: ann, Balls: balls("X X"), Credits: []record.Bowler{ann, bo}}
		s.ok(putGame(w, g))
		clear(g.Credits)
	})
	s.read(func(r app.Reader) {
		clear(must(game(r, "a")).Credits)
		for g, err := range r.Games(record.Filter{}) {
			clear(must(g, err).Credits)
		}
		s.same(must(game(r, "a")).Credits, []record.Bowler{ann, bo})
	})
}

func filtersGames(s *suite) {
	random := rand.New(rand.NewPCG(1, 2))
	text := func() string { return oneOf(random, "", "", "Straße", "STRASSE", "100%") }
	date := func() string { return oneOf(random, "", "", "2026-01-31", "2026-02-01", "2026-03-14") }
	var games []record.Game
	var ann, bo record.Bowler
	var sources []record.Source
	s.write(func(w app.Writer) {
		ann, bo = s.addBowler(w, "Ann"), s.addBowler(w, "Bo")
		i := app.Import{Files: "a.csv", Time: time.Now()}
		s.ok(w.AddImport(&i))
		sources = []record.Source{{}, {}, {Import: i.ID}, {League: "monday"}, {Match: s.addMatch(w, "2026-03-14").ID}}
		for id := range 200 {
			g := record.Game{
				ID: strconv.Itoa(id), Bowler: oneOf(random, ann, bo), Team: text(), Source: oneOf(random, sources...),
				Details: record.Details{Date: date(), Event: text(), Location: text(), Ball: text(), Pattern: text()},
				Balls:   balls(oneOf(random, "", "X X", "X X", "duckpin: X X")),
			}
			if g.Begun() {
				g.Credit([]record.Bowler{g.Bowler, oneOf(random, ann, bo)})
			}
			s.ok(putGame(w, g))
			games = append(games, must(game(w, g.ID)))
		}
	})
	narrowings := []func(*record.Filter){
		func(f *record.Filter) { f.BowlerID = oneOf(random, ann, bo).ID },
		func(f *record.Filter) { f.From = date() },
		func(f *record.Filter) { f.To = date() },
		func(f *record.Filter) { f.Rules = new(oneOf(random, games...).Balls.Rules()) },
		func(f *record.Filter) { *oneOf(random, &f.Event, &f.Location, &f.Ball, &f.Pattern, &f.Team) = text() },
		func(f *record.Filter) { f.Source = oneOf(random, sources...) },
		func(f *record.Filter) { f.After = oneOf(random, games...).Position },
	}
	s.read(func(r app.Reader) {
		for range 100 {
			var filter record.Filter
			oneOf(random, narrowings...)(&filter)
			oneOf(random, narrowings...)(&filter)
			var want []string
			for _, g := range games {
				if filter.Matcher()(&g) {
					want = append(want, g.ID)
				}
			}
			if got := gameIDs(r, filter); !slices.Equal(got, want) {
				s.Fatalf("%+v selects %v, not %v", filter, got, want)
			}
		}
	})
}

func oneOf[T any](random *rand.Rand, choices ...T) T { return choices[random.IntN(len(choices))] }

func keepsImports(s *suite) {
	noon := time.Date(2026, 3, 14, 12, 0, 0, 0, time.UTC)
	first, second := app.Import{Files: "a.csv", Time: noon}, app.Import{Files: "b.csv, c.csv", Time: noon.Add(time.Hour)}
	s.write(func(w app.Writer) {
		s.ok(errors.Join(w.AddImport(&first), w.AddImport(&second)))
		ann := s.addBowler(w, "Ann")
		for id, from := range []int64{first.ID, first.ID, second.ID, 0} {
			s.ok(putGame(w, record.Game{ID: strconv.Itoa(id), Bowler: ann, Balls: balls("X"), Source: record.Source{Import: from}}))
		}
	})
	first.Games, second.Games = 2, 1
	expect := func(want ...app.Import) {
		s.Helper()
		s.read(func(r app.Reader) {
			got := must(r.Imports())
			for i := range got {
				got[i].Time = got[i].Time.UTC()
			}
			s.same(got, want)
		})
	}
	expect(second, first)

	s.write(func(w app.Writer) { s.ok(errors.Join(w.DropGame("0"), w.DropGame("1"), w.DeleteImport(first.ID))) })
	expect(second)
	s.read(func(r app.Reader) { s.same(gameIDs(r, record.Filter{}), []string{"2", "3"}) })
}
