package pages

import (
	"cmp"

	"github.com/pinfall/pinfall/internal/match"
	"github.com/pinfall/pinfall/internal/record"
	"github.com/pinfall/pinfall/internal/view"
)

func showOptions(r *Request) error {
	m, err := r.match()
	if err != nil {
		return err
	}
	known, err := r.App.Bowlers(r.Context())
	if err != nil {
		return err
	}
	page := view.Page{Name: "options", Title: view.Title(m), Section: "matches", Form: view.DetailsForm(m.Details), Blamed: r.PostFormValue("game_id")}
	page.View = struct {
		*match.Match
		Up        *match.Game
		Seats     []*match.Game
		Known     []record.Bowler
		WatchURL  string
		LocalOnly bool
	}{m, m.Up(), m.Lineup(0, m.Latest()), known, r.Pages.Address + "/watch/" + m.Watch, r.Pages.LocalOnly}
	return r.Render(page)
}

func changeOption(r *Request) (string, error) {
	m, err := r.match()
	if err != nil {
		return "", err
	}
	c := match.Command{Kind: match.Kind(r.PostFormValue("do")), GameID: r.PostFormValue("game_id"), Bowler: r.PostFormValue("bowler"), Details: &m.Details}
	var badTarget, badVersion error
	c.Target, badTarget = r.OptionalNumber("target")
	c.Version, badVersion = r.OptionalNumber("version")
	if err := cmp.Or(badTarget, badVersion, r.ReadDetails(c.Details)); err != nil {
		return "", err
	}
	_, err = r.App.Do(r.Context(), m.ID, c)
	return "/matches/" + m.ID, err
}

func deleteMatch(r *Request) (string, error) {
	return "/matches", r.App.DeleteMatch(r.Context(), r.PathValue("id"))
}
