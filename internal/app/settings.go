package app

import (
	"context"
	"time"

	"github.com/pinfall/pinfall/internal/record"
)

const (
	keySetting     = Documents[string]("setting")
	usedSetting    = Documents[time.Time]("setting")
	servingSetting = Documents[Serving]("setting")
)

// OwnersKey is the id of the owner's key.
const OwnersKey = "owner"

// StoredKey returns the owner's key, or nothing if none has been made.
func StoredKey(r Reader) (string, error) { return keySetting.GetOrNone(r, "key") }

// Key returns the owner's key, making one on first use.
func (a *App) Key(ctx context.Context) (string, error) {
	if key, err := Query(ctx, a, StoredKey); key != "" || err != nil {
		return key, err
	}
	return Update(ctx, a, func(t *Tx) (string, error) {
		if key, err := StoredKey(t); key != "" || err != nil { // another program got here first
			return key, err
		}
		key := record.NewID()
		return key, keySetting.Put(t, "key", key)
	})
}

// ReplaceKey makes the owner a new key.
func (a *App) ReplaceKey(ctx context.Context) error {
	return a.write(ctx, func(t *Tx) error {
		t.Announce(Change{EndedKey: OwnersKey})
		return keySetting.Put(t, "key", record.NewID())
	})
}

// KeyUsed returns when the owner's key was last used, if ever.
func (a *App) KeyUsed(ctx context.Context) (time.Time, error) {
	return Query(ctx, a, func(r Reader) (time.Time, error) { return usedSetting.GetOrNone(r, "key-used") })
}

// NoteKeyUsed records that.
func (t *Tx) NoteKeyUsed(at time.Time) error { return usedSetting.Put(t, "key-used", at) }

// Serving is how a server that asks for a key was last started.
type Serving struct {
	Address string `json:"address"`
	OwnKey  bool   `json:"own_key"` // it was given a key, and does not use the stored one
}

// Serving returns the zero value if no such server has run.
func (a *App) Serving(ctx context.Context) (Serving, error) {
	return Query(ctx, a, func(r Reader) (Serving, error) { return servingSetting.GetOrNone(r, "serving") })
}

// SetServing writes only a change, so that a server can start again on a full disk.
func (a *App) SetServing(ctx context.Context, serving Serving) error {
	if was, err := a.Serving(ctx); was == serving || err != nil {
		return err
	}
	return a.write(ctx, func(t *Tx) error { return servingSetting.Put(t, "serving", serving) })
}
