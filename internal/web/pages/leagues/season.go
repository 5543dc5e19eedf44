package leagues

import (
	"fmt"
	"io"
	"net/url"
	"strconv"

	"github.com/pinfall/pinfall/internal/app/leagues"
	"github.com/pinfall/pinfall/internal/league"
	"github.com/pinfall/pinfall/internal/leaguebook"
	"github.com/pinfall/pinfall/internal/record"
	"github.com/pinfall/pinfall/internal/view"
	"github.com/pinfall/pinfall/internal/view/secretary"
	"github.com/pinfall/pinfall/internal/view/standings"
	"github.com/pinfall/pinfall/internal/web/pages"
	"github.com/pinfall/pinfall/internal/web/route"
)

func seasonRoutes(p *pages.Pages) []route.Route {
	const one = "/leagues/{league}"
	return []route.Route{
		p.Show("GET "+one+"/end", showEnding),
		p.Form("POST "+one+"/roll-off", scheduleRollOff, showEnding),
		p.Form("POST "+one+"/champion", nameChampion, showEnding),
		p.Show("GET "+one+"/averages", showAverages),
		p.Show("GET "+one+"/next", showNextSeason),
		upTo(maxForm, p.Form("POST "+one+"/next", makeNextSeason, showNextSeason)),
	}
}

func (d *desk) ending(season *league.Season) (secretary.Ending, error) {
	_, next, err := leagues.Of(d.App).Seasons(d.Context(), d.Secret)
	e := secretary.NewEnding(d.Desk, season)
	for _, l := range next {
		e.Next = append(e.Next, secretary.Entry{Name: l.Name, Path: "/leagues/" + l.ID})
	}
	return e, err
}

func showEnding(r *pages.Request) error {
	d, err := openDesk(r, "")
	if err != nil {
		return err
	}
	ending, err := d.ending(d.Season())
	if err != nil {
		return err
	}
	return d.show("The season's end", ending.Form(), ending)
}

func scheduleRollOff(r *pages.Request) (string, error) {
	outcome, err := leagues.Of(r.App).ScheduleRollOff(r.Context(), r.PathValue("league"), r.PostFormValue("date"))
	return leaguePath(r) + "?saved=" + outcome.ID, err
}

func nameChampion(r *pages.Request) (string, error) {
	outcome, err := leagues.Of(r.App).NameChampion(r.Context(), r.PathValue("league"), r.PostFormValue("champion"))
	return leaguePath(r) + "/end?saved=" + outcome.ID, err
}

func showAverages(r *pages.Request) error {
	d, err := openDesk(r, "")
	if err != nil {
		return err
	}
	season, name := d.Season(), d.Name+", averages."
	switch format := r.FormValue("format"); format {
	case "csv":
		return download(r, name+format, "text/csv; charset=utf-8", func(w io.Writer) error { return leaguebook.WriteAveragesCSV(w, season) })
	case "xlsx":
		return download(r, name+format, leaguebook.ContentType, func(w io.Writer) error { return leaguebook.WriteAveragesWorkbook(w, season) })
	}
	return d.show("Averages", nil, secretary.NewAverages(d.Desk, season))
}

func showNextSeason(r *pages.Request) error {
	d, err := openDesk(r, "")
	if err != nil {
		return err
	}
	form := url.Values{"name": {standings.NextName(d.Name, d.AYearOn())}, "start": {d.AYearOn()}, "games": {strconv.Itoa(league.EstablishedGames)}}
	if r.PostForm.Has("name") {
		form = r.PostForm // in which a box that is not ticked is missing
	} else {
		for _, team := range d.Teams {
			form.Set(secretary.TeamKey(team.ID), tick(!team.Withdrawn))
		}
		for _, b := range d.Bowlers {
			form.Set(secretary.BowlerKey(b.ID), tick(!b.Left))
		}
	}
	return d.show("Next season", form, secretary.NewNextSeason(d.Desk, d.Season()))
}

func makeNextSeason(r *pages.Request) (string, error) {
	office, f := leagues.Of(r.App), &fields{Request: r}
	old, err := office.Find(r.Context(), r.PathValue("league"))
	if err != nil {
		return "", err
	}
	sequel := league.Sequel{Name: f.text("name"), Start: f.text("start"), Games: f.required("games"), Without: f.departures(old.League)}
	if sequel.Start == "" {
		f.blame("start", record.Invalid("say when the season begins"))
	}
	if f.err != nil {
		return "", f.err
	}
	l, err := office.NextSeason(r.Context(), old.ID, sequel)
	if err != nil {
		return "", err
	}
	return fmt.Sprintf("/leagues/%s/teams?saved", l.ID), nil
}

// departures are those whom the form listed without a tick. One who joined since it was drawn returns.
func (f *fields) departures(l *league.League) *league.Departures {
	var gone league.Departures
	unticked := map[string]bool{}
	for _, key := range f.PostForm["listed"] {
		unticked[key] = f.text(key) == ""
	}
	for _, team := range l.Teams {
		if unticked[secretary.TeamKey(team.ID)] {
			gone.Teams = append(gone.Teams, team.Name)
		}
	}
	for _, b := range l.Bowlers {
		if unticked[secretary.BowlerKey(b.ID)] {
			gone.Bowlers = append(gone.Bowlers, b.Name)
		}
	}
	return &gone
}

// otherSeasons leads from a league's public sheet to those of the seasons before and after.
func otherSeasons(r *pages.Request, secret string) (links []view.Link, _ error) {
	before, after, err := leagues.Of(r.App).Seasons(r.Context(), secret)
	for _, l := range before {
		links = append(links, view.Link{Text: "Last season: " + l.Name, Path: "/standings/" + l.Secret})
	}
	for _, l := range after {
		links = append(links, view.Link{Text: "Next season: " + l.Name, Path: "/standings/" + l.Secret})
	}
	return links, err
}
