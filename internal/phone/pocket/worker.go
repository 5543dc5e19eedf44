package pocket

import (
	"encoding/json"
	"net/http"
	"strconv"

	"github.com/pinfall/pinfall/internal/app"
	"github.com/pinfall/pinfall/internal/web/route"
)

// bowling tells a new version of the app whether it must wait.
func (p *pocket) bowling(w http.ResponseWriter, r *http.Request) error {
	status, err := p.store.Status(r.Context())
	if err != nil {
		return err
	}
	return json.NewEncoder(w).Encode(status.Bowling)
}

// parcel gives the worker what to post to the server, or no content.
func (p *pocket) parcel(w http.ResponseWriter, r *http.Request) error {
	parcel, err := p.store.Parcel(r.Context())
	if err != nil {
		return err
	}
	if len(parcel.Games) == 0 {
		w.WriteHeader(http.StatusNoContent)
		return nil
	}
	return json.NewEncoder(w).Encode(parcel)
}

// A trouble is why a parcel did not get home.
type trouble string

const (
	noSignal  trouble = "the server cannot be reached"
	signedOut trouble = "the server needs you to sign in"
)

// receipt takes whatever the worker was answered, with its status in the query.
// It succeeds only if the next parcel is worth sending.
func (p *pocket) receipt(w http.ResponseWriter, r *http.Request) error {
	var answer struct {
		app.Receipt
		Error struct{ Message string }
	}
	// What is not pinfall's, such as a proxy's or a hotspot's page, leaves the answer empty.
	_ = json.NewDecoder(r.Body).Decode(&answer)
	switch status, _ := strconv.Atoi(r.URL.Query().Get("status")); {
	case status == http.StatusOK && len(answer.Games) > 0:
		p.trouble = ""
		return p.store.Acknowledge(r.Context(), answer.Receipt)
	case status == http.StatusUnauthorized:
		p.trouble = signedOut
	case answer.Error.Message != "":
		p.trouble = trouble("the server said: " + answer.Error.Message)
	default:
		p.trouble = noSignal
	}
	return route.Write(w, http.StatusBadGateway, "text/plain", []byte(p.trouble))
}
