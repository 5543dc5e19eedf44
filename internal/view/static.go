package view

import (
	"embed"
	"fmt"
	"hash/fnv"
	"io/fs"
	"sync"
)

//go:embed static
var staticFiles embed.FS

// Static holds the style sheets, scripts and pictures, in one folder.
var Static, _ = fs.Sub(staticFiles, "static") // the name is well formed

// StaticSum covers all the files, so that modules can import each other by relative address.
var StaticSum = sync.OnceValue(func() string {
	sum := fnv.New64a()                 // a phone works it out at every start, where SHA-256 is slow
	files, _ := fs.ReadDir(Static, ".") // embedded, so it cannot fail
	for _, file := range files {
		data, _ := fs.ReadFile(Static, file.Name())
		sum.Write(data)
	}
	return fmt.Sprintf("%010x", sum.Sum64()>>24)
})

// StaticPath returns the address of a static file, below the site's root.
func StaticPath(file string) string { return "/static/" + StaticSum() + "/" + file }
