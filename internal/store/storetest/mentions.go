package storetest

import (
	"errors"
	"slices"

	"github.com/pinfall/pinfall/internal/app"
	"github.com/pinfall/pinfall/internal/match"
)

func findsByMention(s *suite) {
	var april, march, renamed *match.Match
	s.write(func(w app.Writer) {
		april, march, renamed = s.addMatch(w, "2026-04-01"), s.addMatch(w, "2026-03-01"), s.addMatch(w, "2026-05-01")
		renamed.Sides[0].Team = "Hawks"
		s.ok(errors.Join(w.PutMatch(renamed), w.DeleteMatch(s.addMatch(w, "2026-06-01").ID)))
		s.ok(errors.Join(w.PutDocument("note", "a", nil, "old"), w.PutDocument("note", "a", nil, "new", "new"), w.PutDocument("list", "b", nil, "new")))
	})
	s.read(func(r app.Reader) {
		with := func(mention app.Mention) (ids []string) {
			for m, err := range r.MatchesWith(mention) {
				ids = append(ids, must(m, err).ID)
			}
			return ids
		}
		s.same(with("team owls"), []string{april.ID, march.ID})
		s.same(with("team hawks"), []string{renamed.ID})
		s.same(with("team owl"), nil)
		s.same(slices.Contains(with(app.Mentions(march)[0]), march.ID), true)
		s.same(must(r.DocumentsWith("note", "new")), []string{"a"})
	})
}
