package storetest

import (
	"errors"
	"sync"

	"github.com/pinfall/pinfall/internal/app"
	"github.com/pinfall/pinfall/internal/record"
)

func findsNothing(s *suite) {
	s.write(func(w app.Writer) {
		s.ok(errors.Join(w.DeleteBowler(1), w.DropGame("a"), w.DeleteMatch("a"), w.DeleteImport(1), w.DeleteDocument("a", "b")))
	})
	s.read(func(r app.Reader) {
		s.missing(r.Bowler(1))
		s.missing(r.BowlerKeyed("ann"))
		s.missing(game(r, "a"))
		s.missing(r.Match("a"))
		s.missing(r.WatchedMatch("a"))
		s.missing(r.Step("a", 1))
		s.missing(r.Document("a", "b"))
		s.same(must(r.Tapped("a", "b")), false)
		for _, all := range []any{
			must(r.Bowlers()), must(r.FormerNames()), must(r.Imports()), must(r.Documents("a")),
			gameIDs(r, record.Filter{}), matchIDs(r, 0),
		} {
			s.same(all, nil)
		}
	})
}

func rollsBack(s *suite) {
	s.write(func(w app.Writer) { s.addGame(w, "kept", s.addBowler(w, "Ann"), "X") })
	refusal := errors.New("no")
	err := s.store.Write(s.Context(), func(w app.Writer) error {
		s.addGame(w, "lost", s.addBowler(w, "Bo"), "9/")
		s.ok(errors.Join(w.DropGame("kept"), w.PutDocument("note", "a", []byte("x"))))
		s.same(gameIDs(w, record.Filter{}), []string{"lost"})
		return refusal
	})
	s.same(errors.Is(err, refusal), true)
	s.read(func(r app.Reader) {
		s.same(gameIDs(r, record.Filter{}), []string{"kept"})
		s.missing(r.BowlerKeyed("bo"))
		s.missing(r.Document("note", "a"))
	})
}

func isolates(s *suite) {
	s.write(func(w app.Writer) { s.ok(w.PutDocument("note", "a", []byte("before"))) })
	s.store = s.open() // which has yet to look at any note
	s.ok(s.store.Read(s.Context(), func(r app.Reader) error {
		s.same(gameIDs(r, record.Filter{}), nil)
		s.write(func(w app.Writer) {
			s.addGame(w, "late", s.addBowler(w, "Ann"), "X")
			s.ok(w.PutDocument("note", "a", []byte("after")))
		})
		s.same(gameIDs(r, record.Filter{}), nil)
		s.same(string(must(r.Document("note", "a"))), "before")
		return nil
	}))
	s.read(func(r app.Reader) { s.same(string(must(r.Document("note", "a"))), "after") })
}

func serialises(s *suite) {
	const writers = 8
	s.write(func(w app.Writer) { s.ok(w.PutDocument("tally", "a", []byte{0})) })
	var all sync.WaitGroup
	for range writers {
		all.Go(func() {
			s.same(s.store.Write(s.Context(), func(w app.Writer) error {
				return w.PutDocument("tally", "a", []byte{must(w.Document("tally", "a"))[0] + 1})
			}), nil)
		})
	}
	all.Wait()
	s.read(func(r app.Reader) { s.same(must(r.Document("tally", "a")), []byte{writers}) })
}

func keepsDocuments(s *suite) {
	const notText = "\x00\xff\n"
	s.write(func(w app.Writer) {
		body := []byte(notText)
		s.ok(errors.Join(
			w.PutDocument("note", "é/2", []byte("first")), w.PutDocument("note", "é/2", body),
			w.PutDocument("note", "B", []byte("b")), w.PutDocument("note", "a", []byte("a")),
			w.PutDocument("note", "gone", []byte("x")), w.DeleteDocument("note", "gone"),
			w.PutDocument("notes", "c", []byte("c")),
		))
		clear(body)
	})
	s.read(func(r app.Reader) {
		s.same(must(r.Documents("note")), []string{"B", "a", "é/2"})
		clear(must(r.Document("note", "é/2")))
		s.same(string(must(r.Document("note", "é/2"))), notText)
		s.missing(r.Document("note", "c"))
	})
}
