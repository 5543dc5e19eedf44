package web

import (
	"errors"
	"io"
	"net/http"
	"slices"
	"strings"

	"github.com/klauspost/compress/gzhttp"

	"github.com/pinfall/pinfall/internal/view"
	"github.com/pinfall/pinfall/internal/web/api"
	"github.com/pinfall/pinfall/internal/web/pages/leagues"
	"github.com/pinfall/pinfall/internal/web/route"
)

// Routes returns every route of the site.
func (s *Server) Routes() []route.Route {
	own := []route.Route{
		{Pattern: "/", Handler: s.unrouted, Traits: route.Public},
		{Pattern: "GET /healthz", Handler: s.health, Traits: route.Public},
		s.pages.Show("GET /signin", s.signInPage).With(route.Public),
		s.pages.Show("POST /signin", s.signIn).With(route.Public),
		s.pages.Show("POST /signout", s.signOut).With(route.Public),
	}
	programs := &api.API{App: s.app, Address: s.Address, Root: s.pages.Site.Root}
	return slices.Concat(own, s.keyRoutes(), s.pages.Routes(), leagues.Routes(s.pages),
		s.follow.Routes(), programs.Routes(), s.pocketRoutes(), s.offlineRoutes())
}

func (s *Server) serve(rt route.Route) http.Handler {
	serve := http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		err := s.checkOrigin(r)
		if err == nil && !rt.Traits.Has(route.Public) {
			if r, err = s.admit(w, r); err == nil {
				err = s.screen(r, rt.Traits)
			}
			if rt.Traits.Has(route.Stream) {
				var done func()
				r, done = s.whileSignedIn(r)
				defer done()
			}
		}
		if err == nil {
			err = rt.Serve(w, r)
		}
		if err != nil {
			s.fail(w, r, rt.Traits, orLapsed(r, err))
		}
	})
	if rt.Traits.Has(route.Stream) {
		return serve
	}
	return gzhttp.GzipHandler(serve)
}

func (s *Server) fail(w http.ResponseWriter, r *http.Request, traits route.Traits, err error) {
	switch route.RefusalFor(err).Status {
	case http.StatusUnauthorized:
		w.Header().Set("WWW-Authenticate", `Bearer realm="pinfall"`)
	case http.StatusTooManyRequests, http.StatusServiceUnavailable:
		w.Header().Set("Retry-After", "60")
	}
	switch {
	case strings.HasPrefix(r.URL.Path, "/api/"):
		route.LogFault(s.Log, r, err)
		api.Fail(w, err)
	case errors.Is(err, errNoKey):
		_ = s.pages.NewRequest(w, r).RenderAs(http.StatusUnauthorized, view.Page{Title: "Sign in"}, view.SignIn{Next: returnPath(r)})
	default:
		s.pages.Fail(w, r, traits, err)
	}
}

// health reads from the database, so that it fails when pages would.
func (s *Server) health(w http.ResponseWriter, r *http.Request) error {
	if _, err := s.app.Serving(r.Context()); err != nil {
		return err
	}
	_, err := io.WriteString(w, "ok\n")
	return err
}

// unrouted forgives a final slash. A mangled shared link is told that it is one,
// and anything else needs the key before it learns what is not there.
func (s *Server) unrouted(w http.ResponseWriter, r *http.Request) error {
	if r.Method == http.MethodGet || r.Method == http.MethodHead {
		trimmed := r.Clone(r.Context())
		trimmed.URL.Path, trimmed.URL.RawPath = strings.TrimSuffix(r.URL.Path, "/"), ""
		if _, pattern := s.mux.Handler(trimmed); strings.HasPrefix(pattern, "GET ") {
			return s.pages.NewRequest(w, r).SeeOther(trimmed.URL.RequestURI())
		}
		if slices.ContainsFunc(s.shared, func(prefix string) bool { return strings.HasPrefix(r.URL.Path, prefix) }) {
			s.fail(w, r, route.Outside, route.ErrNoPage)
			return nil
		}
	}
	if _, err := s.admit(w, r); err != nil {
		return err
	}
	return route.Unrouted(s.mux, w, r)
}
