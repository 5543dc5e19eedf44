package leagues

import (
	"slices"

	"github.com/pinfall/pinfall/internal/app"
	"github.com/pinfall/pinfall/internal/league"
	"github.com/pinfall/pinfall/internal/sheet"
	"github.com/pinfall/pinfall/internal/view"
	"github.com/pinfall/pinfall/internal/view/secretary"
	"github.com/pinfall/pinfall/internal/view/standings"
	"github.com/pinfall/pinfall/internal/web/pages"
)

type overview struct {
	Desk      secretary.Desk
	Due       *league.Week
	Day       string
	Fixtures  []fixture
	Latest    int
	Week      string
	Standings []standings.Table
	Link      string
	LocalOnly bool
	MaxUpload int
}

type fixture struct {
	Lane               int
	Lanes, Teams, Live string
	CanGoLive          bool
}

func showOverview(r *pages.Request) error {
	d, err := openDesk(r, "week")
	if err != nil {
		return err
	}
	return d.showOverview()
}

func (d *desk) showOverview() error {
	season, err := d.After(0)
	if err != nil {
		return err
	}
	layout := standings.Layout{Season: season, Base: d.Desk.Sheet}
	v := overview{
		Desk: d.Desk, Due: season.DueWeek(), Latest: season.Night().Number, Week: layout.WeekOfSeason(), Standings: layout.StandingsTables(),
		Link: d.Pages.Address + d.Desk.Sheet, LocalOnly: d.Pages.LocalOnly, MaxUpload: league.MaxDocument,
	}
	if v.Due != nil {
		v.Day = standings.Day(v.Due.Date)
		for _, m := range season.Fixtures(v.Due) {
			teams := m.Sides[0].Team + " has the bye"
			if len(m.Sides) == 2 {
				teams = m.Sides[0].Team + " v " + m.Sides[1].Team
			}
			v.Fixtures = append(v.Fixtures, fixture{m.Lane, standings.Lanes(m.Lane), teams, m.Live, !m.HasGames()})
		}
	}
	return d.show("overview", "This week", nil, v)
}

// importScores answers with a page of its own, since a file that is sent again does no harm.
func importScores(r *pages.Request) error {
	imported, refusal := readScores(r)
	d, err := openDesk(r, "week")
	if err != nil {
		return err
	}
	if r.Problem = refusal; refusal == nil {
		d.tell(imported.Outcome, slices.Insert(imported.Notes, 0, "Entered "+view.Count(imported.Lineups, "lineup")+".")...)
	}
	return d.showOverview()
}

func readScores(r *pages.Request) (app.ImportedScores, error) {
	file, name, err := uploaded(r)
	if err != nil {
		return app.ImportedScores{}, err
	}
	defer func() { _ = file.Close() }()
	dates, _ := sheet.ParseDateOrder(r.FormValue("dates")) // from a menu
	return r.App.ImportScores(r.Context(), r.PathValue("league"), name, file, sheet.Options{Dates: dates})
}
