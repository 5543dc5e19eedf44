package storetest

import (
	"errors"

	"github.com/pinfall/pinfall/internal/app"
	"github.com/pinfall/pinfall/internal/match"
	"github.com/pinfall/pinfall/internal/record"
)

// bowled returns a Baker match with three steps, whose taps are its marks.
func bowled(date string) *match.Standalone {
	m := must(match.NewStandalone(match.Setup{
		Details: record.Details{Date: date, Event: "Cup"}, Baker: true,
		Teams: []match.Roster{{Name: "Owls", Bowlers: match.Lineup("Ann", "Bo"), Handicap: 20}},
	}))
	for _, mark := range []string{"X", "7", "/"} {
		must(m, m.Do(match.Command{Kind: match.Ball, Mark: mark, Tap: mark, Version: &m.Match.Version}))
	}
	return m
}

func (s *suite) addMatch(w app.Writer, date string) *match.Match {
	s.Helper()
	m := bowled(date).Match
	s.ok(w.PutMatch(m))
	return m
}

func matchIDs(r app.Reader, skip int) (ids []string) {
	for m, err := range r.Matches(skip) {
		ids = append(ids, must(m, err).ID)
	}
	return ids
}

func keepsMatches(s *suite) {
	var want *match.Match
	s.write(func(w app.Writer) {
		m := s.addMatch(w, "2026-03-14")
		m.Event, m.Watch = "Final", "another"
		s.ok(w.PutMatch(m))
		want = m.Clone()
		clear(m.Games)
	})
	s.read(func(r app.Reader) {
		clear(must(r.Match(want.ID)).Games)
		s.same(must(r.Match(want.ID)), want)
		s.same(must(r.WatchedMatch("another")), want)
		s.missing(r.WatchedMatch(want.ID))
	})
}

func ordersMatches(s *suite) {
	var april, march, laterInMarch, moved *match.Match
	s.write(func(w app.Writer) {
		moved, april = s.addMatch(w, "2026-05-01"), s.addMatch(w, "2026-04-01")
		march, laterInMarch = s.addMatch(w, "2026-03-01"), s.addMatch(w, "2026-03-01")
		moved.Date = "2026-03-01"
		s.ok(errors.Join(w.PutMatch(moved), w.PutMatch(march)))
	})
	s.read(func(r app.Reader) {
		s.same(matchIDs(r, 0), []string{april.ID, laterInMarch.ID, march.ID, moved.ID})
		s.same(matchIDs(r, 3), []string{moved.ID})
		s.same(matchIDs(r, 9), nil)
		for range r.Matches(0) {
			break // a sequence that went on would panic
		}
	})
}

func keepsSteps(s *suite) {
	m := bowled("2026-03-14")
	id := m.Match.ID
	var other *match.Match
	s.write(func(w app.Writer) {
		other = s.addMatch(w, "2026-03-14")
		s.ok(w.PutMatch(m.Match))
		for _, step := range m.Steps {
			s.ok(w.AddStep(id, step))
		}
	})
	s.read(func(r app.Reader) {
		for _, step := range m.Steps {
			s.same(must(r.Step(id, step.Version)), step)
			s.same(must(r.Tapped(id, step.Tap)), true)
			s.missing(r.Step(other.ID, step.Version))
			s.same(must(r.Tapped(other.ID, step.Tap)), false)
		}
		s.same(must(r.Tapped(id, "9")), false)
	})

	s.write(func(w app.Writer) { s.ok(w.DeleteMatch(id)) })
	s.read(func(r app.Reader) {
		s.same(matchIDs(r, 0), []string{other.ID})
		s.missing(r.Match(id))
		s.missing(r.WatchedMatch(m.Match.Watch))
		s.missing(r.Step(id, m.Steps[0].Version))
		s.same(must(r.Tapped(id, "X")), false)
	})
}
