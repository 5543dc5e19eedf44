package pages

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/match"
	"github.com/pinfall/pinfall/internal/record"
	"github.com/pinfall/pinfall/internal/view"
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

func readCorrection(r *Request) (c correction, err error) {
	if c.Match, err = r.App.Match(r.Context(), r.PathValue("id")); err != nil {
		return c, err
	}
	if c.Game, err = c.Match.Game(r.FormValue("game_id")); err != nil {
		return c, err
	}
	if c.Frame, _ = r.Number("frame"); c.Frame < 1 || c.Frame > len(c.Game.Balls.Frames()) {
		return c, record.Invalidf("%s has not bowled that frame", c.Match.NameOf(c.Game))
	}
	balls := r.URL.Query()["ball"]
	if c.was = c.Game.Balls.Frames()[c.Frame-1].String(); r.Form.Has("was") && r.FormValue("was") != c.was {
		balls, c.stale = nil, match.ErrFrameChanged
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
	return view.CorrectionPath(c.Match.ID, c.Game.ID, c.Frame, c.was, c.Balls)
}

func showCorrection(r *Request) error {
	c, err := readCorrection(r)
	if err != nil {
		return err
	}
	r.Problem = cmp.Or(r.Problem, c.stale)
	_, unfit := c.Game.Balls.ReplaceFrame(c.Frame, c.marks())
	was, now := view.MatchCard(c.Match, c.Game, true), view.NewCard("", c.draft).Frames[c.Frame-1]
	was.Frames[c.Frame-1].Current = true
	keys := view.NewKeypad(c.draft, len(c.Balls) > 0)
	if c.whole() {
		keys = view.Keypad{CanUndo: true}
	}
	return r.Render(view.Page{Name: "correct", Title: "Correct frame " + strconv.Itoa(c.Frame), View: struct {
		correction
		Path           string
		Card           view.Card
		Was, Now       view.Frame
		Whole, CanSave bool
		Keypad         view.Keypad
	}{
		c, c.path(), was, was.Frames[c.Frame-1], now, c.whole(),
		len(c.Balls) > 0 && unfit == nil,
		keys,
	}})
}

func pressCorrectionKey(r *Request) (string, error) {
	c, err := readCorrection(r)
	key, badKey := readKey(r)
	if err := cmp.Or(err, c.stale, badKey); err != nil {
		return "", err
	}
	switch key.Kind {
	case match.Undo:
		c.Balls = c.Balls[:max(len(c.Balls), 1)-1]
		return c.path(), nil
	case match.Ball:
		draft, err := key.ThrowAt(c.draft)
		if err == nil {
			balls := slices.Collect(draft.Balls())
			err = c.add(balls[len(balls)-1].String())
		}
		return c.path(), err
	}
	m, err := r.App.Do(r.Context(), c.Match.ID, match.Command{Kind: match.Correct, GameID: c.Game.ID, Frame: c.Frame, Marks: new(c.marks()), Was: &c.was})
	if err == nil && m.Latest() != c.Game.Number {
		return "/matches/" + m.ID + "/sheet", nil // where an earlier game can be seen
	}
	return "/matches/" + c.Match.ID, err
}
