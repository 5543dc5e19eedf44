// Package route holds what the parts of the site share: a route, and the one
// place where errors become statuses.
package route

import (
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
)

// MaxBody is the most bytes in a request, unless its route reads its own.
const MaxBody = 64 << 10

// A Handler leaves its error to be answered for it.
type Handler func(http.ResponseWriter, *http.Request) error

// A Route is a pattern of [http.ServeMux] with its handler.
type Route struct {
	Pattern string
	Handler Handler
	Traits  Traits
}

// Traits say how a route is served. With none it is the owner's, and also the
// secretary's of the {league} in its pattern, if it has one.
type Traits uint8

// The traits.
const (
	Public  Traits = 1 << iota // never needs the key
	Stream                     // is not compressed: a compressor for each listener would cost a megabyte
	OwnBody                    // reads and bounds its own body
	AnyKey                     // is for captains too, and with no {league} for any key: the application says how far
	outside

	// Outside is a shared link: public, and with errors that lead nowhere into the site.
	Outside = Public | outside
)

// Has reports whether all of some traits are there.
func (t Traits) Has(traits Traits) bool { return t&traits == traits }

// With returns the route with more traits.
func (r Route) With(traits Traits) Route {
	r.Traits |= traits
	return r
}

// Serve bounds the request's body and calls the handler.
func (r Route) Serve(w http.ResponseWriter, request *http.Request) error {
	if !r.Traits.Has(OwnBody) {
		request.Body = http.MaxBytesReader(w, request.Body, MaxBody)
	}
	return r.Handler(w, request)
}

// Unrouted returns the 404 or 405 of a request that only a mux's catch-all pattern matches.
func Unrouted(mux *http.ServeMux, w http.ResponseWriter, r *http.Request) error {
	allowed := slices.DeleteFunc([]string{"GET", "POST", "PUT", "PATCH", "DELETE"}, func(method string) bool {
		_, pattern := mux.Handler(&http.Request{Method: method, URL: r.URL})
		return pattern == "/"
	})
	if len(allowed) == 0 {
		return ErrNoPage
	}
	w.Header().Set("Allow", strings.Join(allowed, ", "))
	return Refusal{http.StatusMethodNotAllowed, "method_not_allowed", "this address takes " + strings.Join(allowed, " or ")}
}

// Write sends an answer. It fails only if the client has gone, which is no error of ours.
func Write(w http.ResponseWriter, status int, contentType string, body []byte) error {
	w.Header().Set("Content-Type", contentType)
	w.WriteHeader(status)
	_, _ = w.Write(body)
	return nil
}

// WriteSVG sends a picture whose colours are inline styles.
func WriteSVG(w http.ResponseWriter, svg []byte) error {
	w.Header().Set("Content-Security-Policy", "default-src 'none'; style-src 'unsafe-inline'")
	return Write(w, http.StatusOK, "image/svg+xml", svg)
}

// PathNumber reads the {id} of a bowler or an import.
func PathNumber(r *http.Request) (int64, error) {
	id, err := strconv.ParseInt(r.PathValue("id"), 10, 64)
	if err != nil || id < 1 {
		return 0, ErrNoPage
	}
	return id, nil
}

// SignInLink puts a key after a #, which browsers never send, so no proxy can log it. Next is a plain path to go on to, if any.
func SignInLink(address, next, key string) string {
	if next != "" {
		next = "?next=" + next
	}
	return address + "/signin" + next + "#" + url.PathEscape(key)
}
