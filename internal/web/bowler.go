package web

import (
	"cmp"
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strconv"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/match"
	"github.com/pinfall/pinfall/internal/record"
	"github.com/pinfall/pinfall/internal/stats"
)

func bowlerPath(id int64, query url.Values) string {
	return (&url.URL{Path: fmt.Sprint("/bowlers/", id), RawQuery: query.Encode()}).String()
}

// A history is the games of one bowler that a request selects, under one rule set.
type history struct {
	rules pinfall.Rules
	games []record.Game
	tally stats.Tally
}

// readHistory chooses, if the filter does not, the first rule set that the bowler has played.
func (s *Server) readHistory(r *http.Request, bowlerID int64, filter record.Filter) (*history, error) {
	filter.BowlerID = bowlerID
	byRules := map[pinfall.Rules][]record.Game{}
	for g, err := range s.store.Games(r.Context(), filter) {
		if err != nil {
			return nil, err
		}
		byRules[g.Balls.Rules()] = append(byRules[g.Balls.Rules()], *g)
	}
	h := &history{rules: *cmp.Or(filter.Rules, new(pinfall.Tenpin))}
	for _, rules := range slices.Backward(pinfall.AllRules()) {
		if byRules[rules] != nil {
			h.rules, h.games = rules, byRules[rules]
		}
	}
	for i := range h.games {
		h.tally.Add(&h.games[i])
	}
	return h, nil
}

type bowlerView struct {
	match.Bowler
	Figures      stats.Figures
	Recent       stats.Point // the last of the trend
	Spread       []stats.Band
	Charts       [2]chartLinks
	Leaves, More []stats.Leave
	Games        []record.Game
	Pager        pager
	Others       []match.Bowler
	ExportPath   string
}

type chartLinks struct{ Light, Dark string }

func (s *Server) bowlerPage(w http.ResponseWriter, r *http.Request) error {
	return s.showBowler(w, r, nil)
}

func (s *Server) showBowler(w http.ResponseWriter, r *http.Request, problem error) error {
	var view bowlerView
	id, err := pathNumber(r)
	if err != nil {
		return err
	}
	if view.Bowler, err = s.store.Bowler(r.Context(), id); err != nil {
		return err
	}
	if view.Others, err = s.store.Bowlers(r.Context()); err != nil {
		return err
	}
	view.Others = slices.DeleteFunc(view.Others, func(b match.Bowler) bool { return b.ID == id })
	form := url.Values{"name": {view.Name}}
	maps.Copy(form, r.Form)
	filter, handicap, badFilter := readFilter(r)
	if badFilter == nil {
		h, err := s.readHistory(r, id, filter)
		if err != nil {
			return err
		}
		form.Set("rules", h.rules.String())
		view.fill(r, h, handicap)
	}
	return s.render(w, r, page{Name: "bowler", Title: view.Name, Section: "bowlers", Problem: cmp.Or(problem, badFilter), Form: form, View: view})
}

func (v *bowlerView) fill(r *http.Request, h *history, handicap *stats.Handicap) {
	const leavesShown, leavesAtMost = 12, 120
	v.Figures, v.Spread = h.tally.Figures(handicap), h.tally.Spread()
	if trend := h.tally.Trend(); len(trend) > 0 {
		v.Recent = trend[len(trend)-1]
	}
	leaves := v.Figures.Leaves[:min(len(v.Figures.Leaves), leavesAtMost)]
	v.Leaves, v.More = leaves[:min(len(leaves), leavesShown)], leaves[min(len(leaves), leavesShown):]

	query := r.URL.Query()
	query.Del("page")
	query.Set("rules", h.rules.String())
	for i, name := range []string{"trend", "spread"} {
		link := func(theme string) string {
			return fmt.Sprintf("/bowlers/%d/charts/%s/%s?%s", v.ID, name, theme, query.Encode())
		}
		v.Charts[i] = chartLinks{link("light"), link("dark")}
	}
	query.Set("bowler", strconv.FormatInt(v.ID, 10))
	v.ExportPath = "/export?" + query.Encode()

	slices.Reverse(h.games)
	slices.SortStableFunc(h.games, func(a, b record.Game) int { return cmp.Compare(b.Date, a.Date) })
	v.Pager = newPager(r)
	if v.Games = h.games[min(v.Pager.Offset, len(h.games)):]; len(v.Games) > perPage {
		v.Games = v.Games[:perPage]
	} else {
		v.Pager.Older = ""
	}
}

// changeBowler renames a bowler, or merges them into another.
func (s *Server) changeBowler(w http.ResponseWriter, r *http.Request) error {
	id, err := pathNumber(r)
	if err != nil {
		return err
	}
	if r.PostForm.Has("into") {
		into, _ := strconv.ParseInt(r.PostFormValue("into"), 10, 64) // nobody has the id 0
		err, id = inField("into", s.store.MergeBowlers(r.Context(), id, into)), into
	} else {
		err = inField("name", s.store.RenameBowler(r.Context(), id, r.PostFormValue("name")))
	}
	if err != nil {
		return s.showBowler(w, r, err)
	}
	s.announce("")
	return seeOther(w, r, bowlerPath(id, nil))
}
