package leagues

import (
	"fmt"
	"net/url"
	"slices"
	"strconv"

	"github.com/pinfall/pinfall/internal/league"
	"github.com/pinfall/pinfall/internal/view/secretary"
	"github.com/pinfall/pinfall/internal/web/pages"
)

func scheduleForm(l *league.League) url.Values {
	plan := l.RestOfSeason()
	return url.Values{
		"from": {strconv.Itoa(plan.From)}, "to": {strconv.Itoa(plan.To)}, "date": {plan.Date}, "lane": {strconv.Itoa(plan.Lane)},
		"position_rounds": {listOfWeeks(plan.PositionRounds)}, "splits": {listOfWeeks(l.Splits)},
	}
}

func showSchedule(r *pages.Request) error {
	d, err := openDesk(r, "schedule")
	if err != nil {
		return err
	}
	return d.show("Schedule", scheduleForm(d.League.League), secretary.Schedule{Desk: d.Desk, Teams: d.Teams, Weeks: secretary.WeekLines(d.Season())})
}

func readSchedule(r *pages.Request, l *league.League) error {
	f := &fields{Request: r}
	draw, err := league.ParseDraw(f.text("draw"), len(l.Teams))
	f.blame("draw", err)
	plan := league.Plan{
		From: f.required("from"), To: f.required("to"), Date: f.text("date"), Lane: f.required("lane"),
		PositionRounds: f.weeks("position_rounds"), Draw: draw,
	}
	if l.Splits = f.weeks("splits"); f.err != nil {
		return f.err
	}
	return l.Schedule(plan)
}

func replaceSchedule(r *pages.Request) (string, error) {
	return change(r, leaguePath(r)+"/schedule", func(l *league.League) error {
		now := scheduleForm(l)
		now["from"], now["date"] = r.PostForm["from"], r.PostForm["date"] // they say which weeks are meant
		if err := r.CatchUp(now); err != nil {
			return err
		}
		return readSchedule(r, l)
	})
}

// weekForm returns the fields of a week's plan, and the numbers of its rows of lanes.
func weekForm(l *league.League, w *league.Week) (form url.Values, rows []int) {
	form = url.Values{
		"date": {w.Date}, "status": {string(w.Status)},
		"position_round": {tick(w.PositionRound)}, "roll_off": {tick(w.RollOff)}, "split": {tick(slices.Contains(l.Splits, w.Number))},
	}
	rows, lane := secretary.Numbers(max(len(w.Matches)+1, (len(l.Teams)+1)/2)), l.FirstLane()
	for i, row := range rows {
		if i < len(w.Matches) {
			lane = w.Matches[i].Lane
			for n, side := range w.Matches[i].Sides {
				form.Set(fmt.Sprintf("team%d-%d", row, n), side.Team)
			}
		}
		form.Set(fmt.Sprint("lane", row), strconv.Itoa(lane))
		lane += 2
	}
	return form, rows
}

func showWeekPlan(r *pages.Request) error {
	d, w, err := openWeek(r, "schedule")
	if err != nil {
		return err
	}
	form, rows := weekForm(d.League.League, w)
	if r.PostForm.Has("status") {
		form = r.PostForm // in which a box that is not ticked is missing
	}
	return d.show(fmt.Sprint("Week ", w.Number), form, secretary.WeekPlan{Desk: d.Desk, Week: w, Teams: d.Teams, Rows: rows})
}

func saveWeekPlan(r *pages.Request) (string, error) {
	return change(r, leaguePath(r)+"/schedule", func(l *league.League) error {
		w, err := l.Week(pathNumber(r, "week"))
		if err != nil {
			return err
		}
		now, _ := weekForm(l, w)
		if err := r.CatchUp(now); err != nil {
			return err
		}
		f := &fields{Request: r}
		if status := league.Status(f.text("status")); status != league.Postponed {
			w.Date, w.Status = f.text("date"), status
		} else if err := w.Postpone(f.text("date")); err != nil {
			return err
		}
		w.PositionRound, w.RollOff = f.text("position_round") != "", f.text("roll_off") != ""
		if l.Splits = slices.DeleteFunc(l.Splits, func(week int) bool { return week == w.Number }); f.text("split") != "" {
			l.Splits = append(l.Splits, w.Number)
		}
		if w.PositionRound && !w.Begun() {
			return w.Rearrange(nil)
		}
		return w.Rearrange(readMatches(f))
	})
}

func readMatches(f *fields) (matches []league.Match) {
	for row := 1; f.PostForm.Has(fmt.Sprint("lane", row)); row++ {
		var m league.Match
		for side := range 2 {
			if team := f.text(fmt.Sprintf("team%d-%d", row, side)); team != "" {
				m.Sides = append(m.Sides, league.Side{Team: team})
			}
		}
		if m.Sides != nil {
			m.Lane, _ = strconv.Atoi(f.text(fmt.Sprint("lane", row))) // what is no lane is refused with the rest
			matches = append(matches, m)
		}
	}
	return matches
}

func pushBack(r *pages.Request) (string, error) {
	return change(r, leaguePath(r)+"/schedule", func(l *league.League) error { return l.PushBack(pathNumber(r, "week")) })
}
