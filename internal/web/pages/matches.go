package pages

import (
	"net/url"
	"strconv"

	"github.com/pinfall/pinfall/internal/app"
	"github.com/pinfall/pinfall/internal/view"
)

func matchList(r *Request) error {
	address := *r.URL
	query := address.Query()
	search := app.MatchSearch{Words: query.Get("q"), From: query.Get("from"), To: query.Get("to")}
	list := view.MatchList{Searched: search != app.MatchSearch{}, Deleted: query.Has("deleted")}
	query.Del("deleted")
	address.RawQuery = query.Encode()
	list.Pager = view.NewPager(&address)

	matches, err := r.App.Matches(r.Context(), search, list.Pager.Offset, view.PerPage+1)
	if r.Problem = err; len(matches) == 0 && list.Deleted && list.Pager.Newer != "" {
		return r.SeeOther(list.Pager.Newer + "&deleted=1") // it was the only one on the last page
	}
	if len(matches) <= view.PerPage {
		list.Pager.Older = ""
	}
	list.Matches = view.ListMatches(matches[:min(len(matches), view.PerPage)])
	for i := range list.Matches {
		list.Matches[i].Back = "?" + address.RawQuery
	}
	query.Del("page")
	list.First = "/matches?" + query.Encode()
	return r.Render(view.Page{Title: "Matches", Section: "matches"}, list)
}

// deleteMatch leads back to the list that it was deleted from, or else to the page that it was on.
func deleteMatch(r *Request) (string, error) {
	back, err := url.Parse(r.PostFormValue("back"))
	if err != nil {
		back = &url.URL{}
	}
	place, err := r.App.MatchesBefore(r.Context(), r.PathValue("id"))
	if err != nil {
		return "", err
	}
	query := back.Query()
	if query.Set("deleted", "1"); !r.PostForm.Has("back") && place >= view.PerPage {
		query.Set("page", strconv.Itoa(place/view.PerPage+1))
	}
	return "/matches?" + query.Encode(), r.App.DeleteMatch(r.Context(), r.PathValue("id"))
}
