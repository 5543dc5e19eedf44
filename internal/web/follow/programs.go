package follow

import (
	"encoding/json"
	"net/http"

	"github.com/pinfall/pinfall/internal/match"
	"github.com/pinfall/pinfall/internal/web/api"
	"github.com/pinfall/pinfall/internal/web/route"
	"github.com/pinfall/pinfall/internal/wire"
)

// programRoutes returns a spectator's match as JSON.
func (s *Streams) programRoutes() []route.Route {
	return []route.Route{
		{Pattern: "GET /api/v1/watch/{watch}", Handler: anyOrigin(s.watched), Traits: route.Outside},
		{Pattern: "GET /api/v1/watch/{watch}/events", Handler: anyOrigin(s.watchedEvents), Traits: route.Outside | route.Stream},
	}
}

// anyOrigin lets any page read an answer, refusals included. The link is the only secret, and no cookie counts.
func anyOrigin(serve route.Handler) route.Handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		w.Header().Set("Access-Control-Allow-Origin", "*")
		return serve(w, r)
	}
}

func (s *Streams) watched(w http.ResponseWriter, r *http.Request) error {
	m, err := s.pages.App.WatchedMatch(r.Context(), r.PathValue("watch"))
	if err != nil {
		return err
	}
	return api.WriteJSON(w, http.StatusOK, wire.NewWatched(m))
}

func (s *Streams) watchedEvents(w http.ResponseWriter, r *http.Request) error {
	k, err := s.matchLink(r)
	if err != nil {
		return err
	}
	return s.Follow(w, r, k.feed("json", func(m *match.Match) ([]byte, error) { return json.Marshal(wire.NewWatched(m)) }))
}
