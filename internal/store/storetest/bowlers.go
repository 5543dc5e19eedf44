package storetest

import (
	"errors"
	"time"

	"github.com/pinfall/pinfall/internal/app"
	"github.com/pinfall/pinfall/internal/record"
)

func listsBowlers(s *suite) {
	var zed, ann, bo, idle record.Bowler
	s.write(func(w app.Writer) {
		zed, ann, bo, idle = s.addBowler(w, "Zed"), s.addBowler(w, "ann"), s.addBowler(w, "Bo"), s.addBowler(w, "Idle")
		s.addGame(w, "a", ann, "X")
		shared := record.Game{ID: "b", Balls: balls("X X")}
		shared.Credit([]record.Bowler{zed, bo})
		s.ok(putGame(w, shared))
	})
	s.read(func(r app.Reader) {
		s.same(must(r.Bowlers()), []record.Bowler{ann, bo, zed})
		s.same(must(r.Bowler(idle.ID)), idle)
		s.same(must(r.BowlerKeyed(record.Key("ZED"))), zed)
	})

	bo.Name = "Aba"
	s.write(func(w app.Writer) { s.ok(w.PutBowler(&bo)) })
	s.read(func(r app.Reader) {
		s.same(must(r.Bowlers()), []record.Bowler{bo, ann, zed})
		s.same(must(game(r, "b")).Credits, []record.Bowler{zed, bo})
		s.missing(r.BowlerKeyed("bo"))
	})
}

func keepsFormerNames(s *suite) {
	var ann, bo record.Bowler
	s.write(func(w app.Writer) {
		ann, bo = s.addBowler(w, "Ann"), s.addBowler(w, "Bo")
		s.ok(errors.Join(w.PutFormerName("annie", bo.ID), w.PutFormerName("annie", ann.ID), w.PutFormerName("bob", bo.ID)))
	})
	s.read(func(r app.Reader) {
		s.same(must(r.BowlerKeyed("annie")), ann)
		clear(must(r.FormerNames()))
		s.same(must(r.FormerNames()), map[string]int64{"annie": ann.ID, "bob": bo.ID})
	})

	var annie record.Bowler
	s.write(func(w app.Writer) {
		annie = s.addBowler(w, "Annie")
		s.ok(w.DeleteBowler(bo.ID))
	})
	s.read(func(r app.Reader) {
		s.same(must(r.BowlerKeyed("annie")), annie)
		s.missing(r.BowlerKeyed("bob"))
		s.missing(r.Bowler(bo.ID))
	})
}

func neverReusesIDs(s *suite) {
	bowlers, imports := map[int64]bool{0: true}, map[int64]bool{0: true}
	for range 3 {
		s.write(func(w app.Writer) {
			b, i := s.addBowler(w, "Ann"), app.Import{Files: "a.csv", Time: time.Now()}
			s.ok(w.AddImport(&i))
			if bowlers[b.ID] || imports[i.ID] {
				s.Errorf("bowler %d or import %d has been given before", b.ID, i.ID)
			}
			bowlers[b.ID], imports[i.ID] = true, true
			s.ok(errors.Join(w.DeleteBowler(b.ID), w.DeleteImport(i.ID)))
		})
		s.store = s.open()
	}
}
