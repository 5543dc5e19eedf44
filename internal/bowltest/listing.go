package bowltest

import (
	"os"
	"slices"
	"strings"
	"testing"
)

// OnlyAdditions compares what is there now with a file that lists what was promised.
func OnlyAdditions(t testing.TB, path string, now []string) {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	promised := strings.FieldsFunc(string(data), func(r rune) bool { return r == '\n' || r == '\r' })
	for _, line := range promised {
		if !slices.Contains(now, line) {
			t.Errorf("promised, but gone or changed: %s", line)
		}
	}
	for _, line := range now {
		if !slices.Contains(promised, line) {
			t.Errorf("new, so promise it in %s: %s", path, line)
		}
	}
}
