// Package view has the view models, templates, static files and wording. It knows nothing of HTTP.
package view

import (
	"bytes"
	"cmp"
	"embed"
	"html/template"
	"io/fs"
	"sync"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/record"
)

//go:embed templates
var templateFiles embed.FS

// A Site is where and how pages are served.
type Site struct {
	Root   string // the path that every address starts with, such as "/bowling"; empty at a host's root
	Pocket bool   // there is no server, and so no leagues, spectators, workbooks or sign-in
}

// Render draws a whole page.
func (s Site) Render(p Page) ([]byte, error) { return s.draw(p.Files, p.Name, "layout", p) }

// Part draws one of the templates that all pages share.
func (s Site) Part(name string, data any) ([]byte, error) { return s.draw(nil, "", name, data) }

func (s Site) draw(files fs.FS, page, name string, data any) ([]byte, error) {
	t, err := s.template(cmp.Or[fs.FS](files, templateFiles), page)
	if err != nil {
		return nil, err
	}
	html := bytes.NewBuffer(make([]byte, 0, 16<<10))
	err = t.ExecuteTemplate(html, name, data)
	return html.Bytes(), err
}

type templateKey struct {
	site  Site
	files fs.FS
	page  string
}

// parsed holds each page from its first use, since on a phone any tap may be a cold start.
var parsed sync.Map

func (s Site) template(files fs.FS, page string) (*template.Template, error) {
	key := templateKey{s, files, page}
	if t, ok := parsed.Load(key); ok {
		return t.(*template.Template), nil
	}
	t, err := template.New("").Funcs(s.funcs()).ParseFS(templateFiles, "templates/parts/*.html")
	if own, _ := fs.Glob(files, "templates/parts/*.html"); err == nil && files != fs.FS(templateFiles) && own != nil {
		_, err = t.ParseFS(files, own...)
	}
	if err == nil && page != "" {
		_, err = t.ParseFS(files, "templates/"+page+".html")
	}
	if err == nil {
		parsed.Store(key, t)
	}
	return t, err
}

func (s Site) funcs() template.FuncMap {
	return template.FuncMap{
		"root":     func() string { return s.Root },
		"pocket":   func() bool { return s.Pocket },
		"static":   func(file string) string { return s.Root + StaticPath(file) },
		"newID":    record.NewID,
		"allRules": pinfall.AllRules,
		"next":     func(n int) int { return n + 1 },
		"count":    Count,
		"day":      Day,
		"sentence": Sentence,
		"marks":    marks,
		"circles":  circles,
	}
}
