package standings

import (
	"fmt"
	"slices"

	"github.com/pinfall/pinfall/internal/league"
)

func (l Layout) rosters() []Table {
	var tables []Table
	for _, team := range l.Teams {
		t := l.roster(team.Name, team.Name)
		t.Link = l.team(team.Name).Link
		tables = append(tables, t)
	}
	return filled(append(tables, l.roster("Substitutes", "")))
}

func (l Layout) roster(title, team string) Table {
	t := Table{Title: title, Columns: slices.Concat(
		words("Bowler"), figures("Games"), minor(figures("Pins")), figures("Avg", "Hcp"), gameColumns(l.Games), minor(figures("Series")),
	)}
	night := l.Night()
	week := night.Number
	if week == 0 && len(l.Weeks) > 0 {
		week = l.Weeks[0].Number
	}
	for _, b := range l.Roster(team, week) {
		var lines []*league.Line
		for _, o := range b.Outings {
			if o.Week == night.Week {
				lines = append(lines, o.Line)
			}
		}
		t.add(l.bowler(b.Name), b.Games, b.Pins, rating(&t, b.Rating), l.bowlerGames(&t, lines...))
	}
	return t
}

// rating returns an average and a handicap.
func rating(t *Table, r league.Rating) []Cell {
	switch r.Basis {
	case league.Unrated:
		return make([]Cell, 2)
	case league.FromEntering:
		t.note("e: an entering average.")
		return []Cell{{Value: r.Average, Mark: "e", Tone: Strong}, {Value: r.Handicap}}
	}
	return []Cell{strong(r.Average), {Value: r.Handicap}}
}

// bowlerGames returns a night's games and their sum, from one bowler's lines.
func (l Layout) bowlerGames(t *Table, lines ...*league.Line) []Cell {
	cells, series := make([]Cell, l.Games+1), 0
	for _, line := range lines {
		for game, pins := range line.Counts {
			if cell := gameCell(t, line.Score(game).Kind, pins); cell.Value != nil {
				cells[game], series = cell, series+pins
			}
		}
	}
	cells[l.Games].Value = some(series)
	return cells
}

func gameCell(t *Table, kind league.Kind, pins int) Cell {
	marked := func(mark, meaning string) Cell {
		t.note("%s: %s.", mark, meaning)
		return Cell{Value: fmt.Sprint(mark, pins), Tone: Faint}
	}
	switch kind {
	case league.Bowled:
		return Cell{Value: pins}
	case league.Absent:
		return marked("a", "absent")
	case league.Vacant:
		return marked("v", "vacant")
	case league.Shared:
		return marked("s", "finished by a substitute")
	}
	return Cell{}
}
