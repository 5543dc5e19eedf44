package pages

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/pinfall/pinfall/internal/match"
	"github.com/pinfall/pinfall/internal/record"
	"github.com/pinfall/pinfall/internal/view"
)

// A correction's balls so far live in the page's address, and nothing is stored until it is saved.
type correction struct {
	*match.Draft
	match *match.Match
	game  *match.Game
	stale error // if set, the correction starts again
}

func readCorrection(r *Request) (c correction, err error) {
	if c.match, err = r.match(); err != nil {
		return c, err
	}
	query := r.URL.Query()
	if c.game, err = c.match.Game(query.Get("game_id")); err != nil {
		return c, err
	}
	frame, _ := strconv.Atoi(query.Get("frame")) // nobody has bowled frame 0
	if c.Draft, err = c.match.Draft(c.game, frame); err != nil {
		return c, err
	}
	if query.Has("was") && query.Get("was") != c.Was {
		c.stale = match.ErrFrameChanged
		return c, nil
	}
	for _, mark := range query["ball"] {
		if err := c.Throw(match.Command{Mark: mark}); err != nil {
			return c, err
		}
	}
	return c, nil
}

func showCorrection(r *Request) error {
	c, err := readCorrection(r)
	if err != nil {
		return err
	}
	r.Problem = cmp.Or(r.Problem, c.stale)
	return r.Render(view.Page{Title: "Correct frame " + strconv.Itoa(c.Frame)}, view.NewCorrection(c.match, c.game, c.Draft))
}

func pressCorrectionKey(r *Request) (string, error) {
	c, err := readCorrection(r)
	key, badKey := readBall(r.PostForm)
	if err := cmp.Or(err, c.stale, badKey); err != nil {
		return "", err
	}
	switch key.Kind {
	case match.Ball:
		err = c.Throw(key)
	case match.Undo:
		c.Undo()
	case match.Credit:
		return c.credit(r)
	default:
		if err = c.Ready(); err == nil {
			return c.save(r, c.Command())
		}
	}
	return view.CorrectionPath(c.match.ID, c.game.ID, c.Frame, c.Was, c.Marks()), err
}

func (c correction) credit(r *Request) (string, error) {
	member, other := r.PostFormValue("member"), strings.TrimSpace(r.PostFormValue("bowler"))
	if (member == "") == (other == "") {
		return "", record.Invalid("choose who bowled it, or else type another name")
	}
	if alike := namesakes(other, c.match.Squad(c.game.Side)); alike != nil {
		return "", record.Invalidf("choose %s from the list, or give another %s an initial", alike[0].Name, other)
	}
	ball, _ := strconv.Atoi(r.PostFormValue("thrown")) // none is the whole frame
	return c.save(r, match.Command{Kind: match.Credit, GameID: c.game.ID, Frame: c.Frame, Ball: ball, Bowler: member + other})
}

func (c correction) save(r *Request, command match.Command) (string, error) {
	_, err := r.App.Do(r.Context(), c.match.ID, command)
	if c.game.Number != c.match.Current(c.game.Side) {
		return view.SheetPath(c.match.ID, c.game.Side), err // where an earlier game can be seen
	}
	return view.LanePath(c.match.ID, c.game.Side), err
}
