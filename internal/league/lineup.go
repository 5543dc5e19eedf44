package league

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"

	"github.com/pinfall/pinfall/internal/record"
)

// Holder returns the entry of a checked lineup that holds a position in a game, counted from 0.
func (s *Side) Holder(position, game int) *Entry {
	for i := range s.Lineup {
		if e := &s.Lineup[i]; e.Position == position && e.Score(game).Kind != SatOut {
			return e
		}
	}
	return nil
}

// ExpectedLineup returns the lineup that a team should field in a week, with
// its games awaited. Those of its roster who bowled last time keep their
// positions, the others fill in by the roster's order, and the rest is vacant.
func (s *Season) ExpectedLineup(team string, week int) []Entry {
	last := map[string]int{}
	if outings := s.teams[team].Outings; len(outings) > 0 {
		for _, e := range outings[len(outings)-1].Card.Lineup {
			last[e.Bowler] = e.Position
		}
	}
	lineup := make([]Entry, s.TeamSize)
	var others []string
	for _, b := range s.Roster(team, week) {
		if position := last[b.Name]; position > 0 && lineup[position-1].Bowler == "" {
			lineup[position-1].Bowler = b.Name
		} else {
			others = append(others, b.Name)
		}
	}
	for i := range lineup {
		e := &lineup[i]
		if e.Bowler == "" && len(others) > 0 {
			e.Bowler, others = others[0], others[1:]
		}
		if e.Position, e.Vacant = i+1, e.Bowler == ""; !e.Vacant {
			e.Games = slices.Repeat([]Score{{Kind: Awaited}}, s.Games)
		}
	}
	return lineup
}

// ScoreSheets returns copies of a week's matches to be filled in. A side that
// has not bowled has its expected lineup, and entries are in order of position.
func (s *Season) ScoreSheets(w *Week) []Match {
	return cloneEach(s.Fixtures(w), func(m *Match) {
		m.Sides = cloneEach(m.Sides, func(side *Side) {
			if len(side.Lineup) == 0 {
				side.Lineup = s.ExpectedLineup(side.Team, w.Number)
			}
			side.Lineup = slices.SortedStableFunc(slices.Values(side.Lineup), func(a, b Entry) int { return a.Position - b.Position })
		})
	})
}

// Enter puts a filled-in score sheet in the place of its match, in a week that
// follows the season's last. A lineup that is still only the expected one is not kept.
func (s *Season) Enter(w *Week, sheet Match) error {
	w.Matches = s.Fixtures(w)
	i := slices.IndexFunc(w.Matches, func(m Match) bool { return m.Lane == sheet.Lane && m.SameTeams(sheet) })
	if i < 0 {
		return record.Stale(fmt.Sprintf("week %d: the schedule has changed, and those teams are no longer on lane %d", w.Number, sheet.Lane))
	}
	m := &w.Matches[i]
	m.Sides = cloneEach(sheet.Sides, func(side *Side) {
		if m.Live == "" && reflect.DeepEqual(side.Lineup, s.ExpectedLineup(side.Team, w.Number)) && !vacantThroughout(side.Lineup, sheet) {
			side.Lineup = nil
		}
	})
	return nil
}

// vacantThroughout reports whether a lineup has nobody to wait for, in a match that others have bowled.
func vacantThroughout(lineup []Entry, m Match) bool {
	return !slices.ContainsFunc(lineup, Entry.awaited) && m.HasGames()
}

// HasGames reports whether anyone has bowled a game of the match.
func (m Match) HasGames() bool {
	return slices.ContainsFunc(m.Sides, func(s Side) bool { return slices.ContainsFunc(s.Lineup, Entry.bowled) })
}

// Stamp changes whenever anything entered for the match does.
func (m Match) Stamp() string {
	data, _ := json.Marshal(m.file().Sides) // which has nothing that can fail
	return record.IDFrom(string(data))
}

// Unlink parts the match from the live one that scored it. If no game was finished, it is as if never begun.
func (m *Match) Unlink() {
	if m.Live = ""; !m.HasGames() {
		for i := range m.Sides {
			m.Sides[i].Lineup = nil
		}
	}
	if m.Review == Confirmed || !m.Scored() {
		m.Review = ""
	}
}

// ShareGames says who has each game of a position with several entries, where a
// score sheet leaves that to its blanks. A blank is sat out if another entry has
// the game, and a vacancy that somebody fills part of the night keeps the rest.
func ShareGames(lineup []Entry) []Entry {
	var shared []Entry
	for _, e := range lineup {
		rivals := slices.DeleteFunc(slices.Clone(lineup), func(other Entry) bool { return other.Position != e.Position })
		if e.Vacant && len(rivals) > 1 {
			continue
		}
		e.Games = slices.Clone(e.Games)
		for game, score := range e.Games {
			if score.Kind == Awaited && len(rivals) > 1 {
				e.Games[game].Kind = blankAmong(rivals, e.Bowler, game)
			}
		}
		shared = append(shared, e)
	}
	return shared
}

// blankAmong returns what a bowler's blank means. A game that nobody has is awaited of the last to come in.
func blankAmong(rivals []Entry, bowler string, game int) Kind {
	heir := ""
	for _, e := range rivals {
		switch {
		case game >= len(e.Games): // a vacancy
		case e.Games[game].Kind == Awaited:
			heir = e.Bowler
		case e.Games[game].Kind != SatOut:
			return SatOut
		}
	}
	switch {
	case heir != bowler:
		return SatOut
	case slices.ContainsFunc(rivals, func(e Entry) bool { return e.Vacant }):
		return Vacant
	}
	return Awaited
}
