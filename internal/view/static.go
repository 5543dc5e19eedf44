package view

import (
	"crypto/sha256"
	"embed"
	"fmt"
	"io/fs"
	"sync"
)

//go:embed static
var staticFiles embed.FS

// Static holds the style sheets, scripts and pictures, in one folder.
var Static, _ = fs.Sub(staticFiles, "static") // the name is well formed

// StaticSum covers all the files, so that modules can import each other by relative address.
var StaticSum = sync.OnceValue(func() string {
	sum := sha256.New()
	files, _ := fs.ReadDir(Static, ".") // embedded, so it cannot fail
	for _, file := range files {
		data, _ := fs.ReadFile(Static, file.Name())
		sum.Write(data)
	}
	return fmt.Sprintf("%.5x", sum.Sum(nil))
})

// StaticPath returns the address of a static file, below the site's root.
func StaticPath(file string) string { return "/static/" + StaticSum() + "/" + file }
