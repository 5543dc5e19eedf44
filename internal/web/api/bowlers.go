package api

import (
	"cmp"
	"net/http"

	"github.com/pinfall/pinfall/internal/web/route"
	"github.com/pinfall/pinfall/internal/wire"
)

func (a *API) listBowlers(w http.ResponseWriter, r *http.Request) error {
	bowlers, err := a.App.Bowlers(r.Context())
	if err != nil {
		return err
	}
	listed := make([]wire.Bowler, len(bowlers))
	for i, b := range bowlers {
		listed[i] = wire.Bowler(b)
	}
	return WriteJSON(w, http.StatusOK, map[string][]wire.Bowler{"bowlers": listed})
}

func (a *API) addBowler(w http.ResponseWriter, r *http.Request) error {
	var body struct {
		Name  string   `json:"name"`
		Games []string `json:"games"`
	}
	if err := ReadJSON(r, &body); err != nil {
		return err
	}
	b, err := a.App.AddNamesake(r.Context(), body.Name, body.Games...)
	if err != nil {
		return err
	}
	return WriteJSON(w, http.StatusCreated, wire.Bowler(b))
}

func (a *API) changeBowler(w http.ResponseWriter, r *http.Request) error {
	var body struct {
		Name   *string `json:"name"`
		Member *string `json:"member"`
	}
	id, badID := route.PathNumber(r)
	if err := ReadJSON(r, &body); cmp.Or(badID, err) != nil {
		return cmp.Or(badID, err)
	}
	b, err := a.App.ChangeBowler(r.Context(), id, body.Name, body.Member)
	if err != nil {
		return err
	}
	return WriteJSON(w, http.StatusOK, wire.Bowler(b))
}

func (a *API) mergeBowler(w http.ResponseWriter, r *http.Request) error {
	var body struct {
		Into int64 `json:"into"`
	}
	id, badID := route.PathNumber(r)
	if err := ReadJSON(r, &body); cmp.Or(badID, err) != nil {
		return cmp.Or(badID, err)
	}
	joined, err := a.App.MergeBowlers(r.Context(), id, body.Into)
	if err != nil {
		return err
	}
	return WriteJSON(w, http.StatusOK, map[string]int{"joined": joined})
}
