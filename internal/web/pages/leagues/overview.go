package leagues

import (
	"github.com/pinfall/pinfall/internal/app/leagues"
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
		Link: d.Pages.Address + d.Desk.Sheet, LocalOnly: d.Pages.LocalOnly, Reviews: secretary.Reviews(d.Season()),
	}
	if v.Before, err = d.seasonBefore(); err != nil {
		return err
	}
	if v.Due != nil {
		for _, m := range season.Fixtures(v.Due) {
			v.Fixtures = append(v.Fixtures, secretary.NewFixture(m))
		}
	}
	if night := season.Night(); d.Money.Fee > 0 && night.Number > 0 && night.Week != v.Due && !night.RollOff {
		_, owed := d.Book().Arrears()
		v.Unpaid = owed > 0 && len(d.PaidIn(night.Number)) == 0
	}
	if v.Due != nil && !v.Due.RollOff {
		return d.show("This week", nil, v)
	}
	ending, err := d.ending(d.Season())
	if v.Ending = &ending; err != nil {
		return err
	}
	return d.show("This week", ending.Form(), v)
}

// seasonBefore is a secretary's way back to prizes that are still to pay, since they have no list of leagues.
func (d *desk) seasonBefore() (before []secretary.Entry, _ error) {
	if d.Follows == "" {
		return nil, nil
	}
	office := leagues.Of(d.App)
	seasons, _, err := office.Seasons(d.Context(), d.Secret)
	for _, l := range seasons {
		if role, _ := office.Role(d.Context(), l.ID); role.Secretary { // or else it is not theirs to see
			before = append(before, secretary.Entry{Name: l.Name, Path: "/leagues/" + l.ID})
		}
	}
	return before, err
}
