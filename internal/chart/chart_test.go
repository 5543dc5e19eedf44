package chart

import (
	"encoding/xml"
	"slices"
	"strings"
	"testing"
)

func TestScalesAreRoundAndHoldEveryValue(t *testing.T) {
	for want, values := range map[scale][]float64{
		{100, 300, 50}: {131, 300}, {150, 200, 10}: {151.5, 193}, {200, 201, 1}: {200}, {0, 1, 1}: nil, {-4, 4, 2}: {-3, 3},
	} {
		if got := newScale([]Series{{Values: values}}, false); got != want {
			t.Errorf("%v: %v, want %v", values, got, want)
		}
	}
}

type picture struct {
	Title string   `xml:"aria-label,attr"`
	Texts []string `xml:"text"`
	Line  struct {
		Points string `xml:"points,attr"`
	} `xml:"polyline"`
	Bars []struct {
		Height float64 `xml:"height,attr"`
	} `xml:"g>rect"`
}

func look[SVG ~string](t *testing.T, svg SVG) (p picture) {
	t.Helper()
	if err := xml.Unmarshal([]byte(svg), &p); err != nil {
		t.Fatalf("%v in %s", err, svg)
	}
	return p
}

func TestValuesAreDrawnToScaleAndTextStaysText(t *testing.T) {
	c := Chart{Title: `"A" & <B>`, Labels: []string{"<1>", "2"}, Series: []Series{{Values: []float64{2, 4}}}}
	bars := look(t, c.Bars())
	if bars.Title != c.Title || strings.Join(bars.Texts, " ") != "0 1 2 3 4 <1> 2" || bars.Bars[0].Height != 90 || bars.Bars[1].Height != 180 {
		t.Errorf("%+v", bars)
	}
	if got := look(t, c.Lines()).Line.Points; got != "128.0,192.0 304.0,12.0 " {
		t.Error(got)
	}
}

func TestLabelsThatDoNotFitAreLeftOut(t *testing.T) {
	c := Chart{Labels: slices.Repeat([]string{"14 Mar 2026"}, 200)}
	if dates := strings.Count(string(c.Lines()), "Mar"); dates < 2 || dates > 4 {
		t.Errorf("%d labels", dates)
	}
	if got := look(t, Chart{}.Bars()).Texts; !slices.Equal(got, []string{"0", "1"}) {
		t.Errorf("an empty chart has %q", got)
	}
}
