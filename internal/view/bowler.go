package view

import (
	"cmp"
	"net/url"
	"slices"
	"strconv"
	"time"

	"github.com/pinfall/pinfall/internal/chart"
	"github.com/pinfall/pinfall/internal/record"
	"github.com/pinfall/pinfall/internal/stats"
)

// A BowlerPage is one bowler's history.
type BowlerPage struct {
	record.Bowler
	Filters Filters
	Notices Notices
	Figures stats.Figures

	Trend, Spread chart.Chart
	Recent        stats.Point // the last of the trend
	Bands         []stats.Band

	Comparisons         []Comparison
	Nights              List[stats.Night]
	Leaves, RarerLeaves []stats.Leave
	Games               List[record.Game]
	ExportPath          string
	Known               []record.Bowler // to merge into
}

// A Comparison sets a bowler's groups of games side by side.
type Comparison struct {
	Title, Heading string
	Rows           []ComparedGroup
	More           int // groups with fewer games, which are left out
}

// A ComparedGroup has a Path if a filter can show it alone.
type ComparedGroup struct {
	stats.Figures
	Name, Path string
	Verdict    string // "higher" or "lower", unless it could be luck
}

// NewBowlerPage lays out a history, with the pages of its lists that an address asks for.
func NewBowlerPage(h *stats.History, handicap *stats.Handicap, address *url.URL) *BowlerPage {
	const leavesShown, leavesAtMost = 12, 120
	p := &BowlerPage{
		Bowler: h.Bowler, Filters: newFilters(&h.Scope, address), Notices: NewNotices(address), Figures: h.Figures(handicap),
		Bands: h.Spread(),
	}
	if trend := h.Trend(); len(trend) > 0 {
		p.Trend, p.Spread, p.Recent = TrendChart(trend), SpreadChart(p.Bands), trend[len(trend)-1]
	}
	leaves := p.Figures.Leaves[:min(len(p.Figures.Leaves), leavesAtMost)]
	p.Leaves, p.RarerLeaves = leaves[:min(len(leaves), leavesShown)], leaves[min(len(leaves), leavesShown):]

	p.compare(h, stats.ByBall, "By ball", "Ball", address)
	p.compare(h, stats.ByPattern, "By oil pattern", "Pattern", address)
	p.compare(h, stats.ByLocation, "By place", "Place", address)
	p.compare(h, stats.ByLane, "By lane", "Lane", address)
	p.compare(h, stats.ByGame, "By game of the night", "Game", address)

	nights := slices.DeleteFunc(h.Nights(), func(n stats.Night) bool { return !n.Dated() })
	slices.Reverse(nights)
	p.Nights = pageOf(nights, address, listing{10, "nights", "nights", newerOlder})
	p.Games = pageOf(newestFirst(h.Games), address, listing{PerPage, "page", "games", newerOlder})

	query := filterQuery(address)
	query.Set("rules", h.Rules.String())
	query.Set("bowler", strconv.FormatInt(p.ID, 10))
	p.ExportPath = withQuery("/export", query)
	return p
}

func newestFirst(stored []record.Game) []record.Game {
	games := slices.Clone(stored)
	slices.Reverse(games)
	slices.SortStableFunc(games, func(a, b record.Game) int { return cmp.Or(cmp.Compare(b.Date, a.Date), b.Week-a.Week) })
	return games
}

// compare adds a table, unless no game has the detail.
func (p *BowlerPage) compare(h *stats.History, by stats.Grouping, title, heading string, address *url.URL) {
	const mostRows = 25
	c, groups := Comparison{Title: title, Heading: heading}, h.By(by)
	if len(groups) == 0 {
		return
	}
	for _, f := range mostPlayed(groups, mostRows) {
		row := ComparedGroup{Figures: f, Name: *f.Group, Verdict: verdict(f, p.Figures)}
		if query := filterQuery(address); row.Name != "" && slices.Contains(filteredDetails, string(by)) {
			query.Set("rules", h.Rules.String())
			query.Set(string(by), row.Name)
			row.Path = BowlerPath(p.ID, query)
		}
		c.Rows = append(c.Rows, row)
	}
	if c.Rows[0].Name == "" {
		c.Rows[0].Name = "Not given"
		c.Rows = append(c.Rows[1:], c.Rows[0])
	}
	c.More = len(groups) - len(c.Rows)
	p.Comparisons = append(p.Comparisons, c)
}

// mostPlayed returns so many of the groups with the most games, in the order that they had.
func mostPlayed(groups []stats.Figures, most int) []stats.Figures {
	order := make([]int, len(groups))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return groups[b].Games - groups[a].Games })
	var kept []stats.Figures
	for _, i := range slices.Sorted(slices.Values(order[:min(most, len(order))])) {
		kept = append(kept, groups[i])
	}
	return kept
}

// TrendChart draws the last games' scores under their moving average.
func TrendChart(points []stats.Point) chart.Chart {
	const most = 200 // games that a line can show apart
	games, average := chart.Series{Dots: true}, chart.Series{Accent: true}
	c := chart.Chart{Title: "Each game's score and the moving average"}
	for i := max(len(points)-most, 0); i < len(points); i++ {
		games.Values, average.Values = append(games.Values, float64(points[i].Total)), append(average.Values, points[i].Average)
		label := "#" + strconv.Itoa(i+1)
		if day, err := time.Parse(time.DateOnly, points[i].Date); err == nil {
			label = day.Format("2 Jan ’06")
		}
		c.Labels = append(c.Labels, label)
	}
	c.Series = []chart.Series{games, average}
	return c
}

// SpreadChart has a bar for each band of scores.
func SpreadChart(bands []stats.Band) chart.Chart {
	c := chart.Chart{Title: "Games in each band of twenty pins", Series: []chart.Series{{Accent: true}}}
	for _, band := range bands {
		c.Labels, c.Series[0].Values = append(c.Labels, strconv.Itoa(band.From)), append(c.Series[0].Values, float64(band.Games))
	}
	return c
}
