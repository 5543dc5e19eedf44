package access

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"github.com/pinfall/pinfall/internal/app"
	"github.com/pinfall/pinfall/internal/app/leagues"
	"github.com/pinfall/pinfall/internal/record"
)

// A cookie is what a browser holds in place of keys: a random id for its sign-in,
// and then a proof of each key, with dots between. A proof is that id, signed.
// So signing in stores nothing, and only signing out does.

// mostKeys keep a cookie well within the 4 KB that browsers allow.
const mostKeys = 30

// signOuts hold when each sign-in ended, by its id.
const signOuts = app.Documents[time.Time]("sign-out")

// Guessing the owner's key gives no way to make this, since the stored one signs it.
func (k owners) proof(browser string) string { return sign(k.stored, k.asked+" "+browser) }

func proofOf(key leagues.Key, browser string) string { return key.ID + "-" + sign(key.Text, browser) }

// ByCookie returns the holder of a cookie.
func (d *Door) ByCookie(ctx context.Context, cookie string) (Holder, error) {
	proofs := strings.SplitN(cookie, ".", 2+mostKeys)
	if len(proofs) == 1 {
		return Holder{}, nil
	}
	return d.read(ctx, func(r app.Reader) (Holder, error) {
		h := Holder{Browser: proofs[0]}
		for _, proof := range proofs[1:] {
			if err := d.check(r, &h, proof); err != nil {
				return Holder{}, err
			}
		}
		return unlessSignedOut(r, h)
	})
}

func (d *Door) check(r app.Reader, h *Holder, proof string) error {
	id, _, ofLeague := strings.Cut(proof, "-")
	if !ofLeague {
		k, err := d.owners(r)
		h.Owner = k.stored != "" && same(proof, k.proof(h.Browser))
		h.Lapsed = h.Lapsed || !h.Owner
		return err
	}
	key, err := leagues.FindKey(r, id)
	if key.ID != "" && same(proof, proofOf(key, h.Browser)) {
		h.Keys = append(h.Keys, key)
	} else {
		h.Lapsed = true
	}
	return err
}

// ByFirstCookie is for browsers that signed in to the first release. Their cookie is
// made from the key alone, so they all share one sign-in.
func (d *Door) ByFirstCookie(ctx context.Context, cookie string) (Holder, error) {
	return d.read(ctx, func(r app.Reader) (Holder, error) {
		k, err := d.owners(r)
		if err != nil || k.asked == "" || !same(cookie, sign(k.asked, "pinfall cookie")) {
			return Holder{}, err
		}
		return unlessSignedOut(r, Holder{Owner: true, Browser: record.IDFrom(cookie), Shared: true})
	})
}

func unlessSignedOut(r app.Reader, h Holder) (Holder, error) {
	ended, err := signOuts.GetOrNone(r, h.Browser)
	if err != nil || !ended.IsZero() || !h.Admitted() {
		return Holder{}, err
	}
	return h, nil
}

// SignIn returns the cookie of a browser that adds to what it holds, which may be nothing.
func (d *Door) SignIn(ctx context.Context, held, added Holder) (string, error) {
	browser := held.Browser
	if browser == "" || held.Shared {
		browser = record.NewID()
	}
	parts := []string{browser}
	if held.Owner || added.Owner {
		stored, err := d.App.Key(app.As(ctx, nil))
		if err != nil {
			return "", err
		}
		parts = append(parts, owners{cmp.Or(d.Key, stored), stored}.proof(browser))
	}
	for _, key := range slices.Concat(added.Keys, held.Keys) {
		if proof := proofOf(key, browser); !slices.Contains(parts, proof) && len(parts) <= mostKeys {
			parts = append(parts, proof)
		}
	}
	return strings.Join(parts, "."), nil
}

// SignOut ends a sign-in, so that no copy of its cookie opens anything.
func (d *Door) SignOut(ctx context.Context, h Holder) error {
	if h.Browser == "" {
		return nil
	}
	_, err := app.Update(app.As(ctx, nil), d.App, func(t *app.Tx) (bool, error) { return true, signOuts.Put(t, h.Browser, time.Now()) })
	return err
}
