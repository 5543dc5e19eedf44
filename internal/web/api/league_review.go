package api

import (
	"cmp"
	"net/http"
	"strconv"

	"github.com/pinfall/pinfall/internal/app/leagues"
	"github.com/pinfall/pinfall/internal/record"
	"github.com/pinfall/pinfall/internal/view"
	"github.com/pinfall/pinfall/internal/web/route"
)

func (a *API) reviewRoutes() []route.Route {
	return []route.Route{
		{Pattern: "GET /api/v1/leagues/{league}/log", Handler: a.leagueLog},
		{Pattern: "POST /api/v1/leagues/{league}/weeks/{week}/confirm", Handler: a.confirmWeek},
	}
}

func (a *API) leagueLog(w http.ResponseWriter, r *http.Request) error {
	week, badWeek := record.ParseNumber("week", r.URL.Query().Get("week"))
	_, badPage := record.ParseNumber("page", r.URL.Query().Get("page"))
	if err := cmp.Or(badWeek, badPage); err != nil {
		return route.BadRequest("%v", err)
	}
	pager := view.NewPager(r.URL)
	entries, err := leagues.Of(a.App).Log(r.Context(), r.PathValue("league"), week, pager.Offset, view.PerPage+1)
	if err != nil {
		return err
	}
	list := struct {
		Entries []leagues.LogEntry `json:"entries"`
		Next    string             `json:"next,omitzero"`
	}{Entries: append([]leagues.LogEntry{}, entries...)}
	if len(entries) > view.PerPage {
		list.Entries, list.Next = entries[:view.PerPage], a.Root+pager.Older
	}
	return WriteJSON(w, http.StatusOK, list)
}

func (a *API) confirmWeek(w http.ResponseWriter, r *http.Request) error {
	week, err := strconv.Atoi(r.PathValue("week"))
	if err != nil {
		return route.ErrNoPage
	}
	if _, err := leagues.Of(a.App).ConfirmWeek(r.Context(), r.PathValue("league"), week, nil); err != nil {
		return err
	}
	w.WriteHeader(http.StatusNoContent)
	return nil
}
