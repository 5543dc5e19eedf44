package sheet

import (
	"strings"

	"github.com/pinfall/pinfall"
)

// isLightningBowl knows the export of that app, also once it has been saved as CSV.
func (d *draft) isLightningBowl() bool {
	return d.has(frameMarks) && (d.hasHeading("ispinmode seriesid") || d.hasHeading("framescores") && d.hasHeading("practice") ||
		d.Name == "Game History" && d.hasHeading("framescores frame1throw1"))
}

// settleLightningBowl gives that app's headings their meanings: "Game" is an id, and a "Throw" a leave.
func (d *draft) settleLightningBowl() {
	if d.isLightningBowl() {
		d.drop(GameNumber)
		for _, hd := range d.with(ballPins) {
			hd.role = ballLeave
		}
	}
}

// readCountedFrames reads frames such as "7 / 3", in which the slash is no spare.
func (t *table) readCountedFrames(parser pinfall.Parser, cells []string) (pinfall.Game, error) {
	g := parser.Rules.NewGame()
	for frame, c := range t.frames {
		if err := turnedIntoDate("frame", c.in(cells), frame+1, 0); err != nil {
			return g, err
		}
		for ball, count := range strings.Split(c.in(cells), "/") {
			count = strings.TrimSpace(count)
			pins, ok := wholeNumber(count)
			switch turn := g.Next(); {
			case count == "" || ok && pins == 0 && ball > 0 && (turn.Frame > frame+1 || g.Complete()):
				continue
			case !ok:
				return g, slip(pinfall.BadMark, frame+1, ball+1, "%.40q is not a count of pins", count)
			case turn.Frame != frame+1 || turn.Ball != ball+1 || g.Complete():
				return g, slip(pinfall.BadFrame, min(turn.Frame, frame+1), 0, "the frame lacks a ball, or has one too many")
			}
			var err error
			if g, err = throwBox(g, itoa(pins), t.balls[frame][ball], cells); err != nil {
				return g, err
			}
		}
	}
	return g, checkComplete(parser, g)
}
