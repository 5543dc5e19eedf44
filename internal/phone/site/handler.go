package site

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"fmt"
	"net/http"
	"strings"
	"sync"
	"time"
)

// home is the API's route for a pocket's games, as seen from /pocket/.
const home = "../api/v1/pocket/games"

// Handler serves the copy that sends its games home, at the pattern "/pocket/{file...}".
func Handler() http.Handler {
	load := sync.OnceValues(func() (Files, string) {
		files := New(home)
		return files, fmt.Sprintf(`"%.8x"`, sha256.Sum256(files["worker.js"]))
	})
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		files, version := load()
		name := cmp.Or(r.PathValue("file"), "index.html")
		data, found := files[name]
		if !found {
			// It is one of the app's own pages, in a browser that lacks the app. The
			// address is relative because a proxy may have taken a path off this one.
			w.Header().Set("Location", "./"+strings.Repeat("../", strings.Count(name, "/")))
			w.WriteHeader(http.StatusSeeOther)
			return
		}
		w.Header().Set("Cache-Control", "no-cache")
		w.Header().Set("Etag", version)
		http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(data))
	})
}
