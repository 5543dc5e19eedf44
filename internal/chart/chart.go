// Package chart draws line and bar charts as SVG, to stand in a page or alone.
package chart

import (
	"cmp"
	"context"
	"fmt"
	"html"
	"io"
	"strings"
)

// A Chart has a value of each series at each label.
type Chart struct {
	Title    string   // says what it shows, for those who cannot see it
	Labels   []string // along the bottom, where those that do not fit are left out
	Series   []Series // later ones are drawn over earlier ones
	FromZero bool     // the scale of a line chart starts at 0, as a bar chart's always does
	Theme    Theme    // the zero value takes the colours of the page around it
}

// A Series is one line, or one set of bars.
type Series struct {
	Values []float64
	Accent bool // it is what the chart is about
	Dots   bool // each value on a line is marked
}

// An SVG is a chart as it is drawn, with its texts escaped.
type SVG string

// Render makes it a part that a page can hold.
func (s SVG) Render(_ context.Context, w io.Writer) error {
	_, err := io.WriteString(w, string(s))
	return err
}

// A Theme is a chart's colours, as CSS writes them.
type Theme struct{ Text, Grid, Plain, Accent string }

// Themes for a chart that is an image of its own.
var (
	Light = Theme{"#566080", "#d8cdb6", "#8b8370", "#b81c2b"}
	Dark  = Theme{"#a9b4d6", "#34416f", "#6674a6", "#ffc24a"}
)

var ofThePage = Theme{"var(--muted)", "var(--line)", "var(--edge)", "var(--accent)"}

// The drawing's size and the edges of its plot, in its own units. It is as wide
// as a phone, so that its text is legible there.
const (
	width, height = 400, 220
	left, right   = 40, 392
	top, bottom   = 12, 192
	fontSize      = 13
	letterWidth   = 7.5 // a generous guess
)

// Lines draws each series as a line.
func (c Chart) Lines() SVG {
	d := c.begin(c.FromZero)
	d.drawLines(c.Series)
	return d.end()
}

// Percents draws lines on a scale from 0 to 100, and rings one value of the last.
// Its labels are few among many values, so each that is not empty is drawn.
func (c Chart) Percents(ringed int) SVG {
	frame := Chart{Title: c.Title, Theme: c.Theme, Labels: make([]string, len(c.Labels)), Series: []Series{{Values: []float64{0, 100}}}}
	d := frame.begin(true)
	for i, label := range c.Labels {
		if label != "" {
			d.printf(`<text x="%.1f" y="%d">%s</text>`, d.x(i), height-8, html.EscapeString(label))
		}
	}
	d.drawLines(c.Series)
	last := c.Series[len(c.Series)-1]
	d.printf(`<circle cx="%.1f" cy="%.1f" r="7" fill="none" stroke="%s" stroke-width="2"/>`, d.x(ringed), d.y(last.Values[ringed]), d.theme.Text)
	return d.end()
}

func (d *drawing) drawLines(series []Series) {
	for _, s := range series {
		d.printf(`<polyline fill="none" stroke="%s" stroke-width="%g" stroke-linejoin="round" points="`, d.colour(s), lineWidth(s))
		for i, value := range s.Values {
			d.printf("%.1f,%.1f ", d.x(i), d.y(value))
		}
		d.printf(`"/><g fill="%s">`, d.colour(s))
		for i, value := range s.Values {
			if s.Dots || len(s.Values) == 1 {
				d.printf(`<circle cx="%.1f" cy="%.1f" r="%.1f"/>`, d.x(i), d.y(value), min(3.5, 1+d.slot/4))
			}
		}
		d.printf("</g>")
	}
}

func lineWidth(s Series) float64 {
	if s.Accent {
		return 2.5
	}
	return 1.25
}

// Bars draws each series as bars, side by side at each label.
func (c Chart) Bars() SVG {
	d := c.begin(true)
	group := min(0.85*d.slot, 60)
	bar := group / float64(len(c.Series))
	for n, s := range c.Series {
		d.printf(`<g fill="%s">`, d.colour(s))
		for i, value := range s.Values {
			from, to := d.y(max(value, 0)), d.y(min(value, 0))
			d.printf(`<rect x="%.1f" y="%.1f" width="%.1f" height="%.1f" rx="2"/>`, d.x(i)-group/2+float64(n)*bar, from, bar, to-from)
		}
		d.printf("</g>")
	}
	return d.end()
}

// A drawing is a chart being written.
type drawing struct {
	svg   strings.Builder
	theme Theme
	scale scale
	slot  float64 // the width that each label has
}

// begin draws all that is behind the series.
func (c Chart) begin(fromZero bool) *drawing {
	slots := max(len(c.Labels), 1)
	for _, s := range c.Series {
		slots = max(slots, len(s.Values))
	}
	d := &drawing{theme: cmp.Or(c.Theme, ofThePage), scale: newScale(c.Series, fromZero), slot: (right - left) / float64(slots)}
	d.printf(`<svg xmlns="http://www.w3.org/2000/svg" class="chart" viewBox="0 0 %d %d" role="img" aria-label="%s" `+
		`font-family="Inter, system-ui, sans-serif" font-size="%d" fill="%s">`, width, height, html.EscapeString(c.Title), fontSize, d.theme.Text)
	for value := d.scale.low; value <= d.scale.high; value += d.scale.step {
		y := d.y(float64(value))
		d.printf(`<path d="M%d %.1fH%d" stroke="%s"/><text x="%d" y="%.1f" text-anchor="end">%d</text>`, left, y, right, d.theme.Grid, left-6, y+4, value)
	}
	d.drawLabels(c.Labels)
	return d
}

// drawLabels draws evenly spaced labels, as many as fit.
func (d *drawing) drawLabels(labels []string) {
	room := 0.0
	for _, label := range labels {
		room = max(room, letterWidth*float64(len([]rune(label))))
	}
	free := 0.0 // where the last label ended
	for i := 0; i < len(labels); i += 1 + int((room+letterWidth)/d.slot) {
		x := min(max(d.x(i), room/2), width-room/2)
		if x-room/2 >= free && labels[i] != "" {
			d.printf(`<text x="%.1f" y="%d" text-anchor="middle">%s</text>`, x, height-8, html.EscapeString(labels[i]))
			free = x + room/2
		}
	}
}

func (d *drawing) end() SVG {
	d.printf("</svg>")
	return SVG(d.svg.String())
}

func (d *drawing) printf(format string, args ...any) { fmt.Fprintf(&d.svg, format, args...) }

func (d *drawing) x(i int) float64 { return left + (float64(i)+0.5)*d.slot }

func (d *drawing) y(value float64) float64 { return bottom - d.scale.share(value)*(bottom-top) }

func (d *drawing) colour(s Series) string {
	if s.Accent {
		return d.theme.Accent
	}
	return d.theme.Plain
}
