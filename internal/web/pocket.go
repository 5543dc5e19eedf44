package web

import (
	"net/http"

	pocketsite "github.com/pinfall/pinfall/internal/phone/site"
	"github.com/pinfall/pinfall/internal/web/route"
)

// pocketRoutes offer the pocket app. It holds nothing of the server's, so it needs no key until it sends games home.
func (s *Server) pocketRoutes() []route.Route {
	files := pocketsite.Handler()
	return []route.Route{
		{Pattern: "GET /pocket", Traits: route.Public, Handler: func(w http.ResponseWriter, r *http.Request) error {
			return s.pages.NewRequest(w, r).SeeOther("/pocket/") // the mux's own redirect would lose the site's root
		}},
		{Pattern: "GET /pocket/{file...}", Traits: route.Public, Handler: func(w http.ResponseWriter, r *http.Request) error {
			files.ServeHTTP(w, r)
			return nil
		}},
	}
}
