package leagues

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/pinfall/pinfall/internal/app"
	"github.com/pinfall/pinfall/internal/app/leagues"
	"github.com/pinfall/pinfall/internal/league"
	"github.com/pinfall/pinfall/internal/view"
	"github.com/pinfall/pinfall/internal/view/secretary"
	"github.com/pinfall/pinfall/internal/web/pages"
	"github.com/pinfall/pinfall/internal/web/route"
)

// keyRoutes say who may come into a league, and what they did there.
func keyRoutes(p *pages.Pages) []route.Route {
	return []route.Route{
		p.Show("GET /leagues/{league}/keys", showKeys),
		p.Form("POST /leagues/{league}/keys/{team}", changeKey, showKeys),
		p.Form("POST /leagues/{league}/weeks/{week}/paper", addCodes, nil),
		p.Show("GET /leagues/{league}/log", showLog),
		p.Form("POST /leagues/{league}/listed", setListed, nil),
		p.Show("GET /leagues/{league}/bowlers/{id}", showSpelling),
		p.Form("POST /leagues/{league}/bowlers/{id}", saveSpelling, showSpelling),
		p.Show("GET /standings", showListed).With(route.Outside),
	}
}

func showKeys(r *pages.Request) error {
	d, err := openDesk(r, "settings")
	if err != nil {
		return err
	}
	office := leagues.Of(r.App)
	keys, err := office.Keys(r.Context(), d.ID)
	if err != nil {
		return err
	}
	card := func(holder string, team int64) secretary.Key {
		key := secretary.Key{Holder: holder, Path: fmt.Sprint(d.Desk.Path, "/keys/", team), Used: keys[team].Used}
		if text := keys[team].Text; text != "" {
			key.Link = route.SignInLink(r.Pages.Address, "", text)
		}
		return key
	}
	v := secretary.Keys{Desk: d.Desk, Secretary: card("Secretary", 0), List: r.Pages.Address + "/standings", LocalOnly: r.Pages.LocalOnly}
	for _, team := range d.Teams {
		v.Captains = append(v.Captains, card(team.Name, team.ID))
	}
	listed, err := office.Listed(r.Context())
	if err != nil {
		return err
	}
	v.Listed = slices.ContainsFunc(listed, func(l leagues.Summary) bool { return l.ID == d.ID })
	return d.show("Keys", nil, v)
}

// changeKey takes a team's id, which unlike its number lasts, or 0 for the secretary.
func changeKey(r *pages.Request) (string, error) {
	change := leagues.KeyChange(r.PostFormValue("key"))
	if !slices.Contains([]leagues.KeyChange{leagues.MakeKey, leagues.ReplaceKey, leagues.EndKey}, change) {
		return "", route.BadRequest("say whether the key is to be made, replaced or ended")
	}
	return leaguePath(r) + "/keys?saved", leagues.Of(r.App).ChangeKeys(r.Context(), r.PathValue("league"), change, int64(pathNumber(r, "team")))
}

// addCodes makes the keys that a week's score sheets lack.
func addCodes(r *pages.Request) (string, error) {
	d, w, err := openWeek(r, "week")
	if err != nil {
		return "", err
	}
	var teams []int64
	for _, m := range d.Before(w).Fixtures(w) {
		for _, side := range m.Sides {
			teams = append(teams, d.Team(side.Team).ID)
		}
	}
	return weekPath(r) + "/paper?codes", leagues.Of(r.App).ChangeKeys(r.Context(), d.ID, leagues.MakeKey, teams...)
}

// captainsLinks returns, by team, the links that sign captains in and lead to a week, if they were asked for.
func (d *desk) captainsLinks(w *league.Week) (map[string]string, error) {
	if !d.Form.Has("codes") {
		return nil, nil
	}
	keys, err := leagues.Of(d.App).Keys(d.Context(), d.ID)
	links := map[string]string{}
	for _, team := range d.Teams {
		if key, found := keys[team.ID]; found {
			links[team.Name] = route.SignInLink(d.Pages.Address, fmt.Sprint(d.Desk.Path, "/weeks/", w.Number), key.Text)
		}
	}
	return links, err
}

func showLog(r *pages.Request) error {
	d, noLeague := openDesk(r, "settings")
	week, badWeek := r.Number("week")
	if err := cmp.Or(noLeague, badWeek); err != nil {
		return err
	}
	v := secretary.Log{Desk: d.Desk, Weeks: d.Weeks, Pager: view.NewPager(r.URL)}
	entries, err := leagues.Of(r.App).Log(r.Context(), d.ID, week, v.Pager.Offset, view.PerPage+1)
	if err != nil {
		return err
	}
	if len(entries) <= view.PerPage {
		v.Pager.Older = ""
	}
	for _, e := range entries[:min(len(entries), view.PerPage)] {
		v.Entries = append(v.Entries, secretary.LogEntry(e))
	}
	return d.show("Log", nil, v)
}

func setListed(r *pages.Request) (string, error) {
	return leaguePath(r) + "/keys?saved", leagues.Of(r.App).SetListed(r.Context(), r.PathValue("league"), r.PostFormValue("listed") != "")
}

func showListed(r *pages.Request) error {
	listed, err := leagues.Of(r.App).Listed(r.Context())
	if err != nil {
		return err
	}
	var v secretary.Listed
	for _, l := range listed {
		v.Leagues = append(v.Leagues, secretary.Entry{Name: l.Name, Path: "/standings/" + l.Secret, Summary: view.Count(l.Teams, "team")})
	}
	return r.Render(page("Leagues", nil), v)
}

// Home leads a secretary to their league, and a captain to their match tonight. With several, it lets them choose.
func Home(r *pages.Request) error {
	all, err := leagues.Of(r.App).List(r.Context())
	if err != nil {
		return err
	}
	var doors []secretary.Entry
	for _, summary := range all {
		l, role, err := leagues.Of(r.App).View(r.Context(), summary.ID)
		if err != nil {
			return err
		}
		door := secretary.Entry{Name: l.Name, Path: "/leagues/" + l.ID, Summary: role.Title(l.League)}
		if w := l.Tonight(role.TeamsIn(l.League), app.Today()); !role.Secretary && w != nil {
			door.Path += fmt.Sprint("/weeks/", w.Number)
		} else if !role.Secretary {
			door.Path = sheetPath(l)
		}
		// A season that is over and has a sequel is a click away from that.
		if !role.Secretary || l.Season().DueWeek() != nil || !slices.ContainsFunc(all, func(next leagues.Summary) bool { return next.Previous == l.ID }) {
			doors = append(doors, door)
		}
	}
	if len(doors) == 1 {
		return r.SeeOther(doors[0].Path)
	}
	return r.Render(page("Your leagues", nil), secretary.Doors{Leagues: doors})
}
