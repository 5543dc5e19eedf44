package api

import (
	"net/http"

	"github.com/pinfall/pinfall/internal/app/inbox"
	"github.com/pinfall/pinfall/internal/app/outbox"
	"github.com/pinfall/pinfall/internal/web/route"
)

func (a *API) pocketRoutes() []route.Route {
	return []route.Route{{Pattern: "POST /api/v1/pocket/games", Handler: a.receiveFromPocket}}
}

func (a *API) receiveFromPocket(w http.ResponseWriter, r *http.Request) error {
	var message outbox.Message
	if err := ReadJSON(r, &message); err != nil {
		return err
	}
	answer, err := inbox.Receive(r.Context(), a.App, message)
	if err != nil {
		return err
	}
	return WriteJSON(w, http.StatusOK, answer)
}
