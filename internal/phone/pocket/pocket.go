// Package pocket is the pocket app inside the module: the server's pages over
// the memory store, and the few things that only a phone needs.
package pocket

import (
	"encoding/json"
	"log/slog"
	"net/http"
	"sync"

	"github.com/pinfall/pinfall/internal/app/outbox"
	"github.com/pinfall/pinfall/internal/phone/bridge"
	"github.com/pinfall/pinfall/internal/store/memory"
	"github.com/pinfall/pinfall/internal/view"
	"github.com/pinfall/pinfall/internal/web/pages"
	"github.com/pinfall/pinfall/internal/web/route"
)

// settings are what the service worker knows of this copy.
type settings struct {
	Root      string `json:"root"`
	SendsHome bool   `json:"sendsHome"`
}

type pocket struct {
	store   outbox.Store
	trouble trouble // with the last message
}

// New returns the app. It answers pages at the host "pocket", and the service
// worker's own questions at "worker", which no page can reach.
//
// It is put together at its first request, since the module may be wanted for something else.
func New(browser *bridge.Bridge) http.Handler {
	open := sync.OnceValues(func() (http.Handler, error) {
		var s settings
		text, err := browser.Call("settings", nil)
		if err == nil {
			err = json.Unmarshal(text, &s)
		}
		return newHandler(s, disk{browser}), err
	})
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		handler, err := open()
		if err != nil {
			http.Error(w, err.Error(), http.StatusInternalServerError)
			return
		}
		w.Header().Set("Content-Security-Policy", "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'")
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Referrer-Policy", "same-origin")
		w.Header().Set("Cache-Control", "no-store")
		handler.ServeHTTP(w, r)
	})
}

func newHandler(s settings, disk memory.Disk) http.Handler {
	p := &pocket{store: outbox.Store{Store: memory.On(disk), SendsHome: s.SendsHome}}
	site := &pages.Pages{App: p.store.NewApp(), Site: view.Site{Root: s.Root, Pocket: true}, Log: slog.Default()}
	return site.Handler(
		site.Show("GET /phone", p.showPhone),
		site.Show("GET /phone/suggestions", showSuggestions),
		site.Show("GET /phone/note", p.showNote),
		site.Form("POST /phone/backups", p.noteBackup, p.showPhone),
		site.Form("POST /phone/refusals/delete", p.dismissRefusals, p.showPhone),
		route.Route{Pattern: "GET worker/bowling", Handler: p.bowling},
		route.Route{Pattern: "GET worker/message", Handler: p.message},
		route.Route{Pattern: "POST worker/answer", Handler: p.takeAnswer, Traits: route.OwnBody},
	)
}
