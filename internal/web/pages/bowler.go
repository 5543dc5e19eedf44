package pages

import (
	"cmp"
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strconv"

	"github.com/pinfall/pinfall/internal/record"
	"github.com/pinfall/pinfall/internal/stats"
	"github.com/pinfall/pinfall/internal/view"
	"github.com/pinfall/pinfall/internal/web/route"
)

func bowlerPath(id int64, query url.Values) string {
	return (&url.URL{Path: fmt.Sprint("/bowlers/", id), RawQuery: query.Encode()}).String()
}

type bowlerView struct {
	record.Bowler
	Figures      stats.Figures
	Recent       stats.Point // the last of the trend
	Spread       []stats.Band
	Charts       [2]chartLinks
	Leaves, More []stats.Leave
	Games        []record.Game
	Pager        view.Pager
	Others       []record.Bowler
	ExportPath   string
}

type chartLinks struct{ Light, Dark string }

func showBowler(r *Request) error {
	var v bowlerView
	id, err := route.PathNumber(r.Request)
	if err != nil {
		return err
	}
	if v.Bowler, err = r.App.Bowler(r.Context(), id); err != nil {
		return err
	}
	if v.Others, err = r.App.Bowlers(r.Context()); err != nil {
		return err
	}
	v.Others = slices.DeleteFunc(v.Others, func(b record.Bowler) bool { return b.ID == id })
	form := url.Values{"name": {v.Name}}
	maps.Copy(form, r.Form)
	filter, handicap, badFilter := readFilter(r)
	if badFilter == nil {
		filter.BowlerID = id
		h, err := r.App.History(r.Context(), filter)
		if err != nil {
			return err
		}
		form.Set("rules", h.Rules.String())
		v.fill(r, h, handicap)
	}
	r.Problem = cmp.Or(r.Problem, badFilter)
	return r.Render(view.Page{Name: "bowler", Title: v.Name, Section: "bowlers", Form: form, View: v})
}

func (v *bowlerView) fill(r *Request, h *stats.History, handicap *stats.Handicap) {
	const leavesShown, leavesAtMost = 12, 120
	v.Figures, v.Spread = h.Tally.Figures(handicap), h.Tally.Spread()
	if trend := h.Tally.Trend(); len(trend) > 0 {
		v.Recent = trend[len(trend)-1]
	}
	leaves := v.Figures.Leaves[:min(len(v.Figures.Leaves), leavesAtMost)]
	v.Leaves, v.More = leaves[:min(len(leaves), leavesShown)], leaves[min(len(leaves), leavesShown):]

	query := r.URL.Query()
	query.Del("page")
	query.Set("rules", h.Rules.String())
	for i, name := range []string{"trend", "spread"} {
		link := func(theme string) string {
			return fmt.Sprintf("/bowlers/%d/charts/%s/%s?%s", v.ID, name, theme, query.Encode())
		}
		v.Charts[i] = chartLinks{link("light"), link("dark")}
	}
	query.Set("bowler", strconv.FormatInt(v.ID, 10))
	v.ExportPath = "/export?" + query.Encode()

	slices.Reverse(h.Games)
	slices.SortStableFunc(h.Games, func(a, b record.Game) int { return cmp.Compare(b.Date, a.Date) })
	v.Pager = view.NewPager(r.URL)
	if v.Games = h.Games[min(v.Pager.Offset, len(h.Games)):]; len(v.Games) > view.PerPage {
		v.Games = v.Games[:view.PerPage]
	} else {
		v.Pager.Older = ""
	}
}

// changeBowler renames a bowler, or merges them into another.
func changeBowler(r *Request) (string, error) {
	id, err := route.PathNumber(r.Request)
	if err != nil {
		return "", err
	}
	if r.PostForm.Has("into") {
		into, _ := strconv.ParseInt(r.PostFormValue("into"), 10, 64) // nobody has the id 0
		return bowlerPath(into, nil), record.InField("into", r.App.MergeBowlers(r.Context(), id, into))
	}
	return bowlerPath(id, nil), record.InField("name", r.App.RenameBowler(r.Context(), id, r.PostFormValue("name")))
}
