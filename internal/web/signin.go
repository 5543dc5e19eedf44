package web

import (
	"cmp"
	"context"
	"net/http"
	"net/url"
	"regexp"
	"strings"

	"github.com/pinfall/pinfall/internal/record"
	"github.com/pinfall/pinfall/internal/view"
	"github.com/pinfall/pinfall/internal/web/pages"
	"github.com/pinfall/pinfall/internal/web/route"
)

// SignInLink puts the key after a #, which browsers never send, so no proxy can log it.
func SignInLink(address, key string) string { return address + "/signin#" + url.PathEscape(key) }

// localPath admits nothing that a browser could read as another host.
var localPath = regexp.MustCompile(`^/([a-z][-\w/]*(\?[-\w.~%&=+]*)?)?$`)

// nextPath is where to go after signing in.
func nextPath(r *pages.Request) string {
	if next := r.FormValue("next"); localPath.MatchString(next) {
		return next
	}
	return "/"
}

// returnPath is the page that a request without the key came for, or from.
func returnPath(r *http.Request) string {
	if r.Method == http.MethodGet {
		return r.URL.RequestURI()
	}
	if match := regexp.MustCompile(`^/matches/\w+`).FindString(r.URL.Path); match != "" {
		return match
	}
	return "/"
}

func (s *Server) signInPage(r *pages.Request) error {
	if !s.NeedsKey {
		return r.SeeOther(nextPath(r))
	}
	return r.Render(view.Page{Title: "Sign in"}, view.SignIn{Next: nextPath(r)})
}

func (s *Server) signIn(r *pages.Request) error {
	if !s.NeedsKey {
		return r.SeeOther(nextPath(r))
	}
	k, err := s.keys(r.Context())
	if err != nil {
		return err
	}
	wrong := route.Refuse(http.StatusUnauthorized, "unauthorized", "that is not the key")
	if r.Problem = s.guesses.try(r.Request, strings.TrimSpace(r.PostFormValue("key")), k.asked, wrong); r.Problem != nil {
		return s.signInPage(r)
	}
	const year = 365 * 24 * 60 * 60
	s.setCookie(r.W, s.cookieName, k.cookieFor(record.NewID()), year)
	return r.SeeOther(nextPath(r))
}

func (s *Server) signOut(r *pages.Request) error {
	s.setCookie(r.W, s.cookieName, "", -1)
	if _, err := r.Cookie(oldCookie); err == nil {
		s.setCookie(r.W, oldCookie, "", -1)
	}
	browser := s.browser(r.Request)
	s.streams.Range(func(stream, holder any) bool {
		if holder == browser && browser != "" {
			(*stream.(*context.CancelFunc))()
		}
		return true
	})
	return r.SeeOther("/signin")
}

// untilSignOut ends a stream when its browser signs out, in whichever tab.
func (s *Server) untilSignOut(r *http.Request) (_ *http.Request, done func()) {
	ctx, cancel := context.WithCancel(r.Context())
	s.streams.Store(&cancel, s.browser(r))
	return r.WithContext(ctx), func() {
		s.streams.Delete(&cancel)
		cancel()
	}
}

// browser returns the cookie that a request holds, right or wrong, or nothing.
func (s *Server) browser(r *http.Request) string {
	old, err := r.Cookie(oldCookie)
	if err != nil {
		return s.cookie(r)
	}
	return cmp.Or(s.cookie(r), old.Value)
}

func (s *Server) cookie(r *http.Request) string {
	cookie, err := r.Cookie(s.cookieName)
	if err != nil {
		return ""
	}
	return cookie.Value
}

func (s *Server) setCookie(w http.ResponseWriter, name, value string, seconds int) {
	http.SetCookie(w, &http.Cookie{
		Name: name, Value: value, Path: s.pages.Site.Root + "/", MaxAge: seconds, HttpOnly: true, SameSite: http.SameSiteLaxMode,
		Secure: strings.HasPrefix(s.Address, "https:"), // behind a proxy the request itself shows no TLS
	})
}
