package leagues

import (
	"cmp"
	"strings"

	"github.com/pinfall/pinfall/internal/league"
	"github.com/pinfall/pinfall/internal/record"
	"github.com/pinfall/pinfall/internal/view/secretary"
	"github.com/pinfall/pinfall/internal/web/pages"
)

func showTeams(r *pages.Request) error {
	d, err := openDesk(r, "teams")
	if err != nil {
		return err
	}
	rosters := map[string][]string{}
	for _, b := range d.Bowlers {
		rosters[b.Team] = append(rosters[b.Team], strings.TrimSuffix(b.Name+" ("+secretary.Optional(b.Entering)+")", " ()"))
	}
	type line struct {
		Number               int
		Name, Bowlers        string
		Withdrawn, Unplanned bool
	}
	planned := map[string]bool{}
	for at := range d.Sides() {
		planned[at.Side.Team] = planned[at.Side.Team] || !at.Week.PositionRound
	}
	var teams []line
	for i, team := range d.Teams {
		teams = append(teams, line{i + 1, team.Name, strings.Join(rosters[team.Name], ", "), team.Withdrawn, !planned[team.Name]})
	}
	return d.show("teams", "Teams", nil, struct {
		Desk  secretary.Desk
		Teams []line
	}{d.Desk, append(teams, line{Name: "Substitutes", Bowlers: strings.Join(rosters[""], ", ")})})
}

func addTeams(r *pages.Request) (string, error) {
	return change(r, leaguePath(r)+"/teams", func(l *league.League) error {
		known := len(l.Bowlers)
		err := l.AddTeams(r.PostFormValue("teams"))
		for i := known; i < len(l.Bowlers); i++ {
			if first := l.Bowler(l.Bowlers[i].Name); first.ID != 0 {
				return record.InField("teams", inLeagueAlready(first))
			}
			l.Join(&l.Bowlers[i], l.ComingWeek())
		}
		return err
	})
}

func inLeagueAlready(b *league.Bowler) error {
	return record.Invalidf("%s is in the league already, under %s: change their team on that page", b.Name, cmp.Or(b.Team, "Substitutes"))
}
