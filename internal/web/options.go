package web

import (
	"net/http"
	"net/url"

	"github.com/pinfall/pinfall/internal/match"
)

func (s *Server) optionsPage(w http.ResponseWriter, r *http.Request) error {
	return s.showOptions(w, r, nil)
}

func (s *Server) showOptions(w http.ResponseWriter, r *http.Request, problem error) error {
	m, err := s.store.Match(r.Context(), r.PathValue("id"))
	if err != nil {
		return err
	}
	known, err := s.store.Bowlers(r.Context())
	if err != nil {
		return err
	}
	form := url.Values{"date": {m.Date}, "event": {m.Event}, "location": {m.Location}}
	for name := range r.PostForm {
		if r.PostFormValue("game_id") == "" { // a bowler's own fields show what is stored
			form[name] = r.PostForm[name]
		}
	}
	return s.render(w, r, page{Name: "options", Title: titleOf(m), Section: "matches", Problem: problem, Form: form, View: struct {
		*match.Match
		Up        *match.Game
		Seats     []*match.Game
		Known     []match.Bowler
		WatchURL  string
		LocalOnly bool
	}{m, m.Up(), m.Lineup(m.Latest()), known, s.watchURL(m.Watch), !s.NeedsKey}})
}

func (s *Server) changeOption(w http.ResponseWriter, r *http.Request) error {
	id, action := r.PathValue("id"), r.PostFormValue("do")
	o := order{GameID: r.PostFormValue("game_id"), Bowler: r.PostFormValue("bowler")}
	target, err := formNumber(r, "target")
	if err != nil {
		return s.showOptions(w, r, inField(o.GameID, err))
	} else if target > 0 {
		o.Target = &target
	}
	if version, err := formNumber(r, "version"); err == nil && version > 0 {
		o.Version = &version
	}
	switch action {
	case "details":
		err = s.store.SetDetails(r.Context(), id, match.Details{
			Date: r.PostFormValue("date"), Event: r.PostFormValue("event"), Location: r.PostFormValue("location"),
		})
	case "join":
		_, err = s.act(r.Context(), id, action, o)
		err = inField("bowler", err)
	default:
		_, err = s.act(r.Context(), id, action, o)
		err = inField(o.GameID, err)
	}
	if err != nil {
		return s.showOptions(w, r, err)
	}
	return seeOther(w, r, "/matches/"+id)
}

func (s *Server) deleteMatch(w http.ResponseWriter, r *http.Request) error {
	if err := s.removeMatch(r.Context(), r.PathValue("id")); err != nil {
		return err
	}
	return seeOther(w, r, "/matches")
}
