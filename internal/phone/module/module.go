// Package module compiles the phone's module, for go generate and for tests.
// It needs the go command and the source, so pinfall itself does not import it.
package module

import (
	"bytes"
	"compress/gzip"
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
)

const (
	project = "github.com/pinfall/pinfall"
	program = project + "/cmd/pinfall-wasm"
)

// Inlining makes the module a seventh larger, so it is kept for the packages that the time goes in.
var inlined = []string{"runtime", "internal/...", "math/bits", "unicode/utf8", project, project + "/internal/stats"}

// Budget is the most bytes that the compressed module may have.
const Budget = 4_000_000

// Build returns the module, compressed with gzip at some level.
// The gzip header's comment is the digest of its sources.
func Build(ctx context.Context, level int) ([]byte, error) {
	digest, err := sourceDigest(ctx)
	if err != nil {
		return nil, err
	}
	wasm, err := compile(ctx)
	if err != nil {
		return nil, err
	}
	var packed bytes.Buffer
	packer, err := gzip.NewWriterLevel(&packed, level)
	if err != nil {
		return nil, err
	}
	packer.Comment = digest
	if _, err := packer.Write(wasm); err != nil {
		return nil, err
	}
	err = packer.Close()
	return packed.Bytes(), err
}

// Fresh reports whether a module was built from the sources as they are now.
// Its bytes would not tell, since they differ from one release of Go to the next.
func Fresh(ctx context.Context, packed []byte) (bool, error) {
	digest, err := sourceDigest(ctx)
	if err != nil {
		return false, err
	}
	unpacker, err := gzip.NewReader(bytes.NewReader(packed))
	return err == nil && unpacker.Comment == digest, nil
}

func compile(ctx context.Context) ([]byte, error) {
	dir, err := os.MkdirTemp("", "pinfall-wasm")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	out := filepath.Join(dir, "pinfall.wasm")
	args := []string{"build", "-o", out, "-buildmode=c-shared", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-gcflags=all=-l"}
	for _, packages := range inlined {
		args = append(args, "-gcflags="+packages+"=")
	}
	if _, err := run(ctx, append(args, program)...); err != nil {
		return nil, err
	}
	return os.ReadFile(out)
}

// sourceDigest covers the project's files in the module, and the versions of its dependencies.
func sourceDigest(ctx context.Context) (string, error) {
	listing, err := run(ctx, "list", "-deps", "-json=ImportPath,Dir,Module,GoFiles,EmbedFiles", program)
	if err != nil {
		return "", err
	}
	var sources []string
	for packages := json.NewDecoder(bytes.NewReader(listing)); packages.More(); {
		var p struct {
			ImportPath, Dir     string
			GoFiles, EmbedFiles []string
			Module              struct{ Path, Version string }
		}
		if err := packages.Decode(&p); err != nil {
			return "", err
		}
		switch {
		case p.Module.Path == "": // the standard library
		case p.Module.Version != "":
			sources = append(sources, p.Module.Path+"@"+p.Module.Version)
		default:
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
	return fmt.Sprintf("%x", sha256.Sum256(fmt.Append(nil, slices.Compact(sources)))), nil
}

// run runs the go command for the browser's platform.
func run(ctx context.Context, args ...string) ([]byte, error) {
	var complaint bytes.Buffer
	cmd := exec.CommandContext(ctx, "go", args...)
	cmd.Env = append(os.Environ(), "GOOS=wasip1", "GOARCH=wasm", "CGO_ENABLED=0")
	cmd.Stderr = &complaint
	out, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("go %s: %w\n%s", args[0], err, &complaint)
	}
	return out, nil
}
