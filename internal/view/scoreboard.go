package view

import (
	"fmt"
	"slices"

	"github.com/pinfall/pinfall/internal/match"
)

// TeamTotals is the table of a team match: a column a team, and a row a game.
type TeamTotals struct {
	Teams  []string
	Games  []TeamRow
	Pins   []TeamCell
	Won    []int    // games, once there are several
	Points []string // of a league night
}

// A TeamRow is one game of a team match.
type TeamRow struct {
	Number int
	Note   string // such as "Baker"
	Cells  []TeamCell
}

// A TeamCell is a team's score. One that has not started the game has none.
type TeamCell struct {
	match.Score
	Started   bool
	Won, Tied bool
}

// Scoreboard returns nil for a match without teams.
func Scoreboard(m *match.Match, points []string) *TeamTotals {
	if !m.HasTeams() {
		return nil
	}
	table := &TeamTotals{Points: points}
	if len(m.Sides) > 1 && m.Latest() > 1 && m.League == "" {
		table.Won = m.GamesWon()
	}
	for side := range m.Sides {
		_, sum := m.TeamScores(side)
		table.Teams, table.Pins = append(table.Teams, sum.Name), append(table.Pins, TeamCell{Score: sum, Started: true})
	}
	for number := 1; number <= m.Latest(); number++ {
		row, winners := TeamRow{Number: number, Cells: make([]TeamCell, len(m.Sides))}, m.Winners(number)
		for _, score := range m.Race(number) {
			best := len(m.Sides) > 1 && slices.Contains(winners, score)
			row.Cells[score.Side] = TeamCell{score, true, best && len(winners) == 1, best && len(winners) > 1}
			row.Note = Either(m.Lineup(score.Side, number)[0].Baker, "Baker", "")
		}
		if m.CutShort(number) {
			row.Note = "cut short"
		}
		table.Games = append(table.Games, row)
	}
	return table
}

// soFar sums a team's match up in a line.
func (t *TeamTotals) soFar(side int) string {
	pins := fmt.Sprint(t.Pins[side].Total(), " pins in all")
	switch {
	case t.Points != nil:
		return pins + " · " + t.Points[side] + Either(t.Points[side] == "1", " point", " points")
	case t.Won != nil:
		return pins + " · " + Count(t.Won[side], "game") + " won"
	}
	return pins
}
