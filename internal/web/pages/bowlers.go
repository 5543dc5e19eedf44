package pages

import (
	"cmp"
	"slices"

	"github.com/pinfall/pinfall/internal/record"
	"github.com/pinfall/pinfall/internal/stats"
	"github.com/pinfall/pinfall/internal/view"
	"github.com/pinfall/pinfall/internal/web/route"
)

// readFilter reads the form that narrows statistics and exports. It leaves the rules nil if none are chosen.
func readFilter(r *Request) (record.Filter, *stats.Handicap, error) {
	f := record.Filter{From: r.FormValue("from"), To: r.FormValue("to"), Event: r.FormValue("event")}
	rules, badRules := route.ParseRules(r.FormValue("rules"))
	if r.FormValue("rules") != "" {
		f.Rules = &rules
	}
	handicap, badHandicap := stats.ParseHandicap(r.FormValue("handicap"))
	return f, handicap, cmp.Or(record.InField("rules", badRules), record.InField("from", f.Check()), record.InField("handicap", badHandicap))
}

// A bowlerColumn is a column that the table of bowlers can be sorted by.
type bowlerColumn struct {
	Name, Label string
	value       func(*stats.Figures) float64 // nil keeps the order of names
	Link, Sort  string
}

func orNone(n *int) float64 {
	if n == nil {
		return -1
	}
	return float64(*n)
}

var bowlerColumns = []bowlerColumn{
	{Name: "bowler", Label: "Bowler"},
	{Name: "average", Label: "Average", value: func(f *stats.Figures) float64 { return float64(f.Pins) / float64(f.Games) }},
	{Name: "games", Label: "Games", value: func(f *stats.Figures) float64 { return float64(f.Games) }},
	{Name: "high_game", Label: "High game", value: func(f *stats.Figures) float64 { return float64(f.HighGame) }},
	{Name: "high_series", Label: "High series", value: func(f *stats.Figures) float64 { return orNone(f.HighSeries) }},
	{Name: "strikes", Label: "Strikes", value: func(f *stats.Figures) float64 { return f.Strikes.Share() }},
	{Name: "spares", Label: "Spares", value: func(f *stats.Figures) float64 { return f.Spares.Share() }},
	{Name: "first_ball", Label: "First ball", value: func(f *stats.Figures) float64 { return f.FirstBall.Mean() }},
	{Name: "handicap", Label: "Handicap", value: func(f *stats.Figures) float64 { return orNone(f.Handicap) }},
}

type bowlerRow struct {
	stats.Figures
	Link string
}

type bowlersView struct {
	Columns []bowlerColumn
	Rows    []bowlerRow
	Others  []record.Bowler // with no finished game that the filter selects
}

func bowlerTable(r *Request) error {
	var v bowlersView
	p := view.Page{Name: "bowlers", Title: "Bowlers", Section: "bowlers", View: &v}
	filter, handicap, err := readFilter(r)
	if err != nil {
		r.Problem = err
		return r.Render(p)
	}
	all, err := r.App.Stats(r.Context(), filter, handicap)
	if err != nil {
		return err
	}
	bowlers, err := r.App.Bowlers(r.Context())
	if err != nil {
		return err
	}
	query := r.URL.Query()
	query.Del("sort")
	query.Del("reverse")
	ids := map[string]int64{}
	for _, b := range bowlers {
		ids[b.Name] = b.ID
	}
	for _, figures := range all {
		v.Rows = append(v.Rows, bowlerRow{figures, bowlerPath(ids[figures.Bowler], query)})
		delete(ids, figures.Bowler)
	}
	v.Others = slices.DeleteFunc(bowlers, func(b record.Bowler) bool { return ids[b.Name] == 0 })
	v.sort(r, handicap != nil)
	return r.Render(p)
}

// sort orders the rows by the chosen column, highest first unless reversed, and links each heading.
func (v *bowlersView) sort(r *Request, withHandicap bool) {
	chosen, reverse := cmp.Or(r.FormValue("sort"), "bowler"), r.Form.Has("reverse")
	for _, c := range bowlerColumns {
		if c.Name == "handicap" && !withHandicap {
			continue
		}
		query := r.URL.Query()
		query.Set("sort", c.Name)
		query.Del("reverse")
		if c.Name == chosen {
			if c.value != nil {
				slices.SortStableFunc(v.Rows, func(a, b bowlerRow) int { return cmp.Compare(c.value(&b.Figures), c.value(&a.Figures)) })
			}
			if reverse {
				slices.Reverse(v.Rows)
			} else {
				query.Set("reverse", "1")
			}
			if c.Sort = "ascending"; (c.value != nil) != reverse {
				c.Sort = "descending"
			}
		}
		c.Link = "/bowlers?" + query.Encode()
		v.Columns = append(v.Columns, c)
	}
}
