package view

import (
	"io/fs"
	"maps"
	"net/url"
	"slices"
	"strconv"

	"github.com/pinfall/pinfall/internal/record"
)

// A Page is what a template is given. Every address in it and in its View is
// below the site's root, so templates write {{root}} before each.
type Page struct {
	Name    string // of its template
	Files   fs.FS  // that has templates/NAME.html, and perhaps parts; nil for this package's
	Title   string
	Section string     // of the site, for the menu
	Form    url.Values // what its fields hold
	View    any

	Message  string // what went wrong, in a sentence
	Blamed   string // the field that the Message belongs beside, if any
	Today    string // on the server; a script puts the phone's in its place
	SignedIn bool
}

// At returns the page's problem if it belongs to a field. The empty name asks for one that belongs to none.
func (p Page) At(name string) string {
	if p.Blamed == name {
		return p.Message
	}
	return ""
}

// A Field is a labelled input, with what was typed into it and what is wrong with that.
type Field struct {
	Label, Name, Type, Value, Problem string
	List                              string // the id of its suggestions
}

// Field describes an input for the "field" template, which explains the types.
func (p Page) Field(label, name, kind string) Field {
	f := Field{Label: label, Name: name, Type: kind, Value: p.Form.Get(name), Problem: p.At(name)}
	switch {
	case kind == "today" && p.Form.Has(name):
		f.Type = "date"
	case kind == "today":
		f.Value = p.Today
	case kind == "name":
		f.List = "known"
	}
	return f
}

// Details returns the fields for some of a game's details, or with no names for
// all. A date that the form lacks is today, and texts suggest a list "used-NAME".
func (p Page) Details(names ...string) (fields []Field) {
	kinds := map[record.Kind]string{record.Day: "today", record.Line: "text", record.Number: "number", record.Lines: "lines"}
	for _, detail := range record.Fields {
		if len(names) > 0 && !slices.Contains(names, detail.Name) {
			continue
		}
		f := p.Field(detail.Label, detail.Name, kinds[detail.Kind])
		if detail.Kind == record.Line {
			f.List = "used-" + detail.Name
		}
		fields = append(fields, f)
	}
	return fields
}

// DetailsForm returns what a form's fields hold for some details.
func DetailsForm(d record.Details) url.Values {
	form := url.Values{}
	for _, f := range record.Fields {
		form.Set(f.Name, f.Get(&d))
	}
	return form
}

// PerPage is how long a page of a list is.
const PerPage = 20

// A Pager links a long list's pages.
type Pager struct {
	Number, Offset int
	Newer, Older   string
}

// NewPager reads the page number of an address. Drop Older if no more follow.
func NewPager(address *url.URL) Pager {
	query := address.Query()
	number, _ := strconv.Atoi(query.Get("page"))
	number = min(max(number, 1), 1<<20)
	link := func(number int) string {
		query := maps.Clone(query)
		query.Set("page", strconv.Itoa(number))
		return address.Path + "?" + query.Encode()
	}
	p := Pager{Number: number, Offset: (number - 1) * PerPage, Older: link(number + 1)}
	if number > 1 {
		p.Newer = link(number - 1)
	}
	return p
}
