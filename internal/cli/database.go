package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"

	"github.com/spf13/cobra"

	"github.com/pinfall/pinfall/internal/app"
	"github.com/pinfall/pinfall/internal/app/leagues"
	"github.com/pinfall/pinfall/internal/sheet/formats"
	"github.com/pinfall/pinfall/internal/store/sqlite"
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

// A storage is an open database with the application over it.
type storage struct {
	*app.App
	file *sqlite.Store
}

// create opens the database for the length of some work, making it if need be.
// Only commands that bring something to store make one.
func (db *database) create(ctx context.Context, work func(storage) error) error {
	return db.use(ctx, sqlite.Open, work)
}

// change is for commands that need what is there, where a missing file is likely a slip in its name.
func (db *database) change(ctx context.Context, work func(storage) error) error {
	if err := db.mustExist(); err != nil {
		return err
	}
	return db.use(ctx, sqlite.Open, work)
}

// read is like change, but leaves the file as it is, even if it has an older format.
func (db *database) read(ctx context.Context, work func(storage) error) error {
	if err := db.mustExist(); err != nil {
		return err
	}
	return db.use(ctx, sqlite.OpenReadOnly, work)
}

// readOrEmpty is like read, but takes a missing database for an empty one.
func (db *database) readOrEmpty(ctx context.Context, work func(storage) error) error {
	if db.exists() {
		return db.read(ctx, work)
	}
	return db.use(ctx, func(ctx context.Context, _ string) (*sqlite.Store, error) { return sqlite.OpenEmpty(ctx) }, work)
}

func (db *database) use(ctx context.Context, open func(context.Context, string) (*sqlite.Store, error), work func(storage) error) error {
	if err := db.locate(); err != nil {
		return err
	}
	file, err := open(ctx, db.path)
	if err != nil {
		return err
	}
	a := leagues.Attach(app.New(file))
	a.Formats = formats.All
	return errors.Join(work(storage{a, file}), file.Close())
}

func (db *database) mustExist() error {
	if !db.exists() {
		return fmt.Errorf("%w at %s: 'pinfall import' or 'pinfall serve' makes one", errNoDatabase, db.path)
	}
	return nil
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
