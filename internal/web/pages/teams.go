package pages

import (
	"cmp"
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/pinfall/pinfall/internal/app"
	"github.com/pinfall/pinfall/internal/match"
	"github.com/pinfall/pinfall/internal/record"
	"github.com/pinfall/pinfall/internal/view"
	"github.com/pinfall/pinfall/internal/web/route"
)

func (p *Pages) teamRoutes() []route.Route {
	return []route.Route{
		p.Show("GET /teams", showTeams),
		p.Show("GET /teams/new", showNewTeam),
		p.Form("POST /teams/new", makeTeam, showNewTeam),
		p.Show("GET /teams/{id}", showTeam),
		p.Show("GET /teams/{id}/lineup", showTeamLineup),
		p.Form("POST /teams/{id}/lineup", saveTeamLineup, showTeamLineup),
		p.Form("POST /teams/{id}/delete", deleteTeam, nil),
	}
}

func showTeams(r *Request) error {
	teams, unread := r.App.Teams(r.Context())
	inFiles, err := r.App.TeamsInFiles(r.Context())
	if err := cmp.Or(unread, err); err != nil {
		return err
	}
	var v view.Teams
	if r.Pages.LeagueTeams != nil {
		if v.InLeagues, err = r.Pages.LeagueTeams(r); err != nil {
			return err
		}
	}
	for _, team := range teams {
		v.Teams = append(v.Teams, teamView(team))
	}
	for _, team := range inFiles {
		v.InFiles = append(v.InFiles, view.Link{Text: team.Name, Path: "/teams/new?" + teamForm(team).Encode()})
	}
	return r.Render(view.Page{Title: "Teams", Section: "teams"}, v)
}

func teamView(team app.SavedTeam) view.TeamLineup {
	return view.TeamLineup{ID: team.ID, Name: team.Name, Lineup: team.Lineup, Bench: team.Bench, Handicap: team.Handicap}
}

func showTeam(r *Request) error {
	team, err := r.App.Team(r.Context(), r.PathValue("id"))
	if err != nil {
		return err
	}
	return r.Render(view.Page{Title: team.Name, Section: "teams"}, view.TeamPage{
		Record: r.teamRecord(team), Follow: "/follow/" + team.Watch, ReadOnly: "/follow/" + team.Figures + "/figures",
		Address: r.Pages.Address, LocalOnly: r.Pages.LocalOnly,
	})
}

// ShowSharedTeam is a team's page for those who have only its read-only link.
func ShowSharedTeam(r *Request) error {
	team, err := r.App.SharedTeam(r.Context(), r.PathValue("secret"))
	if err != nil {
		return err
	}
	return r.Render(view.Page{Title: team.Name}, r.teamRecord(team))
}

// teamRecord leaves bad dates as the request's problem.
func (r *Request) teamRecord(team app.SavedTeam) view.TeamRecord {
	bowled, err := r.App.TeamRecord(r.Context(), team.Name, r.FormValue("from"), r.FormValue("to"))
	r.Problem = err
	return view.TeamRecord{Team: teamView(team), Figures: view.NewTeamFigures(bowled.Shared), Matches: view.NewTeamMatches(team.Name, bowled.Matches)}
}

const mostPlaces = match.MaxBowlers + app.MaxBench

// lineupFields names the two fields of a place in a lineup, from 1.
func lineupFields(place int) (bowler, handicap string) {
	return fmt.Sprint("bowler", place), fmt.Sprint("handicap", place)
}

func teamForm(team app.SavedTeam) url.Values {
	form := url.Values{"name": {team.Name}}
	if team.Handicap != 0 {
		form.Set("baker", strconv.Itoa(team.Handicap))
	}
	if len(team.Bench) > 0 {
		form.Set("starters", strconv.Itoa(len(team.Lineup)))
	}
	for i, member := range slices.Concat(team.Lineup, team.Bench) {
		bowler, handicap := lineupFields(i + 1)
		if form.Set(bowler, member.Name); member.Handicap != 0 {
			form.Set(handicap, strconv.Itoa(member.Handicap))
		}
	}
	return form
}

func showNewTeam(r *Request) error { return r.renderLineup("New team", app.SavedTeam{}, r.Form) }

func showTeamLineup(r *Request) error {
	team, err := r.App.Team(r.Context(), r.PathValue("id"))
	if err != nil {
		return err
	}
	if r.Problem != nil {
		return r.renderLineup(team.Name, team, r.PostForm)
	}
	return r.renderLineup(team.Name, team, teamForm(team))
}

func (r *Request) renderLineup(title string, team app.SavedTeam, form url.Values) error {
	known, err := r.App.Bowlers(r.Context())
	if err != nil {
		return err
	}
	saved := len(team.Lineup) + len(team.Bench)
	places, shown := make([]view.TeamPlace, min(max(match.MaxBowlers, saved+1), mostPlaces)), match.MaxBaker
	for i := range places {
		p := &places[i]
		p.Bowler, p.Handicap = lineupFields(i + 1)
		p.Number, p.CanRise, p.Moved = i+1, i > 0 && i < saved, r.Problem == nil && r.FormValue("moved") == strconv.Itoa(i+1)
		if form.Get(p.Bowler)+form.Get(p.Handicap) != "" {
			shown = min(max(shown, p.Number+1), len(places))
		}
	}
	return r.Render(view.Page{Title: title, Section: "teams", Form: form},
		view.TeamForm{Team: teamView(team), Places: places[:shown], More: places[shown:], Known: known})
}

// readPlaces closes up blank places. The bowler whose place the field "rise" gives
// changes places with the one before, and it returns where they are then.
func readPlaces(r *Request) (lineup []match.Entry, risen int, _ error) {
	for place := 1; place <= mostPlaces; place++ {
		bowler, handicap := lineupFields(place)
		name := strings.TrimSpace(r.PostFormValue(bowler))
		pins, err := r.Number(handicap)
		switch {
		case err != nil:
			return nil, 0, err
		case name == "" && pins != 0:
			return nil, 0, record.InField(bowler, record.Invalid("this handicap has no bowler: give a name, or clear it too"))
		case name == "":
			continue
		}
		lineup = append(lineup, match.Entry{Name: name, Handicap: pins})
		if r.PostFormValue("rise") == strconv.Itoa(place) {
			last := len(lineup) - 1
			risen = max(last, 1)
			lineup[risen-1], lineup[last] = lineup[last], lineup[risen-1]
		}
	}
	return lineup, risen, nil
}

func readTeamLineup(r *Request) (lineup app.Lineup, risen int, _ error) {
	places, risen, badPlace := readPlaces(r)
	starters, badStarters := r.Number("starters")
	handicap, badHandicap := r.Number("baker")
	starters = min(cmp.Or(starters, len(places)), len(places))
	return app.Lineup{Starters: places[:starters], Bench: places[starters:], Handicap: handicap}, risen, cmp.Or(badPlace, badStarters, badHandicap)
}

// checkLineupIsAsOpened refuses, once, to replace what someone else has saved. Its places move together, so they cannot be merged.
func checkLineupIsAsOpened(r *Request) error {
	team, err := r.App.Team(r.Context(), r.PathValue("id"))
	if opened := r.PostFormValue("opened"); err != nil || opened == "" || opened == teamForm(team).Encode() {
		return err
	}
	r.setField("opened", []string{teamForm(team).Encode()})
	return record.Stale("this team has changed since you opened the page, and now has " + view.Members(team.Lineup) + ". To replace that, save again")
}

func makeTeam(r *Request) (string, error) {
	lineup, _, err := readTeamLineup(r)
	if err != nil {
		return "", err
	}
	team, err := r.App.MakeTeam(r.Context(), r.PostFormValue("name"), lineup)
	return "/teams/" + team.ID, err
}

func saveTeamLineup(r *Request) (string, error) {
	lineup, risen, err := readTeamLineup(r)
	if err == nil {
		err = checkLineupIsAsOpened(r)
	}
	if err != nil {
		return "", err
	}
	team, err := r.App.SetLineup(r.Context(), r.PathValue("id"), lineup)
	if risen > 0 {
		return fmt.Sprintf("/teams/%s/lineup?moved=%d", team.ID, risen), err
	}
	return "/teams/" + team.ID, err
}

func deleteTeam(r *Request) (string, error) {
	return "/teams?deleted=1", r.App.DeleteTeam(r.Context(), r.PathValue("id"))
}
