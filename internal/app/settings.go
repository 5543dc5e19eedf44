package app

import (
	"context"

	"github.com/pinfall/pinfall/internal/record"
)

const (
	keySetting     = Documents[string]("setting")
	servingSetting = Documents[Serving]("setting")
)

// Key returns the access key, making one on first use.
func (a *App) Key(ctx context.Context) (string, error) {
	stored := func(r Reader) (string, error) { return keySetting.GetOrNone(r, "key") }
	if key, err := Query(ctx, a, stored); key != "" || err != nil {
		return key, err
	}
	return Update(ctx, a, func(t *Tx) (string, error) {
		if key, err := stored(t); key != "" || err != nil { // another program got here first
			return key, err
		}
		key := record.NewID()
		return key, keySetting.Put(t, "key", key)
	})
}

// ReplaceKey makes a new access key.
func (a *App) ReplaceKey(ctx context.Context) error {
	return a.write(ctx, func(t *Tx) error { return keySetting.Put(t, "key", record.NewID()) })
}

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
