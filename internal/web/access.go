package web

import (
	"context"
	"errors"
	"net/http"
	"net/netip"
	"net/url"
	"strings"

	"github.com/pinfall/pinfall/internal/app"
	"github.com/pinfall/pinfall/internal/app/access"
	"github.com/pinfall/pinfall/internal/app/leagues"
	"github.com/pinfall/pinfall/internal/view"
	"github.com/pinfall/pinfall/internal/web/route"
)

var errNoKey = route.Refuse(http.StatusUnauthorized, "unauthorized", "this needs the key: sign in, or send it as Authorization: Bearer KEY")

// checkOrigin refuses a request that no key could make right.
func (s *Server) checkOrigin(r *http.Request) error {
	// Without a key, another name means DNS rebinding, or a proxy that would let the world in.
	if !s.NeedsKey && (!isLoopbackName(r.Host) || r.Header.Get("X-Forwarded-For") != "" || r.Header.Get("Forwarded") != "") {
		return route.Refuse(http.StatusForbidden, "forbidden", "this server answers only as localhost; behind a proxy, start it with --public-url")
	}
	if s.origins.Check(r) != nil {
		return route.Refuse(http.StatusForbidden, "forbidden", "another site cannot write here")
	}
	return nil
}

func isLoopbackName(host string) bool {
	name := strings.ToLower((&url.URL{Host: host}).Hostname())
	if ip, err := netip.ParseAddr(name); err == nil {
		return ip.IsLoopback()
	}
	return name == "localhost" || strings.HasSuffix(name, ".localhost")
}

type holderKey struct{}

func holderOf(r *http.Request) access.Holder {
	holder, _ := r.Context().Value(holderKey{}).(access.Holder)
	return holder
}

// admit returns the request as made by whoever holds its keys.
func (s *Server) admit(w http.ResponseWriter, r *http.Request) (*http.Request, error) {
	if !s.NeedsKey {
		return r, nil
	}
	holder, err := s.holder(r)
	if err != nil {
		return r, err
	}
	s.door.NoteUse(r.Context(), holder)
	if holder.Shared && s.cookie(r) == "" { // or one of these browsers would sign them all out
		err = s.addKey(w, r, holder)
	}
	return r.WithContext(context.WithValue(s.door.Acting(r.Context(), holder), holderKey{}, holder)), err
}

// holder refuses a request that has no key that works.
func (s *Server) holder(r *http.Request) (access.Holder, error) {
	ctx := r.Context()
	browser, err := s.door.ByCookie(ctx, s.cookie(r))
	if err != nil || browser.Owner {
		return browser, err
	}
	var shown string
	find := s.door.ByKey
	if scheme, key, _ := strings.Cut(r.Header.Get("Authorization"), " "); strings.EqualFold(scheme, "Bearer") {
		shown = strings.TrimSpace(key)
	} else if browser.Admitted() {
		return browser, nil
	} else if cookie, err := r.Cookie(firstCookie); err == nil {
		shown, find = cookie.Value, s.door.ByFirstCookie
	} else {
		return browser, errNoKey
	}
	holder, err := find(ctx, shown)
	if err != nil {
		return holder, err
	}
	return holder, s.guesses.try(r, shown, holder.Admitted(), errNoKey)
}

// stillHolds refuses a stream that has lost one of the keys that it began with.
func (s *Server) stillHolds(r *http.Request) error {
	if !s.NeedsKey {
		return nil
	}
	holder, err := s.holder(r)
	if err == nil && !holder.Covers(holderOf(r)) {
		return errNoKey
	}
	return err
}

// screen turns a key away from a route that is not for its kind, before a form can be
// read or faulted. It grants nothing: the application checks each thing that is asked of it.
func (s *Server) screen(r *http.Request, traits route.Traits) error {
	if app.Acting(r.Context()) == nil {
		return nil
	}
	var role leagues.Role
	var err error
	if league := r.PathValue("league"); league != "" {
		role, err = leagues.Of(s.app).Role(r.Context(), league)
	}
	if err == nil && !role.Secretary && !traits.Has(route.AnyKey) {
		return app.ErrForbidden
	}
	return err
}

// orLapsed asks for a key in place of a plain refusal, if one that the browser held has ended.
func orLapsed(r *http.Request, err error) error {
	if errors.Is(err, app.ErrForbidden) && holderOf(r).Lapsed {
		return errNoKey
	}
	return err
}

// visitor tells a page whom it is drawn for. A public one has not asked yet.
func (s *Server) visitor(r *http.Request) view.Visitor {
	holder := holderOf(r)
	if s.NeedsKey && !holder.Admitted() {
		holder, _ = s.signedIn(r) // if that cannot be read, the page is a stranger's
	}
	return view.Visitor{SignedIn: holder.Browser != "", LeaguesOnly: holder.Admitted() && !holder.Owner}
}
