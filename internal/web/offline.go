package web

import (
	"context"
	"encoding/json"
	"fmt"
	"io/fs"
	"net/http"
	"sync"

	"github.com/pinfall/pinfall/internal/match"
	pocketsite "github.com/pinfall/pinfall/internal/phone/site"
	"github.com/pinfall/pinfall/internal/queue"
	"github.com/pinfall/pinfall/internal/record"
	"github.com/pinfall/pinfall/internal/view"
	"github.com/pinfall/pinfall/internal/web/api"
	"github.com/pinfall/pinfall/internal/web/route"
)

// offlineRoutes let a phone score a match with no signal.
func (s *Server) offlineRoutes() []route.Route {
	worker := sync.OnceValue(workerScript)
	return []route.Route{
		{Pattern: "POST /matches/{id}/taps", Handler: s.takeTaps, Traits: route.AnyKey},
		{Pattern: "GET /worker.js", Traits: route.Public, Handler: func(w http.ResponseWriter, _ *http.Request) error {
			return route.Write(w, http.StatusOK, "text/javascript; charset=utf-8", worker())
		}},
		{Pattern: "GET /manifest.json", Traits: route.Public, Handler: func(w http.ResponseWriter, _ *http.Request) error {
			return route.Write(w, http.StatusOK, "application/manifest+json", []byte(manifest))
		}},
	}
}

// takeTaps answers a script, so its errors are JSON too.
func (s *Server) takeTaps(w http.ResponseWriter, r *http.Request) error {
	var push queue.Push
	var answer queue.Answer
	err := api.ReadJSON(r, &push)
	if err == nil {
		answer, err = s.app.TakeTaps(r.Context(), r.PathValue("id"), push)
	}
	if err == nil {
		err = s.remark(r.Context(), r.PathValue("id"), &answer)
	}
	if err == nil {
		return api.WriteJSON(w, http.StatusOK, answer)
	}
	route.LogFault(s.Log, r, err)
	api.Fail(w, orLapsed(r, err))
	return nil
}

// remark adds what a phone cannot work out from the match alone.
func (s *Server) remark(ctx context.Context, id string, answer *queue.Answer) (err error) {
	var m *match.Match
	if c := answer.Confirmed; c != nil {
		m = c.Match
		c.Points, err = s.app.Points(ctx, m)
	} else {
		m, err = s.app.Match(ctx, id)
	}
	if err == nil {
		answer.Doubt, err = s.pages.Doubt(ctx, m)
	}
	return err
}

// workerScript is at the site's root, which gives the worker the whole site. It
// names the version of all that it keeps, since a change in it makes a browser update.
func workerScript() []byte {
	files, _ := fs.Glob(view.Static, "*") // the pattern is well formed
	release, _ := json.Marshal(map[string]any{"version": record.IDFrom(view.StaticSum(), string(pocketsite.Module)), "files": files})
	return fmt.Appendf(nil, "import { serve } from \".%s\";\n\nserve(%s);\n", view.StaticPath("worker.js"), release)
}

// The icon starts at an address of its own, which with no signal opens the match that is being bowled.
const manifest = `{
  "name": "pinfall",
  "start_url": "./?resume",
  "scope": "./",
  "display": "standalone",
  "background_color": "#0d1329",
  "theme_color": "#0d1329",
  "icons": [
    { "src": "pocket/icon-192.png", "sizes": "192x192", "type": "image/png" },
    { "src": "pocket/icon-512.png", "sizes": "512x512", "type": "image/png", "purpose": "any maskable" }
  ]
}
`
