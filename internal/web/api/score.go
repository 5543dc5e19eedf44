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
		Average         *float64        `json:"average"`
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
	text, ok := gameText(request.Game)
	if !ok {
		return route.BadRequest(gameIsText)
	}
	target := 0
	if request.Target != nil {
		if target = *request.Target; target < 1 {
			return route.BadRequest("a target is a positive whole number")
		}
	}
	g, err := pinfall.Parser{Rules: rules, RequireComplete: request.RequireComplete, IgnoreExtra: request.IgnoreExtra}.Parse(text)
	if err != nil {
		return err
	}
	answer := wire.NewScore(g, target)
	if request.Average != nil {
		outlook, err := wire.OutlookOf(g, request.Average)
		if err != nil {
			return route.BadRequest("%v", err)
		}
		answer.Foresee(outlook)
	}
	return WriteJSON(w, http.StatusOK, answer)
}

const gameIsText = `"game" must be a string or a list`

// gameText takes a JSON list for a notation as it stands.
func gameText(game json.RawMessage) (text string, ok bool) {
	text = string(game)
	ok = text != "" && (text[0] == '[' || text[0] == '"' && json.Unmarshal(game, &text) == nil)
	return text, ok
}
