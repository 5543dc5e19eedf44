// Package api serves the JSON API that openapi.yaml describes.
package api

import (
	"cmp"
	_ "embed"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"slices"

	"github.com/pinfall/pinfall/internal/app"
	"github.com/pinfall/pinfall/internal/web/route"
	"github.com/pinfall/pinfall/internal/wire"
)

// Description is the OpenAPI file.
//
//go:embed openapi.yaml
var Description []byte

// An API serves everything under /api/.
type API struct {
	App     *app.App
	Address string // of the site, root included
	Root    string // the path that the site is served under
}

// Routes returns the API's routes, but for its streams.
func (a *API) Routes() []route.Route {
	return slices.Concat([]route.Route{
		{Pattern: "GET /api/v1/openapi.yaml", Handler: describe, Traits: route.Public},
		{Pattern: "POST /api/v1/score", Handler: score},
		{Pattern: "POST /api/v1/odds", Handler: odds},
	}, a.matchRoutes(), a.historyRoutes(), a.leagueRoutes(), a.reviewRoutes(), a.pocketRoutes())
}

func describe(w http.ResponseWriter, _ *http.Request) error {
	return route.Write(w, http.StatusOK, "application/yaml", Description)
}

// ReadJSON refuses unknown fields, since a misspelt "rules" would score the wrong game.
func ReadJSON(r *http.Request, to any) error {
	decoder := json.NewDecoder(r.Body)
	decoder.DisallowUnknownFields()
	err := decoder.Decode(to)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return route.BadRequest("%q cannot be a JSON %s", cmp.Or(wrong.Field, "body"), wrong.Value)
	} else if errors.Is(err, io.EOF) {
		return route.BadRequest("the request needs a JSON body")
	} else if err != nil {
		return route.Unreadable(err)
	}
	_, err = decoder.Token()
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return route.Unreadable(err)
	} else if !errors.Is(err, io.EOF) {
		return route.BadRequest("the body holds more than one JSON value")
	}
	return nil
}

// WriteJSON sends an answer.
func WriteJSON(w http.ResponseWriter, status int, value any) error {
	data, err := json.Marshal(value)
	if err != nil {
		return err
	}
	return route.Write(w, status, "application/json", append(data, '\n'))
}

// Fail answers with an error. What is the server's fault is told only in outline.
func Fail(w http.ResponseWriter, err error) {
	refused := route.RefusalFor(err)
	if refused.Status >= http.StatusInternalServerError {
		err = refused
	}
	_ = WriteJSON(w, refused.Status, map[string]wire.Error{"error": wire.NewError(err, refused.Code)}) // it always has a JSON form
}
