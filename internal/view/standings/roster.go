package standings

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/pinfall/pinfall/internal/league"
)

// rosterWeek is the week whose rosters are shown.
func (l Layout) rosterWeek() int { return cmp.Or(l.Night().Number, l.FirstWeek()) }

func (l Layout) rosters() []Table {
	var tables []Table
	for _, team := range l.Teams {
		t := l.roster(team.Name, l.Roster(team.Name, l.rosterWeek()))
		t.Link = l.team(team.Name).Link
		tables = append(tables, t)
	}
	var substitutes, left []*league.BowlerRecord
	for _, b := range l.Roster("", l.rosterWeek()) {
		switch {
		case !b.Rating.Known() && len(b.Outings) == 0: // there is nothing to show but a name, which may be a slip
		case b.LeftBy(l.rosterWeek()):
			left = append(left, b)
		default:
			substitutes = append(substitutes, b)
		}
	}
	return filled(append(tables, l.roster("Substitutes", substitutes), l.roster("Have left", left)))
}

func (l Layout) roster(title string, bowlers []*league.BowlerRecord) Table {
	t := Table{Title: title, Columns: slices.Concat(
		words("Bowler"), figures("Games"), minor(figures("Pins")), l.ratingColumns(), gameColumns(l.Games), minor(figures("Series")),
	)}
	for _, b := range bowlers {
		tonight := slices.DeleteFunc(slices.Clone(b.Outings), func(o league.Outing) bool { return o.Week != l.Night().Week })
		t.add(l.bowler(b.Name), b.Games, b.Pins, l.rating(&t, b.Rating), l.bowlerGames(&t, tonight...))
	}
	return t
}

func (l Layout) ratingColumns() []Column {
	if l.OwnHandicaps() {
		return figures("Avg", "Hcp")
	}
	return figures("Avg")
}

// rating returns the cells under [Layout.ratingColumns].
func (l Layout) rating(t *Table, r league.Rating) []Cell {
	cells := []Cell{strong(r.Average), {Value: r.Handicap}}[:len(l.ratingColumns())]
	switch r.Basis {
	case league.Unrated:
		clear(cells)
	case league.FromEntering:
		t.note("e: an entering average.")
		cells[0].Mark = "e"
	}
	return cells
}

// bowlerGames returns a night's games and their sum, from one bowler's lines.
// Nobody is shown as absent from a game that is still to be bowled.
func (l Layout) bowlerGames(t *Table, outings ...league.Outing) []Cell {
	cells, series := make([]Cell, l.Games+1), 0
	for _, o := range outings {
		for game, pins := range o.Line.Counts {
			score, team := o.Line.Score(game), o.Card.Games[game]
			if !score.Present() && (team.Awaited || team.Forfeit && o.Result.Awaits(game) && !o.Result.Settled()) {
				continue
			}
			if cell := gameCell(t, score.Kind, pins); cell.Value != nil {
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
