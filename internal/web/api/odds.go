package api

import (
	"encoding/json"
	"fmt"
	"net/http"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/match"
	"github.com/pinfall/pinfall/internal/web/route"
	"github.com/pinfall/pinfall/internal/wire"
)

const (
	mostGames    = match.MaxBowlers * match.MaxGames
	mostHandicap = 300 * mostGames
)

type oddsSide struct {
	Handicap int `json:"handicap"`
	Games    []struct {
		Game    json.RawMessage `json:"game"`
		Average *float64        `json:"average"`
	} `json:"games"`
}

func odds(w http.ResponseWriter, r *http.Request) error {
	var request struct {
		Rules string     `json:"rules"`
		Sides []oddsSide `json:"sides"`
	}
	if err := ReadJSON(r, &request); err != nil {
		return err
	}
	rules, err := route.ParseRules(request.Rules)
	if err != nil {
		return err
	}
	games := 0
	for _, side := range request.Sides {
		games += len(side.Games)
	}
	switch sides := len(request.Sides); {
	case games > mostGames:
		return route.BadRequest("there are %d games, and a match holds at most %d: %d for each of %d bowlers", games, mostGames, match.MaxGames, match.MaxBowlers)
	case sides == 0 || sides > match.MaxBowlers:
		return route.BadRequest(`a match has from 1 to %d "sides", not %d`, match.MaxBowlers, sides)
	}
	outlooks := make([]pinfall.Outlook, len(request.Sides))
	for i, side := range request.Sides {
		if outlooks[i], err = side.outlook(rules, i+1); err != nil {
			return err
		}
	}
	var sides []wire.Odds
	for i, chance := range pinfall.Odds(outlooks...) {
		sides = append(sides, wire.NewOdds(chance, outlooks[i]))
	}
	return WriteJSON(w, http.StatusOK, map[string][]wire.Odds{"sides": sides})
}

func (s oddsSide) outlook(rules pinfall.Rules, number int) (sum pinfall.Outlook, _ error) {
	switch {
	case len(s.Games) == 0:
		return sum, route.BadRequest(`side %d has no "games"`, number)
	case s.Handicap < -mostHandicap || s.Handicap > mostHandicap:
		return sum, route.BadRequest("side %d has a handicap of more pins than a match can make", number)
	}
	for i, entry := range s.Games {
		place := fmt.Sprintf("side %d, game %d", number, i+1)
		text, ok := gameText(entry.Game)
		if !ok {
			return sum, route.BadRequest("%s: %s", place, gameIsText)
		}
		g, err := pinfall.Parser{Rules: rules}.Parse(text)
		if err != nil {
			return sum, fmt.Errorf("%s: %w", place, err)
		}
		outlook, err := wire.OutlookOf(g, entry.Average)
		if err != nil {
			return sum, route.BadRequest("%s: %v", place, err)
		}
		sum = sum.Plus(outlook)
	}
	return sum.Plus(pinfall.Certain(s.Handicap)), nil
}
