// Package site is the pocket app as a host sees it: a few static files, among
// them the service worker and the module that it runs.
package site

import (
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/pinfall/pinfall/internal/view"
)

//go:generate go run ../module/generate pinfall.bin

// Module is cmd/pinfall-wasm, compressed with gzip. It is committed so that go
// install needs no other step.
//
//go:embed pinfall.bin
var Module []byte

//go:embed files
var embedded embed.FS

// Files are a site's files by name. It has no folders.
type Files map[string][]byte

// New returns the site. Home is where it sends its games, relative to itself, or empty.
func New(home string) Files {
	// What is embedded can always be read.
	files := Files{"pinfall.bin": Module}
	files["module.js"], _ = fs.ReadFile(view.Static, "module.js")
	entries, _ := embedded.ReadDir("files")
	for _, entry := range entries {
		files[entry.Name()], _ = embedded.ReadFile("files/" + entry.Name())
	}
	files["worker.js"] = files.worker(home)
	return files
}

// worker returns the script that is registered. It names the version of
// everything else, since a change in it is what makes a browser update.
func (f Files) worker(home string) []byte {
	version := sha256.New()
	for _, name := range slices.Sorted(maps.Keys(f)) {
		version.Write(f[name])
	}
	integrity := sha256.Sum256(Module)
	description, _ := json.Marshal(map[string]any{ // of strings, so it cannot fail
		"version":   fmt.Sprintf("%.6x", version.Sum(nil)),
		"integrity": "sha256-" + base64.StdEncoding.EncodeToString(integrity[:]),
		"files":     []string{"manifest.json", "icon-192.png", "icon-512.png"},
		"home":      home,
	})
	return fmt.Appendf(nil, "import { serve } from \"./serve.js\";\n\nserve(%s);\n", description)
}

// Write puts the files in a folder, in place of any with their names.
func (f Files) Write(dir string) error {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	for name, data := range f {
		if err := os.WriteFile(filepath.Join(dir, name), data, 0o644); err != nil {
			return err
		}
	}
	return nil
}
