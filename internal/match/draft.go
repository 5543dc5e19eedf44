package match

import (
	"strings"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/record"
)

// A Draft is a frame being entered again, ball by ball. It changes nothing until its command is applied.
type Draft struct {
	Frame int
	Was   string       // the frame's marks as they stand
	Balls pinfall.Game // the frames before it, and what has been entered

	game *Game
}

// Draft begins the correction of a frame.
func (m *Match) Draft(g *Game, frame int) (*Draft, error) {
	frames := g.Balls.Frames()
	if frame < 1 || frame > len(frames) {
		return nil, record.Invalidf("%s has not bowled frame %d", m.NameOf(g), frame)
	}
	d := &Draft{Frame: frame, Was: frames[frame-1].String(), Balls: g.Balls, game: g}
	for len(d.Balls.Frames()) >= frame {
		d.Balls = d.Balls.Undo()
	}
	return d, nil
}

// Marks returns the balls that have been entered.
func (d *Draft) Marks() (marks []string) {
	for ball := range d.Balls.Balls() {
		if ball.Frame() == d.Frame {
			marks = append(marks, ball.String())
		}
	}
	return marks
}

// Whole reports whether the frame takes no more balls.
func (d *Draft) Whole() bool { return d.isWhole(d.Balls) }

func (d *Draft) isWhole(g pinfall.Game) bool { return g.Complete() || g.Next().Frame > d.Frame }

// Throw enters the ball of a command.
func (d *Draft) Throw(ball Command) (err error) {
	if d.Whole() {
		return record.Invalid("the frame has all its balls: save it, or undo one")
	}
	d.Balls, err = ball.ThrowAt(d.Balls)
	return err
}

// Undo takes back the last ball that was entered.
func (d *Draft) Undo() {
	if len(d.Marks()) > 0 {
		d.Balls = d.Balls.Undo()
	}
}

// Ready refuses a draft that would leave a finished frame short of a ball. The
// lane would have to ask for it later, when the scorer means another.
func (d *Draft) Ready() error {
	if len(d.Marks()) == 0 {
		return record.Invalid("enter the frame again, then save it")
	}
	after, err := d.Saved()
	if err == nil && d.isWhole(d.game.Balls) && !d.isWhole(after) {
		return record.Invalid("the frame has another ball to come: enter it, then save")
	}
	return err
}

// Saved returns the whole game as the draft would leave it.
func (d *Draft) Saved() (pinfall.Game, error) {
	return corrected(d.game.Balls, d.Frame, *d.Command().Marks)
}

// Command returns the correction that the draft makes.
func (d *Draft) Command() Command {
	return Command{Kind: Correct, GameID: d.game.ID, Frame: d.Frame, Marks: new(strings.Join(d.Marks(), "")), Was: &d.Was}
}
