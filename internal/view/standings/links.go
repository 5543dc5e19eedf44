package standings

import (
	"fmt"

	"github.com/pinfall/pinfall/internal/league"
)

// A Layout makes the tables of a season.
type Layout struct {
	*league.Season
	Base  string // the path of the sheet, which links start with
	Query string // what they end with, to stay in an earlier week
}

func (l Layout) link(format string, args ...any) string {
	return l.Base + fmt.Sprintf(format, args...) + l.Query
}

func (l Layout) team(name string) Cell {
	return Cell{Value: name, Link: l.link("/teams/%d", l.TeamRecord(name).Number)}
}

func (l Layout) bowler(name string) Cell {
	return Cell{Value: name, Link: l.link("/bowlers/%d", l.BowlerRecord(name).ID)}
}

// match links a value to a match's score sheet.
func (l Layout) match(value any, week, lane int) Cell {
	return Cell{Value: value, Link: fmt.Sprintf("%s/weeks/%d/%d", l.Base, week, lane)}
}

func (l Layout) opponent(m league.Match, team string) Cell {
	for _, side := range m.Sides {
		if side.Team != team {
			return l.team(side.Team)
		}
	}
	return Cell{Value: "Bye", Tone: Faint}
}
