package view

import (
	"cmp"
	"maps"
	"net/url"
	"slices"
	"strings"

	"github.com/pinfall/pinfall/internal/record"
	"github.com/pinfall/pinfall/internal/stats"
)

// A BowlerTable is a page of everyone's figures.
type BowlerTable struct {
	Filters    Filters
	Notices    Notices
	Empty      bool       // nobody has bowled
	Searchable bool       // there are too many to take in at a glance, or a search is on
	Kept       url.Values // by a search
	Columns    []BowlerColumn
	Rows       List[BowlerRow]
	OtherRules SomeBowlers
	Uncounted  SomeBowlers
}

// A BowlerRow is one bowler's figures, with the address of their page.
type BowlerRow struct {
	*stats.Figures
	Path string
}

// A BowlerColumn is a heading that sorts the table.
type BowlerColumn struct {
	Name, Label string
	value       func(*stats.Figures) float64 // nil keeps the order of names
	Path, Sort  string
}

// SomeBowlers are the first of those who are not in the table.
type SomeBowlers struct {
	Links []Link
	More  int
}

func (s *SomeBowlers) add(text string, id int64, query url.Values) {
	const most = 40
	if len(s.Links) == most {
		s.More++
		return
	}
	s.Links = append(s.Links, Link{Text: text, Path: BowlerPath(id, query)})
}

func orNone(n *int) float64 {
	if n == nil {
		return -1
	}
	return float64(*n)
}

var bowlerColumns = []BowlerColumn{
	{Name: "bowler", Label: "Bowler"},
	{Name: "average", Label: "Average", value: func(f *stats.Figures) float64 { return float64(f.Pins) / float64(max(f.Games, 1)) }},
	{Name: "games", Label: "Games", value: func(f *stats.Figures) float64 { return float64(f.Games) }},
	{Name: "high_game", Label: "High game", value: func(f *stats.Figures) float64 { return float64(f.HighGame) }},
	{Name: "high_series", Label: "High series", value: func(f *stats.Figures) float64 { return orNone(f.HighSeries) }},
	{Name: "strikes", Label: "Strikes", value: func(f *stats.Figures) float64 { return f.Strikes.Share() }},
	{Name: "spares", Label: "Spares", value: func(f *stats.Figures) float64 { return f.Spares.Share() }},
	{Name: "first_ball", Label: "First ball", value: func(f *stats.Figures) float64 { return f.FirstBall.Mean() }},
	{Name: "handicap", Label: "Handicap", value: func(f *stats.Figures) float64 { return orNone(f.Handicap) }},
}

// NewBowlerTable searches, sorts and pages a roster as an address asks.
func NewBowlerTable(roster *stats.Roster, address *url.URL) *BowlerTable {
	t := &BowlerTable{Filters: newFilters(&roster.Scope, address), Notices: NewNotices(address), Empty: len(roster.Played) == 0}
	search, query := address.Query().Get("q"), filterQuery(address)
	t.Searchable = search != "" || len(roster.Counted)+len(roster.OtherRules)+len(roster.Uncounted) > 8
	t.Kept = maps.Clone(query)
	sought := nameSearch(search)
	for _, b := range roster.Uncounted {
		if sought(b.Name) {
			t.Uncounted.add(b.Name, b.ID, nil)
		}
	}
	for _, f := range roster.OtherRules {
		if sought(f.Bowler) {
			query.Set("rules", f.Rules.String())
			t.OtherRules.add(f.Bowler+" · "+f.Rules.String(), f.BowlerID, query)
		}
	}
	var rows []BowlerRow
	for i, f := range roster.Counted {
		if sought(f.Bowler) {
			rows = append(rows, BowlerRow{Figures: &roster.Counted[i]})
		}
	}
	t.sort(rows, address)
	t.Rows = pageOf(rows, address, listing{50, "page", "table", [2]string{"Previous", "Next"}})
	query.Set("rules", roster.Rules.String())
	for i, row := range t.Rows.Items {
		t.Rows.Items[i].Path = BowlerPath(row.BowlerID, query)
	}
	return t
}

// nameSearch returns a test for the names that a text finds. With commas it may seek several bowlers.
func nameSearch(text string) func(name string) bool {
	var searches []record.Search
	for part := range strings.SplitSeq(text, ",") {
		if search := record.NewSearch(part); len(search) > 0 {
			searches = append(searches, search)
		}
	}
	return func(name string) bool {
		return searches == nil || slices.ContainsFunc(searches, func(s record.Search) bool { return s.Finds("", name) })
	}
}

// sort orders the rows by the chosen column, highest first unless reversed, and links each heading.
func (t *BowlerTable) sort(rows []BowlerRow, address *url.URL) {
	asked, kept := address.Query(), filterQuery(address)
	if asked.Get("q") != "" {
		kept.Set("q", asked.Get("q"))
	}
	for _, c := range bowlerColumns {
		if c.Name == "handicap" && !kept.Has("handicap") {
			continue
		}
		query := maps.Clone(kept)
		query.Set("sort", c.Name)
		if reverse := asked.Has("reverse"); c.Name == cmp.Or(asked.Get("sort"), "bowler") {
			if c.value != nil {
				slices.SortStableFunc(rows, func(a, b BowlerRow) int { return cmp.Compare(c.value(b.Figures), c.value(a.Figures)) })
			}
			if reverse {
				slices.Reverse(rows)
			} else {
				query.Set("reverse", "1")
			}
			if c.Sort = "ascending"; (c.value != nil) != reverse {
				c.Sort = "descending"
			}
		}
		c.Path = withQuery(address.Path, query)
		t.Columns = append(t.Columns, c)
	}
}
