package lane

import (
	"errors"
	"slices"

	"github.com/pinfall/pinfall/internal/match"
	"github.com/pinfall/pinfall/internal/phone/bridge"
	"github.com/pinfall/pinfall/internal/queue"
	"github.com/pinfall/pinfall/internal/view"
	"github.com/pinfall/pinfall/internal/web/pages"
	"github.com/pinfall/pinfall/internal/web/route"
)

// A screen is all that the scorer's page shows of a queue.
type screen struct {
	Board    string `json:"board"` // HTML; empty until the server has been heard from
	Title    string `json:"title"`
	Version  int    `json:"version"`
	Waiting  int    `json:"waiting"`
	Conflict string `json:"conflict"` // HTML
	Locked   bool   `json:"locked"`   // no key is taken until the conflict is settled
	Unsaved  string `json:"unsaved"`  // why the queue is only in memory
	Refused  string `json:"refused"`  // why the request did nothing
	Visit    string `json:"visit"`    // a page to go on to, below the site's root
}

func (r *request) show(k *kept, s screen, refused error) error {
	if s.Waiting, s.Unsaved = len(k.Waiting), whyUnsaved(k.unsaved); refused != nil {
		s.Refused = view.Sentence(route.RefusalFor(refused).Message)
	}
	if k.Confirmed == nil {
		return r.writeJSON(s)
	}
	replay := k.Replay()
	b := view.NewBoard(replay.Match, pages.SideIn(r.Form, replay.Match), points(k.Confirmed, replay.Match))
	if len(k.Waiting) == 0 { // a waiting tap may have changed the score in doubt
		b.Doubt = r.doubts[r.id]
	}
	board, err := r.site().Render(b.Part())
	var html []byte
	if c := replay.Conflict; c != nil && err == nil {
		html, err = r.site().Render(conflictForm(c))
		s.Locked = !c.Held
	}
	if err != nil {
		return err
	}
	s.Board, s.Conflict, s.Title, s.Version = string(board), string(html), view.Title(replay.Match), replay.Match.Version
	return r.writeJSON(s)
}

// points returns a league night's points, unless they are out of date because a waiting tap has changed a final score.
func points(confirmed *queue.Confirmed, m *match.Match) []string {
	finals := func(m *match.Match) (scores []int) {
		for i := range m.Games {
			if g := &m.Games[i]; g.Finished() {
				scores = append(scores, g.Total())
			}
		}
		return scores
	}
	if confirmed.Points == nil || !slices.Equal(finals(confirmed.Match), finals(m)) {
		return nil
	}
	return confirmed.Points
}

func whyUnsaved(err error) string {
	thrown, _ := errors.AsType[*bridge.Error](err)
	switch {
	case err == nil:
		return ""
	case errors.Is(err, errNewer):
		return view.Sentence(err.Error())
	case thrown != nil && thrown.Name == "QuotaExceededError":
		return "This phone’s storage is full."
	}
	return "This browser’s storage cannot be used."
}

// finishingPath returns the correction that finishes this phone's version of a frame, if that needs one.
func finishingPath(matchID string, c *queue.Conflict) string {
	if c.Frame == 0 || !c.Short() {
		return ""
	}
	var balls []string
	for ball := range c.Mine.Balls() {
		if ball.Frame() == c.Frame {
			balls = append(balls, ball.String())
		}
	}
	return view.CorrectionPath(matchID, c.Card.ID, c.Frame, c.Theirs.Frames()[c.Frame-1].String(), balls)
}
