package web

import (
	"cmp"

	"github.com/pinfall/pinfall/internal/app/access"
	"github.com/pinfall/pinfall/internal/app/leagues"
	"github.com/pinfall/pinfall/internal/record"
	"github.com/pinfall/pinfall/internal/view"
	"github.com/pinfall/pinfall/internal/view/secretary"
	"github.com/pinfall/pinfall/internal/web/pages"
	"github.com/pinfall/pinfall/internal/web/route"
)

// keyRoutes are for the owner's key. A league's keys are among its own pages.
func (s *Server) keyRoutes() []route.Route {
	return []route.Route{s.pages.Show("GET /keys", s.showKey), s.pages.Show("POST /keys", s.replaceKey)}
}

func (s *Server) showKey(r *pages.Request) error {
	stored, noKey := r.App.Key(r.Context())
	used, noUse := r.App.KeyUsed(r.Context())
	all, err := leagues.Of(r.App).List(r.Context())
	if err := cmp.Or(noKey, noUse, err); err != nil {
		return err
	}
	v := secretary.OwnersKey{Replaced: r.Form.Has("replaced"), Key: secretary.Key{
		Holder: "Owner", Link: route.SignInLink(s.Address, "", cmp.Or(s.Key, stored)), Used: used, Stays: true,
	}}
	if s.Key == "" {
		v.Key.Path = "/keys"
	}
	for _, l := range all {
		v.Leagues = append(v.Leagues, secretary.Entry{Name: l.Name, Path: "/leagues/" + l.ID + "/keys"})
	}
	return r.Render(view.Page{Title: "Keys"}, v)
}

// replaceKey gives the new key to the browser that asked, or its owner would be locked out.
func (s *Server) replaceKey(r *pages.Request) error {
	if s.Key != "" {
		return record.Invalid("the server was started with this key, so it is changed there")
	}
	if err := r.App.ReplaceKey(r.Context()); err != nil {
		return err
	}
	if err := s.addKey(r.W, r.Request, access.Holder{Owner: true}); err != nil {
		return err
	}
	return r.SeeOther("/keys?replaced")
}
