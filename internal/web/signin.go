package web

import (
	"net/http"
	"net/url"
	"regexp"
	"strings"
)

// SignInLink puts the key after a #, which browsers never send, so no proxy can log it.
func SignInLink(address, key string) string { return address + "/signin#" + url.PathEscape(key) }

func (s *Server) signInPage(w http.ResponseWriter, r *http.Request) error {
	if !s.NeedsKey {
		return seeOther(w, r, "/")
	}
	return s.render(w, r, page{Name: "signin", Title: "Sign in", View: "/"})
}

// localPath admits nothing that a browser could read as another host.
var localPath = regexp.MustCompile(`^/([a-z][-\w/]*(\?[-\w.~%&=+]*)?)?$`)

// returnPath is where to go after signing in.
func returnPath(r *http.Request) string {
	if r.Method != http.MethodGet {
		return "/"
	}
	return r.URL.RequestURI()
}

func (s *Server) signIn(w http.ResponseWriter, r *http.Request) error {
	next := r.PostFormValue("next")
	if !localPath.MatchString(next) {
		next = "/"
	}
	if !s.NeedsKey {
		return seeOther(w, r, next)
	}
	key, err := s.key(r.Context())
	if err != nil {
		return err
	}
	if !isKey(r.PostFormValue("key"), key) {
		return s.render(w, r, page{
			Name: "signin", Title: "Sign in", View: next,
			Problem: refusal{http.StatusUnauthorized, "unauthorized", "that is not the key"},
		})
	}
	const year = 365 * 24 * 60 * 60
	s.setCookie(w, proofOf(key), year)
	return seeOther(w, r, next)
}

func (s *Server) signOut(w http.ResponseWriter, r *http.Request) error {
	s.setCookie(w, "", -1)
	return seeOther(w, r, "/signin")
}

func (s *Server) setCookie(w http.ResponseWriter, value string, seconds int) {
	http.SetCookie(w, &http.Cookie{
		Name: cookieName, Value: value, Path: "/", MaxAge: seconds, HttpOnly: true, SameSite: http.SameSiteLaxMode,
		Secure: strings.HasPrefix(s.Address, "https:"), // behind a proxy the request itself shows no TLS
	})
}
