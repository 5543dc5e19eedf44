package web

import (
	"cmp"
	"net/http"
	"net/url"
	"strconv"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/match"
	"github.com/pinfall/pinfall/internal/record"
)

// A correction is a frame being entered again. Its balls so far live in the
// page's address, and nothing is stored until it is saved.
type correction struct {
	Match *match.Match
	Game  *match.Game
	Frame int
	Balls []string
	draft pinfall.Game // the frames before, then Balls
	was   string
	stale error // if set, the correction starts again
}

// correctionPath carries the frame as its corrector saw it, so that a change by another phone is not overwritten.
func correctionPath(matchID, gameID string, frame int, was string, balls []string) string {
	query := url.Values{"game_id": {gameID}, "frame": {strconv.Itoa(frame)}, "was": {was}, "ball": balls}
	return "/matches/" + matchID + "/correct?" + query.Encode()
}

func (s *Server) readCorrection(r *http.Request) (c correction, err error) {
	if c.Match, err = s.store.Match(r.Context(), r.PathValue("id")); err != nil {
		return c, err
	}
	if c.Game, err = c.Match.Game(r.FormValue("game_id")); err != nil {
		return c, err
	}
	if c.Frame, _ = formNumber(r, "frame"); c.Frame < 1 || c.Frame > len(c.Game.Balls.Frames()) {
		return c, record.Invalidf("%s has not bowled that frame", c.Game.Bowler.Name)
	}
	balls := r.URL.Query()["ball"]
	if c.was = c.Game.Balls.Frames()[c.Frame-1].String(); r.Form.Has("was") && r.FormValue("was") != c.was {
		balls, c.stale = nil, refusal{http.StatusConflict, "stale", "another phone has changed this frame: check it, and enter it again if it is still wrong"}
	}
	for c.draft = c.Game.Balls; len(c.draft.Frames()) >= c.Frame; {
		c.draft = c.draft.Undo()
	}
	for _, ball := range balls {
		if err := c.add(ball); err != nil {
			return c, err
		}
	}
	return c, nil
}

func (c *correction) add(mark string) error {
	if c.whole() {
		return record.Invalid("the frame has all its balls: save it, or undo one")
	}
	draft, err := c.draft.Throw(mark)
	if err == nil {
		c.draft, c.Balls = draft, append(c.Balls, mark)
	}
	return err
}

func (c *correction) whole() bool { return c.draft.Complete() || c.draft.Next().Frame > c.Frame }

func (c *correction) marks() string {
	if frames := c.draft.Frames(); len(frames) == c.Frame {
		return frames[c.Frame-1].String()
	}
	return ""
}

func (c *correction) path() string {
	return correctionPath(c.Match.ID, c.Game.ID, c.Frame, c.was, c.Balls)
}

func (s *Server) correctionPage(w http.ResponseWriter, r *http.Request) error {
	c, err := s.readCorrection(r)
	if err != nil {
		return err
	}
	return s.showCorrection(w, r, c, c.stale)
}

func (s *Server) showCorrection(w http.ResponseWriter, r *http.Request, c correction, problem error) error {
	was, now := matchCard(c.Match, c.Game, true), newCard("", c.draft).Frames[c.Frame-1]
	was.Frames[c.Frame-1].Current = true
	keys := newKeypad(c.draft, len(c.Balls) > 0)
	if c.whole() {
		keys = keypad{CanUndo: true}
	}
	return s.render(w, r, page{Name: "correct", Title: "Correct frame " + strconv.Itoa(c.Frame), Problem: problem, View: struct {
		correction
		Path           string
		Card           card
		Was, Now       cardFrame
		Whole, CanSave bool
		Keypad         keypad
	}{
		c, c.path(), was, was.Frames[c.Frame-1], now, c.whole(),
		len(c.Balls) > 0 && c.Match.Clone().Correct(c.Game.ID, c.Frame, c.marks()) == nil,
		keys,
	}})
}

func (s *Server) pressCorrectionKey(w http.ResponseWriter, r *http.Request) error {
	c, err := s.readCorrection(r)
	if err != nil {
		return err
	}
	action, o, err := readKey(r)
	if err = cmp.Or(c.stale, err); err == nil && o.Standing != nil {
		o.Mark, err = match.MarkLeaving(c.draft, o.Standing)
	}
	switch {
	case err != nil, action == "save":
	case action == undo:
		c.Balls = c.Balls[:max(len(c.Balls), 1)-1]
		return seeOther(w, r, c.path())
	default:
		if err = c.add(o.Mark); err == nil {
			return seeOther(w, r, c.path())
		}
	}
	if err != nil {
		return s.showCorrection(w, r, c, err)
	}
	m, err := s.act(r.Context(), c.Match.ID, "corrections", order{Version: &c.Match.Version, GameID: c.Game.ID, Frame: c.Frame, Marks: new(c.marks())})
	if err != nil {
		return s.showCorrection(w, r, c, err)
	}
	if newBoard(m, true).Number != c.Game.Number {
		return seeOther(w, r, "/matches/"+m.ID+"/sheet") // where an earlier game can be seen
	}
	return seeOther(w, r, "/matches/"+m.ID)
}
