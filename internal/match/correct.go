package match

import (
	"errors"
	"slices"
	"strings"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/record"
)

// Correct gives one frame of a game new marks, and keeps the later frames.
//
// In the tenth, a fill ball that is still earned stays unless the marks give
// another, and one that is not is dropped. If one is newly earned, its bowler
// is up again.
func (m *Match) Correct(gameID string, frame int, marks string) error {
	g, err := m.Game(gameID)
	if err != nil {
		return err
	}
	frames := g.Balls.Frames()
	if frame < 1 || frame > len(frames) {
		return record.Invalidf("%s has not bowled frame %d", g.Bowler.Name, frame)
	}
	if strings.ContainsAny(marks, `[]"'`) {
		return record.Invalid("write a frame's marks plainly, such as 7/")
	}
	// Nested notation holds each frame to being exactly one frame.
	var text strings.Builder
	for i, f := range frames {
		written := f.String()
		if i == frame-1 {
			written = marks
		}
		text.WriteString(`["` + written + `"]`)
	}
	balls, err := pinfall.Parser{Rules: m.Rules, IgnoreExtra: true}.Parse(text.String())
	if slip, ok := errors.AsType[*pinfall.Error](err); ok {
		slip.Offset = -1
		return slip
	}
	g.Balls = keepFill(g.Balls, balls)
	m.passTurnIfDone(g)
	return nil
}

// keepFill finishes a corrected game with the old one's last ball, if that is
// all that it lacks and the ball was thrown at the same rack.
func keepFill(old, corrected pinfall.Game) pinfall.Game {
	was, now := old.Undo().Next(), corrected.Next()
	if !old.Complete() || was.Ball < 3 || was != now {
		return corrected
	}
	balls := slices.Collect(old.Balls())
	filled, _ := corrected.Throw(balls[len(balls)-1].String()) // if it cannot stand there, it is asked for
	return filled
}

// Replace gives a game other balls altogether.
func (m *Match) Replace(gameID string, balls pinfall.Game) error {
	g, err := m.Game(gameID)
	if err != nil {
		return err
	}
	g.Balls = balls
	m.passTurnIfDone(g)
	return nil
}
