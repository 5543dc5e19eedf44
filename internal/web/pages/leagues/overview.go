package leagues

import (
	"slices"

	"github.com/pinfall/pinfall/internal/app/leagues"
	"github.com/pinfall/pinfall/internal/sheet"
	"github.com/pinfall/pinfall/internal/view"
	"github.com/pinfall/pinfall/internal/view/secretary"
	"github.com/pinfall/pinfall/internal/view/standings"
	"github.com/pinfall/pinfall/internal/web/pages"
)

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
	v := secretary.Overview{
		Desk: d.Desk, Due: season.DueWeek(), Latest: season.Night().Number, Week: layout.WeekOfSeason(), Standings: layout.StandingsTables(),
		Link: d.Pages.Address + d.Desk.Sheet, LocalOnly: d.Pages.LocalOnly,
	}
	if v.Due != nil {
		for _, m := range season.Fixtures(v.Due) {
			teams := m.Sides[0].Team + " has the bye"
			if len(m.Sides) == 2 {
				teams = m.Sides[0].Team + " v " + m.Sides[1].Team
			}
			v.Fixtures = append(v.Fixtures, secretary.Fixture{Lane: m.Lane, Teams: teams, Live: m.Live, CanGoLive: !m.HasGames()})
		}
	}
	return d.show("This week", nil, v)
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

func readScores(r *pages.Request) (leagues.ImportedScores, error) {
	file, name, err := uploaded(r)
	if err != nil {
		return leagues.ImportedScores{}, err
	}
	defer func() { _ = file.Close() }()
	dates, _ := sheet.ParseDateOrder(r.FormValue("dates")) // from a menu
	return leagues.Of(r.App).ImportScores(r.Context(), r.PathValue("league"), name, file, sheet.Options{Dates: dates})
}
