// Package leagues has the secretary's pages and the public standings sheet. The pocket app has neither.
package leagues

import (
	"bytes"
	"fmt"
	"io"
	"mime"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/pinfall/pinfall/internal/app/leagues"
	"github.com/pinfall/pinfall/internal/league"
	"github.com/pinfall/pinfall/internal/view"
	"github.com/pinfall/pinfall/internal/view/secretary"
	"github.com/pinfall/pinfall/internal/view/standings"
	"github.com/pinfall/pinfall/internal/web/pages"
	"github.com/pinfall/pinfall/internal/web/route"
)

// maxForm is room for the grid or the roster of the largest league.
const maxForm = 1 << 20

// Routes returns the pages of leagues.
func Routes(p *pages.Pages) []route.Route {
	const one, week = "/leagues/{league}", "/leagues/{league}/weeks/{week}"
	return slices.Concat(seasonRoutes(p), moneyRoutes(p), keyRoutes(p), []route.Route{
		p.Show("GET /leagues", showLeagues),
		p.Show("GET /leagues/new", showNewLeague),
		upTo(maxForm, p.Form("POST /leagues", addLeague, showNewLeague)),
		upTo(league.MaxDocument, p.Form("POST /leagues/import", importLeague, showLeagues)),

		p.Show("GET "+one, showOverview),
		upTo(league.MaxDocument, p.Show("POST "+one+"/scores", receiveScores)),
		p.Show("GET "+one+"/scores/{id}", previewScores),
		p.Show("POST "+one+"/scores/{id}", submitScores),
		p.Show("GET "+one+"/settings", showSettings),
		p.Show("POST "+one+"/settings/preview", previewSettings),
		p.Form("POST "+one+"/settings", saveSettings, showSettings),
		p.Show("GET "+one+"/export", exportLeague),
		p.Form("POST "+one+"/link", replaceLink, nil),
		p.Form("POST "+one+"/delete", deleteLeague, showSettings),

		p.Show("GET "+one+"/teams", showTeams),
		upTo(maxForm, p.Form("POST "+one+"/teams", addTeams, showTeams)),
		p.Show("GET "+one+"/teams/{team}", showTeam),
		upTo(maxForm, p.Form("POST "+one+"/teams/{team}", saveTeam, showTeam)),
		p.Form("POST "+one+"/teams/{team}/remove", removeTeam, showTeam),
		upTo(maxForm, p.Form("POST "+one+"/names", answerNames, showTeams)),

		p.Show("GET "+one+"/schedule", showSchedule),
		p.Form("POST "+one+"/schedule", replaceSchedule, showSchedule),
		p.Show("GET "+week+"/plan", showWeekPlan),
		p.Form("POST "+week+"/plan", saveWeekPlan, showWeekPlan),
		p.Form("POST "+week+"/push", pushBack, showWeekPlan),

		p.Show("GET "+week+"/paper", showPapers),
		p.Show("GET "+week, showGrid).With(route.AnyKey),
		upTo(maxForm, p.Form("POST "+week, saveGrid, showGrid)).With(route.AnyKey),
		p.Show("POST "+week+"/totals/{lane}", workOutTotals).With(route.AnyKey),
		upTo(maxForm, p.Form("POST "+week+"/live/{lane}", scoreLive, showGrid)).With(route.AnyKey),
		upTo(maxForm, p.Form("POST "+week+"/typed/{lane}", stopScoringLive, showGrid)).With(route.AnyKey),
		upTo(maxForm, p.Form("POST "+week+"/confirm", confirmWeek, showGrid)),
		upTo(maxForm, p.Form("POST "+week+"/reopen/{lane}", reopenPair, showGrid)),

		p.Show("GET /standings/{secret}", showSheet).With(route.Outside),
		p.Show("GET /standings/{secret}/workbook", sendWorkbook).With(route.Outside),
		p.Show("GET /standings/{secret}/awards", showAwards).With(route.Outside),
		p.Show("GET /standings/{secret}/teams/{team}", showTeamSeason).With(route.Outside),
		p.Show("GET /standings/{secret}/bowlers/{id}", showBowlerSeason).With(route.Outside),
		p.Show("GET /standings/{secret}/weeks/{week}/{lane}", showResult).With(route.Outside),
	})
}

// upTo gives a route a larger body than most.
func upTo(limit int64, rt route.Route) route.Route {
	handler := rt.Handler
	rt.Handler = func(w http.ResponseWriter, r *http.Request) error {
		r.Body = http.MaxBytesReader(w, r.Body, limit)
		return handler(w, r)
	}
	return rt.With(route.OwnBody)
}

// pathNumber reads a number in the address. What is no number is -1, which nothing has.
func pathNumber(r *pages.Request, name string) int {
	n, err := strconv.Atoi(r.PathValue(name))
	if err != nil {
		return -1
	}
	return n
}

func leaguePath(r *pages.Request) string { return "/leagues/" + url.PathEscape(r.PathValue("league")) }
func weekPath(r *pages.Request) string {
	return fmt.Sprintf("%s/weeks/%d", leaguePath(r), pathNumber(r, "week"))
}
func sheetPath(l *leagues.League) string { return "/standings/" + l.Secret }

// change edits the request's league, and returns the path of a page that then says what that did.
func change(r *pages.Request, path string, edit func(*league.League) error) (string, error) {
	outcome, err := leagues.Of(r.App).Change(r.Context(), r.PathValue("league"), edit)
	return path + "?saved=" + outcome.ID, err
}

// A desk is a request for one of a league's pages, with as much of the league as its key may see.
type desk struct {
	*pages.Request
	*leagues.League
	Role leagues.Role
	Desk secretary.Desk
}

func openDesk(r *pages.Request, tab string) (*desk, error) {
	l, role, err := leagues.Of(r.App).View(r.Context(), r.PathValue("league"))
	if err != nil {
		return nil, err
	}
	d := &desk{r, l, role, secretary.Desk{Name: l.Name, Path: "/leagues/" + l.ID, Sheet: sheetPath(l), Tab: tab, Money: l.KeepsMoney(), Owner: role.Owner}}
	if !role.Secretary {
		d.Desk.Captain = role.Title(l.League)
	}
	if query := r.URL.Query(); query.Has("saved") {
		outcome, err := leagues.Of(r.App).Outcome(r.Context(), l.ID, query.Get("saved"))
		if err != nil {
			return nil, err
		}
		d.tell(outcome, "Saved.")
	}
	return d, nil
}

func openWeek(r *pages.Request, tab string) (*desk, *league.Week, error) {
	d, err := openDesk(r, tab)
	if err != nil {
		return nil, nil, err
	}
	w, err := d.Week(pathNumber(r, "week"))
	if err != nil {
		return nil, nil, route.ErrNoPage
	}
	return d, w, nil
}

// tell has the page say what a change did.
func (d *desk) tell(outcome leagues.Outcome, notes ...string) {
	d.Desk.Saved = &secretary.Saved{Notes: notes, Known: d.offers(outcome.Known)}
	for _, doubt := range outcome.Doubts {
		d.Desk.Saved.Doubts = append(d.Desk.Saved.Doubts, secretary.Doubt(doubt))
	}
	if outcome.MoreDoubts > 0 {
		d.note("Besides those below, %s may now count twice.", view.Count(outcome.MoreDoubts, "game"))
	}
	if len(outcome.Newcomers) > 0 {
		d.note("New to the league: %s.", strings.Join(outcome.Newcomers, ", "))
	}
	if len(outcome.Gone) > 0 {
		d.note("No longer on its roster: %s.", strings.Join(outcome.Gone, ", "))
	}
	d.Desk.Saved.Changes = standings.Corrections(outcome.Changes)
}

func (d *desk) note(format string, args ...any) {
	d.Desk.Saved.Notes = append(d.Desk.Saved.Notes, fmt.Sprintf(format, args...))
}

func (d *desk) show(title string, form url.Values, v view.View) error {
	return d.Render(page(title+" · "+d.Name, form), v)
}

func page(title string, form url.Values) view.Page {
	return view.Page{Title: title, Section: "leagues", Form: form}
}

// download sends a file only once it has been written whole.
func download(r *pages.Request, name, contentType string, write func(io.Writer) error) error {
	var file bytes.Buffer
	if err := write(&file); err != nil {
		return err
	}
	r.W.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": name}))
	return route.Write(r.W, http.StatusOK, contentType, file.Bytes())
}
