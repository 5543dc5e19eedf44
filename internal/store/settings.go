package store

import (
	"context"
	"database/sql"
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

// Address returns where the server could last be reached, or nothing if it has never run.
func (s *Store) Address(ctx context.Context) (string, error) { return s.setting(ctx, "address") }

// SetAddress records where the server can be reached.
func (s *Store) SetAddress(ctx context.Context, address string) error {
	if was, err := s.Address(ctx); was == address || err != nil {
		return err
	}
	return s.set(ctx, "address", address)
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
