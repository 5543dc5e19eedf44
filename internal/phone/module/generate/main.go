// Command generate brings the committed module up to date with its sources.
//
// Usage:
//
//	generate [-check] FILE
//
// With -check it changes nothing, and fails if the module is stale.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"log"
	"os"

	"github.com/pinfall/pinfall/internal/phone/module"
)

func main() {
	log.SetFlags(0)
	check := flag.Bool("check", false, "only check that the module is up to date")
	flag.Parse()
	if flag.NArg() != 1 {
		log.Fatal("usage: generate [-check] FILE")
	}
	if err := generate(context.Background(), flag.Arg(0), *check); err != nil {
		log.Fatal(err)
	}
}

func generate(ctx context.Context, path string, onlyCheck bool) error {
	packed, err := os.ReadFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	current, err := module.Current(ctx)
	built := module.StampOf(packed)
	switch {
	case err != nil:
		return err
	case built.Matches(current): // it is left alone, since every new one weighs on every clone
	case onlyCheck && built.Digest == current.Digest:
		return fmt.Errorf("%s was built with %s, and this is %s: check it with that release, or run go generate ./... and commit it", path, built.Go, current.Go)
	case onlyCheck:
		return fmt.Errorf("%s is older than its sources: run go generate ./... and commit it", path)
	default:
		if packed, err = module.Build(ctx); err != nil {
			return err
		}
		if err := os.WriteFile(path, packed, 0o644); err != nil {
			return err
		}
	}
	if len(packed) > module.Budget {
		return fmt.Errorf("%s has %d bytes, and its budget is %d", path, len(packed), module.Budget)
	}
	log.Printf("%s is up to date: %d bytes, built with %s", path, len(packed), module.StampOf(packed).Go)
	return nil
}
