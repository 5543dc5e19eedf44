package follow

import (
	"context"
	"net/http"
	"slices"
	"strings"

	"github.com/a-h/templ"
	qr "github.com/piglig/go-qr"

	"github.com/pinfall/pinfall/internal/match"
	"github.com/pinfall/pinfall/internal/view"
	"github.com/pinfall/pinfall/internal/web/pages"
	"github.com/pinfall/pinfall/internal/web/route"
)

func (s *Streams) watchRoutes() []route.Route {
	return slices.Concat(
		s.linkRoutes("/watch/{watch}", s.matchLink),
		s.linkRoutes("/follow/{secret}", s.teamLink),
		s.programRoutes(),
		[]route.Route{s.pages.Show("GET /follow/{secret}/figures", pages.ShowSharedTeam).With(route.Outside)},
	)
}

// A link is what a spectator's address leads to: one match, or whichever a team is bowling.
type link struct {
	path  string
	team  string // that it follows, if any
	topic string
	load  func(context.Context) (*match.Match, error) // nil while a team has no match
}

func (k link) feed(name string, draw func(*match.Match) ([]byte, error)) Feed {
	return Feed{Topic: k.topic, Name: name, Spectator: true, Load: k.load, Draw: draw}
}

func (s *Streams) matchLink(r *http.Request) (link, error) {
	m, err := s.pages.App.WatchedMatch(r.Context(), r.PathValue("watch"))
	if err != nil {
		return link{}, err
	}
	id := m.ID
	load := func(ctx context.Context) (*match.Match, error) { return s.pages.App.Match(ctx, id) }
	return link{path: "/watch/" + m.Watch, topic: id, load: load}, nil
}

func (s *Streams) teamLink(r *http.Request) (link, error) {
	team, err := s.pages.App.FollowedTeam(r.Context(), r.PathValue("secret"))
	load := func(ctx context.Context) (*match.Match, error) { return s.pages.App.TeamsMatch(ctx, team.ID) }
	return link{path: "/follow/" + team.Watch, team: team.Name, topic: teamTopic(team.Name), load: load}, err
}

// linkRoutes returns what each kind of link has: a screen and an overlay, a stream of each, and its QR code.
func (s *Streams) linkRoutes(path string, find func(*http.Request) (link, error)) []route.Route {
	at := func(ending string, traits route.Traits, serve linkHandler) route.Route {
		return route.Route{Pattern: "GET " + path + ending, Traits: route.Outside | traits, Handler: func(w http.ResponseWriter, r *http.Request) error {
			k, err := find(r)
			if err != nil {
				return err
			}
			return serve(w, r, k)
		}}
	}
	return []route.Route{
		at("", 0, s.page(watchPage)),
		at("/events", route.Stream, s.stream("screen", view.Screen.Part)),
		at("/overlay", 0, framed(s.page(overlayPage))),
		at("/overlay/events", route.Stream, s.stream("overlay", view.Screen.OverlayPart)),
		at("/qr.svg", 0, s.code),
	}
}

type linkHandler func(http.ResponseWriter, *http.Request, link) error

func (s *Streams) screen(ctx context.Context, k link, m *match.Match) (view.Screen, error) {
	if m == nil {
		return view.Screen{Title: k.team}, nil
	}
	points, err := s.pages.App.Points(ctx, m)
	return view.NewScreen(m, points), err
}

func watchPage(k link, s view.Screen) view.View {
	return view.Watch{Screen: s, Path: k.path, Team: k.team}
}
func overlayPage(k link, s view.Screen) view.View { return view.Overlay{Screen: s, Path: k.path} }

func (s *Streams) page(of func(link, view.Screen) view.View) linkHandler {
	return func(w http.ResponseWriter, r *http.Request, k link) error {
		m, err := k.load(r.Context())
		if err != nil {
			return err
		}
		screen, err := s.screen(r.Context(), k, m)
		if err != nil {
			return err
		}
		return s.pages.NewRequest(w, r).Render(view.Page{Title: screen.Title}, of(k, screen))
	}
}

func (s *Streams) stream(name string, part func(view.Screen) templ.Component) linkHandler {
	return func(w http.ResponseWriter, r *http.Request, k link) error {
		// What is drawn for one listener goes to all, so it must outlast this one.
		ctx := context.WithoutCancel(r.Context())
		return s.Follow(w, r, k.feed(name, func(m *match.Match) ([]byte, error) {
			screen, err := s.screen(ctx, k, m)
			if err != nil {
				return nil, err
			}
			return s.pages.Site.Render(part(screen))
		}))
	}
}

// framed lets any page hold this one, which has nothing to press.
func framed(serve linkHandler) linkHandler {
	return func(w http.ResponseWriter, r *http.Request, k link) error {
		const policy = "Content-Security-Policy"
		w.Header().Set(policy, strings.Replace(w.Header().Get(policy), "; frame-ancestors 'none'", "", 1))
		return serve(w, r, k)
	}
}

func (s *Streams) code(w http.ResponseWriter, _ *http.Request, k link) error {
	code, err := qr.EncodeText(s.pages.Address+k.path, qr.Low)
	if err != nil {
		return err
	}
	const module = 8 // pixels, as the border is too
	svg, err := code.ToSVGBytes(qr.NewQrCodeImgConfig(module, 3*module, qr.WithOptimalSVG()))
	if err != nil {
		return err
	}
	return route.WriteSVG(w, svg)
}
