package sqlite_test

import (
	"path/filepath"
	"testing"

	"github.com/pinfall/pinfall/internal/app"
	"github.com/pinfall/pinfall/internal/store/sqlite"
	"github.com/pinfall/pinfall/internal/store/storetest"
)

func TestContract(t *testing.T) {
	storetest.Run(t, func(t *testing.T) func() app.Store {
		path := filepath.Join(t.TempDir(), "a.db")
		return func() app.Store {
			s, err := sqlite.Open(t.Context(), path)
			if err != nil {
				t.Fatal(err)
			}
			t.Cleanup(func() { _ = s.Close() })
			return s
		}
	})
}
