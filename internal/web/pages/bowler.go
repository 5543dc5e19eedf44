package pages

import (
	"cmp"
	"errors"
	"maps"
	"net/url"
	"slices"
	"strconv"

	"github.com/pinfall/pinfall/internal/app"
	"github.com/pinfall/pinfall/internal/chart"
	"github.com/pinfall/pinfall/internal/record"
	"github.com/pinfall/pinfall/internal/stats"
	"github.com/pinfall/pinfall/internal/view"
	"github.com/pinfall/pinfall/internal/web/route"
)

// history returns the games of the bowler in the path.
func (r *Request) history(filter record.Filter) (_ *stats.History, err error) {
	if filter.BowlerID, err = route.PathNumber(r.Request); err != nil {
		return nil, err
	}
	return r.App.History(r.Context(), filter)
}

func showBowler(r *Request) error {
	filter, handicap, badFilter := readFilter(r)
	h, err := r.history(filter)
	if err != nil {
		return err
	}
	address := *r.URL
	address.Path = view.BowlerPath(h.Bowler.ID, nil) // a form below it may be what shows the page
	v := view.NewBowlerPage(h, handicap, &address)
	if badFilter != nil {
		v = &view.BowlerPage{Bowler: v.Bowler, Filters: v.Filters}
	}
	known, noNames := r.App.Known(r.Context())
	_, noAdded := r.noteAdded(&v.Notices)
	doubts, noDoubts := r.App.Doubts(r.Context(), v.ID)
	twins, noTwins := r.App.Namesakes(r.Context(), v.Bowler)
	if err := cmp.Or(noNames, noAdded, noDoubts, noTwins); err != nil {
		return err
	}
	v.Notices.Doubts, v.Notices.Twins = doubts, twins
	v.Known = slices.DeleteFunc(known, v.Is)
	form := r.URL.Query()
	maps.Copy(form, bowlerForm(v.Bowler))
	r.Problem = cmp.Or(r.Problem, badFilter)
	return r.Render(view.Page{Title: v.Name, Section: "bowlers", Form: form}, v)
}

// showChart draws one of a bowler's charts as an image of its own.
func showChart(r *Request) error {
	filter, _, badFilter := readFilter(r)
	h, err := r.history(filter)
	if err := cmp.Or(err, badFilter); err != nil {
		return err
	}
	trend, spread := view.TrendChart(h.Trend()), view.SpreadChart(h.Spread())
	theme, known := map[string]chart.Theme{"light": chart.Light, "dark": chart.Dark}[r.PathValue("theme")]
	trend.Theme, spread.Theme = theme, theme
	switch name := r.PathValue("chart"); {
	case !known || len(trend.Labels) == 0:
	case name == "trend":
		return route.WriteSVG(r.W, []byte(trend.Lines()))
	case name == "spread":
		return route.WriteSVG(r.W, []byte(spread.Bars()))
	}
	return route.ErrNoPage
}

// changeBowler changes a bowler's name or member number, or merges them into another.
func changeBowler(r *Request) (string, error) {
	id, err := route.PathNumber(r.Request)
	if err != nil {
		return "", err
	}
	if r.PostForm.Has("name") {
		return view.BowlerPath(id, nil), describeBowler(r, id)
	}
	into, err := mergeTarget(r)
	joined := 0
	if err == nil {
		joined, err = r.App.MergeBowlers(r.Context(), id, into)
	}
	return view.BowlerPath(into, url.Values{"joined": {strconv.Itoa(joined)}}), record.InField("into_name", err)
}

func bowlerForm(b record.Bowler) url.Values {
	return url.Values{"name": {b.Name}, "member": {b.Member}}
}

func describeBowler(r *Request, id int64) error {
	b, err := r.App.Bowler(r.Context(), id)
	if err == nil {
		err = r.CatchUp(bowlerForm(b))
	}
	if r.PostForm.Has("member") {
		b.Member = r.PostFormValue("member")
	}
	if err == nil {
		_, err = r.App.ChangeBowler(r.Context(), id, new(r.PostFormValue("name")), &b.Member)
	}
	return err
}

// mergeTarget returns the id of the bowler that a form gives by id or by name.
func mergeTarget(r *Request) (int64, error) {
	if id, err := strconv.ParseInt(r.PostFormValue("into"), 10, 64); err == nil {
		return id, nil
	}
	into, err := r.App.BowlerNamed(r.Context(), r.PostFormValue("into_name"))
	if errors.Is(err, app.ErrNotFound) {
		err = record.Invalidf("no bowler is named %.40q: give the name of one who has games", r.PostFormValue("into_name"))
	}
	return into.ID, err
}
