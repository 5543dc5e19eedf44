package module

import (
	"context"
	_ "embed"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
)

var (
	//go:embed standins/tls.go.txt
	tlsStandIn string
	//go:embed standins/idna.go.txt
	idnaStandIn string
)

// standIns take the place of standard packages that net/http needs only for a network. The module has
// none, since the browser does its fetching, yet their initialisers would keep a seventh of its bytes, and
// run at every start. If a release of Go wants more of them, the build fails and names what to add.
var standIns = map[string]string{"crypto/tls": tlsStandIn, "vendor/golang.org/x/net/idna": idnaStandIn}

// writeOverlay writes the stand-ins into a folder, and returns the file for go build's -overlay.
// That refuses a toolchain in the module cache, so the module is built with a Go that is installed.
func writeOverlay(ctx context.Context, dir string) (string, error) {
	root, err := run(ctx, "env", "GOROOT")
	if err != nil {
		return "", err
	}
	replace := map[string]string{}
	for name, source := range standIns {
		folder := filepath.Join(strings.TrimSpace(string(root)), "src", name)
		files, err := os.ReadDir(folder)
		if err != nil {
			return "", err
		}
		for _, file := range files {
			if filepath.Ext(file.Name()) == ".go" {
				replace[filepath.Join(folder, file.Name())] = "" // as if it were deleted
			}
		}
		standIn := filepath.Join(dir, filepath.Base(name)+".go")
		replace[filepath.Join(folder, "standin.go")] = standIn
		if err := os.WriteFile(standIn, []byte(source), 0o600); err != nil {
			return "", err
		}
	}
	overlay, _ := json.Marshal(map[string]any{"Replace": replace}) // of strings, so it cannot fail
	path := filepath.Join(dir, "overlay.json")
	return path, os.WriteFile(path, overlay, 0o600)
}
