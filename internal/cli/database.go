package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"

	"github.com/spf13/cobra"

	"github.com/pinfall/pinfall/internal/store"
)

// A database is the value of --db.
type database struct{ path string }

func databaseFlag(cmd *cobra.Command) *database {
	db := &database{}
	cmd.Flags().StringVar(&db.path, "db", "", "the database `FILE`, by default in your data folder")
	fromEnvironment(cmd, "db")
	return db
}

var errNoDatabase = errors.New("there is no database")

// use opens the database for the length of some work, making it if need be.
func (db *database) use(ctx context.Context, work func(*store.Store) error) error {
	if err := db.locate(); err != nil {
		return err
	}
	s, err := store.Open(ctx, db.path)
	if err != nil {
		return err
	}
	return errors.Join(work(s), s.Close())
}

// useExisting is for commands that only read, where a missing file is likely a slip in its name.
func (db *database) useExisting(ctx context.Context, work func(*store.Store) error) error {
	if !db.exists() {
		return fmt.Errorf("%w at %s: 'pinfall import' or 'pinfall serve' makes one", errNoDatabase, db.path)
	}
	return db.use(ctx, work)
}

// exists leaves any other trouble for use to report.
func (db *database) exists() bool {
	if db.locate() != nil {
		return true
	}
	_, err := os.Stat(db.path)
	return !errors.Is(err, os.ErrNotExist)
}

func (db *database) locate() error {
	if db.path != "" {
		return nil
	}
	folder, err := dataFolder()
	if err != nil {
		return fmt.Errorf("cannot find your data folder, so give --db: %w", err)
	}
	db.path = filepath.Join(folder, "pinfall", "pinfall.db")
	return nil
}

func dataFolder() (string, error) {
	if folder := os.Getenv("XDG_DATA_HOME"); filepath.IsAbs(folder) {
		return folder, nil
	}
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		return os.UserConfigDir()
	}
	home, err := os.UserHomeDir()
	return filepath.Join(home, ".local", "share"), err
}
