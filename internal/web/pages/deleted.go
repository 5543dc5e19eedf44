package pages

import (
	"net/url"
	"strconv"

	"github.com/pinfall/pinfall/internal/app"
	"github.com/pinfall/pinfall/internal/view"
	"github.com/pinfall/pinfall/internal/web/route"
)

func deleteGame(r *Request) (string, error) {
	g, err := r.App.DeleteGame(r.Context(), r.PathValue("id"))
	return view.BowlerPath(g.Bowler.ID, url.Values{"rules": {g.Balls.Rules().String()}, "deleted": {"game"}, "id": {g.ID}}), err
}

func deleteBowler(r *Request) (string, error) {
	id, err := route.PathNumber(r.Request)
	if err != nil {
		return "", err
	}
	return "/bowlers?deleted=bowler&id=" + strconv.FormatInt(id, 10), r.App.DeleteBowler(r.Context(), id)
}

func showDeleted(r *Request) error {
	deletions, err := r.App.Deletions(r.Context())
	if err != nil {
		return err
	}
	listed := make([]view.Deletion, len(deletions))
	for i, d := range deletions {
		listed[i] = view.Deletion(d)
	}
	return r.Render(view.Page{Title: "Recently deleted", Section: "bowlers"}, view.NewDeleted(listed, app.DaysToPutBack, r.URL))
}

func putBackGame(r *Request) (string, error) {
	g, err := r.App.PutBackGame(r.Context(), r.PathValue("id"))
	return "/games/" + g.ID + "?back=1", err
}

func putBackBowler(r *Request) (string, error) {
	id, err := route.PathNumber(r.Request)
	if err != nil {
		return "", err
	}
	games, err := r.App.PutBackBowler(r.Context(), id)
	return view.BowlerPath(id, url.Values{"back": {strconv.Itoa(games)}}), err
}
