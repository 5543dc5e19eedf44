package web

import (
	"context"
	"net/http"
	"regexp"
	"strings"

	"github.com/pinfall/pinfall/internal/app/access"
	"github.com/pinfall/pinfall/internal/view"
	"github.com/pinfall/pinfall/internal/web/pages"
	"github.com/pinfall/pinfall/internal/web/route"
)

// firstCookie is the name that the first release gave its cookie.
const firstCookie = "pinfall"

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
	if page := regexp.MustCompile(`^/matches/\w+|^/leagues/\w+/weeks/\d+`).FindString(r.URL.Path); page != "" {
		return page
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
	key := strings.TrimSpace(r.PostFormValue("key"))
	holder, err := s.door.ByKey(r.Context(), key)
	if err != nil {
		return err
	}
	wrong := route.Refuse(http.StatusUnauthorized, "unauthorized", "that is not the key, or it has been replaced")
	if r.Problem = s.guesses.try(r.Request, key, holder.Admitted(), wrong); r.Problem != nil {
		return s.signInPage(r)
	}
	if err := s.addKey(r.W, r.Request, holder); err != nil {
		return err
	}
	s.door.NoteUse(r.Context(), holder)
	return r.SeeOther(nextPath(r))
}

// addKey gives a browser a key, beside those that it holds.
func (s *Server) addKey(w http.ResponseWriter, r *http.Request, added access.Holder) error {
	held, err := s.signedIn(r)
	if err != nil {
		return err
	}
	cookie, err := s.door.SignIn(r.Context(), held, added)
	if err == nil {
		const year = 365 * 24 * 60 * 60
		s.setCookie(w, s.cookieName, cookie, year)
	}
	return err
}

// signedIn returns what a request's cookies hold, which may be nothing.
func (s *Server) signedIn(r *http.Request) (access.Holder, error) {
	holder, err := s.door.ByCookie(r.Context(), s.cookie(r))
	if err != nil || holder.Admitted() {
		return holder, err
	}
	return s.firstSignIn(r)
}

// firstSignIn counts as a guess, since the first release's cookie can be made from a key.
func (s *Server) firstSignIn(r *http.Request) (access.Holder, error) {
	for _, cookie := range r.CookiesNamed(firstCookie) {
		holder, err := s.door.ByFirstCookie(r.Context(), cookie.Value)
		if err != nil || s.guesses.try(r, cookie.Value, holder.Admitted(), errNoKey) == nil {
			return holder, err
		}
	}
	return access.Holder{}, nil
}

func (s *Server) signOut(r *pages.Request) error {
	for _, find := range []func(*http.Request) (access.Holder, error){s.signedIn, s.firstSignIn} {
		holder, err := find(r.Request)
		if err == nil {
			err = s.door.SignOut(r.Context(), holder)
		}
		if err != nil {
			return err
		}
		s.endStreams(func(h access.Holder) bool { return h.Browser != "" && h.Browser == holder.Browser })
	}
	s.setCookie(r.W, s.cookieName, "", -1)
	if _, err := r.Cookie(firstCookie); err == nil {
		s.setCookie(r.W, firstCookie, "", -1)
	}
	return r.SeeOther("/signin")
}

// whileSignedIn lets [Server.endStreams] end a stream, whichever tab it is in.
func (s *Server) whileSignedIn(r *http.Request) (_ *http.Request, done func()) {
	ctx, cancel := context.WithCancel(r.Context())
	s.streams.Store(&cancel, holderOf(r))
	return r.WithContext(ctx), func() {
		s.streams.Delete(&cancel)
		cancel()
	}
}

func (s *Server) endStreams(of func(access.Holder) bool) {
	s.streams.Range(func(stream, holder any) bool {
		if of(holder.(access.Holder)) {
			(*stream.(*context.CancelFunc))()
		}
		return true
	})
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
