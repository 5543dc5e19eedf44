package view

import (
	"maps"
	"net/url"
	"slices"
	"strconv"

	"github.com/pinfall/pinfall/internal/record"
)

// A Page is what every [View] is drawn with. Addresses in a view are below the site's root, which [Href] adds.
type Page struct {
	Title   string
	Section string     // of the site, for the menu
	Form    url.Values // what its fields hold
	Stored  url.Values // what they would hold if nothing had been sent

	Message string // what went wrong, in a sentence
	Blamed  string // the field that the Message belongs beside, if any
	Today   string // on the server; a script puts the phone's in its place
	Visitor
}

// A Visitor is whom a page is drawn for.
type Visitor struct {
	SignedIn    bool
	LeaguesOnly bool // their keys are secretaries' or captains', so most of the site is closed to them
}

// At returns the page's problem if it belongs to a field. The empty name asks for one that belongs to none.
func (p Page) At(name string) string {
	if p.Blamed == name {
		return p.Message
	}
	return ""
}

// Blames reports whether the page's problem belongs to one of some fields.
func (p Page) Blames(names ...string) bool {
	return p.Message != "" && slices.Contains(names, p.Blamed)
}

// refusedIn returns what a field held, if the form that was refused is the one with a key.
func (p Page) refusedIn(key, name string) string { return Either(p.Blames(key), p.Form.Get(name), "") }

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
