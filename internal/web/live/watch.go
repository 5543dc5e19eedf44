package live

import (
	"net/http"

	qr "github.com/piglig/go-qr"

	"github.com/pinfall/pinfall/internal/match"
	"github.com/pinfall/pinfall/internal/view"
	"github.com/pinfall/pinfall/internal/web/pages"
	"github.com/pinfall/pinfall/internal/web/route"
)

func (l *Live) watchRoutes() []route.Route {
	return []route.Route{
		l.pages.Show("GET /watch/{watch}", watchPage).With(route.Outside),
		l.pages.Show("GET /watch/{watch}/qr.svg", watchCode).With(route.Outside),
		{Pattern: "GET /watch/{watch}/events", Handler: l.watchEvents, Traits: route.Outside | route.Stream},
	}
}

func watchPage(r *pages.Request) error {
	m, err := r.App.WatchedMatch(r.Context(), r.PathValue("watch"))
	if err != nil {
		return err
	}
	return r.Render(view.Page{Name: "watch", Title: view.Title(m), View: struct {
		Watch string
		Board view.Board
	}{m.Watch, view.NewBoard(m, 0, false)}})
}

func (l *Live) watchEvents(w http.ResponseWriter, r *http.Request) error {
	m, err := l.pages.App.WatchedMatch(r.Context(), r.PathValue("watch"))
	if err != nil {
		return err
	}
	feed := l.MatchFeed(m.ID, "spectator", func(m *match.Match) ([]byte, error) {
		return l.pages.Site.Part("board", view.NewBoard(m, 0, false))
	})
	feed.Spectator = true
	return l.Follow(w, r, feed)
}

func watchCode(r *pages.Request) error {
	watch := r.PathValue("watch")
	if _, err := r.App.WatchedMatch(r.Context(), watch); err != nil {
		return err
	}
	code, err := qr.EncodeText(r.Pages.Address+"/watch/"+watch, qr.Low)
	if err != nil {
		return err
	}
	const module = 8 // pixels, as the border is too
	svg, err := code.ToSVGBytes(qr.NewQrCodeImgConfig(module, 3*module, qr.WithOptimalSVG()))
	if err != nil {
		return err
	}
	return route.WriteSVG(r.W, svg)
}
