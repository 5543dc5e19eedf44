package api

import (
	"cmp"
	"net/http"

	"github.com/pinfall/pinfall/internal/app"
	"github.com/pinfall/pinfall/internal/match"
	"github.com/pinfall/pinfall/internal/record"
	"github.com/pinfall/pinfall/internal/view"
	"github.com/pinfall/pinfall/internal/web/route"
	"github.com/pinfall/pinfall/internal/wire"
)

func (a *API) matchRoutes() []route.Route {
	routes := []route.Route{
		{Pattern: "GET /api/v1/matches", Handler: a.listMatches, Traits: route.AnyKey},
		{Pattern: "POST /api/v1/matches", Handler: a.startMatch},
		{Pattern: "GET /api/v1/matches/{id}", Handler: a.getMatch, Traits: route.AnyKey},
		{Pattern: "DELETE /api/v1/matches/{id}", Handler: a.deleteMatch, Traits: route.AnyKey},
	}
	for _, kind := range match.Kinds() {
		routes = append(routes, route.Route{Pattern: "POST /api/v1/matches/{id}/" + string(kind), Handler: a.command(kind), Traits: route.AnyKey})
	}
	return routes
}

func (a *API) listMatches(w http.ResponseWriter, r *http.Request) error {
	query := r.URL.Query()
	if _, err := record.ParseNumber("page", query.Get("page")); err != nil {
		return route.BadRequest("%v", err)
	}
	pager := view.NewPager(r.URL)
	search := app.MatchSearch{Words: query.Get("q"), From: query.Get("from"), To: query.Get("to")}
	matches, err := a.App.Matches(r.Context(), search, pager.Offset, view.PerPage+1)
	if err != nil {
		return err
	}
	list := struct {
		Matches []wire.Match `json:"matches"`
		Next    string       `json:"next,omitzero"`
	}{Matches: []wire.Match{}}
	if len(matches) > view.PerPage {
		matches, list.Next = matches[:view.PerPage], a.Root+pager.Older
	}
	for _, m := range matches {
		list.Matches = append(list.Matches, wire.NewMatch(m, a.Address))
	}
	return WriteJSON(w, http.StatusOK, list)
}

func (a *API) startMatch(w http.ResponseWriter, r *http.Request) error {
	var request wire.Setup
	if err := ReadJSON(r, &request); err != nil {
		return err
	}
	rules, badRules := route.ParseRules(request.Rules)
	setup, err := request.Setup(rules)
	if err := cmp.Or(badRules, err); err != nil {
		return err
	}
	m, err := a.App.StartMatch(r.Context(), setup)
	if err != nil {
		return err
	}
	w.Header().Set("Location", a.Root+"/api/v1/matches/"+m.ID)
	return WriteJSON(w, http.StatusCreated, wire.NewMatch(m, a.Address))
}

func (a *API) getMatch(w http.ResponseWriter, r *http.Request) error {
	m, err := a.App.Match(r.Context(), r.PathValue("id"))
	if err != nil {
		return err
	}
	return WriteJSON(w, http.StatusOK, wire.NewMatch(m, a.Address))
}

func (a *API) deleteMatch(w http.ResponseWriter, r *http.Request) error {
	if err := a.App.DeleteMatch(r.Context(), r.PathValue("id")); err != nil {
		return err
	}
	w.WriteHeader(http.StatusNoContent)
	return nil
}

func (a *API) command(kind match.Kind) route.Handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		var command match.Command
		if err := ReadJSON(r, &command); err != nil {
			return err
		}
		command.Kind = kind
		m, err := a.App.Do(r.Context(), r.PathValue("id"), command)
		if err != nil {
			return err
		}
		return WriteJSON(w, http.StatusOK, wire.NewMatch(m, a.Address))
	}
}
