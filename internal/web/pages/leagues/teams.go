package leagues

import (
	"cmp"
	"net/url"
	"slices"
	"strings"

	"github.com/pinfall/pinfall/internal/app/leagues"
	"github.com/pinfall/pinfall/internal/league"
	"github.com/pinfall/pinfall/internal/record"
	"github.com/pinfall/pinfall/internal/view"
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
		about := view.Either(b.Left, "has left", view.Optional(b.Entering))
		rosters[b.Team] = append(rosters[b.Team], strings.TrimSuffix(b.Name+" ("+about+")", " ()"))
	}
	planned := map[string]bool{}
	for at := range d.Sides() {
		planned[at.Side.Team] = planned[at.Side.Team] || !at.Week.PositionRound
	}
	var teams []secretary.TeamLine
	for i, team := range d.Teams {
		teams = append(teams, secretary.TeamLine{
			Number: i + 1, Name: team.Name, Bowlers: strings.Join(rosters[team.Name], ", "), Withdrawn: team.Withdrawn, Unplanned: !planned[team.Name],
		})
	}
	teams = append(teams, secretary.TeamLine{Name: "Substitutes", Bowlers: strings.Join(rosters[""], ", ")})
	return d.show("Teams", url.Values{}, secretary.Teams{Desk: d.Desk, Teams: teams, Pasted: pasted(r)})
}

func addTeams(r *pages.Request) (string, error) {
	return change(r, leaguePath(r)+"/teams", func(l *league.League) error {
		known := len(l.Bowlers)
		if err := l.AddTeams(r.PostFormValue("teams")); err != nil {
			return err
		}
		for i := known; i < len(l.Bowlers); i++ {
			if first := l.Bowler(l.Bowlers[i].Name); first.ID != 0 {
				return record.InField("teams", inLeagueAlready(first))
			}
			l.Join(&l.Bowlers[i], l.ComingWeek())
		}
		return checkSeen(r, touched(l))
	})
}

// touched returns the teams that are new or have new bowlers, each with its whole roster.
func touched(l *league.League) *league.League {
	news := map[*league.Team]bool{}
	for _, b := range l.Bowlers {
		if b.ID == 0 {
			news[l.Team(b.Team)] = true
		}
	}
	part := &league.League{Rules: l.Rules}
	for i, team := range l.Teams {
		if team.ID == 0 || news[&l.Teams[i]] {
			part.Teams = append(part.Teams, team)
		}
	}
	part.Bowlers = slices.DeleteFunc(slices.Clone(l.Bowlers), func(b league.Bowler) bool { return !news[l.Team(b.Team)] })
	return part
}

func inLeagueAlready(b *league.Bowler) error {
	return record.Invalidf("%s is in the league already, under %s: change their team on that page", b.Name, cmp.Or(b.Team, "Substitutes"))
}

// TeamLinks leads to the teams of each league, for [pages.Pages.LeagueTeams].
func TeamLinks(r *pages.Request) (links []view.Link, _ error) {
	all, err := leagues.Of(r.App).List(r.Context())
	for _, l := range all {
		links = append(links, view.Link{Text: l.Name, Path: "/leagues/" + l.ID + "/teams"})
	}
	return links, err
}
