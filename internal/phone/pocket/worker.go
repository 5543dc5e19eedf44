package pocket

import (
	"encoding/json"
	"net/http"
	"strconv"

	"github.com/pinfall/pinfall/internal/app"
	"github.com/pinfall/pinfall/internal/app/outbox"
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

// message gives the worker what to post to the server, or no content.
func (p *pocket) message(w http.ResponseWriter, r *http.Request) error {
	message, err := p.store.Next(r.Context())
	if err != nil {
		return err
	}
	if message == nil {
		w.WriteHeader(http.StatusNoContent)
		return nil
	}
	return json.NewEncoder(w).Encode(message)
}

// A trouble is why a message did not get home.
type trouble string

const (
	noSignal  trouble = "the server cannot be reached"
	signedOut trouble = "the server needs you to sign in"
	notOwner  trouble = "this server takes only its owner’s games, so yours stay on this device"
)

// takeAnswer takes whatever the worker was answered, with its status in the query.
// It succeeds only if the next message is worth sending.
func (p *pocket) takeAnswer(w http.ResponseWriter, r *http.Request) error {
	var answer struct {
		outbox.Answer
		Error struct{ Message string }
	}
	// What is not pinfall's, such as a proxy's or a hotspot's page, leaves the answer empty.
	_ = json.NewDecoder(r.Body).Decode(&answer)
	switch status, _ := strconv.Atoi(r.URL.Query().Get("status")); {
	case status == http.StatusOK && answer.Games != nil:
		p.trouble = ""
		return p.store.Acknowledge(r.Context(), answer.Answer)
	case status == http.StatusUnauthorized:
		p.trouble = signedOut
	case answer.Error.Message == app.ErrForbidden.Error(): // to a captain's key, or a secretary's
		p.trouble = notOwner
	case answer.Error.Message != "":
		p.trouble = trouble("the server said: " + answer.Error.Message)
	default:
		p.trouble = noSignal
	}
	return route.Write(w, http.StatusBadGateway, "text/plain", []byte(p.trouble))
}
