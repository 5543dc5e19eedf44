package view

import (
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/record"
	"github.com/pinfall/pinfall/internal/stats"
)

// Filters are what narrows a page of statistics.
type Filters struct {
	Path, Rules string
	RuleSets    []Link         // those that were played, unless that is only the one shown
	Details     []DetailFilter // of the details that the games have
	Applied     []string       // in words
}

// A Link leads to a page like this one.
type Link struct {
	Text, Path string
	Current    bool
}

// A DetailFilter is a detail to filter by.
type DetailFilter struct {
	Label, Name, Chosen string
	Options             []string
}

var filteredDetails = []string{"event", "location", "ball", "pattern"}

// filterQuery returns what of an address is to be carried from one page of statistics to the next.
func filterQuery(address *url.URL) url.Values {
	query, kept := address.Query(), url.Values{}
	for _, name := range slices.Concat(filteredDetails, []string{"from", "to", "rules", "handicap"}) {
		if text := query.Get(name); text != "" {
			kept.Set(name, text)
		}
	}
	return kept
}

func withQuery(path string, query url.Values) string {
	return (&url.URL{Path: path, RawQuery: query.Encode()}).String()
}

// BowlerPath returns the address of a bowler's page.
func BowlerPath(id int64, query url.Values) string {
	return withQuery("/bowlers/"+strconv.FormatInt(id, 10), query)
}

func newFilters(scope *stats.Scope, address *url.URL) Filters {
	const mostOptions = 300
	query := filterQuery(address)
	f := Filters{Path: address.Path, Rules: scope.Rules.String()}
	for _, end := range []string{"from", "to"} {
		if date := query.Get(end); date != "" && record.CheckDate(date) == nil {
			f.Applied = append(f.Applied, end+" "+Day(date))
		}
	}
	used := scope.Used.Latest(mostOptions)
	for _, detail := range record.Fields {
		c := DetailFilter{Label: detail.Label, Name: detail.Name, Options: used[detail.Name]}
		if !slices.Contains(filteredDetails, c.Name) {
			continue
		}
		if query.Has(c.Name) {
			c.choose(query.Get(c.Name))
			f.Applied = append(f.Applied, c.Chosen)
		}
		if len(c.Options) > 0 {
			f.Details = append(f.Details, c)
		}
	}
	if slices.ContainsFunc(scope.Played, func(played pinfall.Rules) bool { return played != scope.Rules }) {
		for _, rules := range scope.Played {
			query.Set("rules", rules.String())
			f.RuleSets = append(f.RuleSets, Link{rules.String(), withQuery(address.Path, query), rules == scope.Rules})
		}
	}
	return f
}

// choose adds the text as an option unless it is one, so that the form always shows what was applied.
func (c *DetailFilter) choose(text string) {
	at := slices.IndexFunc(c.Options, func(option string) bool { return record.Key(option) == record.Key(text) })
	if at < 0 {
		at, c.Options = len(c.Options), append(c.Options, text)
	}
	c.Chosen = c.Options[at]
}

// Summary says what is counted, such as "tenpin · from 1 Jan 2026 · Cup".
func (f Filters) Summary() string {
	return strings.Join(append([]string{f.Rules}, f.Applied...), " · ")
}
