package web

import (
	"crypto/sha256"
	"embed"
	"fmt"
	"mime"
	"net/http"
	"path"
	"sync"
)

//go:embed static
var static embed.FS

//go:embed openapi.yaml
var openAPI []byte

// staticSum covers all the files, so that modules can import each other by relative address.
var staticSum = sync.OnceValue(func() string {
	sum := sha256.New()
	files, _ := static.ReadDir("static") // embedded, so it cannot fail
	for _, file := range files {
		data, _ := static.ReadFile("static/" + file.Name())
		sum.Write(data)
	}
	return fmt.Sprintf("%.5x", sum.Sum(nil))
})

func staticPath(file string) string { return "/static/" + staticSum() + "/" + file }

func serveStatic(w http.ResponseWriter, r *http.Request) error {
	file := r.PathValue("file")
	data, err := static.ReadFile("static/" + file)
	if err != nil {
		return errNoPage
	}
	if r.PathValue("sum") == staticSum() {
		w.Header().Set("Cache-Control", "public, max-age=31536000, immutable")
	}
	return write(w, http.StatusOK, mime.TypeByExtension(path.Ext(file)), data)
}

func serveOpenAPI(w http.ResponseWriter, _ *http.Request) error {
	return write(w, http.StatusOK, "application/yaml", openAPI)
}
