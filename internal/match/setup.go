package match

import (
	"slices"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/record"
)

// A Setup is what a match starts from.
type Setup struct {
	record.Details
	Rules  pinfall.Rules
	Teams  []Roster // for friends, one with no name
	Baker  bool     // of the first game
	League string
	Length int
}

// A Roster is a lineup by name.
type Roster struct {
	Name     string
	Bowlers  []Entry
	Handicap int // counts in games where its bowlers have none of their own, as in Baker

	Bench []Member // who have their handicaps if they come in
}

// An Entry is a place in a lineup.
type Entry struct {
	Name     string
	Handicap int
	Absent   *int // a fixed score for the first game; with no name, a vacancy's for every game
}

// Lineup returns entries for some names.
func Lineup(names ...string) (entries []Entry) {
	for _, name := range names {
		entries = append(entries, Entry{Name: name})
	}
	return entries
}

// GiveHandicap sets the handicap of the bowler or team with a name.
func (s *Setup) GiveHandicap(name string, pins int) error {
	key := record.Key(name)
	for t := range s.Teams {
		team := &s.Teams[t]
		if i := slices.IndexFunc(team.Bowlers, func(e Entry) bool { return record.Key(e.Name) == key }); i >= 0 {
			team.Bowlers[i].Handicap = pins
			return nil
		}
	}
	if t := slices.IndexFunc(s.Teams, func(t Roster) bool { return record.Key(t.Name) == key }); t >= 0 && key != "" {
		s.Teams[t].Handicap = pins
		return nil
	}
	return record.Invalidf("there is a handicap for %.40q, who is not in the match", name)
}

// New starts a match, with ids of its own making.
func New(setup Setup, people People) (*Match, error) {
	m := &Match{
		ID: record.NewID()[:12], Watch: record.NewID(), Version: 1,
		Details: setup.Details, Rules: setup.Rules, League: setup.League, Length: setup.Length,
	}
	switch err := m.Clean(); {
	case err != nil:
		return nil, err
	case len(setup.Teams) == 0:
		return nil, errNobody
	case len(setup.Teams) > MaxTeams:
		return nil, record.Invalidf("a match has at most %d teams", MaxTeams)
	}
	for _, team := range setup.Teams {
		if err := m.addSide(team, len(setup.Teams) > 1); err != nil {
			return nil, err
		}
	}
	for side, team := range setup.Teams {
		if err := m.lineUp(side, team.Bowlers, people); err != nil {
			return nil, err
		}
	}
	for side := 0; setup.Baker && side < len(m.Sides); side++ {
		if err := m.makeBaker(side, 1); err != nil {
			return nil, err
		}
	}
	return m, nil
}

const errNobody = record.Invalid("a match needs at least one bowler")

func (m *Match) addSide(team Roster, needsName bool) error {
	name, err := record.CleanText("team's name", team.Name)
	_, unknown := m.SideOf(name)
	switch {
	case err != nil:
		return err
	case name == "" && needsName:
		return record.Invalid("each team needs a name")
	case unknown == nil:
		return record.Invalidf("two teams are called %s", name)
	case len(team.Bowlers) == 0 && name == "":
		return errNobody
	case len(team.Bowlers) == 0:
		return record.Invalidf("the team %s is empty: it needs at least one bowler", name)
	}
	side := Side{Team: name}
	if team.Handicap != 0 {
		side.Handicaps = []int{team.Handicap}
	}
	for _, member := range team.Bench {
		side.bench(member)
	}
	m.Sides = append(m.Sides, side)
	return m.checkHandicap(name, team.Handicap)
}

func (m *Match) lineUp(side int, entries []Entry, people People) (err error) {
	for _, entry := range entries {
		member := Member{Bowler: record.Bowler{Name: "Vacant"}, Handicap: entry.Handicap}
		if entry.Name != "" || entry.Absent == nil {
			if member.Bowler, err = identify(people, entry.Name); err != nil {
				return err
			}
		}
		g, err := m.seat(side, 1, member, record.NewID())
		if err == nil && entry.Absent != nil {
			err = m.setAbsent(g, entry.Absent)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
