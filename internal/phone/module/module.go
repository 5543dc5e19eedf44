// Package module compiles the phone's module, and tells whether one is up to date.
// It needs the go command and the source, so pinfall itself does not import it.
package module

import (
	"bytes"
	"compress/gzip"
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"go/version"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

const (
	project = "github.com/pinfall/pinfall"
	program = project + "/cmd/pinfall-wasm"
)

// flags are all that the module is built with. Inlining makes it a seventh larger,
// so that is kept for the packages that the time goes in.
var flags = []string{
	"-buildmode=c-shared", "-trimpath", "-buildvcs=false", "-tags=nethttpomithttp2", "-ldflags=-s -w", "-gcflags=all=-l",
	"-gcflags=runtime=", "-gcflags=internal/...=", "-gcflags=math/bits=", "-gcflags=unicode/utf8=",
	"-gcflags=" + project + "=", "-gcflags=" + project + "/internal/stats=",
}

// environment leaves no setting of a developer's own in force. An empty one would give way to go env -w.
var environment = []string{"GOOS=wasip1", "GOARCH=wasm", "CGO_ENABLED=0", "GOFLAGS=-mod=readonly", "GOEXPERIMENT=,", "GOWASM=,"}

// Budget is the most bytes that the compressed module may have.
const Budget = 3_500_000

// A Stamp says what a module was built from. It is the comment in the module's gzip header,
// since the bytes themselves differ with every patch of Go.
type Stamp struct {
	Digest string // of the sources, the dependencies' versions, go.mod's version of Go, the flags and the stand-ins
	Go     string // the toolchain, such as "go1.26.8"
}

// StampOf returns a module's stamp, which is zero if it has none.
func StampOf(packed []byte) (s Stamp) {
	if unpacker, err := gzip.NewReader(bytes.NewReader(packed)); err == nil {
		s.Digest, s.Go, _ = strings.Cut(unpacker.Comment, " ")
	}
	return s
}

// Current returns the stamp that a module would have if it were built now.
func Current(ctx context.Context) (Stamp, error) {
	digest, err := sourceDigest(ctx)
	if err != nil {
		return Stamp{}, err
	}
	toolchain, err := run(ctx, "env", "GOVERSION")
	name, _, _ := strings.Cut(strings.TrimSpace(string(toolchain)), " ")
	return Stamp{digest, name}, err
}

// Matches reports whether two modules are of the same sources and the same release of Go.
// Patches may differ, as they do from one machine to the next; to insist on one, name it in go.mod.
func (s Stamp) Matches(other Stamp) bool {
	return s.Digest == other.Digest && version.Lang(s.Go) == version.Lang(other.Go)
}

// Build returns the module, compressed with gzip.
func Build(ctx context.Context) ([]byte, error) {
	stamp, err := Current(ctx)
	if err != nil {
		return nil, err
	}
	wasm, err := compile(ctx)
	if err != nil {
		return nil, err
	}
	var packed bytes.Buffer
	packer, err := gzip.NewWriterLevel(&packed, gzip.BestCompression)
	if err != nil {
		return nil, err
	}
	packer.Comment = stamp.Digest + " " + stamp.Go
	if _, err := packer.Write(wasm); err != nil {
		return nil, err
	}
	err = packer.Close()
	return packed.Bytes(), err
}

func compile(ctx context.Context) ([]byte, error) {
	dir, err := os.MkdirTemp("", "pinfall-wasm")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	overlay, err := writeOverlay(ctx, dir)
	if err != nil {
		return nil, err
	}
	out := filepath.Join(dir, "pinfall.wasm")
	if _, err := run(ctx, slices.Concat([]string{"build", "-o", out, "-overlay", overlay}, flags, []string{program})...); err != nil {
		return nil, err
	}
	wasm, err := os.ReadFile(out)
	if err != nil {
		return nil, err
	}
	return joinData(wasm)
}

func sourceDigest(ctx context.Context) (string, error) {
	listing, err := run(ctx, slices.Concat([]string{"list", "-deps", "-json=ImportPath,Dir,Module,GoFiles,EmbedFiles"}, flags, []string{program})...)
	if err != nil {
		return "", err
	}
	var sources []string
	for packages := json.NewDecoder(bytes.NewReader(listing)); packages.More(); {
		var p struct {
			ImportPath, Dir     string
			GoFiles, EmbedFiles []string
			Module              struct{ Path, Version, GoVersion string }
		}
		if err := packages.Decode(&p); err != nil {
			return "", err
		}
		switch {
		case p.Module.Path == "": // the standard library
		case p.Module.Version != "":
			sources = append(sources, p.Module.Path+"@"+p.Module.Version)
		default:
			sources = append(sources, "go "+p.Module.GoVersion)
			for _, name := range slices.Concat(p.GoFiles, p.EmbedFiles) {
				text, err := os.ReadFile(filepath.Join(p.Dir, name))
				if err != nil {
					return "", err
				}
				sources = append(sources, fmt.Sprintf("%s/%s %x", p.ImportPath, name, sha256.Sum256(text)))
			}
		}
	}
	slices.Sort(sources)
	return fmt.Sprintf("%x", sha256.Sum256(fmt.Append(nil, environment, flags, standIns, slices.Compact(sources)))), nil
}

// run runs the go command for the browser's platform.
func run(ctx context.Context, args ...string) ([]byte, error) {
	var complaint bytes.Buffer
	cmd := exec.CommandContext(ctx, "go", args...)
	cmd.Env = append(os.Environ(), environment...)
	cmd.Stderr = &complaint
	out, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("go %s: %w\n%s", args[0], err, &complaint)
	}
	return out, nil
}
