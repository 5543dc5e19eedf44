package web

import (
	"bytes"
	"cmp"
	"embed"
	"encoding/json"
	"html/template"
	"io/fs"
	"net/http"
	"net/url"
	"path"
	"strconv"
	"strings"
	"sync"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/view"
)

//go:embed templates
var templateFiles embed.FS

// templates holds each page with the parts that all share.
var templates = sync.OnceValue(func() map[string]*template.Template {
	parts := template.Must(template.New("").Funcs(template.FuncMap{
		"static":   staticPath,
		"allRules": pinfall.AllRules,
		"count":    view.Count,
		"day":      day,
		"sentence": sentence,
		"deck":     newDeck,
	}).ParseFS(templateFiles, "templates/parts/*.html"))
	pages := map[string]*template.Template{}
	names, _ := fs.Glob(templateFiles, "templates/*.html") // the pattern is well formed
	for _, name := range names {
		pages[strings.TrimSuffix(path.Base(name), ".html")] = template.Must(template.Must(parts.Clone()).ParseFS(templateFiles, name))
	}
	return pages
})

// A page is what a template is given.
type page struct {
	Name    string // of its template
	Title   string
	Section string // of the site, for the menu
	Status  int    // if not the Problem's
	Problem error  // shown with the form that caused it
	View    any

	// Set by render.
	Message  string     // the Problem in a sentence
	Form     url.Values // what the user sent, so that it stays
	SignedIn bool
}

func (s *Server) render(w http.ResponseWriter, r *http.Request, p page) error {
	if p.Problem != nil {
		refused := s.refuse(r, p.Problem)
		p.Status, p.Message = refused.status, sentence(refused.message)
	}
	if p.Form == nil {
		p.Form = r.Form
	}
	_, noCookie := r.Cookie(cookieName)
	p.SignedIn = s.NeedsKey && noCookie == nil
	var html bytes.Buffer
	if err := templates()[p.Name].ExecuteTemplate(&html, "layout", p); err != nil {
		return err
	}
	return write(w, cmp.Or(p.Status, http.StatusOK), "text/html; charset=utf-8", html.Bytes())
}

func writeJSON(w http.ResponseWriter, status int, value any) error {
	data, err := json.Marshal(value)
	if err != nil {
		return err
	}
	return write(w, status, "application/json", append(data, '\n'))
}

// write sends an answer. It fails only if the client has gone, which is no error of ours.
func write(w http.ResponseWriter, status int, contentType string, body []byte) error {
	w.Header().Set("Content-Type", contentType)
	w.WriteHeader(status)
	_, _ = w.Write(body)
	return nil
}

func day(date string) string {
	t, err := time.Parse(time.DateOnly, date)
	if err != nil {
		return "No date"
	}
	return t.Format("2 Jan 2006")
}

func today() string { return time.Now().Format(time.DateOnly) }

func sentence(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if text == "" {
		return ""
	}
	return string(unicode.ToUpper(first)) + strings.TrimSuffix(text[size:], ".") + "."
}

// withQuery returns the address of a request with one parameter changed.
func withQuery(r *http.Request, name, value string) string {
	query := r.URL.Query()
	query.Del("page")
	query.Set(name, value)
	return r.URL.Path + "?" + query.Encode()
}

const perPage = 20

// A pager links a long list's pages.
type pager struct {
	Offset       int
	Newer, Older string
}

// newPager reads the page number. Drop Older if no more follow.
func newPager(r *http.Request) pager {
	number, _ := strconv.Atoi(r.FormValue("page"))
	number = min(max(number, 1), 1<<20)
	p := pager{Offset: (number - 1) * perPage, Older: withQuery(r, "page", strconv.Itoa(number+1))}
	if number > 1 {
		p.Newer = withQuery(r, "page", strconv.Itoa(number-1))
	}
	return p
}
