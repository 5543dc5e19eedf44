package api

import (
	"cmp"
	"net/http"
	"strconv"

	"github.com/pinfall/pinfall/internal/record"
	"github.com/pinfall/pinfall/internal/stats"
	"github.com/pinfall/pinfall/internal/web/route"
	"github.com/pinfall/pinfall/internal/wire"
)

func (a *API) historyRoutes() []route.Route {
	return []route.Route{
		{Pattern: "GET /api/v1/bowlers", Handler: a.listBowlers},
		{Pattern: "POST /api/v1/bowlers", Handler: a.addBowler},
		{Pattern: "PATCH /api/v1/bowlers/{id}", Handler: a.changeBowler},
		{Pattern: "DELETE /api/v1/bowlers/{id}", Handler: a.deleteBowler},
		{Pattern: "POST /api/v1/bowlers/{id}/merge", Handler: a.mergeBowler},
		{Pattern: "POST /api/v1/bowlers/{id}/restore", Handler: a.putBackBowler},
		{Pattern: "GET /api/v1/stats", Handler: a.getStats},
		{Pattern: "GET /api/v1/games", Handler: a.listGames},
		{Pattern: "POST /api/v1/games", Handler: a.addGame},
		{Pattern: "GET /api/v1/games/{id}", Handler: a.getGame},
		{Pattern: "PATCH /api/v1/games/{id}", Handler: a.changeGame},
		{Pattern: "DELETE /api/v1/games/{id}", Handler: a.deleteGame},
		{Pattern: "POST /api/v1/games/{id}/restore", Handler: a.putBackGame},
		{Pattern: "GET /api/v1/deleted", Handler: a.listDeleted},
		{Pattern: "GET /api/v1/doubts", Handler: a.listDoubts},
		{Pattern: "POST /api/v1/doubts", Handler: a.settleDoubt},
	}
}

// readFilter reads a query's filters, and finds the bowler that it names or numbers.
func (a *API) readFilter(r *http.Request) (record.Filter, *stats.Handicap, error) {
	query := r.URL.Query()
	filter, handicap, err := route.ReadFilter(query)
	id, badID := queryNumber(r, "bowler_id", 0)
	if err := cmp.Or(err, badID); err != nil {
		return filter, nil, err
	}
	var bowler record.Bowler
	switch name := query.Get("bowler"); {
	case name != "" && id != 0:
		err = route.BadRequest(`give "bowler" or "bowler_id", not both`)
	case name != "":
		bowler, err = a.App.BowlerNamed(r.Context(), name)
	case id != 0:
		bowler, err = a.App.Bowler(r.Context(), id)
	}
	filter.BowlerID = bowler.ID
	return filter, handicap, err
}

func queryNumber(r *http.Request, name string, otherwise int64) (int64, error) {
	text := r.URL.Query().Get(name)
	if text == "" {
		return otherwise, nil
	}
	n, err := strconv.ParseInt(text, 10, 64)
	if err != nil || n < 1 {
		return 0, route.BadRequest("%q cannot be %.20q", name, text)
	}
	return n, nil
}

func (a *API) getStats(w http.ResponseWriter, r *http.Request) error {
	filter, handicap, err := a.readFilter(r)
	by, badGrouping := stats.ParseGrouping(r.URL.Query().Get("by"))
	if err := cmp.Or(badGrouping, err); err != nil {
		return err
	}
	figures, err := a.App.StatsBy(r.Context(), filter, by, handicap)
	if err != nil {
		return err
	}
	return WriteJSON(w, http.StatusOK, map[string][]stats.Figures{"stats": figures})
}

// listGames pages by the order of storing, so that no change between pages skips or repeats a game.
func (a *API) listGames(w http.ResponseWriter, r *http.Request) error {
	const usualLimit, highestLimit = 100, 1000
	filter, _, badFilter := a.readFilter(r)
	limit, badLimit := queryNumber(r, "limit", usualLimit)
	after, badCursor := queryNumber(r, "cursor", 0)
	if limit > highestLimit {
		badLimit = route.BadRequest(`"limit" is at most %d`, highestLimit)
	}
	if err := cmp.Or(badLimit, badCursor, badFilter); err != nil {
		return err
	}
	filter.After = after
	games, more, err := a.App.GamePage(r.Context(), filter, int(limit))
	if err != nil {
		return err
	}
	page := struct {
		Games []wire.StoredGame `json:"games"`
		Next  *string           `json:"next"`
	}{Games: make([]wire.StoredGame, len(games))}
	for i := range games {
		page.Games[i] = wire.NewStoredGame(&games[i])
	}
	if more {
		page.Next = new(strconv.FormatInt(games[len(games)-1].Position, 10))
	}
	return WriteJSON(w, http.StatusOK, page)
}

// readGameEdit returns what a request does to a game that has these details now.
func readGameEdit(r *http.Request, details record.Details) (func(*record.Game) error, error) {
	edit := wire.NewGameEdit(details)
	return func(g *record.Game) error {
		rules, err := route.ParseRules(*cmp.Or(edit.Rules, new(g.Balls.Rules().String())))
		if err != nil {
			return err
		}
		return edit.Apply(g, rules)
	}, ReadJSON(r, edit)
}

func (a *API) addGame(w http.ResponseWriter, r *http.Request) error {
	var g record.Game
	edit, err := readGameEdit(r, g.Details)
	if err == nil {
		err = edit(&g)
	}
	if err != nil {
		return err
	}
	games, err := a.App.AddGames(r.Context(), g)
	if err != nil {
		return err
	}
	w.Header().Set("Location", a.Root+"/api/v1/games/"+games[0].ID)
	return a.writeGame(w, r, http.StatusCreated, games[0].ID)
}

func (a *API) getGame(w http.ResponseWriter, r *http.Request) error {
	return a.writeGame(w, r, http.StatusOK, r.PathValue("id"))
}

// writeGame answers with a game's sources too, and so tells whoever has caused a doubt.
func (a *API) writeGame(w http.ResponseWriter, r *http.Request, status int, id string) error {
	g, err := a.App.ToldGame(r.Context(), id)
	if err != nil {
		return err
	}
	doubts, err := a.App.DoubtsOver(r.Context(), g.Game)
	if err != nil {
		return err
	}
	return WriteJSON(w, status, wire.NewToldGame(g, doubts))
}

func (a *API) changeGame(w http.ResponseWriter, r *http.Request) error {
	g, err := a.App.Game(r.Context(), r.PathValue("id"))
	if err != nil {
		return err
	}
	edit, err := readGameEdit(r, g.Details)
	if err != nil {
		return err
	}
	if g, err = a.App.ChangeGame(r.Context(), g.ID, edit); err != nil {
		return err
	}
	return a.writeGame(w, r, http.StatusOK, g.ID)
}

func (a *API) deleteGame(w http.ResponseWriter, r *http.Request) error {
	if _, err := a.App.DeleteGame(r.Context(), r.PathValue("id")); err != nil {
		return err
	}
	w.WriteHeader(http.StatusNoContent)
	return nil
}
