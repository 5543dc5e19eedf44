// Package web is the server: it decides who may come in, and joins the pages, the API and the live streams into one site.
package web

import (
	"cmp"
	"context"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"sync"
	"time"

	"github.com/pinfall/pinfall/internal/app"
	"github.com/pinfall/pinfall/internal/app/access"
	"github.com/pinfall/pinfall/internal/record"
	"github.com/pinfall/pinfall/internal/view"
	"github.com/pinfall/pinfall/internal/web/follow"
	"github.com/pinfall/pinfall/internal/web/pages"
	"github.com/pinfall/pinfall/internal/web/pages/leagues"
	"github.com/pinfall/pinfall/internal/web/route"
)

// Config says how a server is reached.
type Config struct {
	Address  string // such as "http://192.0.2.7:7410", or with a path; for links that other devices follow
	NeedsKey bool   // if false, only requests from and to loopback are served
	Key      string // if empty, the one in the database
	Log      *slog.Logger
}

var plainPath = regexp.MustCompile(`^(/[\w~-][\w.~-]*)*$`)

// ParsePublicURL checks the address of a reverse proxy, and returns it as a browser would write it.
func ParsePublicURL(text string) (string, error) {
	u, err := url.Parse(strings.TrimSuffix(text, "/"))
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Hostname() == "" || !plainPath.MatchString(u.Path) ||
		!strings.EqualFold(strings.TrimSuffix(text, "/"), u.Scheme+"://"+u.Host+u.Path) {
		return "", record.Invalid("give a scheme, a host and perhaps a plain path, such as https://example.com/bowling")
	}
	usualPort := map[string]string{"http": ":80", "https": ":443"}[u.Scheme]
	return u.Scheme + "://" + strings.TrimSuffix(strings.ToLower(u.Host), usualPort) + u.Path, nil
}

// A Server is the whole site, as an [http.Handler].
type Server struct {
	Config
	app    *app.App
	door   *access.Door
	pages  *pages.Pages
	follow *follow.Streams
	mux    *http.ServeMux
	shared []string // what the paths of shared links start with

	origins    *http.CrossOriginProtection
	cookieName string
	guesses    guesses
	streams    sync.Map // the function that ends each scorer's stream, to its [access.Holder]
}

// New returns a server for an application.
func New(a *app.App, config Config) (*Server, error) {
	config.Log = cmp.Or(config.Log, slog.Default())
	address, err := url.Parse(config.Address)
	if err != nil {
		return nil, err
	}
	s := &Server{
		Config: config, app: a, door: &access.Door{App: a, Key: config.Key}, mux: http.NewServeMux(), origins: http.NewCrossOriginProtection(),
		cookieName: "pinfall-" + record.IDFrom(address.Port(), address.Path)[:8], // a browser shares a host's cookies between its ports
	}
	s.pages = &pages.Pages{
		App: a, Site: view.Site{Root: address.Path}, Address: config.Address, LocalOnly: !config.NeedsKey, Log: config.Log,
		Visitor: s.visitor, LeagueTeams: leagues.TeamLinks, LeagueHome: leagues.Home,
	}
	s.follow = follow.New(s.pages, s.stillHolds)
	a.Listen(func(change app.Change) {
		if change.EndedKey != "" {
			s.endStreams(func(h access.Holder) bool { return h.Has(change.EndedKey) })
		}
	})
	// A proxy may change the Host header that an Origin is compared with.
	if err := s.origins.AddTrustedOrigin(address.Scheme + "://" + address.Host); err != nil {
		return nil, err
	}
	for _, r := range s.Routes() {
		s.mux.Handle(r.Pattern, s.serve(r))
		if prefix, _, found := strings.Cut(strings.TrimPrefix(r.Pattern, "GET "), "{"); found && r.Traits.Has(route.Outside) {
			s.shared = append(s.shared, prefix)
		}
	}
	return s, nil
}

// ServeHTTP sets the headers that every answer has, and routes the request. A
// proxy may or may not have taken the site's root off the path.
func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	h := w.Header()
	h.Set("Content-Security-Policy", "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'")
	h.Set("X-Content-Type-Options", "nosniff")
	h.Set("Referrer-Policy", "same-origin")
	h.Set("Cache-Control", "no-store")
	switch root := s.pages.Site.Root; {
	case root != "" && r.URL.Path == root:
		http.Redirect(w, r, root+"/", http.StatusSeeOther)
	case root != "" && strings.HasPrefix(r.URL.Path, root+"/"):
		http.StripPrefix(root, s.mux).ServeHTTP(w, r)
	default:
		s.mux.ServeHTTP(w, r)
	}
}

// Serve answers requests until ctx ends, and then finishes those in hand.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	server := &http.Server{
		Handler:           s,
		ErrorLog:          slog.NewLogLogger(s.Log.Handler(), slog.LevelError),
		MaxHeaderBytes:    64 << 10,
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       time.Minute,     // an upload allows itself longer
		WriteTimeout:      5 * time.Minute, // a tap may wait for an import; a stream sets its own
		IdleTimeout:       2 * time.Minute,
	}
	server.RegisterOnShutdown(s.follow.Close) // Shutdown would wait for streams for ever
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), 3*time.Second)
	defer cancel()
	if server.Shutdown(grace) != nil {
		return server.Close() // what is cut off was not acknowledged, and rolls back
	}
	return nil
}
