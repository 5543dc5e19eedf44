package web

import (
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"net/http"
	"net/netip"
	"net/url"
	"strings"
)

const cookieName = "pinfall"

// admit refuses a request that may not be served.
func (s *Server) admit(r *http.Request, public bool) error {
	// Without a key, another name means DNS rebinding, or a proxy that would let the world in.
	if !s.NeedsKey && (!isLoopbackName(r.Host) || r.Header.Get("X-Forwarded-For") != "" || r.Header.Get("Forwarded") != "") {
		return refusal{http.StatusForbidden, "forbidden", "this server answers only as localhost; behind a proxy, start it with --public-url"}
	}
	if s.origins.Check(r) != nil {
		return refusal{http.StatusForbidden, "forbidden", "another site cannot write here"}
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

// key is read afresh each time, so that replacing it signs everyone out at once.
func (s *Server) key(ctx context.Context) (string, error) {
	if s.Key != "" {
		return s.Key, nil
	}
	return s.store.Key(ctx)
}

func (s *Server) checkKey(r *http.Request) error {
	if !s.NeedsKey {
		return nil
	}
	key, err := s.key(r.Context())
	if err != nil {
		return err
	}
	if scheme, given, _ := strings.Cut(r.Header.Get("Authorization"), " "); strings.EqualFold(scheme, "Bearer") && isKey(given, key) {
		return nil
	}
	if cookie, err := r.Cookie(cookieName); err == nil && hmac.Equal([]byte(cookie.Value), []byte(proofOf(key))) {
		return nil
	}
	return errNoKey
}

// proofOf is what a browser holds in place of the key.
func proofOf(key string) string {
	mac := hmac.New(sha256.New, []byte(key))
	mac.Write([]byte("pinfall cookie"))
	return hex.EncodeToString(mac.Sum(nil))
}

// isKey takes the same time however much of the key was guessed, its length included.
func isKey(given, key string) bool {
	return hmac.Equal([]byte(proofOf(strings.TrimSpace(given))), []byte(proofOf(key)))
}
