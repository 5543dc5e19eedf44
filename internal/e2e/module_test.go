package e2e

import (
	"context"
	"sync"
	"testing"

	"github.com/pinfall/pinfall/internal/phone/module"
	"github.com/pinfall/pinfall/internal/phone/site"
)

var currentStamp = sync.OnceValues(func() (module.Stamp, error) { return module.Current(context.Background()) })

// useFreshModule stops a test that would run a stale module. Tests run the one that
// is shipped, whichever release of Go built it, and never build their own.
func useFreshModule(t testing.TB) {
	t.Helper()
	current, err := currentStamp()
	check(t, err)
	if module.StampOf(site.Module).Digest != current.Digest {
		t.Fatal("pinfall.bin is older than its sources: run go generate ./internal/phone/site, and commit the result only with finished work")
	}
}
