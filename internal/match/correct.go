package match

import (
	"slices"
	"strings"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/record"
)

// ErrFrameChanged refuses a correction of a frame that someone else has changed first.
const ErrFrameChanged = record.Stale("another phone has changed this frame: check it, and enter it again if it is still wrong")

// correct gives one frame of a game new marks, and keeps the later frames.
func (c *change) correct() error {
	frames := c.game.Balls.Frames()
	switch {
	case c.Marks == nil:
		return Malformed(`a correction needs "marks"`)
	case c.Frame < 1 || c.Frame > len(frames):
		return record.Invalidf("%s has not bowled frame %d", c.NameOf(c.game), c.Frame)
	case c.Was != nil && *c.Was != frames[c.Frame-1].String():
		return ErrFrameChanged
	}
	c.deed.Frame, c.deed.Mark = c.Frame, *c.Marks
	return c.setBalls(corrected(c.game.Balls, c.Frame, *c.Marks))
}

// corrected gives a frame new marks. The balls before the first that changes keep
// their splits and leaves. If none changes, those are what is being corrected.
func corrected(g pinfall.Game, frame int, marks string) (pinfall.Game, error) {
	plain, err := g.ReplaceFrame(frame, marks)
	if err != nil || len(plain.Frames()) < frame {
		return plain, err
	}
	was, now := g.Frames()[frame-1].Balls, plain.Frames()[frame-1].Balls
	same := 0
	for same < min(len(was), len(now)) && saysNoMore(now[same], was[same]) {
		same++
	}
	if same == len(now) {
		return plain, nil
	}
	var balls []string
	for _, ball := range slices.Concat(was[:same], now[same:]) {
		balls = append(balls, ball.String())
	}
	if noted, err := g.ReplaceFrame(frame, strings.Join(balls, " ")); err == nil {
		return noted, nil
	}
	return plain, nil // a later ball has left pins that the old leave lacks
}

// saysNoMore reports whether a ball is another, perhaps without its split or its leave.
func saysNoMore(ball, other pinfall.Ball) bool {
	return ball == other || ball.Mark() == other.Mark() && ball.Leave().Count() == 0 && (other.Split() || !ball.Split())
}

// rewrite gives a game other balls altogether, or just a total.
func (c *change) rewrite() error {
	g := c.game
	switch {
	case (c.Marks == nil) == (c.Score == nil):
		return Malformed(`give the game's "marks" or its "score"`)
	case c.Was != nil && *c.Was != g.Balls.String():
		return record.Stale("the game has gone on since this page was loaded: load it again")
	case g.Vacant():
		return record.Invalid("nobody has that place: bring in a substitute")
	}
	if g.Absent = nil; c.Marks != nil {
		return c.setBalls(pinfall.Parser{Rules: c.Rules}.Parse(*c.Marks))
	}
	if g.Baker || g.Credits != nil {
		return record.Invalid("this game has changed hands, so it needs its balls to say whose each was")
	}
	g.Balls, g.Credits, g.Recorded = c.Rules.NewGame(), nil, new(*c.Score)
	c.passTurnIfDone(g)
	return record.CheckTotal(c.Rules, *c.Score)
}

func (c *change) setBalls(balls pinfall.Game, err error) error {
	if err == nil {
		c.game.setBalls(balls)
		c.passTurnIfDone(c.game)
		c.Sides[c.side].LastBall = Deed{} // it may be the one that was wrong
	}
	return err
}

// recredit says who really threw a ball, or all of a frame's.
func (c *change) recredit() error {
	bowler, err := identify(c.people, c.Bowler)
	if err == nil {
		err = c.checkFree(bowler, c.game)
	}
	if err != nil {
		return record.InField("bowler", err)
	}
	throwers, found := c.game.Throwers(), false
	for i, ball := range slices.Collect(c.game.Balls.Balls()) {
		if i+1 == c.Ball || c.Ball == 0 && ball.Frame() == c.Frame {
			throwers[i], c.deed.Frame, found = bowler, ball.Frame(), true
		}
	}
	if !found {
		return record.Invalidf("%s has not bowled that ball", c.NameOf(c.game))
	}
	c.game.credit(throwers)
	c.Sides[c.side].LastBall = Deed{} // as after a correction
	return nil
}
