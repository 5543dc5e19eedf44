package web

import (
	"cmp"
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"net/http"
	"net/netip"
	"net/url"
	"strings"

	"github.com/pinfall/pinfall/internal/web/route"
)

var errNoKey = route.Refuse(http.StatusUnauthorized, "unauthorized", "this needs the key: sign in, or send it as Authorization: Bearer KEY")

// admit refuses a request that may not be served.
func (s *Server) admit(r *http.Request, public bool) error {
	// Without a key, another name means DNS rebinding, or a proxy that would let the world in.
	if !s.NeedsKey && (!isLoopbackName(r.Host) || r.Header.Get("X-Forwarded-For") != "" || r.Header.Get("Forwarded") != "") {
		return route.Refuse(http.StatusForbidden, "forbidden", "this server answers only as localhost; behind a proxy, start it with --public-url")
	}
	if s.origins.Check(r) != nil {
		return route.Refuse(http.StatusForbidden, "forbidden", "another site cannot write here")
	}
	if public {
		return nil
	}
	return s.checkKey(r)
}

func isLoopbackName(host string) bool {
	name := strings.ToLower((&url.URL{Host: host}).Hostname())
	if ip, err := netip.ParseAddr(name); err == nil {
		return ip.IsLoopback()
	}
	return name == "localhost" || strings.HasSuffix(name, ".localhost")
}

// keys are the key that is asked for, and the stored one, which nobody can guess.
type keys struct{ asked, stored string }

// keys reads them afresh each time, so that replacing the key signs everyone out at once.
func (s *Server) keys(ctx context.Context) (keys, error) {
	stored, err := s.app.Key(ctx)
	return keys{cmp.Or(s.Key, stored), stored}, err
}

func (s *Server) checkKey(r *http.Request) error {
	if !s.NeedsKey {
		return nil
	}
	k, err := s.keys(r.Context())
	if err != nil {
		return err
	}
	if browser, _, _ := strings.Cut(s.cookie(r), "."); same(s.cookie(r), k.cookieFor(browser)) {
		return nil
	}
	if scheme, given, _ := strings.Cut(r.Header.Get("Authorization"), " "); strings.EqualFold(scheme, "Bearer") {
		return s.guesses.try(r, strings.TrimSpace(given), k.asked, errNoKey)
	}
	if cookie, err := r.Cookie(oldCookie); err == nil {
		return s.guesses.try(r, cookie.Value, k.oldCookie(), errNoKey)
	}
	return errNoKey
}

// cookieFor is what one browser holds in place of the key. Guessing the key gives no way to make one.
func (k keys) cookieFor(browser string) string {
	return browser + "." + sign(k.stored, k.asked+" "+browser)
}

// Browsers that signed in to the first release hold this cookie, which is made from the key alone.
const oldCookie = "pinfall"

func (k keys) oldCookie() string { return sign(k.asked, "pinfall cookie") }

func sign(key, text string) string {
	mac := hmac.New(sha256.New, []byte(key))
	mac.Write([]byte(text))
	return hex.EncodeToString(mac.Sum(nil))
}

// same takes the same time however much of a secret was guessed, its length included.
func same(given, secret string) bool {
	a, b := sha256.Sum256([]byte(given)), sha256.Sum256([]byte(secret))
	return hmac.Equal(a[:], b[:])
}
