// Package pages has the handlers that read a form, call the application and draw
// a view. The server and the phone both run them.
package pages

import (
	"cmp"
	"errors"
	"log/slog"
	"maps"
	"net/http"
	"net/url"
	"slices"

	"github.com/pinfall/pinfall/internal/app"
	"github.com/pinfall/pinfall/internal/record"
	"github.com/pinfall/pinfall/internal/view"
	"github.com/pinfall/pinfall/internal/web/route"
)

// Pages serves the pages of one site. Requests reach it with the site's root taken off.
type Pages struct {
	App       *app.App
	Site      view.Site
	Address   string // of the site, root included, for links that other devices follow
	LocalOnly bool   // no other device can reach it
	Visitor   func(*http.Request) view.Visitor
	Log       *slog.Logger

	// LeagueTeams leads to the teams of each league. The pocket app has none.
	LeagueTeams func(*Request) ([]view.Link, error)
	// LeagueHome is the first page of someone who has only leagues' keys.
	LeagueHome func(*Request) error

	uploads uploads
}

// Routes returns the pages that the server and the pocket app both have.
func (p *Pages) Routes() []route.Route {
	return slices.Concat(p.staticRoutes(), p.matchRoutes(), p.teamRoutes(), p.historyRoutes(), p.fileRoutes())
}

// Handler serves [Pages.Routes] and some others to anyone, as the pocket app does.
func (p *Pages) Handler(others ...route.Route) http.Handler {
	mux := http.NewServeMux()
	unrouted := route.Route{Pattern: "/", Handler: func(w http.ResponseWriter, r *http.Request) error { return route.Unrouted(mux, w, r) }}
	for _, rt := range slices.Concat(p.Routes(), others, []route.Route{unrouted}) {
		mux.HandleFunc(rt.Pattern, func(w http.ResponseWriter, r *http.Request) {
			if err := rt.Serve(w, r); err != nil {
				p.Fail(w, r, rt.Traits, err)
			}
		})
	}
	return mux
}

// A Request is what a page's handler is given.
type Request struct {
	*http.Request
	W     http.ResponseWriter
	App   *app.App
	Pages *Pages

	// Problem is why a form was refused. The page shows it, and keeps what was typed.
	Problem error
}

// NewRequest is for a handler that is not one of [Pages.Show] or [Pages.Form].
func (p *Pages) NewRequest(w http.ResponseWriter, r *http.Request) *Request {
	return &Request{Request: r, W: w, App: p.App, Pages: p}
}

// Show returns the route of a page that changes nothing.
func (p *Pages) Show(pattern string, show func(*Request) error) route.Route {
	return route.Route{Pattern: pattern, Handler: func(w http.ResponseWriter, r *http.Request) error {
		if err := r.ParseForm(); err != nil {
			return route.Unreadable(err)
		}
		return show(p.NewRequest(w, r))
	}}
}

// Form returns the route of a form. Its do makes the change and returns the path
// to go on to. If that fails, nothing is stored, and show draws the form again
// with the problem; with no show, the problem gets a page of its own.
//
// A form that holds [view.Once] is done once, however often it is sent:
// a repeat is led where the first was. One that is changed and sent again is new.
func (p *Pages) Form(pattern string, do func(*Request) (string, error), show func(*Request) error) route.Route {
	return p.Show(pattern, func(r *Request) error {
		next, err := r.once(do)
		switch {
		case err == nil:
			return r.SeeOther(next)
		case show == nil:
			return err
		}
		r.Problem = err
		return show(r)
	})
}

func (r *Request) once(do func(*Request) (string, error)) (string, error) {
	if r.PostFormValue("once") == "" {
		return do(r)
	}
	return r.App.Once(r.Context(), record.IDFrom(r.URL.RequestURI(), r.PostForm.Encode()), func(a *app.App) (string, error) {
		within := *r
		within.App = a
		return do(&within)
	})
}

// SeeOther leads to a path below the site's root.
func (r *Request) SeeOther(path string) error {
	http.Redirect(r.W, r.Request, r.Pages.Site.Root+path, http.StatusSeeOther)
	return nil
}

// Render draws a page. Its fields hold what was sent, and otherwise what the page gives them.
func (r *Request) Render(page view.Page, v view.View) error {
	if q, asked := errors.AsType[question](r.Problem); asked {
		return r.showQuestion(q, subjectOf(r.URL.Path))
	}
	status := http.StatusOK
	if r.Problem != nil {
		route.LogFault(cmp.Or(r.Pages.Log, slog.Default()), r.Request, r.Problem)
		refused := route.RefusalFor(r.Problem)
		field, _ := errors.AsType[record.FieldError](r.Problem)
		status, page.Message, page.Blamed = refused.Status, view.Sentence(refused.Message), cmp.Or(page.Blamed, field.Field)
	}
	return r.RenderAs(status, page, v)
}

// RenderAs is [Request.Render] for a page that shows its own problems.
func (r *Request) RenderAs(status int, page view.Page, v view.View) error {
	if page.Form == nil {
		page.Form = r.Form
	} else {
		page.Stored, page.Form = page.Form, maps.Clone(page.Form)
		maps.Copy(page.Form, r.PostForm)
	}
	if page.Today = app.Today(); r.Pages.Visitor != nil {
		page.Visitor = r.Pages.Visitor(r.Request)
	}
	html, err := r.Pages.Site.Render(v.Draw(page))
	if err != nil {
		return err
	}
	return route.Write(r.W, status, "text/html; charset=utf-8", html)
}

// Fail answers with a page that says what went wrong.
func (p *Pages) Fail(w http.ResponseWriter, r *http.Request, traits route.Traits, err error) {
	request := p.NewRequest(w, r)
	status := route.RefusalFor(err).Status
	page, failure := view.Page{Title: http.StatusText(status), Form: url.Values{}}, view.Failure{Outside: traits.Has(route.Outside)}
	if request.Problem = err; failure.Outside && status == http.StatusNotFound {
		request.Problem = route.Refuse(status, "not_found", "this link leads nowhere: what it showed has been deleted, or part of the link is missing")
	}
	_ = request.Render(page, failure) // if this cannot be written either, the client has gone
}
