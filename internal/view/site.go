// Package view has the pages: their view models, templates, static files and wording. It knows nothing of HTTP.
//
// A page is a type with a Draw method, which is written in a .templ file beside it.
package view

import (
	"bytes"
	"context"
	"fmt"

	"github.com/a-h/templ"
)

//go:generate go tool templ generate -path ..

// A View is all that one kind of page shows.
type View interface {
	Draw(Page) templ.Component
}

// A Site is where and how pages are served.
type Site struct {
	Root   string // the path that every address starts with, such as "/bowling"; empty at a host's root
	Pocket bool   // there is no server, and so no leagues, spectators, workbooks or sign-in
}

type siteKey struct{}

// Render draws a page, or a part of one.
func (s Site) Render(c templ.Component) ([]byte, error) {
	html := templ.GetBuffer()
	defer templ.ReleaseBuffer(html)
	err := c.Render(context.WithValue(context.Background(), siteKey{}, s), html)
	return bytes.Clone(html.Bytes()), err
}

func siteOf(ctx context.Context) Site {
	site, _ := ctx.Value(siteKey{}).(Site)
	return site
}

// Href joins strings and numbers into an address of the site that is being drawn.
// It escapes nothing, so a person's text goes through [net/url] first.
func Href(ctx context.Context, parts ...any) string { return siteOf(ctx).Root + fmt.Sprint(parts...) }

// InPocket reports whether the site that is being drawn is the pocket app.
func InPocket(ctx context.Context) bool { return siteOf(ctx).Pocket }

func static(ctx context.Context, file string) string { return siteOf(ctx).Root + StaticPath(file) }
