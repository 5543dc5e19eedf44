// Package web serves the calculator, live matches, statistics and the JSON API.
package web

import (
	"cmp"
	"context"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/pinfall/pinfall/internal/record"
	"github.com/pinfall/pinfall/internal/store"
)

// Config says how a server is reached.
type Config struct {
	Address  string // such as "http://192.0.2.7:7410", for links that other devices follow
	NeedsKey bool   // if false, only requests from and to loopback are served
	Key      string // if empty, the one in the database
	Log      *slog.Logger
}

// ParsePublicURL checks the address of a reverse proxy and returns it without a final slash.
func ParsePublicURL(text string) (string, error) {
	u, err := url.Parse(text)
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Host == "" ||
		!strings.EqualFold(strings.TrimSuffix(text, "/"), u.Scheme+"://"+u.Host) {
		return "", record.Invalid("give a scheme and host with no path, such as https://bowling.example.com")
	}
	return u.Scheme + "://" + strings.ToLower(u.Host), nil
}

// A Server is the whole site, as an [http.Handler].
type Server struct {
	Config
	store   *store.Store
	mux     *http.ServeMux
	origins *http.CrossOriginProtection
	hub     *hub
	uploads uploads
}

// New returns a server for a database.
func New(db *store.Store, config Config) (*Server, error) {
	config.Log = cmp.Or(config.Log, slog.Default())
	s := &Server{
		Config: config, store: db, mux: http.NewServeMux(), origins: http.NewCrossOriginProtection(),
		hub: newHub(),
	}
	// A proxy may change the Host header that an Origin is compared with.
	if err := s.origins.AddTrustedOrigin(config.Address); err != nil {
		return nil, err
	}
	for _, r := range s.routes() {
		s.mux.Handle(r.pattern, s.serve(r))
	}
	return s, nil
}

// ServeHTTP sets the headers that every answer has, and routes the request.
func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	h := w.Header()
	h.Set("Content-Security-Policy", "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'")
	h.Set("X-Content-Type-Options", "nosniff")
	h.Set("Referrer-Policy", "same-origin")
	h.Set("Cache-Control", "no-store")
	s.mux.ServeHTTP(w, r)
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
	server.RegisterOnShutdown(s.hub.close) // Shutdown would wait for streams for ever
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
