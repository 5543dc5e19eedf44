package api

import (
	"net/http"

	"github.com/pinfall/pinfall/internal/app"
	"github.com/pinfall/pinfall/internal/web/route"
	"github.com/pinfall/pinfall/internal/wire"
)

// These are for putting a slip right: a deletion, or one game counted as two.

func (a *API) deleteBowler(w http.ResponseWriter, r *http.Request) error {
	id, err := route.PathNumber(r)
	if err == nil {
		err = a.App.DeleteBowler(r.Context(), id)
	}
	if err == nil {
		w.WriteHeader(http.StatusNoContent)
	}
	return err
}

func (a *API) listDeleted(w http.ResponseWriter, r *http.Request) error {
	deletions, err := a.App.Deletions(r.Context())
	if err != nil {
		return err
	}
	listed := make([]wire.Deletion, len(deletions))
	for i, d := range deletions {
		listed[i] = wire.NewDeletion(d.Time, d.Whole, d.Bowler, d.Games)
	}
	return WriteJSON(w, http.StatusOK, map[string][]wire.Deletion{"deleted": listed})
}

func (a *API) putBackGame(w http.ResponseWriter, r *http.Request) error {
	g, err := a.App.PutBackGame(r.Context(), r.PathValue("id"))
	if err != nil {
		return err
	}
	return a.writeGame(w, r, http.StatusOK, g.ID)
}

func (a *API) putBackBowler(w http.ResponseWriter, r *http.Request) error {
	id, err := route.PathNumber(r)
	if err != nil {
		return err
	}
	games, err := a.App.PutBackBowler(r.Context(), id)
	if err != nil {
		return err
	}
	return WriteJSON(w, http.StatusOK, map[string]int{"games": games})
}

func (a *API) listDoubts(w http.ResponseWriter, r *http.Request) error {
	filter, _, err := a.readFilter(r)
	if err != nil {
		return err
	}
	doubts, err := a.App.Doubts(r.Context(), filter.BowlerID)
	if err != nil {
		return err
	}
	return WriteJSON(w, http.StatusOK, map[string][]wire.Doubt{"doubts": wire.NewDoubts(doubts)})
}

func (a *API) settleDoubt(w http.ResponseWriter, r *http.Request) error {
	var body struct {
		Stands       string `json:"stands"`
		Other        string `json:"other"`
		Two          bool   `json:"two"`
		ChangeLeague bool   `json:"change_league"`
	}
	if err := ReadJSON(r, &body); err != nil {
		return err
	}
	if err := a.App.SettleDoubt(r.Context(), app.Verdict(body)); err != nil {
		return err
	}
	return a.writeGame(w, r, http.StatusOK, body.Stands)
}
