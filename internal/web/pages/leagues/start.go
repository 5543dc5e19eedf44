package leagues

import (
	"fmt"
	"mime/multipart"
	"strconv"
	"strings"

	"github.com/pinfall/pinfall/internal/app/leagues"
	"github.com/pinfall/pinfall/internal/league"
	"github.com/pinfall/pinfall/internal/view"
	"github.com/pinfall/pinfall/internal/view/secretary"
	"github.com/pinfall/pinfall/internal/view/standings"
	"github.com/pinfall/pinfall/internal/web/pages"
	"github.com/pinfall/pinfall/internal/web/route"
)

func showLeagues(r *pages.Request) error {
	all, err := leagues.Of(r.App).List(r.Context())
	if err != nil {
		return err
	}
	var v secretary.Leagues
	for _, l := range all {
		summary := view.Count(l.Teams, "team") + " · " + standings.Progress(l.First, l.Week, l.Weeks)
		v.Leagues = append(v.Leagues, secretary.Entry{Name: l.Name, Path: "/leagues/" + l.ID, Summary: summary})
	}
	for i, preset := range league.Presets() {
		v.Presets = append(v.Presets, secretary.Entry{Name: preset.Name, Path: fmt.Sprint("/leagues/new?preset=", i), Summary: standings.RulesInBrief(&preset.Rules)})
	}
	return r.Render(page("Leagues", nil), v)
}

func showNewLeague(r *pages.Request) error {
	presets := league.Presets()
	chosen, _ := strconv.Atoi(r.FormValue("preset"))
	form := settingsForm(&league.League{Rules: presets[min(max(chosen, 0), len(presets)-1)].Rules})
	form.Set("legal_lineup", "") // so that it follows the team's size
	form.Set("from", "1")
	form.Set("to", "30")
	form.Set("lane", "1")
	return r.Render(page("Start a league", form), secretary.NewLeague{Pasted: pasted(r)})
}

func addLeague(r *pages.Request) (string, error) {
	entered := &league.League{}
	if err := readSettings(r, entered); err != nil {
		return "", err
	}
	if err := entered.AddTeams(r.PostFormValue("teams")); err != nil {
		return "", err
	}
	if err := entered.Check(); err != nil {
		return "", err
	}
	if err := readSchedule(r, entered); err != nil {
		return "", err
	}
	if err := checkSeen(r, entered); err != nil {
		return "", err
	}
	return store(r, entered)
}

func importLeague(r *pages.Request) (string, error) {
	file, _, err := uploaded(r)
	if err != nil {
		return "", err
	}
	defer func() { _ = file.Close() }()
	entered, err := league.Read(file)
	if err != nil {
		return "", err
	}
	return store(r, entered)
}

// store adds a league, and returns the path of its first page, which may have something to say of its bowlers.
func store(r *pages.Request, entered *league.League) (string, error) {
	office := leagues.Of(r.App)
	l, err := office.Add(r.Context(), entered)
	if err != nil {
		return "", err
	}
	outcome, err := office.Outcome(r.Context(), l.ID, l.ID)
	if outcome.Remarks() == nil {
		return "/leagues/" + l.ID, err
	}
	return "/leagues/" + l.ID + "?saved=" + l.ID, err
}

func uploaded(r *pages.Request) (multipart.File, string, error) {
	file, header, err := r.FormFile("file")
	if err != nil {
		return nil, "", route.BadRequest("choose a file of up to %d MB", league.MaxDocument>>20)
	}
	return file, strings.ToValidUTF8(header.Filename, ""), nil
}
