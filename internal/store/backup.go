package store

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
)

// Backup writes a consistent copy to a file that must not exist yet. Others may
// go on writing meanwhile.
func (s *Store) Backup(ctx context.Context, path string) error {
	if _, err := os.Lstat(path); err == nil {
		return fmt.Errorf("%s exists already: choose another name", path)
	}
	path, err := filepath.Abs(path) // or SQLite would read "file:x" as an address
	if err != nil {
		return err
	}
	// The copy takes its name only when it is whole.
	partial := path + "." + newID()[:8] + ".partial"
	if err := createPrivate(partial); err != nil {
		return fmt.Errorf("cannot write %s: %w", path, errors.Unwrap(err))
	}
	if _, err = s.readers.ExecContext(ctx, "VACUUM INTO ?", partial); err == nil {
		err = os.Rename(partial, path)
	}
	if err != nil {
		return errors.Join(fmt.Errorf("cannot write %s: %w", path, err), os.Remove(partial))
	}
	return nil
}
