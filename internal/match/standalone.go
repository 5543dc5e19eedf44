package match

import (
	"slices"

	"github.com/pinfall/pinfall/internal/record"
)

// A Standalone is a match with all that it needs beside it, for scoring with no store.
type Standalone struct {
	Match *Match `json:"match"`
	Steps Steps  `json:"steps"`

	newcomers []record.Bowler
}

// NewStandalone starts a match with no store.
func NewStandalone(setup Setup) (s *Standalone, err error) {
	s = &Standalone{}
	s.Match, err = New(setup, s)
	return s, err
}

// Do applies a command and keeps its step.
func (s *Standalone) Do(command Command) error {
	step, err := s.Match.Apply(command, s.Steps, s)
	if step != nil {
		s.Steps = append(s.Steps, *step)
	}
	return err
}

// Identify knows the match's own bowlers. Newcomers get ids below zero, which no store gives.
func (s *Standalone) Identify(b record.Bowler) (record.Bowler, error) {
	known := s.newcomers
	if s.Match != nil {
		known = append(s.Match.Bowlers(), known...)
	}
	if i := slices.IndexFunc(known, b.Is); i >= 0 {
		return known[i], nil
	}
	if b.ID == 0 {
		for _, other := range known {
			b.ID = min(b.ID, other.ID)
		}
		b.ID--
		s.newcomers = append(s.newcomers, b)
	}
	return b, nil
}

// Steps is a [Log] in memory. It may hold only the newest of a match's steps.
type Steps []Step

// Step finds a step by the version that it made.
func (s Steps) Step(version int) (Step, error) {
	if i := slices.IndexFunc(s, func(step Step) bool { return step.Version == version }); i >= 0 {
		return s[i], nil
	}
	return Step{}, record.Invalid("going back that far needs the signal")
}

// Tapped reports whether a step has that tap.
func (s Steps) Tapped(tap string) (bool, error) {
	return slices.ContainsFunc(s, func(step Step) bool { return step.Tap == tap }), nil
}
