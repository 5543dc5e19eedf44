package api

import (
	"bytes"
	"io"
	"net/http"

	"github.com/pinfall/pinfall/internal/app/leagues"
	"github.com/pinfall/pinfall/internal/league"
	"github.com/pinfall/pinfall/internal/leaguebook"
	"github.com/pinfall/pinfall/internal/web/route"
	"github.com/pinfall/pinfall/internal/wire"
)

func (a *API) seasonRoutes() []route.Route {
	return []route.Route{
		{Pattern: "GET /api/v1/leagues/{league}/averages", Handler: a.leagueAverages},
		{Pattern: "POST /api/v1/leagues/{league}/next", Handler: a.nextSeason},
		{Pattern: "POST /api/v1/leagues/{league}/roll-off", Handler: a.scheduleRollOff},
		{Pattern: "POST /api/v1/leagues/{league}/champion", Handler: a.nameChampion},
		{Pattern: "GET /api/v1/leagues/{league}/money", Handler: a.leagueMoney},
		{Pattern: "POST /api/v1/leagues/{league}/payments", Handler: a.addPayment},
	}
}

type seasonWriter func(io.Writer, *league.Season) error

// writeSeason answers with a report in the format that was asked for.
func writeSeason(w http.ResponseWriter, r *http.Request, s *league.Season, asJSON any, asCSV, asWorkbook seasonWriter) error {
	write, contentType := asCSV, "text/csv; charset=utf-8"
	switch format := r.URL.Query().Get("format"); format {
	case "", "json":
		return WriteJSON(w, http.StatusOK, asJSON)
	case "xlsx":
		write, contentType = asWorkbook, leaguebook.ContentType
	case "csv":
	default:
		return route.BadRequest("unknown format %.20q: choose from json, csv, xlsx", format)
	}
	var file bytes.Buffer
	if err := write(&file, s); err != nil {
		return err
	}
	return route.Write(w, http.StatusOK, contentType, file.Bytes())
}

func (a *API) leagueAverages(w http.ResponseWriter, r *http.Request) error {
	l, err := leagues.Of(a.App).Find(r.Context(), r.PathValue("league"))
	if err != nil {
		return err
	}
	s := l.Season()
	return writeSeason(w, r, s, map[string]any{"bowlers": wire.NewFinalAverages(s)}, leaguebook.WriteAveragesCSV, leaguebook.WriteAveragesWorkbook)
}

func (a *API) nextSeason(w http.ResponseWriter, r *http.Request) error {
	var sequel wire.Sequel
	if err := ReadJSON(r, &sequel); err != nil {
		return err
	}
	l, err := leagues.Of(a.App).NextSeason(r.Context(), r.PathValue("league"), sequel.League())
	if err != nil {
		return err
	}
	return a.leagueMade(w, r, l)
}

func (a *API) scheduleRollOff(w http.ResponseWriter, r *http.Request) error {
	var body struct {
		Date string `json:"date"`
	}
	if err := ReadJSON(r, &body); err != nil {
		return err
	}
	if _, err := leagues.Of(a.App).ScheduleRollOff(r.Context(), r.PathValue("league"), body.Date); err != nil {
		return err
	}
	return a.exportLeague(w, r)
}

func (a *API) nameChampion(w http.ResponseWriter, r *http.Request) error {
	var body struct {
		Team string `json:"team"`
	}
	if err := ReadJSON(r, &body); err != nil {
		return err
	}
	if _, err := leagues.Of(a.App).NameChampion(r.Context(), r.PathValue("league"), body.Team); err != nil {
		return err
	}
	return a.leagueStandings(w, r)
}

func (a *API) leagueMoney(w http.ResponseWriter, r *http.Request) error {
	l, err := leagues.Of(a.App).Find(r.Context(), r.PathValue("league"))
	if err != nil {
		return err
	}
	return WriteJSON(w, http.StatusOK, wire.NewMoney(l.League))
}

func (a *API) addPayment(w http.ResponseWriter, r *http.Request) error {
	var payment league.Payment
	if err := ReadJSON(r, &payment); err != nil {
		return err
	}
	if _, err := leagues.Of(a.App).Pay(r.Context(), r.PathValue("league"), payment); err != nil {
		return err
	}
	return a.leagueMoney(w, r)
}
