package view

import (
	"slices"

	"github.com/pinfall/pinfall/internal/match"
)

// TeamTotals is the table of a team match: a column a team, and a row a game.
type TeamTotals struct {
	Teams  []string
	Games  []TeamRow
	Pins   []TeamCell
	Points []string // of a league night
}

// A TeamRow is one game of a team match.
type TeamRow struct {
	Number int
	Baker  bool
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
	for side := range m.Sides {
		_, sum := m.TeamScores(side)
		table.Teams, table.Pins = append(table.Teams, sum.Name), append(table.Pins, TeamCell{Score: sum, Started: true})
	}
	for number := 1; number <= m.Latest(); number++ {
		row, winners := TeamRow{Number: number, Cells: make([]TeamCell, len(m.Sides))}, m.Winners(number)
		for _, score := range m.Race(number) {
			best := len(m.Sides) > 1 && slices.Contains(winners, score)
			row.Cells[score.Side] = TeamCell{score, true, best && len(winners) == 1, best && len(winners) > 1}
			row.Baker = m.Lineup(score.Side, number)[0].Baker
		}
		table.Games = append(table.Games, row)
	}
	return table
}
