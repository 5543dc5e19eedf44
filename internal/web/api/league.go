package api

import (
	"bytes"
	"cmp"
	"io"
	"net/http"
	"strconv"

	"github.com/pinfall/pinfall/internal/app/leagues"
	"github.com/pinfall/pinfall/internal/league"
	"github.com/pinfall/pinfall/internal/leaguebook"
	"github.com/pinfall/pinfall/internal/sheet"
	"github.com/pinfall/pinfall/internal/web/route"
	"github.com/pinfall/pinfall/internal/wire"
)

// In these, {league} is a league's id or its name.
func (a *API) leagueRoutes() []route.Route {
	return append([]route.Route{
		{Pattern: "GET /api/v1/leagues", Handler: a.listLeagues, Traits: route.AnyKey},
		{Pattern: "POST /api/v1/leagues", Handler: a.importLeague, Traits: route.OwnBody},
		{Pattern: "GET /api/v1/leagues/schedule", Handler: leagueSchedule, Traits: route.AnyKey},
		{Pattern: "GET /api/v1/leagues/{league}", Handler: a.exportLeague},
		{Pattern: "DELETE /api/v1/leagues/{league}", Handler: a.deleteLeague},
		{Pattern: "GET /api/v1/leagues/{league}/standings", Handler: a.leagueStandings, Traits: route.AnyKey},
		{Pattern: "POST /api/v1/leagues/{league}/scores", Handler: a.leagueScores, Traits: route.OwnBody | route.AnyKey},
	}, a.seasonRoutes()...)
}

func (a *API) wireLeague(l leagues.Summary) wire.League {
	out := wire.NewLeague(l)
	out.SheetURL = a.Address + "/standings/" + l.Secret
	return out
}

func (a *API) listLeagues(w http.ResponseWriter, r *http.Request) error {
	all, err := leagues.Of(a.App).List(r.Context())
	if err != nil {
		return err
	}
	list := []wire.League{}
	for _, l := range all {
		list = append(list, a.wireLeague(l))
	}
	return WriteJSON(w, http.StatusOK, map[string]any{"leagues": list})
}

func readLeagueFile(w http.ResponseWriter, r *http.Request) (io.Reader, error) {
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, league.MaxDocument))
	return bytes.NewReader(body), route.Unreadable(err)
}

func (a *API) importLeague(w http.ResponseWriter, r *http.Request) error {
	file, err := readLeagueFile(w, r)
	if err != nil {
		return err
	}
	entered, err := league.Read(file)
	if err != nil {
		return err
	}
	l, err := leagues.Of(a.App).Add(r.Context(), entered)
	if err != nil {
		return err
	}
	return a.leagueMade(w, r, l)
}

func (a *API) leagueMade(w http.ResponseWriter, r *http.Request, l *leagues.League) error {
	outcome, err := leagues.Of(a.App).Outcome(r.Context(), l.ID, l.ID)
	if err != nil {
		return err
	}
	made := a.wireLeague(l.Summary())
	made.Notes = outcome.Remarks()
	w.Header().Set("Location", a.Root+"/api/v1/leagues/"+l.ID)
	return WriteJSON(w, http.StatusCreated, made)
}

func (a *API) exportLeague(w http.ResponseWriter, r *http.Request) error {
	l, err := leagues.Of(a.App).Find(r.Context(), r.PathValue("league"))
	if err != nil {
		return err
	}
	var file bytes.Buffer
	if err := l.Write(&file); err != nil {
		return err
	}
	return route.Write(w, http.StatusOK, "application/json", file.Bytes())
}

func (a *API) deleteLeague(w http.ResponseWriter, r *http.Request) error {
	games := r.URL.Query().Get("games")
	if games != "keep" && games != "delete" {
		return route.BadRequest("say what becomes of the league's games, with games=keep or games=delete")
	}
	if err := leagues.Of(a.App).Delete(r.Context(), r.PathValue("league"), games == "keep"); err != nil {
		return err
	}
	w.WriteHeader(http.StatusNoContent)
	return nil
}

func leagueNumber(r *http.Request, name string, otherwise int) (int, error) {
	text := r.URL.Query().Get(name)
	n, err := strconv.Atoi(cmp.Or(text, strconv.Itoa(otherwise)))
	if err != nil {
		return 0, route.BadRequest("%s cannot be %.20q", name, text)
	}
	return n, nil
}

func leagueSchedule(w http.ResponseWriter, r *http.Request) error {
	teams, badTeams := leagueNumber(r, "teams", 0)
	weeks, badWeeks := leagueNumber(r, "weeks", league.RoundLength(teams))
	if err := cmp.Or(badTeams, badWeeks); err != nil {
		return err
	}
	schedule, err := league.RoundRobin(teams, weeks)
	if err != nil {
		return err
	}
	return WriteJSON(w, http.StatusOK, wire.Schedule{Weeks: schedule})
}

func (a *API) leagueStandings(w http.ResponseWriter, r *http.Request) error {
	week, badWeek := leagueNumber(r, "week", 0)
	l, _, err := leagues.Of(a.App).View(r.Context(), r.PathValue("league"))
	if err := cmp.Or(err, badWeek); err != nil {
		return err
	}
	season, err := l.After(week)
	if err != nil {
		return err
	}
	return writeSeason(w, r, season, wire.NewStandings(season), leaguebook.WriteCSV, leaguebook.WriteWorkbook)
}

func (a *API) leagueScores(w http.ResponseWriter, r *http.Request) error {
	file, err := readLeagueFile(w, r)
	if err != nil {
		return err
	}
	dates, badDates := sheet.ParseDateOrder(r.URL.Query().Get("dates"))
	year, badYear := sheet.ParseYear(r.URL.Query().Get("year"))
	if err := cmp.Or(badDates, badYear); err != nil {
		return route.BadRequest("%v", err)
	}
	outcome, err := leagues.Of(a.App).ImportScores(r.Context(), r.PathValue("league"), "scores", file, sheet.Options{Dates: dates, Choices: sheet.Choices{Year: year}})
	if err != nil {
		return err
	}
	return WriteJSON(w, http.StatusOK, wire.NewLeagueScores(outcome))
}
