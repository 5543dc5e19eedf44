package leagues

import (
	"fmt"
	"io"
	"strconv"

	"github.com/pinfall/pinfall/internal/app/leagues"
	"github.com/pinfall/pinfall/internal/leaguebook"
	"github.com/pinfall/pinfall/internal/view/secretary"
	"github.com/pinfall/pinfall/internal/view/standings"
	"github.com/pinfall/pinfall/internal/web/pages"
	"github.com/pinfall/pinfall/internal/web/route"
)

// published returns the season that a public link is for, as of the week that it names or else the latest.
func published(r *pages.Request, week string) (standings.Layout, error) {
	l, err := leagues.Of(r.App).Published(r.Context(), r.PathValue("secret"))
	if err != nil {
		return standings.Layout{}, err
	}
	layout, number := standings.Layout{Base: sheetPath(l)}, 0
	if week != "" {
		number, err = strconv.Atoi(week)
		layout.Query = fmt.Sprint("?week=", number)
	}
	if err == nil {
		layout.Season, err = l.After(number)
	}
	if err != nil {
		return layout, route.ErrNoPage
	}
	return layout, nil
}

func showSheet(r *pages.Request) error {
	layout, err := published(r, r.FormValue("week"))
	if err != nil {
		return err
	}
	var weeks []int
	for _, w := range layout.Weeks {
		if w.Scored() {
			weeks = append(weeks, w.Number)
		}
	}
	v := secretary.PublicSheet{Sheet: layout.Sheet(), Base: layout.Base, Week: layout.Night().Number, Weeks: weeks}
	if v.Seasons, err = otherSeasons(r, r.PathValue("secret")); err != nil {
		return err
	}
	return r.Render(page(layout.Name, nil), v)
}

func sendWorkbook(r *pages.Request) error {
	layout, err := published(r, r.FormValue("week"))
	if err != nil {
		return err
	}
	name := fmt.Sprintf("%s, week %d.xlsx", layout.Name, layout.Night().Number)
	return download(r, name, leaguebook.ContentType, func(w io.Writer) error { return leaguebook.WriteWorkbook(w, layout.Season) })
}

func showBehind(r *pages.Request, layout standings.Layout, behind standings.Page) error {
	return r.Render(page(behind.Title+" · "+layout.Name, nil), secretary.PublicPage{Page: behind, League: layout.Name, Back: layout.Base + layout.Query})
}

func showTeamSeason(r *pages.Request) error {
	layout, err := published(r, r.FormValue("week"))
	if err != nil {
		return err
	}
	number := pathNumber(r, "team")
	if number < 1 || number > len(layout.Teams) {
		return route.ErrNoPage
	}
	return showBehind(r, layout, layout.TeamPage(layout.TeamRecord(layout.Teams[number-1].Name)))
}

func showBowlerSeason(r *pages.Request) error {
	layout, err := published(r, r.FormValue("week"))
	if err != nil {
		return err
	}
	b := layout.Member(int64(pathNumber(r, "id")))
	if b == nil {
		return route.ErrNoPage
	}
	return showBehind(r, layout, layout.BowlerPage(layout.BowlerRecord(b.Name)))
}

func showResult(r *pages.Request) error {
	layout, err := published(r, r.PathValue("week"))
	if err != nil {
		return err
	}
	night := layout.Night()
	i, err := night.OnLane(pathNumber(r, "lane"))
	if err != nil {
		return route.ErrNoPage
	}
	return showBehind(r, layout, layout.MatchPage(night.Results[i]))
}
