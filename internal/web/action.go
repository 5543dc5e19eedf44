package web

import (
	"context"

	"github.com/pinfall/pinfall/internal/match"
	"github.com/pinfall/pinfall/internal/store"
)

// An order is a change to a match, from a form or the API. Each action reads
// the fields that it needs.
type order struct {
	Version  *int    `json:"version"`
	Tap      string  `json:"tap"`
	Mark     string  `json:"mark"`
	Standing []int   `json:"standing"`
	GameID   string  `json:"game_id"`
	Frame    int     `json:"frame"`
	Marks    *string `json:"marks"`
	Bowler   string  `json:"bowler"`
	Target   *int    `json:"target"`
}

const maxTap = 100 // bytes

type action struct {
	// byTurn actions do not name the game that they change, so they need a version.
	byTurn bool
	apply  func(*match.Match, order) error
}

const undo = "undo"

var actions = map[string]action{
	"balls":       {true, throw},
	undo:          {true, nil},
	"skip":        {true, func(m *match.Match, _ order) error { return m.Skip() }},
	"next-game":   {true, func(m *match.Match, _ order) error { return m.NextGame() }},
	"corrections": {false, correct},
	"turn":        {false, func(m *match.Match, o order) error { return m.Choose(o.GameID) }},
	"join":        {false, func(m *match.Match, o order) error { return m.Join(o.Bowler) }},
	"leave":       {false, func(m *match.Match, o order) error { return m.Leave(o.GameID) }},
	"rename":      {false, func(m *match.Match, o order) error { return m.Rename(o.GameID, o.Bowler) }},
	"target":      {false, setTarget},
}

func throw(m *match.Match, o order) error {
	switch {
	case o.Standing == nil:
		return m.Throw(o.Mark)
	case o.Mark != "":
		return badRequest(`give "mark" or "standing", not both`)
	}
	return m.ThrowLeaving(o.Standing)
}

func correct(m *match.Match, o order) error {
	if o.Marks == nil {
		return badRequest(`a correction needs "marks"`)
	}
	return m.Correct(o.GameID, o.Frame, *o.Marks)
}

var errBadTarget = badRequest("a target is a positive whole number")

func setTarget(m *match.Match, o order) error {
	switch {
	case o.Target == nil:
		return m.SetTarget(o.GameID, 0)
	case *o.Target < 1:
		return errBadTarget
	}
	return m.SetTarget(o.GameID, *o.Target)
}

// act carries out an order, and tells open pages once it is committed.
func (s *Server) act(ctx context.Context, matchID, name string, o order) (m *match.Match, err error) {
	a, known := actions[name]
	guard := store.Guard{Version: o.Version, Tap: o.Tap}
	switch {
	case !known:
		return nil, badRequest("there is no action %.40q", name)
	case a.byTurn && o.Version == nil:
		return nil, badRequest(`this needs the "version" of the match that you last saw`)
	case len(o.Tap) > maxTap:
		return nil, badRequest(`"tap" is longer than %d bytes`, maxTap)
	case name == undo:
		m, err = s.store.Undo(ctx, matchID, guard)
	default:
		m, err = s.store.Act(ctx, matchID, guard, func(m *match.Match) error { return a.apply(m, o) })
	}
	if err == nil {
		s.announce(matchID)
	}
	return m, err
}

// A newMatch is a request to start a match.
type newMatch struct {
	Bowlers  []string `json:"bowlers"`
	Rules    string   `json:"rules"`
	Date     string   `json:"date"`
	Event    string   `json:"event"`
	Location string   `json:"location"`
}

func (s *Server) createMatch(ctx context.Context, n newMatch) (*match.Match, error) {
	rules, err := parseRules(n.Rules)
	if err != nil {
		return nil, err
	}
	if n.Date == "" {
		n.Date = today()
	}
	m, err := match.New(rules, match.Details{Date: n.Date, Event: n.Event, Location: n.Location}, n.Bowlers)
	if err != nil {
		return nil, err
	}
	return m, s.store.CreateMatch(ctx, m)
}

func (s *Server) removeMatch(ctx context.Context, id string) error {
	err := s.store.DeleteMatch(ctx, id)
	if err == nil {
		s.announce(id)
	}
	return err
}
