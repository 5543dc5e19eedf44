package leagues

import (
	"cmp"
	"net/url"
	"strconv"

	"github.com/pinfall/pinfall/internal/app/leagues"
	"github.com/pinfall/pinfall/internal/league"
	"github.com/pinfall/pinfall/internal/record"
	"github.com/pinfall/pinfall/internal/view"
	"github.com/pinfall/pinfall/internal/view/secretary"
	"github.com/pinfall/pinfall/internal/view/standings"
	"github.com/pinfall/pinfall/internal/web/pages"
	"github.com/pinfall/pinfall/internal/web/route"
)

// settingsForm names each field as a league's file does, and so as its errors do.
func settingsForm(l *league.League) url.Values {
	h, number := l.Handicap, strconv.Itoa
	form := url.Values{
		"name": {l.Name}, "location": {l.Location}, "rules": {l.Scoring.String()},
		"team_size": {number(l.TeamSize)}, "games": {number(l.Games)}, "legal_lineup": {number(l.LegalLineup)},
		"handicap.percent": {view.Some(h.Percent)}, "handicap.base": {view.Some(h.Base)}, "handicap.by": {string(h.By)},
		"handicap.max": {view.Optional(h.Max)}, "handicap.negative": {tick(h.Negative)},
		"entering_games": {number(l.EnteringGames)}, "vacancy": {number(l.Vacancy)},
		"points.game": {l.Points.Game.String()}, "points.series": {l.Points.Series.String()},
		"points.bowler_game": {l.Points.BowlerGame.String()}, "points.bowler_series": {l.Points.BowlerSeries.String()},
		"unopposed": {string(l.Unopposed)}, "earn_within": {number(l.EarnWithin)},
	}
	fillPrizeRules(form, l.Rules)
	for kind, n := range map[string]*int{"less": l.Absent.Less, "percent": l.Absent.Percent, "score": l.Absent.Score} {
		if n != nil {
			form.Set("absent.kind", kind)
			form.Set("absent", number(*n))
		}
	}
	return form
}

func readSettings(r *pages.Request, l *league.League) error {
	if err := r.CatchUp(settingsForm(l)); err != nil {
		return err
	}
	f := &fields{Request: r}
	scoring, err := route.ParseRules(cmp.Or(f.text("rules"), l.Scoring.String()))
	if err != nil {
		return err
	}
	l.Name, l.Location = f.text("name"), f.text("location")
	l.Rules = league.DefaultRules(f.required("team_size"))
	l.Scoring = scoring
	l.Games, l.LegalLineup = f.required("games"), *cmp.Or(f.optional("legal_lineup"), &l.LegalLineup)
	if percent := f.number("handicap.percent"); percent > 0 {
		l.Handicap = league.Handicap{
			Percent: percent, Base: f.number("handicap.base"), By: league.Method(f.text("handicap.by")),
			Max: f.optional("handicap.max"), Negative: f.text("handicap.negative") != "",
		}
	}
	l.EnteringGames, l.Vacancy = f.required("entering_games"), f.required("vacancy")
	absent := new(f.required("absent"))
	l.Absent = map[string]league.Absence{"less": {Less: absent}, "percent": {Percent: absent}, "score": {Score: absent}}[f.text("absent.kind")]
	l.Points = league.Stakes{
		Game: f.points("points.game"), Series: f.points("points.series"),
		BowlerGame: f.points("points.bowler_game"), BowlerSeries: f.points("points.bowler_series"),
	}
	l.Unopposed, l.EarnWithin = league.Unopposed(f.text("unopposed")), f.required("earn_within")
	f.prizeRules(&l.Rules)
	return f.err
}

func showSettings(r *pages.Request) error {
	d, err := openDesk(r, "settings")
	if err != nil {
		return err
	}
	return d.showSettings(secretary.Settings{})
}

func (d *desk) showSettings(v secretary.Settings) error {
	v.Desk, v.Begun = d.Desk, d.Begun()
	form := settingsForm(d.League.League)
	if d.PostForm.Has("name") {
		form = d.PostForm // in which a box that is not ticked is missing
	}
	return d.show("Settings", form, v)
}

func previewSettings(r *pages.Request) error {
	d, err := openDesk(r, "settings")
	if err != nil {
		return err
	}
	outcome, err := d.Try(func(l *league.League) error { return readSettings(r, l) })
	if r.Problem = err; err != nil {
		return d.showSettings(secretary.Settings{})
	}
	return d.showSettings(secretary.Settings{Previewed: r.PostForm, Changes: standings.Changes(outcome.Changes)})
}

func saveSettings(r *pages.Request) (string, error) {
	return change(r, leaguePath(r), func(l *league.League) error { return readSettings(r, l) })
}

func exportLeague(r *pages.Request) error {
	l, err := leagues.Of(r.App).Find(r.Context(), r.PathValue("league"))
	if err != nil {
		return err
	}
	return download(r, l.Name+".json", "application/json", l.Write)
}

func replaceLink(r *pages.Request) (string, error) {
	return leaguePath(r) + "?saved", leagues.Of(r.App).ReplaceLink(r.Context(), r.PathValue("league"))
}

func deleteLeague(r *pages.Request) (string, error) {
	games := r.PostFormValue("history")
	if games != "keep" && games != "delete" {
		return "", record.Invalid("say what becomes of the league's games")
	}
	return "/leagues", leagues.Of(r.App).Delete(r.Context(), r.PathValue("league"), games == "keep")
}
