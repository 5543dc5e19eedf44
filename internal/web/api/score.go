package api

import (
	"encoding/json"
	"net/http"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/web/route"
	"github.com/pinfall/pinfall/internal/wire"
)

func score(w http.ResponseWriter, r *http.Request) error {
	var request struct {
		Game            json.RawMessage `json:"game"`
		Rules           string          `json:"rules"`
		Target          *int            `json:"target"`
		RequireComplete bool            `json:"require_complete"`
		IgnoreExtra     bool            `json:"ignore_extra"`
	}
	if err := ReadJSON(r, &request); err != nil {
		return err
	}
	rules, err := route.ParseRules(request.Rules)
	if err != nil {
		return err
	}
	text, target := string(request.Game), 0 // a JSON list is a notation as it stands
	if text == "" || text[0] != '[' && (text[0] != '"' || json.Unmarshal(request.Game, &text) != nil) {
		return route.BadRequest(`"game" must be a string or a list`)
	}
	if request.Target != nil {
		if target = *request.Target; target < 1 {
			return route.BadRequest("a target is a positive whole number")
		}
	}
	g, err := pinfall.Parser{Rules: rules, RequireComplete: request.RequireComplete, IgnoreExtra: request.IgnoreExtra}.Parse(text)
	if err != nil {
		return err
	}
	return WriteJSON(w, http.StatusOK, wire.NewScore(g, target))
}
