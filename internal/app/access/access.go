// Package access says whom a key or a cookie stands for. What they may then do is for [app] to say.
//
// Everything is read afresh each time, so a key that another program replaces stops at once.
package access

import (
	"cmp"
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"slices"
	"sync"
	"time"

	"github.com/pinfall/pinfall/internal/app"
	"github.com/pinfall/pinfall/internal/app/leagues"
)

// A Door checks the keys of one application.
type Door struct {
	App *app.App
	Key string // the owner's, if that is not the stored one

	noted sync.Map // when each key's use last was, by its id
}

// A Holder is what somebody has shown. The zero one has nothing.
type Holder struct {
	Owner   bool
	Keys    []leagues.Key
	Browser string // the id of their sign-in, if they came with a cookie
	Shared  bool   // every browser of the first release has that one
	Lapsed  bool   // their cookie also has a key that has ended
}

// Admitted reports whether the holder has any key.
func (h Holder) Admitted() bool { return h.Owner || len(h.Keys) > 0 }

// Has reports whether the holder has the key with an id, where the owner's is [app.OwnersKey].
func (h Holder) Has(id string) bool {
	return h.Owner && id == app.OwnersKey || slices.ContainsFunc(h.Keys, func(key leagues.Key) bool { return key.ID == id })
}

// Covers reports whether the holder has all that another had.
func (h Holder) Covers(other Holder) bool {
	return h.Owner || !other.Owner && !slices.ContainsFunc(other.Keys, func(key leagues.Key) bool { return !h.Has(key.ID) })
}

// Acting returns a context in which the holder acts.
func (d *Door) Acting(ctx context.Context, h Holder) context.Context {
	if h.Owner {
		return app.As(ctx, nil)
	}
	return app.As(ctx, leagues.Of(d.App).Holding(h.Keys))
}

// owners are the owner's key that is asked for, and the stored one, which nobody can guess.
type owners struct{ asked, stored string }

func (d *Door) owners(r app.Reader) (owners, error) {
	stored, err := app.StoredKey(r)
	return owners{cmp.Or(d.Key, stored), stored}, err
}

func (d *Door) read(ctx context.Context, work func(app.Reader) (Holder, error)) (Holder, error) {
	return app.Query(app.As(ctx, nil), d.App, work)
}

// ByKey returns the holder of a key, who has nothing if it is wrong.
func (d *Door) ByKey(ctx context.Context, given string) (Holder, error) {
	return d.read(ctx, func(r app.Reader) (Holder, error) {
		key, err := leagues.FindKey(r, given[:min(len(given), leagues.KeyIDLength)])
		if err != nil || same(given, key.Text) {
			return Holder{Keys: []leagues.Key{key}}, err
		}
		k, err := d.owners(r)
		return Holder{Owner: same(given, k.asked)}, err
	})
}

// Each use that is noted costs a write, for which a request waits only a moment.
const (
	usesApart = 5 * time.Minute
	patience  = 200 * time.Millisecond
)

// NoteUse records that a holder's keys have been used. It cannot fail: a full disk must lock nobody out.
func (d *Door) NoteUse(ctx context.Context, h Holder) {
	now := time.Now()
	keys := h.Keys
	if h.Owner {
		keys = []leagues.Key{{ID: app.OwnersKey}}
	}
	for _, key := range keys {
		if last, noted := d.noted.Load(key.ID); noted && now.Sub(last.(time.Time)) < usesApart {
			continue
		}
		d.noted.Store(key.ID, now)
		done := make(chan struct{})
		go func() {
			defer close(done)
			_, _ = app.Update(app.As(context.WithoutCancel(ctx), nil), d.App, func(t *app.Tx) (bool, error) {
				if key.ID == app.OwnersKey {
					return true, t.NoteKeyUsed(now)
				}
				return true, leagues.NoteUse(t, key.ID, now)
			})
		}()
		select {
		case <-done:
		case <-time.After(patience):
		}
	}
}

func sign(key, text string) string {
	mac := hmac.New(sha256.New, []byte(key))
	mac.Write([]byte(text))
	return hex.EncodeToString(mac.Sum(nil))
}

// same takes the same time however much of a secret was guessed, its length included. Nothing is the same as no secret.
func same(given, secret string) bool {
	a, b := sha256.Sum256([]byte(given)), sha256.Sum256([]byte(secret))
	return hmac.Equal(a[:], b[:]) && secret != ""
}
