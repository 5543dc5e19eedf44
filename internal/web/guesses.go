package web

import (
	"crypto/sha256"
	"net"
	"net/http"
	"slices"
	"sync"
	"time"

	"github.com/pinfall/pinfall/internal/web/route"
)

// maxGuesses is how many different wrong keys one address may try in a minute.
const maxGuesses = 10

var errGuessing = route.Refuse(http.StatusTooManyRequests, "too_many_guesses", "too many wrong keys: wait a minute, then try again")

// guesses slows down whoever tries key after key. The same wrong key counts
// once, so a program that keeps sending a replaced one shuts nobody out.
type guesses struct {
	mu    sync.Mutex
	since time.Time
	wrong map[string][][sha256.Size]byte // by address
}

// try counts a key that is wrong. Past the limit it refuses a right one too, or its answer would tell.
func (g *guesses) try(r *http.Request, given string, right bool, refusal error) error {
	address, _, _ := net.SplitHostPort(r.RemoteAddr)
	guess := sha256.Sum256([]byte(given))
	g.mu.Lock()
	defer g.mu.Unlock()
	if time.Since(g.since) > time.Minute {
		g.since, g.wrong = time.Now(), map[string][][sha256.Size]byte{}
	}
	switch {
	case len(g.wrong[address]) >= maxGuesses:
		return errGuessing
	case right:
		return nil
	case !slices.Contains(g.wrong[address], guess):
		g.wrong[address] = append(g.wrong[address], guess)
	}
	return refusal
}
