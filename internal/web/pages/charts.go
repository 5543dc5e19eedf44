package pages

import (
	"fmt"
	"math"
	"strconv"

	"github.com/go-analyze/charts"

	"github.com/pinfall/pinfall/internal/record"
	"github.com/pinfall/pinfall/internal/stats"
	"github.com/pinfall/pinfall/internal/view"
	"github.com/pinfall/pinfall/internal/web/route"
)

// A chart's colours are inline, so each theme has its own image.
var chartThemes = map[string]struct{ text, grid, games, average string }{
	"light": {"#566080", "#e6dfcf", "#8f9cc4", "#c2202f"},
	"dark":  {"#a3aecf", "#273154", "#5c6ca6", "#ffc24a"},
}

func chart(r *Request) error {
	draw := map[string]func(*charts.Painter, *stats.Tally) error{"trend": drawTrend, "spread": drawSpread}[r.PathValue("chart")]
	colours, known := chartThemes[r.PathValue("theme")]
	id, err := route.PathNumber(r.Request)
	if draw == nil || !known || err != nil {
		return route.ErrNoPage
	}
	filter, _, err := readFilter(r)
	if err != nil {
		return err
	}
	filter.BowlerID = id
	h, err := r.App.History(r.Context(), filter)
	if err != nil {
		return err
	}
	if len(h.Tally.Spread()) == 0 {
		return route.ErrNoPage
	}
	hex := charts.ColorFromHex
	painter := charts.NewPainter(charts.PainterOptions{
		OutputFormat: charts.ChartOutputSVG, Width: 480, Height: 250,
		Theme: charts.MakeTheme(charts.ThemeOption{
			BackgroundColor: charts.ColorTransparent, TextColor: hex(colours.text),
			AxisStrokeColor: hex(colours.grid), AxisSplitLineColor: hex(colours.grid),
			SeriesColors: []charts.Color{hex(colours.games), hex(colours.average)},
		}),
	})
	if err := draw(painter, &h.Tally); err != nil {
		return err
	}
	svg, err := painter.Bytes()
	if err != nil {
		return err
	}
	return route.WriteSVG(r.W, svg)
}

func drawTrend(p *charts.Painter, tally *stats.Tally) error {
	const most, step = 200, 50 // games that a line can show apart; pins between grid lines
	points := tally.Trend()
	first := max(len(points)-most, 0)
	var totals, averages []float64
	var labels []string
	low, high := float64(record.MaxTotal), 0.0
	for i, point := range points[first:] {
		total := float64(point.Total)
		totals, averages = append(totals, total), append(averages, point.Average)
		low, high = min(low, total, point.Average), max(high, total, point.Average)
		if point.Date == "" {
			labels = append(labels, fmt.Sprint("#", first+i+1))
		} else {
			labels = append(labels, view.Day(point.Date))
		}
	}
	low = min(math.Floor(low/step)*step, record.MaxTotal-step)
	high = max(math.Ceil(high/step)*step, low+step)

	chart := charts.NewLineChartOptionWithData([][]float64{totals, averages})
	chart.Theme, chart.Padding, chart.LineStrokeWidth = nil, charts.NewBoxEqual(10), 2.2
	chart.SeriesList[1].Symbol.Shape = charts.SymbolNone
	chart.XAxis.Labels, chart.XAxis.LabelCount, chart.XAxis.BoundaryGap = labels, min(len(labels), 2), new(len(labels) == 1)
	chart.YAxis[0] = charts.YAxisOption{ValueFormatter: wholeNumber, Min: &low, Max: &high, LabelCount: int((high-low)/step) + 1}
	return p.LineChart(chart)
}

func drawSpread(p *charts.Painter, tally *stats.Tally) error {
	const lines = 4
	var counts []float64
	var labels []string
	most := 0.0
	for _, band := range tally.Spread() {
		counts, labels = append(counts, float64(band.Games)), append(labels, strconv.Itoa(band.From))
		most = max(most, float64(band.Games))
	}
	chart := charts.NewBarChartOptionWithData([][]float64{counts})
	chart.Theme, chart.Padding, chart.BarSize = nil, charts.NewBoxEqual(10), 0.85
	chart.CategoryAxis.Labels = labels
	chart.ValueAxis = []charts.ValueAxisOption{{ValueFormatter: wholeNumber, Min: new(0.0), Max: new(math.Ceil(most/lines) * lines), LabelCount: lines + 1}}
	return p.BarChart(chart)
}

func wholeNumber(value float64) string { return strconv.Itoa(int(math.Round(value))) }
