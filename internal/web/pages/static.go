package pages

import (
	"io/fs"
	"mime"
	"net/http"
	"path"

	"github.com/pinfall/pinfall/internal/view"
	"github.com/pinfall/pinfall/internal/web/route"
)

func (*Pages) staticRoutes() []route.Route {
	return []route.Route{{Pattern: "GET /static/{sum}/{file}", Handler: serveStatic, Traits: route.Public}}
}

func serveStatic(w http.ResponseWriter, r *http.Request) error {
	file := r.PathValue("file")
	data, err := fs.ReadFile(view.Static, file)
	if err != nil {
		return route.ErrNoPage
	}
	if r.PathValue("sum") == view.StaticSum() {
		w.Header().Set("Cache-Control", "public, max-age=31536000, immutable")
	}
	return route.Write(w, http.StatusOK, mime.TypeByExtension(path.Ext(file)), data)
}
