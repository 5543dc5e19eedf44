package web

import (
	"cmp"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"slices"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/match"
	"github.com/pinfall/pinfall/internal/wire"
)

// readJSON refuses unknown fields, since a misspelt "rules" would score the wrong game.
func readJSON(r *http.Request, to any) error {
	decoder := json.NewDecoder(r.Body)
	decoder.DisallowUnknownFields()
	err := decoder.Decode(to)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return badRequest("%q cannot be a JSON %s", cmp.Or(wrong.Field, "body"), wrong.Value)
	} else if errors.Is(err, io.EOF) {
		return badRequest("the request needs a JSON body")
	} else if err == nil && decoder.More() {
		return badRequest("the body holds more than one JSON value")
	}
	return unreadable(err)
}

func apiScore(w http.ResponseWriter, r *http.Request) error {
	var request struct {
		Game            json.RawMessage `json:"game"`
		Rules           string          `json:"rules"`
		Target          *int            `json:"target"`
		RequireComplete bool            `json:"require_complete"`
		IgnoreExtra     bool            `json:"ignore_extra"`
	}
	if err := readJSON(r, &request); err != nil {
		return err
	}
	rules, err := parseRules(request.Rules)
	if err != nil {
		return err
	}
	text, target := string(request.Game), 0 // a JSON list is a notation as it stands
	if text == "" || text[0] != '[' && (text[0] != '"' || json.Unmarshal(request.Game, &text) != nil) {
		return badRequest(`"game" must be a string or a list`)
	}
	if request.Target != nil {
		if target = *request.Target; target < 1 {
			return errBadTarget
		}
	}
	g, err := pinfall.Parser{Rules: rules, RequireComplete: request.RequireComplete, IgnoreExtra: request.IgnoreExtra}.Parse(text)
	if err != nil {
		return err
	}
	return writeJSON(w, http.StatusOK, wire.NewScore(g, target))
}

type matchJSON struct {
	ID       string        `json:"id"`
	Version  int           `json:"version"`
	Rules    pinfall.Rules `json:"rules"`
	Date     string        `json:"date"`
	Event    string        `json:"event"`
	Location string        `json:"location"`
	WatchURL string        `json:"watch_url"`
	Up       *string       `json:"up"`
	UpGameID *string       `json:"up_game_id"`
	Allowed  []string      `json:"allowed"`
	Needs    []match.Need  `json:"needs"`
	CanUndo  bool          `json:"can_undo"`
	Bowlers  []bowlerJSON  `json:"bowlers"`
	Games    []gameJSON    `json:"games"`
}

type bowlerJSON struct {
	ID   int64  `json:"id"`
	Name string `json:"name"`
}

type gameJSON struct {
	ID       string `json:"id"`
	Bowler   string `json:"bowler"`
	BowlerID int64  `json:"bowler_id"`
	Number   int    `json:"game"`
	Left     bool   `json:"left"`
	Series   int    `json:"series"`
	wire.Score
}

func (s *Server) describe(m *match.Match) matchJSON {
	j := matchJSON{
		ID: m.ID, Version: m.Version, Rules: m.Rules, Date: m.Date, Event: m.Event, Location: m.Location,
		WatchURL: s.watchURL(m.Watch), Allowed: []string{}, Needs: m.Needs(), CanUndo: m.CanUndo,
	}
	if up := m.Up(); up != nil {
		j.Up, j.UpGameID, j.Allowed = &up.Bowler.Name, &up.ID, up.Balls.Allowed()
	}
	for _, g := range m.Games {
		if bowler := bowlerJSON(g.Bowler); !slices.Contains(j.Bowlers, bowler) {
			j.Bowlers = append(j.Bowlers, bowler)
		}
		j.Games = append(j.Games, gameJSON{g.ID, g.Bowler.Name, g.Bowler.ID, g.Number, g.Left, m.Series(&g), wire.NewScore(g.Balls, g.Target)})
	}
	return j
}

func (s *Server) apiListMatches(w http.ResponseWriter, r *http.Request) error {
	if _, err := formNumber(r, "page"); err != nil {
		return badRequest("page: %v", err)
	}
	matches, p, err := s.pageOfMatches(r)
	if err != nil {
		return err
	}
	list := struct {
		Matches []matchJSON `json:"matches"`
		Next    string      `json:"next,omitzero"`
	}{[]matchJSON{}, p.Older}
	for _, m := range matches {
		list.Matches = append(list.Matches, s.describe(m))
	}
	return writeJSON(w, http.StatusOK, list)
}

func (s *Server) apiCreateMatch(w http.ResponseWriter, r *http.Request) error {
	var request newMatch
	if err := readJSON(r, &request); err != nil {
		return err
	}
	m, err := s.createMatch(r.Context(), request)
	if err != nil {
		return err
	}
	w.Header().Set("Location", "/api/v1/matches/"+m.ID)
	return writeJSON(w, http.StatusCreated, s.describe(m))
}

func (s *Server) apiMatch(w http.ResponseWriter, r *http.Request) error {
	m, err := s.store.Match(r.Context(), r.PathValue("id"))
	if err != nil {
		return err
	}
	return writeJSON(w, http.StatusOK, s.describe(m))
}

func (s *Server) apiDeleteMatch(w http.ResponseWriter, r *http.Request) error {
	if err := s.removeMatch(r.Context(), r.PathValue("id")); err != nil {
		return err
	}
	w.WriteHeader(http.StatusNoContent)
	return nil
}

func (s *Server) apiAction(name string) handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		var o order
		if err := readJSON(r, &o); err != nil {
			return err
		}
		m, err := s.act(r.Context(), r.PathValue("id"), name, o)
		if err != nil {
			return err
		}
		return writeJSON(w, http.StatusOK, s.describe(m))
	}
}
