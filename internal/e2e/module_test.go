package e2e

import (
	"compress/gzip"
	"context"
	"os"
	"path/filepath"
	"sync"
	"testing"

	"github.com/pinfall/pinfall/internal/phone/module"
	"github.com/pinfall/pinfall/internal/phone/site"
)

const moduleVariable = "PINFALL_TEST_MODULE"

// The test binary takes the test's module when it stands in for pinfall.
func init() {
	if packed, err := os.ReadFile(os.Getenv(moduleVariable)); err == nil {
		site.Module = packed
	}
}

var freshModule = sync.OnceValues(func() ([]byte, error) { return module.Build(context.Background(), gzip.BestSpeed) })

// useFreshModule has the commands and servers that a test starts carry a module
// built from the sources as they are, and not the committed one.
func useFreshModule(t testing.TB) {
	packed, err := freshModule()
	check(t, err)
	path := filepath.Join(t.TempDir(), "pinfall.bin")
	check(t, os.WriteFile(path, packed, 0o600))
	t.Setenv(moduleVariable, path)
}
