package league

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/pinfall/pinfall/internal/record"
)

// A Row is a line of a secretary's own spreadsheet.
type Row struct {
	Line   int
	Week   int
	Date   string // finds the week if that is not given
	Team   string // a name, or else a number
	Bowler string // none for a vacancy
	Games  []Score
}

// EnterRows replaces the lineups of the teams and weeks that some rows name, in
// a checked league that knows their bowlers. It returns how many it replaced.
func (l *League) EnterRows(rows []Row) (int, error) {
	lineups, entered := map[*Week]map[string][]Entry{}, 0
	for _, row := range rows {
		if !slices.ContainsFunc(row.Games, func(s Score) bool { return s.Kind != SatOut }) {
			continue // a bowler who did not bowl, or a week still to come
		}
		w, team, err := l.placeOf(row)
		if err != nil {
			return 0, in(fmt.Sprint("line ", row.Line), err)
		}
		if lineups[w] == nil {
			lineups[w] = map[string][]Entry{}
		}
		if len(lineups[w][team]) == MaxLineup {
			return 0, record.Invalidf("week %d: %s has more than %d rows", w.Number, team, MaxLineup)
		}
		lineups[w][team] = l.lineUp(lineups[w][team], row)
	}
	for _, w := range l.Calendar() {
		if lineups[w] == nil {
			continue
		}
		if w.PositionRound && len(w.Matches) == 0 {
			if err := l.Check(); err != nil {
				return 0, err
			}
			w.Matches = l.Before(w).Fixtures(w)
		}
		for _, team := range l.Teams {
			lineup := lineups[w][team.Name]
			if lineup == nil {
				continue
			}
			_, side := w.Side(team.Name)
			if side == nil {
				return 0, record.Invalidf("week %d: %s has no match in the schedule", w.Number, team.Name)
			}
			side.Lineup = lineup
			entered++
		}
	}
	return entered, nil
}

func (l *League) placeOf(row Row) (*Week, string, error) {
	name := cmp.Or(row.Bowler, "the vacancy")
	if i := slices.IndexFunc(l.Weeks, func(w Week) bool { return w.Date == row.Date }); row.Week == 0 && row.Date != "" && i >= 0 {
		row.Week = l.Weeks[i].Number
	}
	if row.Week == 0 {
		return nil, "", record.Invalidf("the row of %s has no week, nor the date of one", name)
	}
	w, err := l.Week(row.Week)
	if err != nil {
		return nil, "", err
	}
	if extra := row.Games[min(l.Games, len(row.Games)):]; slices.ContainsFunc(extra, func(s Score) bool { return s.Kind != SatOut }) {
		return nil, "", record.Invalidf("week %d: %s has more than the league's %d games", w.Number, name, l.Games)
	}
	if team := l.Team(row.Team); team != nil {
		return w, team.Name, nil
	}
	if number, _ := strconv.Atoi(row.Team); number >= 1 && number <= len(l.Teams) {
		return w, l.Teams[number-1].Name, nil
	}
	return nil, "", record.Invalidf("week %d: %s bowls for %.60q, and the league has no such team", w.Number, name, row.Team)
}

// lineUp adds a row to a lineup. It shares the last position that is free in
// each of its games, as a substitute's row does, or else it takes the next.
func (l *League) lineUp(lineup []Entry, row Row) []Entry {
	e := Entry{Vacant: true}
	if row.Bowler != "" {
		e = Entry{Bowler: row.Bowler, Games: make([]Score, l.Games)}
		copy(e.Games, row.Games)
	}
	last := 0
	for _, other := range lineup {
		last = max(last, other.Position)
	}
	for e.Position = last; e.Position > 0; e.Position-- {
		if !slices.ContainsFunc(lineup, func(other Entry) bool { return other.Position == e.Position && l.overlap(&e, &other) }) {
			return append(lineup, e)
		}
	}
	e.Position = last + 1
	return append(lineup, e)
}

func (r *Rules) overlap(a, b *Entry) bool {
	for game := range r.Games {
		if a.Score(game).Kind != SatOut && b.Score(game).Kind != SatOut {
			return true
		}
	}
	return false
}
