package leagues

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"github.com/pinfall/pinfall/internal/app/leagues"
	"github.com/pinfall/pinfall/internal/league"
	"github.com/pinfall/pinfall/internal/record"
	"github.com/pinfall/pinfall/internal/view"
	"github.com/pinfall/pinfall/internal/view/secretary"
	"github.com/pinfall/pinfall/internal/web/pages"
	"github.com/pinfall/pinfall/internal/web/route"
)

func showGrid(r *pages.Request) error {
	d, w, err := openWeek(r, "week")
	if err != nil {
		return err
	}
	before := d.Before(w)
	grid, form := secretary.NewGrid(before, w)
	sent := r.PostForm.Has("lane")
	_, stale := errors.AsType[record.Stale](r.Problem)
	sheets := before.ScoreSheets(w)
	for i, saved := range sheets {
		typed, err := readSheet(r, saved.Lane)
		if !sent || err == nil && (!typed.SameTeams(saved) || typed.Untouched()) {
			secretary.DropPair(r.PostForm, saved.Lane) // what is saved is newer
			continue
		}
		if stale && err == nil {
			if merged, clashes, err := typed.Over(before, w); err == nil && clashes != nil {
				grid.Pairs[i].Conflicts = clashes
				secretary.Retype(r.PostForm, merged, saved)
			}
		}
		secretary.DropPair(form, saved.Lane)
		secretary.DropPair(grid.Figures, saved.Lane)
	}
	maps.Copy(form, r.PostForm)
	grid.TakeRows(form)
	if err := d.narrowToRole(grid, sheets); err != nil {
		return err
	}
	if d.Desk.Saved != nil {
		d.noteHowItStands(w)
	}
	return d.show(fmt.Sprint("Week ", w.Number), form, secretary.GridPage{Desk: d.Desk, Grid: grid, Sent: sent})
}

func (d *desk) noteHowItStands(w *league.Week) {
	season, _ := d.After(w.Number) // which is one of its weeks
	if d.Form.Has("confirmed") {
		d.note("The captains’ scores are confirmed, and closed to them.")
	}
	switch lanes := secretary.Unfinished(season.Night()); {
	case !w.Scored():
		d.note("Week %d has no scores yet. Its score sheets have these lineups.", w.Number)
	case !d.Role.Secretary:
		d.note("These scores count in the standings now. You can change them until the secretary confirms them.")
	case len(lanes) > 0:
		d.note("Scores are still to come on lanes %s.", strings.Join(lanes, ", "))
	default:
		d.note("Week %d is complete, and its standings sheet is up to date.", w.Number)
	}
	d.Desk.Saved.Notes = append(d.Desk.Saved.Notes, secretary.Oddities(season.Night())...)
}

func readSheet(r *pages.Request, lane int) (sheet leagues.ScoreSheet, err error) {
	if sheet.Match, err = secretary.ReadSheet(r.PostForm, lane); err != nil {
		return sheet, fmt.Errorf("week %d: %w", pathNumber(r, "week"), err)
	}
	sheet.Was, err = secretary.ReadShown(r.PostForm, lane)
	return sheet, err
}

func readSheets(r *pages.Request) (sheets []leagues.ScoreSheet, _ error) {
	for _, text := range slices.Compact(slices.Sorted(slices.Values(r.PostForm["lane"]))) {
		lane, _ := strconv.Atoi(text)
		sheet, err := readSheet(r, lane)
		if err != nil {
			return nil, err
		}
		sheets = append(sheets, sheet)
	}
	return sheets, nil
}

func saveGrid(r *pages.Request) (string, error) {
	sheets, err := readSheets(r)
	if err != nil {
		return "", err
	}
	outcome, err := leagues.Of(r.App).EnterScores(r.Context(), r.PathValue("league"), pathNumber(r, "week"), sheets)
	return weekPath(r) + "?saved=" + outcome.ID, err
}

// scoreLive first saves the grid, if it was sent, since that has the lineups.
func scoreLive(r *pages.Request) (string, error) {
	if _, err := saveGrid(r); err != nil {
		return "", err
	}
	m, err := leagues.Of(r.App).ScoreLive(r.Context(), r.PathValue("league"), pathNumber(r, "week"), pathNumber(r, "lane"))
	if err != nil {
		return "", err
	}
	l, role, err := leagues.Of(r.App).View(r.Context(), m.League)
	if err == nil && len(m.Sides) == 2 && slices.Contains(role.TeamsIn(l.League), m.Sides[1].Team) { // a captain starts on their own team
		return "/matches/" + m.ID + "?side=1", nil
	}
	return "/matches/" + m.ID, err
}

func stopScoringLive(r *pages.Request) (string, error) {
	if err := leagues.Of(r.App).StopScoringLive(r.Context(), r.PathValue("league"), pathNumber(r, "week"), pathNumber(r, "lane")); err != nil {
		return "", err
	}
	return saveGrid(r)
}

// workOutTotals answers the grid's script with a pair's sums, or with what is wrong in it.
func workOutTotals(r *pages.Request) error {
	var answer struct {
		Figures map[string]string `json:"figures,omitzero"`
		Problem string            `json:"problem,omitzero"`
		Field   string            `json:"field,omitzero"`
	}
	var err error
	if answer.Figures, err = figures(r); err != nil {
		blamed, _ := errors.AsType[record.FieldError](err)
		answer.Problem, answer.Field = view.Sentence(route.RefusalFor(err).Message), blamed.Field
	}
	data, err := json.Marshal(answer)
	if err != nil {
		return err
	}
	return route.Write(r.W, http.StatusOK, "application/json", data)
}

func figures(r *pages.Request) (map[string]string, error) {
	sheet, err := readSheet(r, pathNumber(r, "lane"))
	if err != nil {
		return nil, err
	}
	trial, err := leagues.Of(r.App).TryScores(r.Context(), r.PathValue("league"), pathNumber(r, "week"), sheet.Match)
	if err != nil {
		return nil, err
	}
	return secretary.Figures(trial.Rules, trial.Result, r.PostForm, trial.Newcomers), nil
}

func showPapers(r *pages.Request) error {
	d, w, err := openWeek(r, "week")
	if err != nil {
		return err
	}
	links, err := d.captainsLinks(w)
	if err != nil {
		return err
	}
	return d.show(fmt.Sprint("Score sheets for week ", w.Number), nil, secretary.ScoreSheets{
		Desk: d.Desk, Week: w, Games: d.Games, Handicap: !d.Handicap.Scratch(), Own: d.OwnHandicaps(),
		Papers: secretary.Papers(d.Before(w), w), Links: links, LocalOnly: d.Pages.LocalOnly,
	})
}
