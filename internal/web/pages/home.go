package pages

import (
	"cmp"
	"maps"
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

// teamSuffixes end the names of each team's fields. Friends' fields have none.
var teamSuffixes = []string{"-1", "-2"}

func showHome(r *Request) (err error) {
	if app.Acting(r.Context()) != nil {
		return r.Pages.LeagueHome(r)
	}
	const recent, teamSeats = 4, 6
	var home view.Home
	matches, unread := r.App.Matches(r.Context(), app.MatchSearch{}, 0, recent)
	if home.Offers, err = r.offers(); cmp.Or(unread, err) != nil {
		return cmp.Or(unread, err)
	}
	home.Matches = view.ListMatches(matches)
	form := url.Values{}
	if r.Form.Has("teams") || r.Form.Has("team") {
		if home.Teams, err = offerTeams(r, form); err != nil {
			return err
		}
		maps.Copy(form, r.PostForm)
		for _, suffix := range teamSuffixes {
			saved, err := r.App.TeamNamed(r.Context(), form.Get("team"+suffix))
			if err != nil {
				return err
			}
			lineup := view.NewLineupForm(form, suffix, teamSeats)
			lineup.Bench = saved.Bench
			home.Lineups = append(home.Lineups, lineup)
		}
	} else {
		home.Lineups = []view.LineupForm{view.NewLineupForm(r.PostForm, "", match.MaxBowlers)}
	}
	return r.Render(view.Page{Title: "Keep score", Section: "matches", Form: form}, home)
}

// offerTeams lists the saved teams, and puts in the form those that the address has chosen.
func offerTeams(r *Request, form url.Values) (offered []view.SavedTeam, _ error) {
	teams, err := r.App.Teams(r.Context())
	chosen := r.URL.Query()["team"]
	chosen = chosen[:min(len(chosen), len(teamSuffixes))]
	for _, team := range teams {
		place := slices.Index(chosen, team.ID)
		then := slices.DeleteFunc(slices.Clone(chosen), func(id string) bool { return id == team.ID })
		if place < 0 {
			then = append(then[:min(len(then), len(teamSuffixes)-1)], team.ID)
		} else {
			fillTeam(form, teamSuffixes[place], team)
		}
		offered = append(offered, view.SavedTeam{Name: team.Name, Link: "/?" + url.Values{"teams": {"1"}, "team": then}.Encode(), Chosen: place >= 0})
	}
	return offered, err
}

func fillTeam(form url.Values, suffix string, team app.SavedTeam) {
	form.Set("team"+suffix, team.Name)
	if team.Handicap != 0 {
		form.Set("baker"+suffix, strconv.Itoa(team.Handicap))
		form.Set("handicapped", "on")
	}
	for _, member := range team.Lineup {
		handicap := ""
		if member.Handicap != 0 {
			handicap = strconv.Itoa(member.Handicap)
			form.Set("handicapped", "on")
		}
		form.Add("bowler"+suffix, member.Name)
		form.Add("handicap"+suffix, handicap)
	}
}

// offers leaves the details to the pocket's script, since a phone must load every game to find them.
func (r *Request) offers() (offers view.Offers, err error) {
	if offers.Bowlers, err = r.App.Known(r.Context()); err == nil && !r.Pages.Site.Pocket {
		offers.Details, err = r.App.Used(r.Context())
	}
	return offers, err
}

func startMatch(r *Request) (string, error) {
	rules, err := route.ParseRules(r.PostFormValue("rules"))
	setup := match.Setup{Rules: rules, Baker: r.PostForm.Has("baker")}
	if err != nil {
		return "", err
	}
	if err := r.ReadDetails(&setup.Details); err != nil {
		return "", err
	}
	suffixes := []string{""}
	if r.Form.Has("teams") {
		suffixes = teamSuffixes
	}
	for _, suffix := range suffixes {
		team, err := readTeam(r, suffix, setup)
		switch named := strings.TrimSpace(team.Name) != ""; {
		case err != nil:
			return "", err
		case suffix != "" && !named && team.Bowlers != nil:
			return "", record.InField("team"+suffix, record.Invalid("each team needs a name"))
		case named || suffix == "":
			setup.Teams = append(setup.Teams, team)
		}
	}
	m, err := r.App.StartMatch(r.Context(), setup)
	if err != nil {
		return "", err
	}
	return view.LanePath(m.ID, 0), nil
}

// readTeam takes handicaps only while their fields are in sight. Those on a saved team's bench have theirs.
func readTeam(r *Request, suffix string, setup match.Setup) (team match.Roster, err error) {
	team.Name = r.PostFormValue("team" + suffix)
	if err := r.askOfFormerNames(r.PostForm["bowler"+suffix]...); err != nil {
		return team, err
	}
	handicapped := r.PostForm.Has("handicapped")
	var benched []match.Member
	if handicapped {
		saved, unread := r.App.TeamNamed(r.Context(), team.Name)
		team.Bench, benched = slices.Concat(saved.Lineup, saved.Bench), saved.Bench
		if team.Handicap, err = r.Number("baker" + suffix); cmp.Or(unread, err) != nil {
			return team, cmp.Or(unread, err)
		}
	}
	for i, name := range r.PostForm["bowler"+suffix] {
		if strings.TrimSpace(name) == "" {
			continue
		}
		entry := match.Entry{Name: name}
		if typed := r.PostForm["handicap"+suffix]; handicapped && i < len(typed) {
			text := cmp.Or(strings.TrimSpace(typed[i]), r.PostFormValue("formula"), handicapAmong(benched, name))
			if entry.Handicap, err = r.App.Handicap(r.Context(), name, text, setup.Rules); err != nil {
				return team, err
			}
		}
		team.Bowlers = append(team.Bowlers, entry)
	}
	return team, nil
}

func handicapAmong(members []match.Member, name string) string {
	if i := slices.IndexFunc(members, func(m match.Member) bool { return record.Key(m.Name) == record.Key(name) }); i >= 0 {
		return strconv.Itoa(members[i].Handicap)
	}
	return ""
}
