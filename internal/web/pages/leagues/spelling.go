package leagues

import (
	"net/url"

	"github.com/pinfall/pinfall/internal/app/leagues"
	"github.com/pinfall/pinfall/internal/view/secretary"
	"github.com/pinfall/pinfall/internal/web/pages"
	"github.com/pinfall/pinfall/internal/web/route"
)

func showSpelling(r *pages.Request) error {
	d, err := openDesk(r, "teams")
	if err != nil {
		return err
	}
	b := d.Member(int64(pathNumber(r, "id")))
	if b == nil {
		return route.ErrNoPage
	}
	return d.show(b.Name, url.Values{"name": {b.Name}}, secretary.Spelling{Desk: d.Desk})
}

func saveSpelling(r *pages.Request) (string, error) {
	return leaguePath(r) + "/teams?saved", leagues.Of(r.App).Respell(r.Context(), r.PathValue("league"), int64(pathNumber(r, "id")), r.PostFormValue("name"))
}
