package api

import (
	"net/http"

	"github.com/pinfall/pinfall/internal/app"
	"github.com/pinfall/pinfall/internal/web/route"
)

func (a *API) pocketRoutes() []route.Route {
	return []route.Route{{Pattern: "POST /api/v1/pocket/games", Handler: a.receiveParcel}}
}

func (a *API) receiveParcel(w http.ResponseWriter, r *http.Request) error {
	var parcel app.Parcel
	if err := ReadJSON(r, &parcel); err != nil {
		return err
	}
	receipt, err := a.App.Receive(r.Context(), parcel)
	if err != nil {
		return err
	}
	return WriteJSON(w, http.StatusOK, receipt)
}
