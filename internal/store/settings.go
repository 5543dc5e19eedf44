package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
)

// Key returns the access key, making one on first use.
func (s *Store) Key(ctx context.Context) (string, error) {
	key, err := s.setting(ctx, "key")
	if key != "" || err != nil {
		return key, err
	}
	if _, err := s.writer.ExecContext(ctx, `INSERT OR IGNORE INTO settings VALUES ('key', ?)`, newID()); err != nil {
		return "", err
	}
	return s.setting(ctx, "key")
}

// ReplaceKey makes a new access key.
func (s *Store) ReplaceKey(ctx context.Context) error { return s.set(ctx, "key", newID()) }

// Serving is how a server that asks for a key was last started.
type Serving struct {
	Address string `json:"address"`
	OwnKey  bool   `json:"own_key"` // it was given a key, and does not use the stored one
}

// Serving returns the zero value if no such server has run.
func (s *Store) Serving(ctx context.Context) (serving Serving, err error) {
	text, err := s.setting(ctx, "serving")
	if text != "" {
		err = json.Unmarshal([]byte(text), &serving)
	}
	return serving, err
}

// SetServing writes only a change, so that a server can start again on a full disk.
func (s *Store) SetServing(ctx context.Context, serving Serving) error {
	if was, err := s.Serving(ctx); was == serving || err != nil {
		return err
	}
	text, err := json.Marshal(serving)
	if err != nil {
		return err
	}
	return s.set(ctx, "serving", string(text))
}

func (s *Store) setting(ctx context.Context, name string) (value string, err error) {
	err = s.readers.QueryRowContext(ctx, `SELECT value FROM settings WHERE name = ?`, name).Scan(&value)
	if errors.Is(err, sql.ErrNoRows) {
		return "", nil
	}
	return value, err
}

func (s *Store) set(ctx context.Context, name, value string) error {
	_, err := s.writer.ExecContext(ctx, `REPLACE INTO settings VALUES (?, ?)`, name, value)
	return err
}
